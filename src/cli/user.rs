//! `slowmate user`: accounts, from the console.

use std::io::{self, IsTerminal, Write};

use clap::Subcommand;

use super::Outcome;
use crate::accounts::{self, Applicant};
use crate::db::{self, Database, Purpose};

#[derive(Subcommand)]
pub(super) enum UserCommand {
    /// Create an account; the password comes from a prompt, or from standard input
    Add {
        name: String,
        /// Let the account decide draw requests
        #[arg(long)]
        admin: bool,
    },
}

pub(super) async fn run(command: UserCommand, settings: &db::Settings) -> Outcome {
    let UserCommand::Add { name, admin } = command;
    accounts::check_name(&name)?;
    let applicant = Applicant::new(&name, &read_password()?).await?;
    let database = Database::open(settings, Purpose::Command).await?;
    let registered = accounts::register(database.pool(), applicant, admin).await;
    database.close().await;
    let role = if admin { "admin" } else { "player" };
    Ok(writeln!(io::stdout(), "Created the {role} {}.", registered?.name)?)
}

fn read_password() -> io::Result<String> {
    if !io::stdin().is_terminal() {
        let line = io::stdin().lines().next().transpose()?;
        return Ok(line.unwrap_or_default());
    }
    let password = rpassword::prompt_password("Password: ")?;
    if password != rpassword::prompt_password("Password again: ")? {
        return Err(io::Error::other("the two passwords differ"));
    }
    Ok(password)
}

//! Changing the site's name and language, and who may see and join it.

use sqlx::PgConnection;

use super::{Access, ComputerAccess, single_line};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::i18n::Language;
use crate::base::ids::AccountId;
use crate::base::input;
use crate::people::accounts::Account;
use crate::people::accounts::registration::{self, Mode};
use crate::people::accounts::setup::{self, FirstAdmin};
use crate::people::audit::{self, AdminAction, Details};

pub const LONGEST_NAME: usize = 60;

/// Settings as an admin has sent them. Those that are left out stay as they are.
#[derive(Clone, Copy, Default)]
pub struct Changes<'a> {
    pub name: Option<&'a str>,
    pub language: Option<&'a str>,
    pub access: Option<&'a str>,
    pub registration: Option<&'a str>,
    pub computer: Option<&'a str>,
    pub computer_top_level: Option<i64>,
}

pub async fn change(db: &Db, admin: &Account, changes: Changes<'_>) -> Result<()> {
    admin.require_admin()?;
    let mut tx = db.begin().await?;
    apply(&mut tx, admin.id, changes).await?;
    Ok(tx.commit().await?)
}

/// Makes the first admin together with their settings, and returns the admin's id. A mistake in
/// either leaves the link unspent.
pub async fn set_up(
    db: &Db,
    secret: &str,
    admin: FirstAdmin<'_>,
    changes: Changes<'_>,
) -> Result<AccountId> {
    let mut tx = db.begin().await?;
    let id = setup::use_link(&mut tx, secret, admin).await?;
    apply(&mut tx, id, changes).await?;
    tx.commit().await?;
    Ok(id)
}

/// The audit log gets an entry for each setting that really changes.
async fn apply(tx: &mut PgConnection, admin: AccountId, changes: Changes<'_>) -> Result<()> {
    let name = changes.name.map(|name| single_line("name", name, LONGEST_NAME)).transpose()?;
    let language =
        changes.language.map(|it| input::word::<Language>("language", it)).transpose()?;
    let access = changes.access.map(|it| input::word::<Access>("access", it)).transpose()?;
    let mode =
        changes.registration.map(|it| input::word::<Mode>("registration", it)).transpose()?;
    let computer =
        changes.computer.map(|it| input::word::<ComputerAccess>("computer", it)).transpose()?;
    let top_level = changes.computer_top_level.map(|it| input::level("computer_top_level", it));
    let top_level = top_level.transpose()?.map(|level| i32::from(level.number()));

    let old = sqlx::query!(
        "SELECT name, language, access, computer, computer_top_level FROM site FOR UPDATE"
    );
    let old = old.fetch_one(&mut *tx).await?;
    sqlx::query!(
        "UPDATE site SET name = coalesce($1, name), language = coalesce($2, language),
             access = coalesce($3, access), computer = coalesce($4, computer),
             computer_top_level = coalesce($5, computer_top_level)",
        name,
        language.map(|it| it.to_string()),
        access.map(|it| it.to_string()),
        computer.map(|it| it.to_string()),
        top_level,
    )
    .execute(&mut *tx)
    .await?;
    if let Some(name) = name.filter(|name| *name != old.name) {
        let details = Details { before: Some(old.name), after: Some(name), ..Details::default() };
        audit::record(&mut *tx, admin, AdminAction::RenameSite, details).await?;
    }
    if language.is_some_and(|language| language.as_ref() != old.language) {
        record_edit(tx, admin, "language").await?;
    }
    if computer.is_some_and(|computer| computer.as_ref() != old.computer)
        || top_level.is_some_and(|level| level != old.computer_top_level)
    {
        record_edit(tx, admin, "computer").await?;
    }
    if let Some(access) = access.filter(|access| access.as_ref() != old.access) {
        let action = match access {
            Access::Public => AdminAction::OpenSite,
            Access::Members => AdminAction::CloseSite,
        };
        audit::record(&mut *tx, admin, action, Details::default()).await?;
    }
    match mode {
        Some(mode) => registration::set_mode(tx, admin, mode).await,
        None => Ok(()),
    }
}

/// Logs a change to the `language`, the `computer`, the `logo`, or the page of that name.
pub(super) async fn record_edit(tx: &mut PgConnection, admin: AccountId, part: &str) -> Result<()> {
    let details = Details { after: Some(part.to_owned()), ..Details::default() };
    audit::record(tx, admin, AdminAction::EditSite, details).await
}

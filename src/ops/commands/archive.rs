//! `slowmate archive`: lists the imports, and exports and removes games.

use std::io::{self, BufWriter, Write};

use clap::{ArgGroup, Args, Subcommand};
use tracing::instrument::WithSubscriber;
use tracing::subscriber::NoSubscriber;

use super::CommandResult;
use super::output::print_line;
use crate::base::db::Db;
use crate::base::ids::{ArchiveGameId, ImportId};
use crate::base::paging::PageNumber;
use crate::ops::database::{self, Database, Purpose};
use crate::records::archive::{self, Filter, ListedGame, Preview, Selection};
use crate::records::explorer;

#[derive(Subcommand)]
pub(super) enum ArchiveCommand {
    /// List the imports, the latest first
    Imports,
    /// Write every archived game to standard output, as PGN with its annotations
    Export,
    /// Show the games of an import or a search; with --yes, remove them
    Remove(RemoveArgs),
}

#[derive(Args)]
#[command(group = ArgGroup::new("games").required(true).multiple(true))]
pub(super) struct RemoveArgs {
    /// The number of an import; games that are also in another import are kept
    #[arg(long, value_name = "NUMBER", group = "games")]
    #[arg(conflicts_with_all = ["game", "search", "variant", "result"])]
    import: Option<ImportId>,
    /// The number of one game
    #[arg(long, value_name = "NUMBER", group = "games")]
    #[arg(conflicts_with_all = ["search", "variant", "result"])]
    game: Option<ArchiveGameId>,
    /// Search words, as on the archive's page
    #[arg(long, value_name = "WORDS", group = "games")]
    search: Option<String>,
    /// The key of a variant
    #[arg(long, value_name = "KEY", group = "games")]
    variant: Option<String>,
    /// 1-0, 0-1 or 1/2-1/2
    #[arg(long, group = "games")]
    result: Option<String>,
    /// Remove the games
    #[arg(long)]
    yes: bool,
}

pub(super) async fn run(command: ArchiveCommand, settings: &database::Settings) -> CommandResult {
    let database = Database::open(settings, Purpose::ExistingSite).await?;
    let outcome = match command {
        ArchiveCommand::Imports => list_imports(database.db()).await,
        ArchiveCommand::Export => export(database.db()).await,
        // A removal's statements are slow because they are large, and sqlx would warn about each.
        ArchiveCommand::Remove(args) => {
            remove(args, database.db()).with_subscriber(NoSubscriber::new()).await
        }
    };
    database.close().await;
    outcome
}

async fn list_imports(db: &Db) -> CommandResult {
    let mut page = Some(1);
    while page.is_some() {
        let listing = archive::imports(db, PageNumber::new(page)).await?;
        if listing.items.is_empty() && listing.previous.is_none() {
            print_line("Nothing has been imported.")?;
        }
        for import in listing.items {
            let files = if import.files.is_empty() {
                "(from before imports were recorded)".to_owned()
            } else {
                import.file_names()
            };
            let time = import.created_at.format("%Y-%m-%d %H:%M UTC");
            print_line(format!("{:>4}  {time}  {:>13}  {files}", import.id, games(import.games)))?;
        }
        page = listing.next;
    }
    Ok(())
}

async fn export(db: &Db) -> CommandResult {
    let mut output = BufWriter::new(io::stdout());
    let mut ids = archive::ids_after(db, ArchiveGameId(0)).await?;
    while let Some(&last) = ids.last() {
        for id in ids {
            writeln!(output, "{}", archive::load(db, id).await?.pgn()?)?;
        }
        ids = archive::ids_after(db, last).await?;
    }
    Ok(output.flush()?)
}

async fn remove(args: RemoveArgs, db: &Db) -> CommandResult {
    archive::reindex(db).await?;
    let selection = match (args.import, args.game) {
        (Some(id), _) => Selection::Import(archive::import(db, id).await?),
        (_, Some(id)) => Selection::Search(Filter::game(id)),
        (None, None) => {
            let [query, variant, result] =
                [args.search, args.variant, args.result].map(Option::unwrap_or_default);
            Selection::search(Filter::new(&query, &variant, &result)?)?
        }
    };
    let Preview { count, games: first, shared_with, reverted } =
        selection.preview(db, PageNumber::FIRST).await?;
    for game in &first.items {
        print_line(describe(game))?;
    }
    if count > first.items.len() {
        print_line(format!("… and {} more", count - first.items.len()))?;
    }
    if let Selection::Import(import) = &selection
        && !shared_with.is_empty()
    {
        let others = shared_with.iter().map(ImportId::to_string).collect::<Vec<_>>().join(", ");
        let staying = games(import.games - count as i64);
        print_line(format!("{staying} will stay, being also in these imports: {others}."))?;
        if reverted > 0 {
            print_line(format!("{reverted} of them will lose this import's annotations or tags."))?;
        }
    }
    let selected = games(count as i64);
    if !args.yes {
        return Ok(print_line(format!("{selected} would be removed. Add --yes to do so."))?);
    }
    selection.remove_unlogged(db, count).await?;
    print_line(format!(
        "Removed {selected}. Recounting the explorer; if interrupted, the server will finish it."
    ))?;
    Ok(explorer::catch_up(db).await?)
}

fn describe(game: &ListedGame) -> String {
    let known = |text: &str| if text.is_empty() { "?" } else { text }.to_owned();
    let (white, black) = (known(&game.players.white), known(&game.players.black));
    let date = game.date.map(|date| date.to_string()).unwrap_or_default();
    format!("{:>8}  {white} – {black}  {}  {}  {date}", game.id, game.score, game.event)
}

fn games(count: i64) -> String {
    format!("{count} {}", if count == 1 { "game" } else { "games" })
}

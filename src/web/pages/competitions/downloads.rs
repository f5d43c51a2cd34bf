//! A competition's games as PGN, and its standings as CSV.

use axum::extract::State;
use axum::response::Response;

use super::letters;
use crate::base::competition::Format;
use crate::base::error::Result;
use crate::base::ids::CompetitionId;
use crate::games::export::Collection;
use crate::play::competitions::formats::Points;
use crate::play::competitions::{self, ladders, sections, team_matches};
use crate::web::App;
use crate::web::components::CsvFile;
use crate::web::extract::{Path, Query};
use crate::web::page::Page;
use crate::web::pages::archive::{PgnOptions, download_games};
use crate::web::visitor::Visitor;

pub async fn download_pgn(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<CompetitionId>,
    Query(options): Query<PgnOptions>,
) -> Result<Response> {
    let format = competitions::load(app.db.pool(), id).await?.settings.format;
    download_games(&app, &visitor, Collection::Competition(id), options, &format!("{format}-{id}"))
        .await
}

pub async fn download_standings(
    State(app): State<App>,
    page: Page,
    Path(id): Path<CompetitionId>,
) -> Result<Response> {
    let competition = competitions::load(app.db.pool(), id).await?;
    let (format, mut file) = (competition.settings.format, CsvFile::new(page.language));
    let text = |key| page.t(key).to_string();
    if competition.settings.teams.is_some() {
        file.add_row(["column-board", "column-club", "column-entrant", "column-points"].map(text))?;
        let teams = team_matches::teams(&mut *app.db.acquire().await?, None, &competition).await?;
        for board in sections::snapshot(&app.db, &competition).await? {
            for (index, (team, seat)) in teams.iter().zip(&board.seats).enumerate() {
                let points: Points =
                    board.pairings.iter().filter_map(|it| it.points_of(index)).sum();
                let [club, player] = [&team.name, &seat.player.name].map(|it| CsvFile::name(it));
                file.add_row([
                    board.key.number.to_string(),
                    club,
                    player,
                    file.decimal(points.as_f64()),
                ])?;
            }
        }
    } else if let Some(system) = competition.settings.system() {
        let columns =
            ["column-stage", "column-section", "column-rank", "column-entrant", "column-seed"];
        file.add_row(
            columns
                .into_iter()
                .chain(["column-points", "column-tie-break", "column-note"])
                .map(text),
        )?;
        for section in &sections::snapshot(&app.db, &competition).await? {
            let key = section.key;
            let name = if format == Format::RoundRobin {
                letters(key.number)
            } else {
                key.number.to_string()
            };
            let advancing = system.advancing(section);
            for standing in system.standings(section) {
                let seat = &section.seats[standing.seat];
                let place = [key.stage.to_string(), name.clone(), standing.rank.to_string()];
                let player = [CsvFile::name(&seat.player.name), seat.seed.to_string()];
                let scores = [standing.points, standing.sonneborn_berger]
                    .map(|it| file.decimal(it.as_f64()));
                let note = if advancing.contains(&standing.seat) {
                    text("entrant-advances")
                } else {
                    seat.left_in_stage.map(|_| text("entrant-has-left")).unwrap_or_default()
                };
                file.add_row(place.into_iter().chain(player).chain(scores).chain([note]))?;
            }
        }
    } else {
        file.add_row(["column-step", "column-entrant"].map(text))?;
        for climber in ladders::climbers(app.db.pool(), &competition, None, None).await? {
            file.add_row([climber.step.to_string(), CsvFile::name(&climber.player.name)])?;
        }
    }
    file.download(&format!("{format}-{id}"))
}

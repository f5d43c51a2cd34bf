//! Replays the archived games, and checks what is stored about each.

use sqlx::PgConnection;

use super::annotations::Addition;
use super::game::Row;
use super::valid_game::{fingerprint, length};
use crate::base::error::{Error, Result};
use crate::base::ids::ArchiveGameId;
use crate::pgn::{START, Tree};
use crate::records::findings::CheckFindings;
use crate::rules::Playthrough;

const GAMES_AT_ONCE: i64 = 500;

/// Checks every archived game, and changes no data. `conn` must be in a snapshot.
pub async fn verify(conn: &mut PgConnection) -> Result<CheckFindings> {
    let (mut findings, mut last_id, mut older) = (CheckFindings::default(), ArchiveGameId(0), 0);
    loop {
        let next = sqlx::query!(
            r#"SELECT id, words AS "words!",
                   EXISTS (SELECT FROM archive_import_games WHERE game_id = g.id) AS "has_import!",
                   (SELECT bool_and(EXISTS (
                        SELECT FROM archive_import_annotations WHERE annotations_id = a.id))
                    FROM archive_annotations a WHERE game_id = g.id) AS additions_have_imports
               FROM (SELECT id, tsvector_to_array(words) AS words FROM archive_games
                     WHERE id > $1 ORDER BY id LIMIT $2) g
               ORDER BY id"#,
            last_id as _,
            GAMES_AT_ONCE,
        );
        let entries = next.fetch_all(&mut *conn).await?;
        let (Some(first), Some(last)) = (entries.first(), entries.last()) else { break };
        let rows = Row::between(conn, first.id, last.id).await?;
        last_id = last.id;
        for (row, entry) in rows.iter().zip(entries) {
            let mut verdict = require(entry.has_import, "it belongs to no import")
                .and_then(|()| verify_heading(row, &entry.words))
                .and_then(|()| replay(row));
            if let (Some(have_imports), &Ok(is_judged)) = (entry.additions_have_imports, &verdict) {
                let additions = Addition::all_of(conn, row.id).await;
                verdict = require(have_imports, "some of its annotations belong to no import")
                    .and_then(|()| verify_additions(row, additions?, is_judged))
                    .and(verdict);
            }
            match verdict {
                Ok(is_judged) => older += usize::from(!is_judged),
                Err(error) => findings.add(|| format!("Archived game {}: {error}", row.id)),
            }
        }
    }
    if older > 0 {
        let note = "Archived games not judged, as they were imported under other rules";
        findings.lines.push(format!("{note}: {older}"));
    }
    Ok(findings)
}

fn verify_heading(row: &Row, words: &[String]) -> Result<()> {
    let headers = row.headers()?;
    let expected = fingerprint(&row.variant, row.start_fen.as_deref(), &row.actions, &headers);
    require(
        row.fingerprint == expected,
        "its moves, tags or result are not those that were imported",
    )?;
    // One spelling will do: the others come from a library's tables, which may grow.
    let is_found = |spellings: Vec<Vec<String>>| {
        let is_indexed = |spelling: &Vec<String>| spelling.iter().all(|it| words.contains(it));
        spellings.is_empty() || spellings.iter().any(is_indexed)
    };
    require(headers.spellings().into_iter().all(is_found), "a search would not find it")
}

fn verify_additions(row: &Row, additions: Vec<Addition>, is_judged: bool) -> Result<()> {
    let are_intact = additions.iter().all(Addition::is_intact);
    require(are_intact, "its annotations or added tags are not those that were imported")?;
    for addition in additions.iter().filter(|it| is_judged && !it.movetext.is_empty()) {
        let tree = Tree::from_movetext(row.start()?, &addition.movetext)?;
        let main_line = tree.path(START, tree.end_of_line(START));
        let actions = main_line.iter().map(|node| node.played.action.as_str());
        require(actions.eq(row.actions.split_whitespace()), "its annotations are another game's")?;
    }
    row.game(additions)?.pgn().map(drop)
}

/// Returns whether the moves were checked for legality. They are not if the variant's rules have
/// changed since the import.
fn replay(row: &Row) -> Result<bool> {
    let start = row.start()?;
    let is_judged = row.rules_revision >= start.variant().revised_in();
    let mut play = Playthrough::new(start);
    if is_judged {
        for (seq, action) in (1..).zip(row.actions.split_whitespace()) {
            play.follow(action).map_err(|refusal| {
                let cause = Error::from(refusal);
                Error::fault(format!("action {seq}, {action}, is refused: {cause}"))
            })?;
        }
    } else {
        play = row.recall()?;
    }
    require(row.moves == length(&play), "its stored length is not that of its moves")?;
    Ok(is_judged)
}

fn require(holds: bool, difference: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::fault(difference)) }
}

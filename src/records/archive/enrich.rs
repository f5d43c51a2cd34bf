//! Stores the annotations of an import's games, and the tags that a duplicate adds to its game.

use std::collections::{HashMap, HashSet};

use sqlx::PgConnection;

use super::ValidGame;
use super::annotations::{Addition, Tags, merge_tags, merge_trees};
use crate::base::error::{Error, Result};
use crate::base::ids::{ArchiveGameId, ImportId};
use crate::base::message::Message;
use crate::pgn::PgnError;

/// The most different additions to one game. Each is read whenever the game is shown.
const MOST_ADDITIONS: usize = 50;
/// The most tags beyond the usual ones that copies can give a game. PGN with these and with the
/// tags that every export has can still be read.
const MOST_TAGS: usize = 85;

/// What became of the duplicates.
#[derive(Default)]
pub(super) struct Enrichment {
    pub enriched: usize,
    /// Why a duplicate's additions were left out, for each such game.
    pub refusals: Vec<Message>,
}

/// A game of a file, once the archive has a row for it.
pub(super) struct Candidate<'a> {
    pub game: &'a ValidGame,
    pub is_duplicate: bool,
}

/// The transaction must have locked the archive.
pub(super) async fn enrich(
    tx: &mut PgConnection,
    import: ImportId,
    candidates: &[Candidate<'_>],
) -> Result<Enrichment> {
    let mut enrichment = Enrichment::default();
    let mut accepted: Vec<Addition> = Vec::new();
    // For each game, the places in `accepted` of the additions that are not stored yet.
    let mut pending: HashMap<ArchiveGameId, Vec<usize>> = HashMap::new();
    let mut seen = HashSet::new();
    for (candidate, stored) in candidates.iter().zip(look_up(tx, candidates).await?) {
        let movetext = candidate.game.movetext.clone();
        let addition = Addition::new(stored.id, movetext, stored.new_tags);
        let is_empty = addition.movetext.is_empty() && addition.tags.is_empty();
        if is_empty || seen.contains(&(stored.id, addition.digest.clone())) {
            continue;
        }
        if !stored.digests.contains(&addition.digest) {
            let pending = pending.entry(stored.id).or_default();
            let mut earlier = match stored.digests[..] {
                [] => Vec::new(),
                _ => Addition::all_of(tx, stored.id).await?,
            };
            earlier.extend(pending.iter().map(|&index| accepted[index].clone()));
            match adds_anything(candidate.game, stored.tag_count, earlier, &addition) {
                Ok(adds) => enrichment.enriched += usize::from(adds && candidate.is_duplicate),
                Err(cause) => {
                    let refusal = Message::new("import-not-enriched").text("id", stored.id);
                    enrichment.refusals.push(refusal.nested("cause", cause));
                    continue;
                }
            }
            pending.push(accepted.len());
        }
        seen.insert((stored.id, addition.digest.clone()));
        accepted.push(addition);
    }
    insert(tx, import, &accepted).await?;
    Ok(enrichment)
}

/// Whether the game shows more with `new` than with the `earlier` additions alone. Fails if it
/// would pass a limit. An addition that shows nothing new is stored too, since the imports that
/// brought the others may be removed.
fn adds_anything(
    game: &ValidGame,
    own_tags: usize,
    mut earlier: Vec<Addition>,
    new: &Addition,
) -> Result<bool, Message> {
    if earlier.len() >= MOST_ADDITIONS {
        return Err(Message::new("import-too-many-copies").number("most", MOST_ADDITIONS));
    }
    let mut tags = Tags::new();
    merge_tags(&mut tags, &earlier);
    let new_tags = new.tags.keys().filter(|name| !tags.contains_key(*name)).count();
    if new_tags > 0 && own_tags + tags.len() + new_tags > MOST_TAGS {
        return Err(Message::new("import-too-many-tags").number("most", MOST_TAGS));
    }
    if new.movetext.is_empty() || earlier.iter().all(|addition| addition.movetext.is_empty()) {
        return Ok(new_tags > 0 || !new.movetext.is_empty());
    }
    let written = |additions: &[Addition]| -> Result<String, PgnError> {
        Ok(merge_trees(game.start(), additions)?.movetext()?)
    };
    let before = written(&earlier).map_err(|error| error.message)?;
    earlier.push(new.clone());
    Ok(written(&earlier).map_err(|error| error.message)? != before || new_tags > 0)
}

/// What the archive has of a candidate's game.
struct StoredGame {
    id: ArchiveGameId,
    /// The number of its row's tags, beyond the usual ones.
    tag_count: usize,
    /// The candidate's tags that its row lacks.
    new_tags: Tags,
    /// Those of its additions.
    digests: Vec<Vec<u8>>,
}

async fn look_up(tx: &mut PgConnection, candidates: &[Candidate<'_>]) -> Result<Vec<StoredGame>> {
    let (fingerprints, tags): (Vec<&[u8]>, Vec<&str>) =
        candidates.iter().map(|it| (&it.game.fingerprint[..], &*it.game.other_tags)).unzip();
    // The LIMIT keeps the join a look-up by key, whatever the planner expects.
    let rows = sqlx::query!(
        r#"SELECT g.id AS "id!: ArchiveGameId", cardinality(names) AS "tag_count!",
               (copy.tags::jsonb - names)::text AS "new_tags!",
               ARRAY(SELECT digest FROM archive_annotations WHERE game_id = g.id) AS "digests!"
           FROM unnest($1::bytea[], $2::text[]) WITH ORDINALITY AS copy (fingerprint, tags, place),
               LATERAL (SELECT id, ARRAY(SELECT jsonb_object_keys(other_tags)) AS names
                        FROM archive_games WHERE fingerprint = copy.fingerprint LIMIT 1) g
           ORDER BY place"#,
        fingerprints as _,
        tags as _,
    );
    let games = rows.fetch_all(tx).await?.into_iter().map(|row| {
        let new_tags = serde_json::from_str(&row.new_tags).map_err(Error::fault)?;
        Ok(StoredGame {
            id: row.id,
            tag_count: row.tag_count as usize,
            new_tags,
            digests: row.digests,
        })
    });
    games.collect()
}

/// Stores the additions that are new, and links all of them to the import.
async fn insert(tx: &mut PgConnection, import: ImportId, additions: &[Addition]) -> Result<()> {
    let games: Vec<_> = additions.iter().map(|it| it.game).collect();
    let digests: Vec<_> = additions.iter().map(|it| it.digest.as_slice()).collect();
    let movetexts: Vec<_> = additions.iter().map(|it| it.movetext.as_str()).collect();
    let tags: Vec<_> = additions.iter().map(|it| serde_json::json!(it.tags).to_string()).collect();
    sqlx::query!(
        "INSERT INTO archive_annotations (game_id, digest, movetext, tags)
         SELECT game_id, digest, movetext, tags::jsonb
         FROM unnest($1::bigint[], $2::bytea[], $3::text[], $4::text[])
             AS new (game_id, digest, movetext, tags)
         ON CONFLICT DO NOTHING",
        &games as _,
        &digests as _,
        movetexts as _,
        &tags,
    )
    .execute(&mut *tx)
    .await?;
    sqlx::query!(
        "INSERT INTO archive_import_annotations (import_id, annotations_id)
         SELECT $1, (SELECT id FROM archive_annotations
                     WHERE game_id = new.game_id AND digest = new.digest)
         FROM unnest($2::bigint[], $3::bytea[]) AS new (game_id, digest)
         ON CONFLICT DO NOTHING",
        import as _,
        &games as _,
        &digests as _,
    )
    .execute(tx)
    .await?;
    Ok(())
}

//! A site in mid-life, made of a few hundred legal games that are stored over and over.
//! Every game is rated, and has days off and vacation.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use slowmate::rules::{Playthrough, REVISION, catalogue};
use sqlx::PgPool;

use crate::common::Result;
use crate::http::api_request;

const SCRIPTS: u64 = 250;
const FINISHED_PLIES: usize = 80;
/// A running game starts the run with so many plies, and is played on from there.
pub const RUNNING_PLIES: usize = 30;
const RUNNING_GAMES_A_PLAYER: u32 = 60;

pub struct Site {
    /// The running games have the ids from one to this.
    pub running: u32,
    pub players: u32,
    /// What a finished game takes on disk, with its indexes, its challenge and its ratings.
    pub bytes_a_game: i64,
    scripts: Vec<Script>,
}

struct Script {
    actions: Vec<String>,
    notation: Vec<String>,
    /// The start, then the position after each action.
    fens: Vec<String>,
}

impl Script {
    /// Random moves, after which the game still goes on.
    fn invent(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        loop {
            let mut game = Playthrough::new(catalogue::standard().sample_start());
            let mut script = Self {
                actions: Vec::new(),
                notation: Vec::new(),
                fens: vec![game.position().fen()],
            };
            while let Some(action) = game.legal_actions().choose(&mut rng) {
                if script.actions.len() == FINISHED_PLIES {
                    return script;
                }
                let played = game.play(action).expect("a listed action is legal");
                script.actions.push(played.action);
                script.notation.push(played.notation);
                script.fens.push(game.position().fen());
            }
        }
    }
}

impl Site {
    pub async fn fill(pool: &PgPool, finished: u32) -> Result<Self> {
        let running = finished / 47 * 5;
        let players = running * 2 / RUNNING_GAMES_A_PLAYER;
        let scripts = (0..SCRIPTS).map(Script::invent).collect();
        let mut site = Self { running, players, bytes_a_game: 0, scripts };
        sqlx::query(include_str!("players.sql")).bind(i64::from(players)).execute(pool).await?;
        site.insert(pool, running, RUNNING_PLIES, true).await?;
        let before = disk_bytes(pool).await?;
        site.insert(pool, finished, FINISHED_PLIES, false).await?;
        sqlx::raw_sql(include_str!("records.sql")).execute(pool).await?;
        sqlx::raw_sql(include_str!("../common/ratings.sql")).execute(pool).await?;
        site.bytes_a_game = (disk_bytes(pool).await? - before) / i64::from(finished);
        sqlx::query("VACUUM ANALYZE").execute(pool).await?;
        sqlx::query("CHECKPOINT").execute(pool).await?;
        Ok(site)
    }

    async fn insert(
        &self,
        pool: &PgPool,
        games: u32,
        plies: usize,
        is_running: bool,
    ) -> Result<()> {
        let column =
            |value: &dyn Fn(&Script) -> String| self.scripts.iter().map(value).collect::<Vec<_>>();
        sqlx::query(include_str!("games.sql"))
            .bind(REVISION)
            .bind(i64::from(games))
            .bind(i64::from(self.players))
            .bind(is_running)
            .bind(&self.scripts[0].fens[0])
            .bind(column(&|script| script.actions[..plies].join(" ")))
            .bind(column(&|script| script.notation[..plies].join(" ")))
            .bind(column(&|script| script.fens[plies].clone()))
            .execute(pool)
            .await?;
        Ok(())
    }

    /// Takes back the moves of a round, so that each finds the games as long as the first did.
    /// Their mail is dropped, as if it had been delivered.
    pub async fn rewind(&self, pool: &PgPool) -> Result<()> {
        let fens: Vec<_> = self.scripts.iter().map(|script| &script.fens[RUNNING_PLIES]).collect();
        let update = sqlx::query(
            "UPDATE games SET actions = actions[:$1], notation = notation[:$1], to_act = 'white',
                 played_at = played_at[:$1], fen = ($2::text[])[1 + id % cardinality($2)]
             WHERE status = 'running' AND cardinality(actions) > $1",
        );
        update.bind(RUNNING_PLIES as i32).bind(fens).execute(pool).await?;
        let mail = sqlx::query("DELETE FROM jobs WHERE kind = 'mail'").execute(pool).await?;
        if mail.rows_affected() == 0 {
            return Err("the moves have queued no mail".into());
        }
        Ok(())
    }

    /// Adds games whose time has run out, with no vacation to save them, and returns their ids.
    pub async fn add_overdue(&self, pool: &PgPool, games: u32) -> Result<Vec<i64>> {
        self.insert(pool, games, RUNNING_PLIES, true).await?;
        let update = sqlx::query_scalar(
            "UPDATE games SET deadline = now(), warn_at = NULL, vacation = false
             WHERE id IN (SELECT id FROM games ORDER BY id DESC LIMIT $1) RETURNING id",
        );
        Ok(update.bind(i64::from(games)).fetch_all(pool).await?)
    }

    /// The player who makes a running game's action, as `games.sql` seats them.
    pub fn mover(&self, game: u32, seq: usize) -> u32 {
        let offset =
            if seq.is_multiple_of(2) { 0 } else { 1 + game / self.players % (self.players - 1) };
        1 + (game + offset) % self.players
    }

    /// The request for the next move of a running game, which must be as it was filled or rewound.
    pub fn next_move(&self, game: u32) -> Result<String> {
        let action = self.action(game, RUNNING_PLIES).ok_or("a script is too short")?;
        let body = format!(r#"{{"seq":{RUNNING_PLIES},"action":"{action}"}}"#);
        Ok(api_request(
            "POST",
            &format!("/games/{game}/actions"),
            self.mover(game, RUNNING_PLIES),
            &body,
        ))
    }

    /// Returns `None` at the end of the game's script.
    pub fn action(&self, game: u32, seq: usize) -> Option<&String> {
        self.scripts[game as usize % self.scripts.len()].actions.get(seq)
    }
}

async fn disk_bytes(pool: &PgPool) -> Result<i64> {
    let size = sqlx::query_scalar(
        "SELECT pg_total_relation_size('games') + pg_total_relation_size('challenges')
             + pg_total_relation_size('rating_changes')",
    );
    Ok(size.fetch_one(pool).await?)
}

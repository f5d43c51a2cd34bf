//! One player, and then 200, play the computer, while moves are made in games between people.

use std::collections::HashMap;
use std::fmt;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use slowmate::rules::{Playthrough, catalogue};
use sqlx::PgPool;
use tokio::time::sleep;

use crate::common::{Result, Server, peak_megabytes};
use crate::http::{Connection, api_request};
use crate::site::Site;
use crate::timings::Timings;

const CROWD: u32 = 200;
const LEVELS: u32 = 8;
const TIME_ALONE: Duration = Duration::from_secs(10);
const TIME_IN_CROWD: Duration = Duration::from_secs(45);
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(50);

const SLOWEST_LONE_REPLY: Duration = Duration::from_millis(1500);
const SLOWEST_MOVE: Duration = Duration::from_millis(100);
const MOST_MEGABYTES: f64 = 250.0;

pub struct ComputerLoad {
    alone: Round,
    crowd: Round,
    megabytes: f64,
}

#[derive(Default)]
struct Round {
    replies: Timings,
    /// The moves in games between people.
    moves: Timings,
}

struct Players<'a> {
    pool: &'a PgPool,
    site: &'a Site,
    connection: Connection,
    rng: StdRng,
    /// The next game between people to move in.
    next_game: u32,
}

/// The site's running games must be as they were filled or rewound.
pub async fn measure(pool: &PgPool, server: &Server, site: &Site) -> Result<ComputerLoad> {
    let (connection, rng) = (Connection::open(&server.origin).await?, StdRng::seed_from_u64(1));
    let mut players = Players { pool, site, connection, rng, next_game: 1 };
    players.start_game(1, LEVELS).await?;
    let alone = players.play(TIME_ALONE).await?;
    for index in 0..CROWD {
        players.start_game(1 + index % site.players, 1 + index % LEVELS).await?;
    }
    let crowd = players.play(TIME_IN_CROWD).await?;
    let megabytes = peak_megabytes(server.process.id())?;
    sqlx::query("DELETE FROM jobs WHERE kind = 'computer-reply'").execute(pool).await?;
    Ok(ComputerLoad { alone, crowd, megabytes })
}

impl Players<'_> {
    async fn start_game(&mut self, player: u32, level: u32) -> Result<()> {
        let terms = format!(r#"{{"variant": "chess", "level": {level}}}"#);
        self.connection.send(&api_request("POST", "/computer-games", player, &terms)).await
    }

    /// Each player answers the computer at once, with a random move.
    async fn play(&mut self, time: Duration) -> Result<Round> {
        let (start, mut round, mut moved_at) = (Instant::now(), Round::default(), HashMap::new());
        while start.elapsed() < time {
            let due = sqlx::query_as::<_, (i64, i64, Vec<String>)>(
                "SELECT id, white_id, actions FROM games
                 WHERE computer_level IS NOT NULL AND status = 'running' AND to_act = 'white'",
            );
            for (game, player, actions) in due.fetch_all(self.pool).await? {
                let request = self.random_move(game, player, &actions)?;
                if let Some(before) = moved_at.insert(game, Instant::now()) {
                    round.replies.add(before.elapsed());
                }
                self.connection.send(&request).await?;
            }
            round.moves.add(self.connection.time(&self.site.next_move(self.next_game)?).await?);
            self.next_game += 1;
            sleep(PAUSE_BETWEEN_MOVES).await;
        }
        Ok(round)
    }

    fn random_move(&mut self, game: i64, player: i64, actions: &[String]) -> Result<String> {
        let play = Playthrough::recall(catalogue::standard().sample_start(), actions);
        let legal = play.ok_or("a game cannot be replayed")?.legal_actions();
        let action = legal.choose(&mut self.rng).ok_or("a running game has no move")?;
        let body = format!(r#"{{"seq":{},"action":"{action}"}}"#, actions.len());
        Ok(api_request("POST", &format!("/games/{game}/actions"), player.try_into()?, &body))
    }
}

impl ComputerLoad {
    pub fn meets_targets(&self) -> bool {
        self.alone.replies.count() > 0
            && self.alone.replies.longest() < SLOWEST_LONE_REPLY
            && self.crowd.moves.longest() < SLOWEST_MOVE
            && self.megabytes < MOST_MEGABYTES
    }
}

impl fmt::Display for ComputerLoad {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { alone, crowd, megabytes } = self;
        write!(
            f,
            "One player's {} replies at level {LEVELS} took {}. With {CROWD} players, {} replies took {}, \
             and {} moves between people {}. The server's peak memory: {megabytes:.0} MB.",
            alone.replies.count(),
            alone.replies,
            crowd.replies.count(),
            crowd.replies,
            crowd.moves.count(),
            crowd.moves,
        )
    }
}

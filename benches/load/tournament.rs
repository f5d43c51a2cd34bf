//! A round robin of 1,000 players starts, while moves are made in other games.

use std::fmt;
use std::time::{Duration, Instant};

use sqlx::PgPool;
use tokio::time::sleep;

use crate::common::{Result, Server};
use crate::http::{Connection, api_request, page_request};
use crate::site::Site;
use crate::timings::Timings;

const PLAYERS: u32 = 1000;
const GAMES: i64 = 3500;
const DIRECTOR: u32 = 1;
const SETTINGS: &str = r#"{"name": "Open", "format": "round-robin", "variant": "chess", "rated": true,
    "days_off": true, "vacation": true, "clock": {"initial": 259200, "increment": 259200, "cap": 259200}}"#;
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(20);
const PAGE_REQUESTS: usize = 101;

const LONGEST_START: Duration = Duration::from_secs(10);
const SLOWEST_MOVE: Duration = Duration::from_millis(100);
const SLOWEST_PAGE: Duration = Duration::from_millis(50);

pub struct TournamentStart {
    started_in: Duration,
    /// The times of the moves meanwhile, and of the page afterwards.
    moves: Timings,
    pages: Timings,
}

/// The site's running games must be as they were filled or rewound.
pub async fn measure(pool: &PgPool, server: &Server, site: &Site) -> Result<TournamentStart> {
    let mut connection = Connection::open(&server.origin).await?;
    connection.send(&api_request("POST", "/tournaments", DIRECTOR, SETTINGS)).await?;
    let id: i64 = sqlx::query_scalar("SELECT max(id) FROM competitions").fetch_one(pool).await?;
    let entry = sqlx::query(
        "INSERT INTO entries (competition_id, account_id, status)
         SELECT $1, player, 'entered' FROM generate_series(1, $2) AS player",
    );
    entry.bind(id).bind(i64::from(PLAYERS)).execute(pool).await?;

    let start = Instant::now();
    connection
        .send(&api_request("POST", &format!("/tournaments/{id}/start"), DIRECTOR, ""))
        .await?;
    let (mut games, mut moves) = (1..=site.running, Timings::default());
    let paired = || sqlx::query_scalar::<_, i64>("SELECT count(*) FROM pairings");
    while paired().fetch_one(pool).await? < GAMES {
        let game = games.next().ok_or("no game is left to move in")?;
        moves.add(connection.time(&site.next_move(game)?).await?);
        sleep(PAUSE_BETWEEN_MOVES).await;
    }
    let (started_in, mut pages) = (start.elapsed(), Timings::default());
    for player in (1..=PLAYERS).step_by(9).take(PAGE_REQUESTS) {
        pages.add(connection.time(&page_request(&format!("/tournaments/{id}"), player, "")).await?);
    }
    Ok(TournamentStart { started_in, moves, pages })
}

impl TournamentStart {
    pub fn meets_targets(&self) -> bool {
        self.started_in < LONGEST_START
            && self.moves.longest() < SLOWEST_MOVE
            && self.pages.longest() < SLOWEST_PAGE
    }
}

impl fmt::Display for TournamentStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "A tournament of {PLAYERS} players starts in {:.1?}. {} moves meanwhile took {}. Its page takes {}.",
            self.started_in,
            self.moves.count(),
            self.moves,
            self.pages,
        )
    }
}

//! Players who keep trying, at whichever server is there.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::process::{PATIENCE, exchange};

pub const CLOCK_SECONDS: u64 = 12;
const LONGEST_GAME: usize = 30;
const VARIANTS: [&str; 5] = ["chess", "loop", "dark", "dice", "behemoth"];

#[derive(Default)]
pub struct Arena {
    pub addresses: Mutex<[Option<String>; 2]>,
    /// How many each server has acknowledged.
    pub moves: [AtomicUsize; 2],
    pub unanswered: AtomicUsize,
    pub is_closing: AtomicBool,
}

/// What the players of a game know to be true.
pub struct Scoresheet {
    pub id: i64,
    pub moves: Vec<String>,
    /// The actions, chance included, as far as an answer has shown them all.
    pub last_answer: Vec<String>,
}

/// Two players, who play one rated game after another.
pub struct Table {
    arena: Arc<Arena>,
    number: u64,
    rng: StdRng,
}

struct Answer {
    status: u16,
    body: Value,
    server: usize,
    /// An earlier attempt got no answer, and may have been carried out.
    is_retry: bool,
}

impl Table {
    pub fn new(arena: Arc<Arena>, number: u64) -> Self {
        Self { arena, number, rng: StdRng::seed_from_u64(number) }
    }

    pub fn play_until_closed(mut self) -> Vec<Scoresheet> {
        let mut games = Vec::new();
        while !self.arena.is_closing.load(Ordering::Relaxed) {
            let id = self.begin();
            games.push(self.play(id));
        }
        games
    }

    fn begin(&mut self) -> i64 {
        let terms = json!({
            "variant": VARIANTS.choose(&mut self.rng), "color": "white", "rated": true,
            "opponent": format!("black{}", self.number), "days_off": false,
            "clock": {"initial": CLOCK_SECONDS, "increment": CLOCK_SECONDS, "cap": CLOCK_SECONDS},
        });
        let path =
            format!("/challenges/{}", self.send("white", "POST", "/challenges", &terms).body["id"]);
        self.command("black", &format!("{path}/accept"), &Value::Null);
        self.send("black", "GET", &path, &Value::Null).body["game"].as_i64().unwrap()
    }

    fn play(&mut self, id: i64) -> Scoresheet {
        let (path, mut sheet) =
            (format!("/games/{id}"), Scoresheet { id, moves: Vec::new(), last_answer: Vec::new() });
        loop {
            let side = ["white", "black"][sheet.moves.len() % 2];
            let game = self.send(side, "GET", &path, &Value::Null).body;
            if game["status"] != "running" {
                return sheet;
            }
            if sheet.moves.len() == LONGEST_GAME {
                self.command(side, &format!("{path}/resign"), &Value::Null);
                continue;
            }
            let action = game["legal"].as_array().unwrap().choose(&mut self.rng);
            let action = action.unwrap_or_else(|| panic!("{side} has no move in {game}"));
            let answer = self.command(
                side,
                &format!("{path}/actions"),
                &json!({"seq": game["seq"], "action": action}),
            );
            sheet.moves.push(action.as_str().unwrap().to_owned());
            if let Ok(actions) =
                serde_json::from_value::<Vec<String>>(answer.body["actions"].clone())
            {
                assert!(actions.starts_with(&sheet.last_answer), "game {id} was rewritten");
                sheet.last_answer = actions;
            }
            self.arena.moves[answer.server]
                .fetch_add(usize::from(answer.status == 200), Ordering::Relaxed);
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// It is carried out: by this attempt, or by an earlier one that it now conflicts with.
    fn command(&mut self, side: &str, path: &str, body: &Value) -> Answer {
        let answer = self.send(side, "POST", path, body);
        assert!(
            answer.status < 300 || (answer.status == 409 && answer.is_retry),
            "{path}: {}",
            answer.body
        );
        answer
    }

    /// Tries until some server gives an answer other than 503.
    fn send(&mut self, side: &str, method: &str, path: &str, body: &Value) -> Answer {
        let login = format!("Authorization: Bearer {side}{}", self.number);
        let (path, body) = (format!("/api/v1{path}"), body.to_string());
        let (start, mut is_retry) = (Instant::now(), false);
        while start.elapsed() < PATIENCE {
            let server = self.rng.random_range(0..2);
            let address = self.arena.addresses.lock().unwrap()[server].clone();
            if let Some(address) = address {
                if let Ok(response) = exchange(&address, method, &path, &[&login], &body)
                    && let Ok(body) = serde_json::from_str(&response.body)
                    && response.status != 503
                {
                    assert!(response.status < 500, "{path}: {body}");
                    return Answer { status: response.status, body, server, is_retry };
                }
                is_retry = true;
                self.arena.unanswered.fetch_add(1, Ordering::Relaxed);
            }
            thread::sleep(Duration::from_millis(50));
        }
        panic!("no server answered {path}");
    }
}

//! Two sites that have had the same requests, but for the secrets of one game. Their ids are then
//! the same, so whatever else differs in their answers, times aside, is a leak.

use chrono::{DateTime, Utc};
use serde_json::{Value, json};
use tokio::sync::Mutex;

use crate::support::client::{Call, Client};
use crate::support::game::Game;
use crate::support::reply::Reply;
use crate::support::site::Site;
use crate::web::routes::{self, Route};

/// In the order of the route table's columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Guest,
    Stranger,
    White,
    Black,
    Admin,
}

pub const OUTSIDERS: [Who; 3] = [Who::Guest, Who::Stranger, Who::Admin];

/// What stands between these marks is a time.
const TIMES: [(&str, &str); 7] = [
    ("<time", "</time>"),
    ("data-countdown=", "<"),
    ("role=\"timer\"", "<"),
    ("\"time_left\":", "}"),
    ("[Date ", "]"),
    ("[EndDate ", "]"),
    ("[%emt ", "]"),
];
/// What stands between these marks is the push key, which each site draws for itself.
const PUSH_KEYS: [(&str, &str); 2] = [("data-push-key=", ">"), ("\"public_key\":", ",")];

pub struct World {
    pub site: Site,
    cast: [Client; 5],
    pub game: Game,
    /// The id of the game's draw request.
    request: String,
}

impl World {
    async fn new(site: Site, terms: &Value, actions: &str) -> Self {
        let ((white, black), stranger) = (site.pair().await, site.user("eve").await);
        let game = Game::start(&white, &black, terms.clone()).await;
        let request = play_and_dispute(&game, actions).await;
        let cast = [site.guest(), stranger, white, black, site.admin("root").await];
        Self { site, cast, game, request }
    }

    /// A route's request, turned towards this game wherever it can name one.
    fn aim(&self, route: &Route, client: &Client, variant: &str) -> Call {
        let id = self.game.id.to_string();
        let value = match route.placeholder() {
            Some("{variant}") => variant,
            Some("{name}") => &self.game.white.name,
            Some("{request}") => &self.request,
            _ => &id,
        };
        let mut route = route.clone();
        for (name, field) in &mut route.fields {
            match name.as_str() {
                "variant" => *field = json!(variant),
                "game" => *field = json!(self.game.id),
                _ if field == "{name}" => *field = json!(self.game.white.name),
                _ => {}
            }
        }
        route.call(client, &route.path_with(value))
    }
}

async fn play_and_dispute(game: &Game, actions: &str) -> String {
    game.play(actions).await;
    game.ask_admin(&game.white).await.rsplit('/').next().unwrap().to_owned()
}

pub struct Twins {
    pub worlds: [World; 2],
    terms: Value,
    actions: [String; 2],
}

impl Twins {
    /// On each site a game is played so far, and White asks an admin for a draw.
    pub async fn new(terms: Value, actions: [&str; 2]) -> Self {
        // Sites are rationed, so tests that each held one and awaited another would wait for ever.
        static TURN: Mutex<()> = Mutex::const_new(());
        assert_ne!(actions[0], actions[1]);
        let turn = TURN.lock().await;
        let (first, second) = (Site::new().await, Site::new().await);
        drop(turn);
        let worlds = tokio::join!(
            World::new(first, &terms, actions[0]),
            World::new(second, &terms, actions[1])
        );
        Self { worlds: worlds.into(), terms, actions: actions.map(str::to_owned) }
    }

    /// Puts new games in the place of those that have ended.
    async fn replay(&mut self) {
        for (world, actions) in self.worlds.iter_mut().zip(&self.actions) {
            world.game = world.game.another(self.terms.clone(), "").await;
            world.request = play_and_dispute(&world.game, actions).await;
        }
    }

    async fn ask(&self, who: Who, call: impl Fn(&World, &Client) -> Call) -> [Reply; 2] {
        let [first, second] =
            self.worlds.each_ref().map(|world| call(world, &world.cast[who as usize]));
        tokio::join!(first, second).into()
    }

    /// Asserts that both sites give the same answer, and returns it.
    pub async fn same(&self, who: Who, call: impl Fn(&World, &Client) -> Call) -> Reply {
        let replies = self.ask(who, call).await;
        self.assert_alike(replies)
    }

    /// The game's page with this query, which must be the same on both sites.
    pub async fn same_page(&self, who: Who, query: &[(&str, &str)]) -> Reply {
        let query = serde_urlencoded::to_string(query).unwrap();
        let page =
            |world: &World, client: &Client| client.page(&format!("{}?{query}", world.game.path));
        let reply = self.same(who, page).await;
        // The data for the scripts, with every ply and every legal move, is part of what is compared.
        reply.is(200).has("id=\"board-data\">{\"parameter\":\"ply\",\"nodes\":[{");
        reply
    }

    /// Asserts that an action is refused alike, in the API and as a form.
    pub async fn same_refusal(&self, who: Who, seq: usize, action: &str) -> Reply {
        let form = [("seq", &*seq.to_string()), ("action", action)];
        let page = self.same(who, |world, client| world.game.submit(client, "actions", &form));
        page.await.is(422);
        self.same(who, |world, client| world.game.act(client, seq as i64, action)).await
    }

    /// Compares every route that reads, with its fields and without, and every earlier board.
    pub async fn compare_reading(&self, who: Who) {
        // A picture is drawn from its address alone, which is slow in an unoptimised build.
        let reads = |route: &Route| route.is_reading() && !route.path.starts_with("/pictures/");
        for route in routes::all().filter(reads) {
            let bare = Route { fields: Default::default(), ..route.clone() };
            let mut about_game = bare.clone();
            about_game.fields.insert("game".to_owned(), Value::Null);
            let is_of_variant = route.placeholder() == Some("{variant}");
            let full = (!route.fields.is_empty()).then_some(route);
            for route in [Some(bare), full, is_of_variant.then_some(about_game)].iter().flatten() {
                self.same(who, |world, client| world.aim(route, client, self.variant())).await;
            }
        }
        for ply in 0..=self.actions[0].split_whitespace().count() {
            self.same_page(who, &[("ply", &ply.to_string())]).await;
        }
    }

    /// Compares every route that writes to a game or a draw request. One that ends the game is
    /// compared only if `outlasts_end`, and the next gets new games.
    pub async fn compare_writing(mut self, who: Who, outlasts_end: bool) {
        let is_of_game = |route: &Route| {
            ["/games/{", "/draw-requests/{"].iter().any(|part| route.path.contains(part))
        };
        for route in routes::all().filter(|route| !route.is_reading() && is_of_game(route)) {
            if who == Who::Admin && route.path.ends_with("/inspect") {
                continue;
            }
            let replies =
                self.ask(who, |world, client| world.aim(&route, client, self.variant())).await;
            let is_running = self.worlds[0].game.state().await.json()["status"] == "running";
            if is_running || outlasts_end {
                self.assert_alike(replies);
            }
            if !is_running {
                self.replay().await;
            }
        }
    }

    fn variant(&self) -> &str {
        self.terms["variant"].as_str().unwrap()
    }

    fn assert_alike(&self, [first, second]: [Reply; 2]) -> Reply {
        assert!(first.status < 500, "{first}");
        let (left, right) = (whole(&first), whole(&second));
        // Most answers hold no time, and looking for one is slow.
        if left == right {
            return first;
        }
        let (left, right) = (timeless(left), timeless(right));
        if left != right {
            let shared = left.chars().zip(right.chars()).take_while(|(a, b)| a == b).count();
            let [left, right] = [left, right].map(|text| {
                text.chars().skip(shared.saturating_sub(100)).take(200).collect::<String>()
            });
            panic!("a leak:\n{left}\n{right}\nin {} {:#?}\n{first}", self.terms, self.actions);
        }
        first
    }
}

/// The answer without its random id and its length. The times' lengths vary, and the body tells its own.
fn whole(reply: &Reply) -> String {
    let varies = |name: &str| ["content-length", "x-request-id"].contains(&name);
    let headers: Vec<_> = reply.headers.iter().filter(|(name, _)| !varies(name.as_str())).collect();
    format!("{} {headers:?}\n{}", reply.status, reply.body)
}

/// Removes the times and the push key.
fn timeless(mut text: String) -> String {
    for (opening, closing) in TIMES.into_iter().chain(PUSH_KEYS) {
        let mut parts = text.split(opening);
        let head = parts.next().unwrap().to_owned();
        text = parts.fold(head, |text, part| text + opening + &part[part.find(closing).unwrap()..]);
    }
    let is_time = |part: &&str| {
        part.as_bytes().get(10) == Some(&b'T') && part.parse::<DateTime<Utc>>().is_ok()
    };
    text.split('"').filter(|part| !is_time(part)).collect::<Vec<_>>().join("\"")
}

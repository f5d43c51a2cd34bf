//! Closing an account.

use serde_json::json;

use super::{close, leaders, log_in, manage, rank, well_used};
use crate::support::site::{PASSWORD, Site};

/// Every column that refers to an account is in one of these two lists. A new one is either erased
/// by `personal_data/erase.sql`, or kept for a reason. It belongs in the download too.
const ERASED: [&str; 13] = [
    "blocks.blocked_id",
    "blocks.blocker_id",
    "calendars.account_id",
    "credentials.account_id",
    "game_notes.account_id",
    "mailboxes.account_id",
    "messages.sender_id",
    "notices.account_id",
    "outbox.account_id",
    "reset_links.account_id",
    "schedules.account_id",
    "unconfirmed_addresses.account_id",
    "vacations.account_id",
];
const KEPT: [&str; 12] = [
    // The opponents' games too, with the terms on which they began.
    "games.white_id",
    "games.black_id",
    "challenges.challenger_id",
    "challenges.opponent_id",
    // These follow from the games.
    "pair_results.white_id",
    "pair_results.black_id",
    "player_results.account_id",
    "ratings.account_id",
    // What admins have done.
    "admin_decisions.admin_id",
    "audit_log.admin_id",
    "audit_log.player_id",
    "outages.admin_id",
];

#[tokio::test]
async fn whatever_refers_to_an_account_is_erased_or_deliberately_kept() {
    let site = Site::new().await;
    let references = site.select(
        "SELECT array_agg(conrelid::regclass || '.' || attname)
         FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
         WHERE confrelid = 'accounts'::regclass",
    );
    let mut references: Vec<String> = serde_json::from_value(references.await).unwrap();
    let mut listed = [&ERASED[..], &KEPT].concat();
    references.sort_unstable();
    listed.sort_unstable();
    assert_eq!(references, listed);

    let game = well_used(&site).await;
    let id = site.select("SELECT id FROM accounts WHERE name = 'ada'").await;
    let assert_rows = async |exist: bool| {
        for reference in ERASED {
            let (table, _) = reference.split_once('.').unwrap();
            let query = format!("SELECT EXISTS (SELECT FROM {table} WHERE {reference} = {id})");
            assert_eq!(site.select(&query).await, exist, "{reference}");
        }
    };
    assert_rows(true).await;
    close(&game.white).await.is(204);
    game.post(&game.black, "messages", json!({"message": "Still there?"})).await.is(201);
    assert_rows(false).await;

    let everything = site.select("SELECT schema_to_xml('public', false, true, '')::text").await;
    let has = |text| everything.as_str().unwrap().contains(text);
    for trace in ["ada-", ">ada<", "Prague", "f1b5"] {
        assert!(!has(trace), "{trace}");
    }
    for others in ["bob-message", "bob-notes", "bob-request", "bob-address"] {
        assert!(has(others), "{others}");
    }
}

#[tokio::test]
async fn the_games_end_and_stay_under_a_name_that_nobody_can_take() {
    let site = Site::new().await;
    let (game, admin, guest) = (site.game("e4 e5").await, site.admin("root").await, site.guest());
    let (ada, bob) = (&game.white, &game.black);
    let (fresh, challenge) = (game.another(json!({}), "").await, ada.challenge(json!({})).await);
    rank(&site, "ada").await;
    let name = format!("anonymous~{}", site.select("SELECT white_id FROM games LIMIT 1").await);

    let attempt = |password| ada.submit("/settings/data/close", &[("password", password)]);
    attempt("a wrong guess").await.is(422).blames("password").has("2 running games");
    game.state().await.holds(json!({"status": "running"}));
    attempt(PASSWORD).await.leads_to("/farewell");

    let ending = json!({"white": name, "result": "0-1", "reason": "resignation"});
    guest.get(&game.path).await.holds(ending);
    guest.get(&fresh.path).await.holds(json!({"status": "cancelled"}));
    guest.get(&challenge).await.holds(json!({"status": "withdrawn"}));
    assert_eq!((site.stats("chess").await, bob.score().await), ([0, 1, 0], [1, 0, 0]));
    bob.page("/notices").await.has(&format!("You won against {name}"));

    ada.get("/me").await.is(401);
    for name in ["ada", &name] {
        log_in(&site, name).await.is_refusal(401, "wrong-login");
    }
    guest.page(&format!("/players/{name}")).await.is(200).has("Closed account");
    guest.page("/players/ada").await.is(404);
    assert_eq!(guest.get("/players").await.column("players", "username"), ["bob", "root"]);
    assert!(leaders(&site).await.is_empty());
    bob.propose(json!({"opponent": name})).await.is_refusal(409, "player-closed");
    let mut ghost = ada.clone();
    ghost.name.clone_from(&name);
    manage(&admin, &ghost, "reinstate").await.is(409);
    manage(&admin, &ghost, "suspend").await.is(409);

    let register = |name| guest.post("/accounts", json!({"username": name, "password": PASSWORD}));
    register("anonymous~99").await.is_refusal(422, "name-characters");
    register("ada").await.is(201);
}

#[tokio::test]
async fn a_game_that_begins_meanwhile_does_not_outlive_the_account() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    let challenge = ada.challenge(json!({})).await;
    site.race("accounts", [close(&ada), bob.answer(&challenge, "accept")]).await[0].is(204);
    assert_eq!(site.select("SELECT count(*) FROM games WHERE status = 'running'").await, 0);
}

#[tokio::test]
async fn an_admin_who_leaves_is_logged_as_giving_up_the_role() {
    let site = Site::new().await;
    let (_, leaver) = (site.admin("root").await, site.admin("ada").await);
    close(&leaver).await.is(204);
    assert_eq!(
        site.select("SELECT deed FROM audit_log WHERE player_id = admin_id").await,
        "demote"
    );
}

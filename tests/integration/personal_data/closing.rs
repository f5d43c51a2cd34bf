//! Closing an account.

use serde_json::json;

use super::well_used;
use crate::moderation::{close, leaders, log_in, manage, rank, rule, timed_out};
use crate::publications::publish;
use crate::support::game::Game;
use crate::support::process::run;
use crate::support::site::{PASSWORD, Site};

/// Every column that refers to an account is in one of these two lists. A new one is either erased
/// by `personal_data/erase.sql`, or kept for a reason. It belongs in the download too.
const ERASED: &[&str] = &[
    "analyses.account_id",
    "blocks.blocked_id",
    "blocks.blocker_id",
    "calendars.account_id",
    "conversations.account_id",
    "credentials.account_id",
    "follows.followed_id",
    "follows.follower_id",
    "game_notes.account_id",
    "invitations.admin_id",
    "jobs.account_id",
    "mailboxes.account_id",
    "memberships.account_id",
    "messages.sender_id",
    "notices.account_id",
    "notices.player_id",
    "private_messages.sender_id",
    "profiles.account_id",
    "publications.author_id",
    "push_subscriptions.account_id",
    "reports.author_id",
    "reports.reporter_id",
    "reset_links.account_id",
    "schedules.account_id",
    "thread_reads.account_id",
    "unconfirmed_addresses.account_id",
    "vacations.account_id",
];
const KEPT: &[&str] = &[
    // The opponents' games too, with the terms on which they began.
    "games.white_id",
    "games.black_id",
    "challenges.challenger_id",
    "challenges.opponent_id",
    // The other players' standings rest on these. What the player wrote there is erased.
    "competitions.director_id",
    "competition_log.actor_id",
    "competition_log.player_id",
    "entries.account_id",
    "pairings.white_id",
    "pairings.black_id",
    // What others have written to the player or after them. The player's own texts are erased.
    "clubs.author_id",
    "conversations.partner_id",
    "posts.author_id",
    "private_messages.recipient_id",
    "threads.author_id",
    // These follow from the games.
    "pair_results.white_id",
    "pair_results.black_id",
    "player_results.account_id",
    "ratings.account_id",
    // The opponents' ratings are recomputed from this.
    "seeded_ratings.account_id",
    // What admins have done.
    "admin_decisions.admin_id",
    "admin_questions.admin_id",
    "audit_log.admin_id",
    "audit_log.player_id",
    "outages.admin_id",
    // Such a link stops working with the role, and is deleted when it expires.
    "reset_links.admin_id",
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
    // This column has no foreign key, since every move writes it.
    references.push("jobs.account_id".to_owned());
    let mut listed = [ERASED, KEPT].concat();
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
    rule(&site.admin("root").await, &game, "result", json!({"seen": 0, "result": "1-0"}))
        .await
        .is(200);
    assert_rows(false).await;

    let everything = site.select("SELECT schema_to_xml('public', false, true, '')::text").await;
    let has = |text| everything.as_str().unwrap().contains(text);
    for trace in ["ada-", ">ada<", "Prague", "f1b5"] {
        assert!(!has(trace), "{trace}");
    }
    for others in
        ["bob-message", "bob-notes", "bob-request", "bob-address", "bob-letter", "bob-post"]
    {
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
        site.select("SELECT action FROM audit_log WHERE player_id = admin_id").await,
        "demote"
    );
}

#[tokio::test]
async fn notes_on_an_opponents_account_lose_the_name() {
    let site = Site::new().await;
    let (game, admin) = (site.game("e4 e5").await, site.admin("root").await);
    admin.post("/admin/players/bob/suspend", json!({"note": "Insulted ada"})).await.is(200);
    close(&game.white).await.is(204);
    admin.get("/admin/log").await.has("Insulted anonymous~1");
}

#[tokio::test]
async fn admins_notes_about_the_player_lose_the_name() {
    let site = Site::new().await;
    let ((ada, bob), admin) = (site.pair().await, site.admin("root").await);
    let game = Game::start(&ada, &bob, json!({})).await;
    game.play("e4 e5").await;
    let note = "ADA's request (ada-bob) needs adapting in Canada";
    admin
        .post(&game.ask_admin(&ada).await, json!({"decision": "grant", "note": note}))
        .await
        .is(200);
    rule(&admin, &game, "result", json!({"seen": 0, "result": "0-1", "note": "Ada cheated"}))
        .await
        .is(200);
    for verb in ["suspend", "reinstate"] {
        admin
            .post(&format!("/admin/players/ada/{verb}"), json!({"note": "ada again"}))
            .await
            .is(200);
    }
    let strangers = timed_out(&site, &bob, &admin, json!({})).await;
    rule(&admin, &strangers, "resume", json!({"seen": 0, "note": "Written in Ada"})).await.is(200);
    let token = log_in(&site, "ada").await.is(201).json()["token"].clone();
    close(&ada.with_token(token.as_str().unwrap())).await.is(204);

    let decision = "anonymous~1's request (anonymous~1-bob) needs adapting in Canada";
    assert_eq!(site.select("SELECT note FROM admin_decisions").await, decision);
    assert_eq!(
        site.select("SELECT array_agg(note ORDER BY id) FROM audit_log").await,
        json!([
            decision,
            "anonymous~1 cheated",
            "anonymous~1 again",
            "anonymous~1 again",
            "Written in Ada"
        ])
    );
    bob.page(&game.path).await.has("anonymous~1 cheated").lacks("Ada cheated").lacks("ADA");
}

#[tokio::test]
async fn a_publication_of_the_players_game_loses_the_name_from_its_title() {
    let site = Site::new().await;
    let game = site.game("f3 e5 g4 Qh4").await;
    let bob = &game.black;
    let of_game = publish(bob, json!({"title": "ada – bob", "game": game.id})).await;
    let unrelated = publish(bob, json!({"title": "Written in Ada"})).await;
    close(&game.white).await.is(204);

    let page = bob.page(&of_game).await;
    page.has(">anonymous~1 – bob</h1>").lacks("ada – bob").lacks("muted\">anonymous~1");
    bob.page(&unrelated).await.has(">Written in Ada</h1>");
}

#[tokio::test]
async fn nobody_is_offered_to_play_or_write_to_a_closed_account() {
    let site = Site::new().await;
    let game = site.game("f3 e5 g4 Qh4").await;
    let bob = &game.black;
    let forms = ["rematch", "messages"].map(|form| format!("action=\"{}/{form}\"", game.path));
    bob.page(&game.path).await.has(&forms[0]).has(&forms[1]);
    close(&game.white).await.is(204);

    let page = bob.page(&game.path).await;
    page.lacks(&forms[0]).lacks(&forms[1]).has("The account anonymous~1 is closed.");
    let message = game.post(bob, "messages", json!({"message": "Still there?"}));
    message.await.is_refusal(409, "player-closed");
    assert_eq!(site.select("SELECT count(*) FROM messages").await, 0);
}

#[tokio::test]
async fn an_unreadable_game_stops_neither_the_download_nor_the_closing() {
    let site = Site::new().await;
    let damaged = well_used(&site).await;
    let (ada, bob) = (&damaged.white, &damaged.black);
    let sound = damaged.another(json!({}), "d4 d5").await;
    site.execute(&format!("UPDATE games SET actions[3] = 'junk' WHERE id = {}", damaged.id)).await;
    let data = ada.get("/me/data").await;
    assert_eq!(data.column("games", "readable"), [false, true]);
    data.has("1. e4 e5").has("ada-notes").has("1. d4 d5");

    close(ada).await.is(204);
    bob.get(&damaged.path).await.holds(json!({"status": "cancelled", "white": "anonymous~1"}));
    bob.get(&sound.path).await.holds(json!({"result": "0-1", "reason": "resignation"}));
    run(site.command().arg("check"), "").assert_success();
}

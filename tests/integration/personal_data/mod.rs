//! A player's download of their data, and the closing of their account.

mod closing;
mod download;

use serde_json::json;

use crate::conversations::write;
use crate::discussions;
use crate::push::subscribe;
use crate::support::game::Game;
use crate::support::site::Site;

/// A running game in which ada, who is White, has left a trace in every personal table. All that
/// she wrote begins with `ada-`, and all that bob wrote with `bob-`.
pub async fn well_used(site: &Site) -> Game {
    let game = site.game("e4 e5 Nf3").await;
    for (player, other) in [(&game.white, &game.black), (&game.black, &game.white)] {
        let name = &player.name;
        game.post(player, "messages", json!({"message": format!("{name}-message")})).await.is(201);
        let notes = json!({"notes": format!("{name}-notes")});
        player.put(&format!("{}/notes", game.path), notes).await.is(200);
        let pgn = |word| format!("1. e4 {{{name}-{word}}} e5 2. Nf3");
        let analysis = json!({"pgn": pgn("analysis"), "version": 0});
        player.put(&format!("{}/analysis", game.path), analysis).await.is(200);
        player
            .post("/publications", json!({"title": "Open games", "pgn": pgn("article")}))
            .await
            .is(201);
        subscribe(player, &format!("https://push.example.org/{name}-endpoint")).await.is(201);
        let profile =
            json!({"real_name": format!("{name}-name"), "about": format!("{name}-about")});
        player.put("/me/profile", profile).await.is(200);
        write(player, &other.name, &format!("{name}-letter")).await.is(201);
        player.put(&format!("/me/following/{}", other.name), json!({})).await.is(204);
        let report =
            json!({"kind": "profile", "player": other.name, "reason": format!("{name}-complaint")});
        player.post("/reports", report).await.is(204);
        let thread = discussions::start(player, None, &format!("{name}-title")).await;
        other.page(&thread).await.is(200);
        let club =
            json!({"name": "Ours", "description": format!("{name}-club"), "admission": "private"});
        player.post("/clubs", club).await.is(201);
        game.request_draw(player, &format!("{name}-request")).await.is(201);
        site.execute(&format!(
            "WITH me AS (SELECT id FROM accounts WHERE name = '{name}'),
             a AS (INSERT INTO mailboxes
                       (account_id, address, language, unsubscribe_key, moves, low_time, digest_hour)
                   SELECT id, '{name}-address@example.org', 'en', 'key-of-{name}', 'each', true, 7
                   FROM me),
             b AS (INSERT INTO unconfirmed_addresses (account_id, address, language, expires_at)
                   SELECT id, '{name}-new@example.org', 'en', now() + interval '1 day' FROM me),
             c AS (INSERT INTO jobs (account_id, priority, kind, payload)
                   SELECT id, 0, 'mail', jsonb_build_object(
                       'account', id, 'address', '{name}-address@example.org', 'kind', 'digest')
                   FROM me),
             d AS (INSERT INTO reset_links (account_id, secret_hash, expires_at)
                   SELECT id, sha256('link-of-{name}'), now() + interval '1 day' FROM me),
             e AS (INSERT INTO invitations (admin_id, code, note, uses, expires_at)
                   SELECT id, 'code-of-{name}', '{name}-invitation', 1, now() + interval '1 day' FROM me)
             INSERT INTO vacations (account_id, starts_at, ends_at, is_automatic, covers_days_off)
             SELECT id, now() + interval '9 days', now() + interval '10 days', false, false FROM me"
        ))
        .await;
    }
    site.execute(&format!(
        "INSERT INTO admin_questions (game_id, number, admin_id, text, white_answer, black_answer)
         SELECT id, 1, black_id, 'Why?', 'ada-reason', 'bob-reason' FROM games WHERE id = {}",
        game.id
    ))
    .await;
    let ada = &game.white;
    game.post(ada, "draw-request/answer", json!({"message": "ada-answer"})).await.is(200);
    ada.put("/me/calendar", json!({"time_zone": "Europe/Prague"})).await.is(200);
    let lines = json!({"seq": 3, "lines": [["Nc6", "Bb5"]]});
    ada.put(&format!("{}/conditionals", game.path), lines).await.is(200);
    site.user("eve").await.put("/me/blocks/ada", json!({})).await.is(204);
    site.user("pest").await;
    ada.put("/me/blocks/pest", json!({})).await.is(204);
    game
}

//! A player's copy of their data.

use serde_json::json;

use super::well_used;
use crate::support::site::Site;

#[tokio::test]
async fn the_download_has_what_is_mine_and_no_secret_of_mine_or_others() {
    let site = Site::new().await;
    let game = well_used(&site).await;
    let dark = game.another(json!({"variant": "dark"}), "a2a3 h7h5").await;
    let data = game.white.get("/me/data").await;
    for mine in ["message", "notes", "request", "answer", "address@", "new@", "endpoint"] {
        data.has(&format!("ada-{mine}"));
    }
    for mine in
        ["name", "about", "letter", "complaint", "title", "post", "club", "analysis", "article"]
    {
        data.has(&format!("ada-{mine}"));
    }
    data.has("bob-letter")
        .has("bob-message")
        .has("Europe/Prague")
        .has("pest")
        .has("b8c6 f1b5")
        .has("2. Nf3");
    let secrets = [
        "argon2",
        "hash",
        "-of-",
        "bob-notes",
        "bob-analysis",
        "bob-about",
        "bob-complaint",
        "bob-address",
        "bob-endpoint",
        "p256dh",
        "\"eve\"",
        "h5",
    ];
    for secret in secrets {
        data.lacks(secret);
    }
    assert_eq!(data.column("games", "id"), [game.id, dark.id]);
    assert_eq!(data.column("challenges", "game"), [game.id, dark.id]);
    game.black.get("/me/data").await.has("h5").lacks("f1b5").lacks("ada-notes");

    let file = game.white.page("/settings/data/download").await;
    assert_eq!(file.header("content-disposition"), "attachment; filename=\"slowmate-ada.json\"");
    assert_eq!(file.json(), data.json());
}

#[tokio::test]
async fn a_newcomers_download_is_valid_too() {
    let site = Site::new().await;
    let data = site.user("ada").await.get("/me/data").await;
    data.holds(json!({"games": [], "challenges": []}));
    assert_eq!(data.json()["account"]["username"], "ada");
}

#[tokio::test]
async fn the_download_lacks_what_a_blocked_player_wrote_to_the_admins() {
    let site = Site::new().await;
    let game = well_used(&site).await;
    game.black.get("/me/data").await.has("ada-request").has("ada-answer");
    game.black.put("/me/blocks/ada", json!({})).await.is(204);
    game.black.get("/me/data").await.has("bob-request").lacks("ada-request").lacks("ada-answer");
    game.white.get("/me/data").await.has("ada-request").has("ada-answer").has("bob-request");
}

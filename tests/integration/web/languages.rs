//! Pages and errors in English and Czech.

use serde_json::json;

use super::routes::{self, Fixture};
use crate::support::client::Client;
use crate::support::site::Site;

pub const LANGUAGES: [&str; 2] = ["en", "cs"];

async fn language(client: &Client, accepted: &str) -> String {
    client.page("/players").header("accept-language", accepted).await.attribute("html lang", "lang")
}

#[tokio::test]
async fn every_page_and_every_refusal_of_a_form_is_in_both_languages() {
    let site = Site::new().await;
    let mut fixture = Fixture::new(&site).await;
    // An embedded page has no navigation, and the tests of sharing read it in Czech.
    let ends = ["/pgn", "/csv", "/download", "/events", "/pictures/{variant}", "/embed"];
    let is_no_page = |path: &str| ends.iter().any(|end| path.ends_with(end));
    for route in routes::all().filter(|route| !route.is_api() && !is_no_page(route.path)) {
        let mut statuses = Vec::new();
        for (actor, status) in route.statuses.into_iter().enumerate().rev() {
            if (status < 400 && !route.is_reading())
                || matches!(status, 303 | 307)
                || statuses.contains(&status)
            {
                continue;
            }
            statuses.push(status);
            for (language, word) in LANGUAGES.into_iter().zip([">Rules<", ">Pravidla<"]) {
                let page =
                    fixture.call(&route, actor).await.header("accept-language", language).await;
                page.is(status).has(&format!("<html lang=\"{language}\"")).has(word);
            }
        }
    }
}

#[tokio::test]
async fn the_accounts_language_comes_before_a_chosen_one_and_that_before_the_browsers() {
    let site = Site::new().await;
    let (guest, ada) = (site.guest(), site.user("ada").await);
    let choose =
        |client: &Client, code| client.submit("/settings/preferences", &[("language", code)]);
    assert_eq!(language(&guest, "de").await, "en");
    assert_eq!(language(&guest, "de, cs-CZ;q=0.8, en;q=0.5").await, "cs");
    let chooser = site.guest().with_cookie_of(&choose(&guest, "en").await);
    assert_eq!(language(&chooser, "cs").await, "en");

    let mut both = ada.clone();
    both.cookies = Some([ada.cookies.clone().unwrap(), chooser.cookies.unwrap()].join("; "));
    assert_eq!(language(&both, "cs").await, "en");
    choose(&ada, "cs").await.is(303);
    assert_eq!(language(&both, "en").await, "cs");
    choose(&ada, "de").await.is(422);
    choose(&ada, "").await.is(303);
    assert_eq!([language(&ada, "en").await, language(&ada, "cs").await], LANGUAGES);
}

#[tokio::test]
async fn czech_pages_use_czech_letters_and_the_api_english_ones() {
    let site = Site::new().await;
    let game = site.game("").await;
    let ada = &game.white;
    let english = game.act(ada, 0, "e5").await.json();
    ada.submit("/settings/preferences", &[("language", "cs")]).await.is(303);
    let czech = game.act(ada, 0, "e5").await.json();
    assert_eq!(czech["error"]["code"], english["error"]["code"]);
    assert_ne!(czech["error"]["message"], english["error"]["message"]);

    let preview = ada.page(&format!("{}?move=Jf3", game.path)).await;
    let action = preview.attribute("name=\"action\"", "value");
    game.act(ada, 0, &action).await.holds(json!({"notation": ["Nf3"]}));
    ada.page(&game.path).await.has("Jf3").lacks("Nf3");
    ada.page(&format!("{}/pgn", game.path)).await.has("1. Nf3");
}

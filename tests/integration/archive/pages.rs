//! Finding and viewing archived games.

use serde_json::json;

use super::import;
use crate::support::site::Site;

const CLUB: &str = r#"
[Event "Přebor Brna"] [Date "2019.05.11"] [White "Dvořák, Jiří"] [Black "Łukasz <i>"]
[WhiteElo "2105"] [Annotator "<b>"] 1. e4 e5 2. Nf3 1-0
[Event "Open"] [Site "Brno"] [Date "2021.??.??"] [White "Černá, Věra"] [Black "Dvořáková, Eva"] 1. d4 0-1
[Variant "Loop"] [White "Li"] [Black "Lin"] 1. e4 *
"#;

#[tokio::test]
async fn a_search_ignores_case_and_accents_and_lists_the_latest_first() {
    let site = Site::new().await;
    import(&site, CLUB).assert_success();
    for (query, ids) in [
        ("", vec![2, 1, 3]),
        ("q=DVORAK", vec![2, 1]),
        ("q=ji%C5%99%C3%AD+dvo", vec![1]),
        ("q=lukasz", vec![1]),
        ("q=brno+2021", vec![2]),
        ("q=li", vec![3]),
        ("q=dvorak&result=1-0", vec![1]),
        ("variant=loop", vec![3]),
        ("q=dvorak&variant=loop", vec![]),
        ("q=%27%5C%26!:*", vec![]),
    ] {
        let found = site.guest().get(&format!("/archive?{query}")).await;
        assert_eq!(found.is(200).column("games", "id"), ids, "{query}");
    }
    site.guest().get("/archive?result=2-0").await.is_refusal(422, "unknown-word");
    let refused = site.guest().page("/archive?q=kept&variant=go").await;
    refused.is(422).blames("variant").has("value=\"kept\"");
}

#[tokio::test]
async fn a_name_is_found_in_its_other_spellings_and_by_its_initial() {
    let site = Site::new().await;
    let names = [
        "Weiß",
        "Müller",
        "Mueller",
        "O'Kelly de Galway",
        "Dvořák, Jiří",
        "Dvořák, Petr",
        "Vachier-Lagrave",
        "Sørensen",
        "Карпов",
    ];
    let pgn = names.map(|name| format!("[White \"{name}\"] 1. e4 *\n")).concat();
    import(&site, pgn + "[Date \"Wed Mar 17 2021\"] 1. e4 *").assert_success();
    for (query, ids) in [
        ("weiss", vec![1]),
        ("WEIẞ", vec![1]),
        ("mueller", vec![3, 2]),
        ("Müller", vec![3, 2]),
        ("muller", vec![2]),
        ("okelly", vec![4]),
        ("O’Kelly", vec![4]),
        ("kelly", vec![4]),
        ("Dvořák, J.", vec![5]),
        ("P.Dvorak", vec![6]),
        ("dvorak j", vec![5]),
        ("vachier lagrave", vec![7]),
        ("soerensen", vec![8]),
        ("karpov", vec![9]),
        ("карпов", vec![9]),
        ("2021", vec![10]),
        ("???", vec![]),
    ] {
        let query = serde_urlencoded::to_string([("q", query)]).unwrap();
        let found = site.guest().get(&format!("/archive?{query}")).await;
        assert_eq!(found.is(200).column("games", "id"), ids, "{query}");
    }
    let dated = site.guest().get("/archive/10").await;
    dated.holds(json!({"date": "2021-03-17"})).lacks("DateAsWritten");
}

#[tokio::test]
async fn a_long_list_has_pages() {
    let site = Site::new().await;
    site.guest().page("/archive").await.has("No games have been imported yet.");
    import(&site, String::from_iter((0..50).map(|round| format!("[Round \"{round}\"] e4 *\n"))))
        .assert_success();
    let first = site.guest().get("/archive?variant=chess").await;
    first.holds(json!({"next": "/api/v1/archive?variant=chess&page=2"}));
    assert_eq!(site.guest().get("/archive?page=2").await.column("games", "id"), [2, 1]);
    site.guest().page("/archive?q=nobody").await.has("No game in the archive matches.");
}

#[tokio::test]
async fn a_game_is_shown_at_any_ply_and_its_tags_stay_text() {
    let site = Site::new().await;
    import(&site, CLUB).assert_success();
    site.guest().page("/archive").await.has("Łukasz &#60;i&#62;").has("2\u{a0}moves");
    let end = site.guest().page("/archive/1").await;
    end.has("Přebor Brna").has("May").has("2105").has("5N2/PPPP1PPP").lacks("<i>").lacks("<b>");
    let first = site.guest().page("/archive/1?ply=1&flip=1").await;
    first.has("4P3/8/PPPP1PPP/RNBQKBNR b");
    assert_eq!(first.attribute("id=\"step-next\"", "href"), "/archive/1?flip=1&ply=2");
    site.guest().page("/archive/1").header("accept-language", "cs").await.has("Jf3").has("Soutěž");
    site.guest().page("/archive/4").await.is(404);

    let expected = r#"[Event "Přebor Brna"]
[Site "?"]
[Date "2019.05.11"]
[Round "?"]
[White "Dvořák, Jiří"]
[Black "Łukasz <i>"]
[Result "1-0"]
[Annotator "<b>"]
[WhiteElo "2105"]

1. e4 e5 2. Nf3 1-0
"#;
    assert_eq!(site.guest().page("/archive/1/pgn").await.body, expected);
}

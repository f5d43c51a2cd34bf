//! Each variant has all that chess has.

use std::collections::HashSet;
use std::fs;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use slowmate::rules::{Outcome, Playthrough, Position, Variant, catalogue};

use super::draw_requests::decide;
use super::languages::LANGUAGES;
use super::pgn::download;
use crate::support::client::Client;
use crate::support::game::Game;
use crate::support::site::Site;

async fn start(white: &Client, black: &Client, variant: Variant) -> Game {
    Game::start(white, black, json!({"variant": variant.key()})).await
}

/// Plays the first legal move of each side.
async fn open(game: &Game) {
    for player in [&game.white, &game.black] {
        game.play(player.read(&game.path).await["legal"][0].as_str().unwrap()).await;
    }
}

/// Random moves that leave the side to move without any, if at most `longest` do.
fn wander(start: &Position, longest: usize, rng: &mut StdRng) -> Option<Vec<String>> {
    let (mut position, mut actions) = (start.clone(), Vec::new());
    while let Some(&chosen) = position.legal_moves().choose(rng) {
        if actions.len() == longest {
            return None;
        }
        actions.push(position.action(chosen));
        position = position.after(chosen);
    }
    Some(actions)
}

/// Tries random games, each allowed to run longer than the last, until the rules give one a winner.
fn find_short_win(start: &Position) -> (Vec<String>, Outcome) {
    let mut rng = StdRng::seed_from_u64(1);
    let mut wins = (30..1000).filter_map(|longest| {
        let actions = wander(start, longest, &mut rng)?;
        let mut game = Playthrough::new(start.clone());
        actions.iter().try_for_each(|action| game.play(action).map(drop)).ok()?;
        Some((actions, game.outcome().filter(|outcome| outcome.winner.is_some())?))
    });
    wins.next().unwrap_or_else(|| panic!("nobody wins from {}", start.fen()))
}

/// Checks the tags and the layout, and that the moves lead to the game's position.
async fn check_pgn(site: &Site, game: &Game, variant: Variant, state: &Value) {
    let (pgn, start) = (download(site, game).await, state["start_fen"].as_str().unwrap());
    let result = state["result"].as_str().unwrap();
    pgn.has(&format!("[Result \"{result}\"]"));
    if variant != catalogue::standard() {
        pgn.has(&format!("[Variant \"{}\"]", variant.pgn_name()))
            .has(&format!("[FEN \"{start}\"]"));
    }
    let (_, text) = pgn.body.split_once("\n\n").unwrap();
    assert!(text.lines().all(|line| line.len() < 80 && line.trim() == line), "{text}");
    let words = text.trim_end().strip_suffix(result).unwrap().split_whitespace();
    let actions: Vec<&str> = words.filter(|word| !word.ends_with('.')).collect();
    let question = json!({"variant": variant.key(), "fen": start, "actions": actions});
    let verdict = site.guest().post("/referee", question).await;
    verdict
        .is(200)
        .holds(json!({"fen": state["fen"], "actions": state["actions"], "result": result}));
}

#[tokio::test]
async fn each_is_played_to_a_win_that_enters_its_statistics_and_its_pgn() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    for variant in catalogue::all() {
        let game = start(&ada, &bob, variant).await;
        let fen = game.play("").await["start_fen"].as_str().unwrap().to_owned();
        let (actions, outcome) = find_short_win(&Position::from_fen(variant, &fen).unwrap());
        let state = game.play(&actions.join(" ")).await;
        game.assert_ended(outcome.result(), outcome.reason.as_ref()).await;
        let expected =
            ["1-0", "0-1", "1/2-1/2"].map(|result| i64::from(outcome.result() == result));
        assert_eq!(site.stats(variant.key()).await, expected, "{}", variant.key());
        check_pgn(&site, &game, variant, &state).await;
        for language in LANGUAGES {
            ada.page(&game.path).header("accept-language", language).await.is(200);
        }
    }
    ada.page("/").await.is(200);
    let names: HashSet<_> = catalogue::all().map(Variant::pgn_name).collect();
    assert_eq!(names.len(), catalogue::all().count(), "two variants share a name in PGN");
}

#[tokio::test]
async fn each_times_out_and_is_drawn_by_an_admin() {
    let site = Site::new().await;
    let ((ada, bob), admin) = (site.pair().await, site.admin("root").await);
    let mut cases = Vec::new();
    for variant in catalogue::all() {
        let game = start(&ada, &bob, variant).await;
        open(&game).await;
        let request = game.ask_admin(&ada).await;
        site.run_out(&game).await;
        cases.push((variant.key(), game, request));
    }
    site.sweep().await;
    for (key, game, request) in cases {
        game.assert_ended("0-1", "timeout").await;
        assert_eq!(site.stats(key).await, [0, 1, 0], "{key}");
        admin.page(&request).await.is(200);
        decide(&admin, &request, "grant").await.is(200);
        game.assert_ended("1/2-1/2", "adjudication").await;
        assert_eq!(site.stats(key).await, [0, 0, 1], "{key}");
    }
}

#[tokio::test]
async fn each_is_chosen_from_the_gallery_and_played_by_links_and_forms() {
    let site = Site::new().await;
    let (ada, bob) = site.pair().await;
    let gallery = ada.page("/challenges/new").await;
    for variant in catalogue::all() {
        let form =
            ada.page(&gallery.attribute(&format!("variant={}\"", variant.key()), "href")).await;
        let key = form.attribute("name=\"variant\"", "value");
        let created = ada.submit("/challenges", &[("variant", &key), ("color", "white")]).await;
        let accepted = bob.submit(&format!("{}/accept", created.header("location")), &[]).await;
        let path = accepted.is(303).header("location");

        for (seq, (player, language)) in [&ada, &bob].into_iter().zip(LANGUAGES).enumerate() {
            let visit = |path: &str| player.page(path).header("accept-language", language);
            // The move that the page gives as an example, in the reader's own notation.
            let hint = visit(path).await.attribute("name=\"move\"", "placeholder");
            let query = serde_urlencoded::to_string([("move", hint.rsplit(' ').next())]).unwrap();
            let action =
                visit(&format!("{path}?{query}")).await.attribute("name=\"action\"", "value");

            let from = action.trim_end_matches(|c: char| !c.is_ascii_digit());
            let from = &from[..from.rfind(|c: char| c.is_ascii_lowercase()).unwrap()];
            visit(&format!("{path}?from={from}"))
                .await
                .is(200)
                .has(&format!("from={from}&#38;to="));

            let form = [("seq", &*seq.to_string()), ("action", &action)];
            player.submit(&format!("{path}/actions"), &form).await.leads_to(path);
        }
        ada.get(path).await.holds(json!({"variant": variant.key(), "seq": 2}));
    }
}

#[tokio::test]
async fn each_has_a_rule_page_in_both_languages_with_all_its_diagrams() {
    let site = Site::new().await;
    for variant in catalogue::all() {
        let key = variant.key();
        for language in LANGUAGES {
            let source =
                format!("{}/locales/{language}/rules/{key}.md", env!("CARGO_MANIFEST_DIR"));
            let diagrams = fs::read_to_string(source).unwrap().matches("```diagram").count();
            let page = site
                .guest()
                .page(&format!("/rules/{key}"))
                .header("accept-language", language)
                .await;
            page.is(200).lacks("```").has(&format!("/challenges/new?variant={key}\""));
            assert!(diagrams > 0 && page.body.matches("<figure").count() == diagrams, "{page}");
            for other in catalogue::all().filter(|&other| other != variant) {
                page.has(&format!("href=\"/rules/{}\"", other.key()));
            }
        }
    }
}

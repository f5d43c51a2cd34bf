//! Annotations in the archive, and enriching a stored game by importing it again.

use serde_json::json;

use super::uploads::{finish, start, upload};
use super::{archived, assert_counts, check, import, moves};
use crate::support::process::{Finished, run};
use crate::support::site::Site;

const BARE: &str = "[White \"Ada\"] [ECO \"C20\"] 1. e4 e5 1-0\n";
const NOTED: &str = "[White \"Ada\"] [ECO \"C44\"] [WhiteElo \"1900\"] 1. e4! {Best [%clk 1:00]} e5 (1... c5) 1-0\n";
const NOTED_BY_ANOTHER: &str = "[White \"Ada\"] 1. e4 {Risky} e5 (1... e5 2. f4) 1-0\n";

fn archive(site: &Site, arguments: &str) -> Finished {
    run(site.command().arg("archive").args(arguments.split(' ')), "")
}

async fn first_pgn(site: &Site) -> String {
    site.guest().page("/archive/1/pgn").await.is(200).body.clone()
}

#[tokio::test]
async fn copies_enrich_a_game_once_and_each_can_be_taken_back() {
    let site = Site::new().await;
    site.user("eve").await;
    assert_counts(&import(&site, BARE), [1, 0, 0]);
    let bare = first_pgn(&site).await;
    for report in ["1 enriched: duplicates that added annotations or tags.\n", ""] {
        let again = import(&site, [NOTED, NOTED, BARE].concat());
        assert_counts(&again, [0, 3, 0]);
        assert_eq!(again.stderr, report);
    }
    let noted = first_pgn(&site).await;
    assert!(noted.ends_with("\n1. e4 $1 {[%clk 1:00] Best} 1... e5 (1... c5) 1-0\n"), "{noted}");
    assert_eq!(archived(&site).await[0]["tags"], json!({"ECO": "C20", "WhiteElo": "1900"}));

    assert!(import(&site, NOTED_BY_ANOTHER).stderr.starts_with("1 enriched"));
    let (game, both) = (&archived(&site).await[0], first_pgn(&site).await);
    assert!(both.contains("Best\n\nRisky} 1... e5 (1... c5) (1... e5 2. f4) 1-0"), "{both}");
    assert_eq!((moves(game), &game["pgn"]), ("e4 e5".into(), &json!(both)));
    let export = archive(&site, "export").stdout;
    assert_eq!(export, format!("{both}\n"));
    assert_eq!(import(&site, export).stderr, "", "our own export adds nothing");
    check(&site).assert_success();

    // Imports 2 and 3 have the same annotations, and import 5 has those of all the others.
    for (id, left) in [(5, &both), (4, &noted), (2, &noted), (3, &bare)] {
        archive(&site, &format!("remove --import {id} --yes")).assert_success();
        assert_eq!(first_pgn(&site).await, *left, "without import {id}");
    }
    assert_eq!(site.guest().read("/explorer/chess?source=archive").await["white"], 1);

    import(&site, NOTED).assert_success();
    site.execute("UPDATE archive_annotations SET movetext = '1. e4 {Worst} e5'").await;
    let found = check(&site);
    assert!(found.stdout.contains("Archived game 1: ") && !found.status.success(), "{found:?}");
    assert!(found.stdout.contains("its annotations or added tags are not"), "{found:?}");
}

#[tokio::test]
async fn an_upload_reports_what_it_enriched_and_what_it_kept_as_a_comment() {
    let site = Site::new().await;
    let admin = site.admin("root").await;
    let long = |letter: &str| format!("[White \"Bob\"] 1. d4 {{{}}} *\n", letter.repeat(15_000));
    assert_counts(&import(&site, [BARE, &long("a")].concat()), [2, 0, 0]);
    let unplayable = "1. c4 (1. Nf3 -- 2. g3) e5 *\n1. b3 (1. Ke3 e5) d5 *\n1. g3 Z0 2. Bg2 1-0\n";
    let path = upload(&admin, [NOTED, unplayable, &long("b")].concat()).await;
    start(&admin, &path, "utf-8").await;
    finish(&site).await;

    let report = admin.get(&path).await;
    report.holds(json!({"imported": 3, "duplicate": 1, "enriched": 1, "failed": 1}));
    assert_eq!(report.column("problems", "line"), [json!(3), json!(4), json!(null)]);
    report.has("“Ke3”: No piece of that kind can go there. The game is imported, with the rest");
    report.has("A copy of archived game 2 adds nothing").has("longer than 20,000 characters");
    admin.page(&path).await.has("Of these, enriched");
    let games = archived(&site).await;
    for (game, kept) in games[2..].iter().zip(["{-- 2. g3})", "{(1. Ke3 e5)}", "{Z0 2. Bg2} 1-0"]) {
        assert!(game["pgn"].as_str().unwrap().contains(kept), "{game}");
    }
    admin.get("/admin/imports/2").await.holds(json!({"count": 3, "reverted": 1}));
    admin.page("/admin/imports/2").await.has("One of them loses the annotations");
    check(&site).assert_success();
}

//! Free boards that hold more than an address can.

use super::Board;
use crate::support::site::Site;

#[tokio::test]
async fn a_pasted_game_keeps_everything_and_its_link_lets_others_change_only_a_copy() {
    let site = Site::new().await;
    let guest = site.guest();
    let moves = "{Before} 1. e4 $1 $200 {[%csl Ge4] [%cal Re2e4] [%clk 1:00:00] Žluť} \
                 ({Or} 1. d4 d5 (1... f5)) 1... e5 (1... e5 {Then} 2. f4) 1/2-1/2";
    let pasted = format!("[White \"Réti <R>\"]\n[Annotator \"Me\"]\n\n{moves}");
    let loaded = guest.submit("/analysis/chess", &[("position", &pasted)]).await;
    let board = Board::open(&guest, loaded.is(303).header("location")).await;
    board.page.has("Réti &#60;R&#62;").has("saved under its address").lacks("/publications/new");
    assert_eq!(board.movetext().await, moves);
    let pgn = board.pgn().await;
    assert!(pgn.contains("[White \"Réti <R>\"]") && pgn.contains("[Annotator \"Me\"]"), "{pgn}");

    // The variation that repeats the last move is a line of its own.
    let node = board.page.body.rsplit("id=\"at-").nth(1).unwrap().split('"').next().unwrap();
    let mut again = Board::open(
        &guest,
        &format!("/analysis/chess?board={}&node={node}", board.parameter("board")),
    )
    .await;
    again.page.has("Then</textarea>");
    for button in ["delete-line", "restore-line"] {
        again = again.after(again.press(button)).await;
    }
    assert_eq!(again.movetext().await, moves);

    let first = board.follow("step-previous").await;
    first.page.has("/pictures/chess?fen=").has("shapes=Re2e4%2CGe4").has("/editor/chess?fen=");
    first.annotate(&[("comment", "New")]).await.is(303);
    let changed = board.movetext().await;
    assert!(changed.starts_with("{Before} 1. e4 $200 {[%clk 1:00:00] New}"), "{changed}");

    let link = board.page.attribute("id=\"link\"", "value").replace("http://chess.test", "");
    let shared = Board::open(&site.user("eve").await, &link).await;
    shared.page.has("New").has("/publications/new").lacks(&board.parameter("board"));
    let copy = shared.play("Nf3").await;
    assert!(copy.pgn().await.contains("Annotator") && copy.movetext().await.contains("Nf3"));
    assert_eq!(board.movetext().await, changed);
    guest.page(&link.replace("shared=", "board=")).await.is(404).has("90 days");
}

#[tokio::test]
async fn a_board_is_stored_by_its_first_annotation_and_guests_have_limited_room() {
    let site = Site::new().await;
    let board = Board::open(&site.guest(), "/analysis/chess?moves=e4+(d4)+e5&at=2").await;
    board.annotate(&[]).await.leads_to("/analysis/chess?moves=e2e4+%28d2d4%29+e7e5&at=2");
    let stored = board.after(board.annotate(&[("glyph-position", "14")])).await.play("d5").await;
    assert_eq!(stored.movetext().await, "1. e4 (1. d4 $14 d5) 1... e5 *");

    site.execute(
        "INSERT INTO free_boards (id, variant, start_fen, tags, version, movetext, deletions, changed_at)
         SELECT int4send(n), '', '', '', 1, '', '', now() - interval '91 days'
         FROM generate_series(1, 20000) n",
    )
    .await;
    board.annotate(&[("comment", "Mine")]).await.is(409).has("Log in").has("Mine</textarea>");
    let member = Board::open(&site.user("eve").await, &board.address).await;
    member.annotate(&[("comment", "Mine")]).await.is(303);
    site.run_jobs_until("(SELECT count(*) FROM free_boards) = 2").await;
}

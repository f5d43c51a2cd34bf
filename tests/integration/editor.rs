//! The position editor, as it works without scripts.

use crate::support::reply::Reply;
use crate::support::site::Site;

fn fen(page: &Reply) -> String {
    page.attribute("id=\"fen\"", "value")
}

#[tokio::test]
async fn a_position_is_set_up_step_by_step() {
    let site = Site::new().await;
    let guest = site.guest();
    let start = "fen=r3k3/8/8/8/8/8/8/4K2R+w+Kq";
    for (query, expected) in [
        ("tool=n&square=c3", "r3k3/8/8/8/8/2n5/8/4K2R w Kq - 0 1"),
        ("tool=R&square=h1", "r3k3/8/8/8/8/8/8/4K3 w q - 0 1"),
        ("from=a8&square=b7", "4k3/1r6/8/8/8/8/8/4K2R w K - 0 1"),
        ("tool=Q&put=move&from=a8&square=", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("tool=%2BP&square=z9", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1"),
        ("turn=black&right=q&right=k&move_number=9", "r3k3/8/8/8/8/8/8/4K2R b q - 0 9"),
    ] {
        assert_eq!(
            fen(guest.page(&format!("/editor/chess?{start}&{query}")).await.is(200)),
            expected
        );
    }
    let shogi =
        guest.page("/editor/minishogi?fen=4k/5/5/5/K4+w&turn=white&hand_P=2&hand_g=1").await;
    assert_eq!(fen(shogi.lacks("hand_K").lacks("hand_+P")), "4k/5/5/5/K4[PPg] w - - 0 1");
    let checks = guest.page("/editor/three-checks?turn=white&checks_black=1").await;
    assert!(fen(&checks).ends_with(" 3+1 0 1"));
    guest.page("/editor/ice-age").await.has("data-tool=\"*\"").lacks("data-tool=\"@\"");
}

#[tokio::test]
async fn a_position_leads_on_only_where_it_is_taken() {
    let site = Site::new().await;
    let admin = site.admin("root").await;
    let open = |query: &str| admin.page(&format!("/editor/chess?fen={query}"));
    open("4k3/8/8/8/8/8/8/8+w").await.is(200).has("White must have").lacks("to-analysis");
    open("4k3/8/8/8/8/8/8/4K3+w")
        .await
        .has("already over")
        .has("to-analysis")
        .lacks("to-challenge");
    let misfit = open("4k3/8/8/8/8/8/8/4K3+w+K").await;
    assert_eq!(fen(misfit.is(422).has("castling right “K”")), "4k3/8/8/8/8/8/8/4K3 w K");
    open("&turn=white&hand_P=many").await.is(422).has("from 0 to 99");

    let editor = admin.page("/editor/loop?fen=4k3/8/8/8/8/8/8/4K3[Q]+b").await;
    for link in ["to-analysis", "to-challenge", "to-tournament"] {
        let address = editor.attribute(link, "href").replace("&#38;", "&");
        let page = admin.page(&address).await;
        page.is(200).has("4k3/8/8/8/8/8/8/4K3[Q] b - - 0 1");
        if link != "to-analysis" {
            page.has("href=\"/editor/loop?fen=4k3").lacks("name=\"rated\" value=\"true\" checked");
        }
    }
}

//! Pictures, embedding and link previews.

use http_body_util::BodyExt;
use resvg::tiny_skia::Pixmap;
use serde_json::json;

use crate::archive::import;
use crate::publications::publish;
use crate::support::site::{ORIGIN, Site};

async fn picture(site: &Site, address: &str) -> Pixmap {
    let response = site.guest().page(address).open().await;
    assert_eq!(response.headers()["content-type"], "image/png");
    Pixmap::decode_png(&response.into_body().collect().await.unwrap().to_bytes()).unwrap()
}

/// The red, green and blue near the middle of a square, counted from the top left of a board.
fn color(picture: &Pixmap, column: u32, row: u32) -> [u8; 3] {
    let pixel = picture.pixel(72 + 80 * column, 76 + 80 * row).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

#[tokio::test]
async fn a_picture_shows_the_position_with_its_shapes() {
    let site = Site::new().await;
    let address = "/pictures/chess?fen=r7/8/8/8/8/8/8/7R+w&shapes=Ra2a6,Gd5";
    let (usual, flipped) =
        (picture(&site, address).await, picture(&site, &format!("{address}&flip=1")).await);
    assert_eq!((usual.width(), usual.height()), (704, 704));
    assert!(color(&usual, 0, 0)[0] < 80 && color(&usual, 7, 7)[0] > 240);
    assert!(color(&flipped, 7, 7)[0] < 80 && color(&flipped, 0, 0)[0] > 240);
    assert_eq!([color(&usual, 2, 0), color(&usual, 1, 0)], [[234, 223, 198], [173, 141, 104]]);
    let [red, green, _] = color(&usual, 0, 4);
    assert!(red > 170 && green < 100, "{red} {green}");
    let with_hands = picture(&site, "/pictures/minishogi?fen=4k/5/5/5/K4[PPg]+w").await;
    assert_eq!((with_hands.width(), with_hands.height()), (464, 624));

    for (query, cause) in [
        ("fen=8/8+w", "needs 8 ranks"),
        ("shapes=Ge2e9", "“Ge2e9” is neither an arrow"),
        ("last=e2,z9", "“z9” is not a square"),
        (&format!("shapes={}", "Ga1,".repeat(201)), "200 arrows and circles"),
    ] {
        site.guest().page(&format!("/pictures/chess?{query}")).await.is(422).has(cause);
    }
}

#[tokio::test]
async fn a_game_is_embedded_as_a_guest_sees_it_and_an_article_has_a_preview() {
    let site = Site::new().await;
    let (game, guest) = (site.game("e4 e5").await, site.guest());
    let article = publish(&game.white, json!({"title": "\"Notes\""})).await;
    for path in [&game.path, &article] {
        let embed = format!("{path}/embed");
        let (framed, own) = (guest.page(&embed).await, game.white.page(&embed).await);
        assert!(!framed.header("content-security-policy").contains("frame-ancestors"));
        assert_eq!(framed.is(200).lacks("<form").has("id=\"reader\"").body, own.body);
        assert!(
            guest.page(path).await.header("content-security-policy").contains("ancestors 'none'")
        );
    }
    let czech = guest.page(&format!("{}/embed?language=cs", game.path)).await;
    czech.has("lang=\"cs\"").has("aria-current=\"step\">e5<").has("embed?language=cs&#38;at=1#");
    let gone = guest.page("/p/1/embed").await;
    assert!(
        !gone.is(404).has("taken down").header("content-security-policy").contains("ancestors")
    );

    guest.page(&game.path).await.has("og:title\" content=\"ada – bob\"").has("last=e5%2Ce7");
    let page = guest.page(&article).await;
    page.has("og:title\" content=\"&#34;Notes&#34;\"")
        .has("og:description\" content=\"A short &#60;b");
    assert!(
        page.attribute("og:image\"", "content")
            .starts_with(&format!("{ORIGIN}/pictures/chess?fen="))
    );
    let drawn = guest.page(&format!("{article}/picture?at=6&flip=1")).await;
    assert!(
        drawn.header("location").ends_with("&flip=true&last=e5%2Ce7&shapes=Gd8h4%2CRe1"),
        "{drawn}"
    );
}

#[tokio::test]
async fn neither_a_secret_nor_a_members_site_is_shared() {
    let site = Site::new().await;
    let (game, guest) = (site.game("e4").await, site.guest());
    let foggy = game.another(json!({"variant": "dark"}), "e2e4 e7e5").await;
    for way in ["embed", "picture"] {
        let path = format!("{}/{way}", foggy.path);
        foggy.white.page(&path).await.is(409).has("hidden moves").lacks("e4");
    }
    guest.page(&foggy.path).await.has("og:title").lacks("og:image").lacks("iframe");
    foggy.command(&foggy.white, "resign").await.is(200);
    guest.page(&format!("{}/embed", foggy.path)).await.is(200).has("e5</a>");

    let article = publish(&game.white, json!({})).await;
    site.execute("UPDATE site SET access = 'members'").await;
    for path in [&game.path, &article] {
        guest.page(&format!("{path}/embed")).await.is(303);
        let refusal = game.white.page(&format!("{path}/embed")).await;
        assert!(refusal.is(403).header("content-security-policy").contains("ancestors 'none'"));
    }
    game.white.page(&article).await.is(200).lacks("og:").lacks("iframe");
}

#[tokio::test]
async fn an_archived_game_reads_like_an_article_if_it_has_annotations() {
    let site = Site::new().await;
    import(&site, "1. e4 {A remark} (1. d4) 1... e5 1-0\n\n1. c4 e5 0-1").assert_success();
    let guest = site.guest();
    guest.page("/archive/1?ply=2").await.has(">A remark<").has("step\">1… e5<").has("og:image");
    guest.page("/archive/1?view=moves").await.lacks(">A remark<").has("view=moves&#38;ply=1");
    guest.page("/archive/2").await.lacks("id=\"reader\"").has("/archive/2/embed").has("og:image");
}

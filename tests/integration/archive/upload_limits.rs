//! The files that an upload refuses, and who may send a large body at all.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::body::Body;
use axum::http::Request;
use futures_util::stream;
use serde_json::json;
use tower::ServiceExt;

use super::packed::{gzip, zip};
use super::uploads::{finish, send, start, submit, upload};
use crate::support::site::Site;

const MIB: usize = 1024 * 1024;

#[tokio::test]
async fn a_file_of_no_use_is_refused_beside_its_field() {
    let site = Site::new().await;
    let admin = site.admin("root").await;
    for (file, code, cause) in [
        (vec![], "upload-empty", "not empty"),
        (b"Rar!\x1a\x07".to_vec(), "upload-unusable", "It is packed with RAR."),
        (zip(&[("games.cbv", "")]), "upload-unusable", "It holds no .pgn file."),
        (zip(&[("games.pgn", "1. e4 *")])[..50].to_vec(), "upload-unusable", "Zip archive"),
    ] {
        submit(&admin, "games", &file).await.is(422).blames("file").has(cause);
        send(&admin, "games", file).await.is_refusal(422, code).has(cause);
    }
    assert_eq!(site.select("SELECT count(*) FROM archive_uploads").await, 0);
}

#[tokio::test]
async fn a_small_file_that_unpacks_to_too_much_is_refused() {
    let site = Site::new().await;
    let file = gzip(&" ".repeat(MIB)).repeat(257);
    let refusal = send(&site.admin("root").await, "games.gz", file).await;
    refusal.is_refusal(422, "unpacked-too-large").has("256 MiB");
}

#[tokio::test]
async fn a_file_may_have_32_mib_and_no_more() {
    let site = Site::with(|settings| settings.rate_limits = true).await;
    let admin = site.admin("root").await;
    submit(&admin, "a", &vec![b' '; 32 * MIB]).await.is(303);
    let stored = "SELECT sum(length(content)) FROM archive_upload_parts";
    assert_eq!(site.select(stored).await, 32 * MIB);
    for size in [32 * MIB + 1, 33 * MIB] {
        send(&admin, "b", vec![b' '; size]).await.is_refusal(413, "upload-too-large");
    }
    submit(&admin, "c", &vec![b' '; 33 * MIB]).await.is(422).blames("file").has("than 32 MiB");
}

#[tokio::test]
async fn a_file_of_several_parts_is_read_whole() {
    let site = Site::new().await;
    let admin = site.admin("root").await;
    let game = |action| format!("1. {action} {{[%x {}]}} *\n", "long ".repeat(MIB / 8));
    let path = upload(&admin, ["e4", "d4", "c4", "b4"].map(game).concat()).await;
    start(&admin, &path, "utf-8").await;
    finish(&site).await;
    admin.get(&path).await.holds(json!({"imported": 4, "failed": 0}));
}

#[tokio::test]
async fn only_an_admins_file_is_read_beyond_the_ordinary_limit() {
    let site = Site::new().await;
    let _accounts = (site.user("ada").await, site.admin("root").await);
    let (form, api) = ("/admin/uploads", "/api/v1/admin/uploads");
    for (path, header, value, status) in [
        (form, "accept", "*/*", 401),
        (api, "authorization", "Bearer made-up", 401),
        (form, "cookie", "slowmate_login=login-of-ada", 403),
        (api, "authorization", "Bearer token-of-ada", 403),
        (form, "authorization", "Bearer token-of-root", 401),
        (api, "cookie", "slowmate_login=login-of-root", 401),
        ("/api/v1/admin/uploads/1/import", "authorization", "Bearer token-of-root", 413),
    ] {
        let sent = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&sent);
        let chunks = (0..20).map(move |_| {
            counter.fetch_add(1, Ordering::Relaxed);
            io::Result::Ok(vec![b' '; MIB])
        });
        let request = Request::post(path).header(header, value);
        let request = request.body(Body::from_stream(stream::iter(chunks))).unwrap();
        let response = site.router.clone().oneshot(request).await.unwrap();
        assert_eq!(response.status(), status, "{path} with {value}");
        assert!(sent.load(Ordering::Relaxed) <= 2, "{path} with {value}");
    }
}

#[tokio::test]
async fn ten_files_may_wait_and_abandoned_ones_are_deleted() {
    let site = Site::new().await;
    let admin = site.admin("root").await;
    let done = upload(&admin, "1. e4 *").await;
    start(&admin, &done, "utf-8").await;
    finish(&site).await;
    for _ in 0..10 {
        upload(&admin, "1. d4 *").await;
    }
    send(&admin, "more", "1. c4 *").await.is_refusal(409, "too-many-uploads");

    site.execute(
        "UPDATE archive_uploads SET created_at = now() - interval '25 hours' WHERE id < 11",
    )
    .await;
    site.run_jobs_until("count(*) = 1 FROM archive_upload_parts").await;
    assert_eq!(admin.get("/admin/uploads").await.column("uploads", "id"), [11, 1]);
    site.execute("UPDATE archive_uploads SET created_at = now() - interval '31 days'").await;
    site.run_jobs_until("NOT EXISTS (SELECT FROM archive_uploads)").await;
    assert_eq!(site.select("SELECT count(*) FROM archive_games").await, 1);
}

//! Limits on connections and floods, and what a stop or a start does to requests.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use nix::sys::signal::{Signal, kill};
use serde_json::json;
use tokio::task::JoinSet;

use crate::support::postgres::TestDatabase;
use crate::support::process::{Server, slowmate, wait_for};
use crate::support::reply::statuses;
use crate::support::site::Site;

const WAITING: &str = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";

async fn limited_site() -> Site {
    Site::with(|settings| settings.rate_limits = true).await
}

/// The status line of the answer, or nothing if the server hangs up.
fn status_line(mut stream: &TcpStream, request: &str) -> String {
    let mut start = [0; 12];
    let answered =
        stream.write_all(request.as_bytes()).and_then(|()| stream.read_exact(&mut start));
    answered.map_or(String::new(), |()| String::from_utf8_lossy(&start).into_owned())
}

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";

#[tokio::test]
async fn one_client_cannot_take_every_connection() {
    let site = Site::new().await;
    let server = Server::start(&mut site.command());
    let connect = || TcpStream::connect(&server.address).unwrap();
    let mut held: Vec<TcpStream> = (0..250).map(|_| connect()).collect();
    assert_eq!(status_line(&held[249], HEALTH), "HTTP/1.1 200");
    assert_eq!(status_line(&connect(), HEALTH), "");
    held.pop();
    wait_for("room", || (status_line(&connect(), HEALTH) == "HTTP/1.1 200").then_some(()));

    let long_head = format!("GET / HTTP/1.1\r\nX-Padding: {}", "x".repeat(256 * 1024));
    assert_ne!(status_line(&held[0], &(long_head + "\r\n\r\n")), "HTTP/1.1 200");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_move_under_way_is_finished_after_sigterm() {
    let site = Site::new().await;
    let game = site.game("").await;
    let server = Server::start(&mut site.command());
    let mut barrier = site.pool.begin().await.unwrap();
    sqlx::query("SELECT FROM games FOR UPDATE").execute(&mut *barrier).await.unwrap();

    let (address, body) = (server.address.clone(), json!({"seq": 0, "action": "e4"}).to_string());
    let request = format!(
        "POST /api/v1{}/actions HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer token-of-ada\r\nContent-Length: {}\r\n\r\n{body}",
        game.path,
        body.len()
    );
    let sending =
        thread::spawn(move || status_line(&TcpStream::connect(address).unwrap(), &request));
    site.until_waiting(1).await;
    kill(server.process.pid(), Signal::SIGTERM).unwrap();
    wait_for("the port to close", || TcpStream::connect(&server.address).is_err().then_some(()));
    barrier.rollback().await.unwrap();

    assert_eq!(sending.join().unwrap(), "HTTP/1.1 200");
    server.process.wait().assert_success();
    game.state().await.holds(json!({"actions": ["e2e4"]}));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_server_that_is_stopping_times_nobody_out() {
    let site = Site::new().await;
    let game = site.game("e4 e5").await;
    let server = Server::start(&mut site.command());
    let stalled = TcpStream::connect(&server.address).unwrap();
    let head = "POST /api/v1/tokens HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n";
    assert_eq!(status_line(&stalled, head), "HTTP/1.1 100");
    kill(server.process.pid(), Signal::SIGTERM).unwrap();
    wait_for("the port to close", || TcpStream::connect(&server.address).is_err().then_some(()));

    site.run_out(&game).await;
    site.until("beat_at < now() - interval '2.5 seconds' FROM heartbeat").await;
    assert!(!server.process.stderr().contains("cutting off"));
    assert_eq!(site.select("SELECT status FROM games").await, "running");
}

#[tokio::test]
async fn a_database_that_only_reads_counts_as_away() {
    let site = Site::new().await;
    let game = site.game("").await;
    let server = Server::start(&mut site.command());
    site.execute(
        "DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = on', current_database()); END $$",
    )
    .await;
    site.database.set_reachable(true).await;
    let answers = || [game.path.as_str(), "/healthz"].map(|path| server.get(path).status);
    wait_for("new connections", || (answers() == [200, 503]).then_some(()));
    let (path, body) = (format!("/api/v1{}/actions", game.path), r#"{"seq": 0, "action": "e4"}"#);
    assert_eq!(
        server.request("POST", &path, &["Authorization: Bearer token-of-ada"], body).status,
        503
    );
}

#[tokio::test]
async fn servers_that_start_at_once_migrate_once() {
    let database = TestDatabase::create().await;
    let start = || Server::start(slowmate().env("DATABASE_URL", database.url()));
    let servers =
        thread::scope(|scope| [(); 3].map(|()| scope.spawn(start)).map(|it| it.join().unwrap()));
    for server in servers {
        assert_eq!(server.get("/api/v1/stats/chess").status, 200);
    }
}

#[tokio::test]
async fn floods_of_challenges_and_messages_are_slowed() {
    let site = Site::with(|settings| settings.rate_limits = true).await;
    let game = site.game("").await;
    let message = || game.post(&game.white, "messages", json!({"message": "Hello"}));
    // Refused for its terms, so that the cap on open challenges is not what stops it.
    let challenge = || game.black.propose(json!({"variant": "draughts"}));
    for (send, burst) in [(&message as &dyn Fn() -> _, 60), (&challenge, 100)] {
        let mut sent = 0;
        while send().await.status != 429 {
            sent += 1;
            assert!(sent < 3 * burst);
        }
        assert!(sent >= burst);
    }
    game.play("e4 e5").await;
}

#[tokio::test]
async fn static_files_are_compressed_and_cached_under_their_hash() {
    let site = Site::new().await;
    let server = Server::start(&mut site.command());
    let page = server.get("/").body;
    let address = page.split('"').find(|part| part.ends_with("/style.css")).unwrap();
    let style = site.guest().page(address).await;
    assert!(style.is(200).header("cache-control").contains("immutable"));
    assert_eq!(
        site.guest().page("/static/00000000/style.css").await.header("cache-control"),
        "no-store"
    );

    let mut stream = TcpStream::connect(&server.address).unwrap();
    write!(stream, "GET {address} HTTP/1.0\r\nAccept-Encoding: gzip, br\r\n\r\n").unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    let start = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
    let mut text = String::new();
    flate2::read::GzDecoder::new(&answer[start..]).read_to_string(&mut text).unwrap();
    assert_eq!(text, style.body);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_clients_requests_wait_without_connections_and_hold_up_no_move() {
    let site = limited_site().await;
    let game = site.game("").await;
    let mut barrier = site.pool.begin().await.unwrap();
    sqlx::query("LOCK TABLE archive_games").execute(&mut *barrier).await.unwrap();
    // Made-up logins earn no more turns.
    let search = |n| site.guest().page("/archive").header("cookie", format!("n={n}"));
    let mut searches = JoinSet::new();
    for n in 0..=250 {
        searches.spawn(search(n).into_future());
    }
    let refusal = searches.join_next().await.unwrap().unwrap();
    refusal.is(429).has("Too many requests are waiting");
    site.until_waiting(3).await;

    game.act(&game.white, 0, "e4").await.is(200);
    site.guest().page(&game.path).peer("192.0.2.1").await.is(200);
    site.guest().page("/healthz").await.is(200);
    assert_eq!(site.select(WAITING).await, 3);

    // Hanging up does not free the turns of statements that are still running.
    searches.shutdown().await;
    let late = tokio::spawn(search(0).into_future());
    game.act(&game.black, 1, "e5").await.is(200);
    assert_eq!(site.select(WAITING).await, 3);
    barrier.rollback().await.unwrap();
    late.await.unwrap().is(200);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn one_member_of_a_club_leaves_a_turn_to_the_others() {
    let site = limited_site().await;
    let game = site.game("").await;
    let mut barrier = site.pool.begin().await.unwrap();
    sqlx::query("LOCK TABLE archive_games").execute(&mut *barrier).await.unwrap();
    let searches: JoinSet<_> = (0..10).map(|_| game.black.page("/archive").into_future()).collect();
    site.until_waiting(2).await;
    game.white.page(&game.path).await.is(200);
    barrier.rollback().await.unwrap();
    assert_eq!(statuses(&searches.join_all().await), [200; 10]);
}

#[tokio::test]
async fn bodies_that_do_not_arrive_hold_up_no_move_from_their_address() {
    let site = Site::new().await;
    let game = site.game("").await;
    let server = Server::start(&mut site.command());
    let head =
        "POST /login HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n";
    let stalled = [(); 10].map(|()| TcpStream::connect(&server.address).unwrap());
    for stream in &stalled {
        assert_eq!(status_line(stream, head), "HTTP/1.1 100");
    }
    let (path, body) = (format!("/api/v1{}/actions", game.path), r#"{"seq": 0, "action": "e4"}"#);
    let moved = server.request("POST", &path, &["Authorization: Bearer token-of-ada"], body);
    assert_eq!(moved.status, 200);
}

#[tokio::test]
async fn downloads_that_are_not_read_are_few_for_each_client() {
    let site = limited_site().await;
    let game = site.game("e4 e5").await;
    let download = || game.white.page("/players/ada/pgn");
    let mut unread = vec![download().open().await, download().open().await];
    download().await.is(429).has("Other downloads");
    game.white.get("/me/data").await.is_refusal(429, "too-many-downloads");
    download().peer("192.0.2.1").await.is(200).has("1. e4 e5");
    game.white.page(&game.path).await.is(200);
    unread.pop();
    download().await.is(200).has("1. e4 e5");
}

#[tokio::test]
async fn a_large_answer_keeps_its_turn_until_it_is_read() {
    let site = limited_site().await;
    let board =
        || site.guest().page(&format!("/analysis/chess?moves={}", "Nf3+Nf6+Ng1+Ng8+".repeat(250)));
    let unread = board().open().await;
    assert_eq!(unread.status(), 200);
    let second = tokio::spawn(board().into_future());
    // Two of them take longer than the one that waits would.
    board().peer("192.0.2.1").await.is(200);
    let first = board().peer("192.0.2.1").await;
    site.guest().page("/analysis/chess").await.is(200);
    assert!(!second.is_finished(), "{}", second.await.unwrap());
    drop(unread);
    let second = second.await.unwrap();
    assert!(first.body.len() > 128 * 1024, "{} bytes are no large answer", first.body.len());
    assert_eq!(second.is(200).body, first.body);
    assert_eq!(second.header("content-length"), second.body.len().to_string());
}

#[tokio::test]
async fn a_proxy_whose_header_cannot_be_used_is_named_in_the_log() {
    let site = Site::new().await;
    for (switch, header, problem) in [
        ("on", "X-Forwarded-For: unknown", "is not an address"),
        ("on", "X-Real-IP: 192.0.2.7", "has no X-Forwarded-For"),
        ("off", "X-Forwarded-For: 192.0.2.7", "--behind-proxy is off"),
    ] {
        let server = Server::start(site.command().env("SLOWMATE_BEHIND_PROXY", switch));
        for _ in 0..2 {
            assert_eq!(server.request("GET", "/rules", &[header], "").status, 200);
        }
        assert_eq!(server.stop().stderr.matches(problem).count(), 1, "{header}");
    }
}

#[tokio::test]
async fn crawlers_are_kept_from_endless_and_costly_addresses() {
    let site = Site::new().await;
    let robots = site.guest().page("/robots.txt").await;
    robots.is(200).has("Disallow: /analysis/").has("Disallow: /*?").has("Disallow: /players/*/pgn");
    assert!(robots.header("content-type").starts_with("text/plain"));
}

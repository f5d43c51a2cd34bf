//! Logs, request ids and metrics, of the real program.

use serde_json::Value;

use crate::support::process::{Server, run, slowmate, wait_for};
use crate::support::site::Site;

#[tokio::test]
async fn the_log_has_each_request_with_its_id_and_no_secret() {
    let site = Site::new().await;
    site.user("ada").await;
    let server = Server::start(
        site.command()
            .args(["--log-format", "json", "--log-requests", "on"])
            .env("RUST_LOG", "slowmate=trace"),
    );
    server.request(
        "GET",
        "/password-reset/hush1?next=hush2",
        &["Cookie: slowmate_login=hush3"],
        "",
    );
    server.request(
        "POST",
        "/api/v1/tokens",
        &[],
        r#"{"username": "ada", "password": "hush4hush4"}"#,
    );
    site.execute("ALTER TABLE games RENAME TO lost").await;
    assert_eq!(
        server
            .request("GET", "/api/v1/games/1", &["Authorization: Bearer token-of-ada"], "")
            .status,
        500
    );

    let log = server.stop().stderr;
    assert!(!log.contains("hush") && !log.contains("token-of"), "{log}");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let answers: Vec<&Value> = lines.iter().filter(|line| line["message"] == "answered").collect();
    let summary: Vec<String> = answers
        .iter()
        .map(|line| format!("{} {}", line["span"]["route"], line["status"]))
        .collect();
    assert_eq!(
        summary,
        [
            r#""/password-reset/{secret}" 404"#,
            r#""/api/v1/tokens" 401"#,
            r#""/api/v1/games/{id}" 500"#
        ]
    );
    let fault = lines.iter().find(|line| line["code"] == "server-fault").unwrap();
    assert_eq!(fault["span"]["id"], answers[2]["span"]["id"]);
    assert_ne!(fault["span"]["id"], answers[1]["span"]["id"]);
}

#[tokio::test]
async fn every_answer_has_a_request_id() {
    let site = Site::new().await;
    for path in ["/", "/nowhere", "/healthz", "/api/v1/variants"] {
        assert_eq!(site.guest().page(path).await.header("x-request-id").len(), 16, "{path}");
    }
}

#[tokio::test]
async fn metrics_have_an_address_of_their_own() {
    let site = Site::new().await;
    site.game("e4").await;
    let mut server = Server::start(site.command().args(["--metrics-bind", "127.0.0.1:0"]));
    assert_eq!(server.get("/games/1").status, 200);
    assert_eq!(server.get("/metrics").status, 404);
    server.address = wait_for("the metrics' address", || {
        let log = server.process.stderr();
        Some(log.split_once("metrics are at http://")?.1.split_once('/')?.0.to_owned())
    });
    let metrics = server.get("/metrics").body;
    for line in [
        r#"slowmate_requests_total{method="GET",route="/games/{id}",status="200"} 1"#,
        "slowmate_request_duration_seconds_count 2",
        "slowmate_games_running 1",
        "slowmate_database_up 1",
    ] {
        assert!(metrics.lines().any(|found| found == line), "no {line} in {metrics}");
    }
    site.database.set_reachable(false).await;
    assert!(server.get("/metrics").body.contains("\nslowmate_database_up 0\n"));
}

#[test]
fn a_json_log_ends_in_json_and_an_empty_variable_is_no_setting() {
    let mut command = slowmate();
    command.env("SLOWMATE_LOG_FORMAT", "json").env("DATABASE_URL", "mysql://host");
    for name in ["SLOWMATE_PUBLIC_URL", "SLOWMATE_METRICS_BIND", "SLOWMATE_MIN_CLOCK"] {
        command.env(name, "");
    }
    let line: Value = serde_json::from_str(&run(command.arg("serve"), "").stderr).unwrap();
    assert!(line["message"].as_str().unwrap().contains("must start with postgres://"), "{line}");
}

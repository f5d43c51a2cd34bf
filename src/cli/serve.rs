//! `slowmate serve`: the life of the server process.

use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use sqlx::PgPool;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use url::Url;

use super::Outcome;
use super::settings::{ServeArgs, local_url};
use super::signals::StopSignals;
use crate::db::{self, Database, Purpose};

/// How long requests in progress may take to finish after a stop signal.
const GRACE_PERIOD: Duration = Duration::from_secs(5);

pub(super) async fn run(args: ServeArgs, settings: &db::Settings) -> Outcome {
    let mut signals = StopSignals::listen()?;
    // The port comes first, so that a taken one is reported before anything is started.
    let listener = bind(args.bind).await?;
    let local_url = Url::parse(&local_url(listener.local_addr()?))?;
    let public_url = args.public_url.unwrap_or_else(|| local_url.clone());

    let database = tokio::select! {
        opened = Database::open(settings, Purpose::Server) => opened?,
        () = signals.next() => return Ok(()),
    };
    tracing::info!(min_clock = args.min_clock, rate_limits = ?args.rate_limits, "serving");
    let router = router(database.pool().clone());
    announce(&local_url, &public_url);

    let served = serve_until_stopped(listener, router, &mut signals).await;
    database.close().await;
    Ok(served?)
}

async fn bind(address: SocketAddr) -> Result<TcpListener, String> {
    TcpListener::bind(address).await.map_err(|error| {
        let reason = match error.kind() {
            ErrorKind::AddrInUse => "the port is already in use".to_owned(),
            _ => error.to_string(),
        };
        format!("cannot listen on {address}: {reason}. Choose another address with --bind.")
    })
}

fn announce(local_url: &Url, public_url: &Url) {
    let shown = |url: &Url| url.origin().ascii_serialization();
    let mut text = format!("Slowmate is listening on {}\n", shown(local_url));
    if public_url != local_url {
        text += &format!("Its public address is {}\n", shown(public_url));
    }
    // A closed standard output is no reason not to serve.
    let _ = io::stdout().write_all(text.as_bytes());
}

/// Serves until a signal, then lets requests finish until the grace period ends or another comes.
async fn serve_until_stopped(
    listener: TcpListener,
    router: Router,
    signals: &mut StopSignals,
) -> io::Result<()> {
    let (stop, stopped) = oneshot::channel::<()>();
    let service = router.into_make_service_with_connect_info::<SocketAddr>();
    let server = axum::serve(listener, service).with_graceful_shutdown(async {
        let _ = stopped.await;
    });
    let out_of_patience = async {
        signals.next().await;
        tracing::info!("stopping");
        drop(stop);
        let _ = tokio::time::timeout(GRACE_PERIOD, signals.next()).await;
        tracing::warn!("cutting off the requests still in progress");
    };
    tokio::select! {
        served = server => served,
        () = out_of_patience => Ok(()),
    }
}

fn router(pool: PgPool) -> Router {
    Router::new().route("/healthz", get(show_health)).with_state(pool)
}

async fn show_health(State(pool): State<PgPool>) -> (StatusCode, &'static str) {
    if db::is_reachable(&pool).await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "no database\n")
    }
}

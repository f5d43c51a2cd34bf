//! Receives a request's body before its handler begins, so that a slow upload delays no other
//! request.

use std::pin::pin;
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::Request;
use axum::http::request::Parts;
use tokio::time::timeout;

use super::request_class::carries_tree;
use super::{Client, ConcurrencyLimit};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::input::{self, LARGEST_INPUT};

/// This limit is far above any field's, so that a text which is too long gets its own error.
const MAX_FORM_BYTES: usize = 1024 * 1024;
/// An upload that takes longer than this counts as slow.
const SLOW_AFTER: Duration = Duration::from_secs(2);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(20);
/// Slow uploads are limited, because each keeps its partial body in memory.
const MAX_SLOW: usize = 200;
const MAX_SLOW_PER_CLIENT: usize = 20;

pub struct Uploads {
    slow: ConcurrencyLimit<Client>,
}

/// A received body. If it is too large, its extractor reports that, after the access checks.
#[derive(Clone)]
struct Upload(Result<Bytes>);

impl Uploads {
    pub fn new(limits_clients: bool) -> Self {
        Self {
            slow: ConcurrencyLimit::new(MAX_SLOW, limits_clients.then_some(MAX_SLOW_PER_CLIENT)),
        }
    }

    /// Reads the body and stores it in the request's extensions, for [`body_of`].
    pub async fn receive(&self, client: Client, request: &mut Parts, body: Body) -> Result<()> {
        if request.method.is_safe() {
            return Ok(());
        }
        let is_json = request.uri.path().starts_with("/api/");
        let is_small = is_json && !carries_tree(request);
        let limit = if is_small { LARGEST_INPUT } else { MAX_FORM_BYTES };
        let too_slow = || ErrorKind::RequestTimeout.error("too-slow");
        let mut reading = pin!(to_bytes(body, limit));
        let read = match timeout(SLOW_AFTER, &mut reading).await {
            Ok(read) => read,
            Err(_) => {
                let _permit = self.slow.try_acquire(client).ok_or_else(too_slow)?;
                timeout(UPLOAD_TIMEOUT - SLOW_AFTER, reading).await.map_err(|_| too_slow())?
            }
        };
        keep(request, read.map_err(|_| input::too_large(limit)));
        Ok(())
    }
}

pub(super) fn keep(request: &mut Parts, body: Result<Bytes>) {
    request.extensions.insert(Upload(body));
}

pub fn body_of(mut request: Request) -> Result<Bytes> {
    let upload = request.extensions_mut().remove::<Upload>();
    upload.ok_or_else(|| Error::fault("a request's body was not received"))?.0
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use futures_util::stream::pending;
    use tokio::time::Instant;

    use super::*;

    /// How many stalled bodies of these clients are waited for to the end, and not cut off early.
    async fn waited_for(clients: impl Iterator<Item = u8>) -> usize {
        let (uploads, start) = (Uploads::new(true), Instant::now());
        let stall = async |number| {
            let body = Body::from_stream(pending::<std::io::Result<Bytes>>());
            let (mut request, body) = Request::post("/").body(body).unwrap().into_parts();
            let client = Client::at([192, 0, 2, number].into());
            let refusal = uploads.receive(client, &mut request, body).await.unwrap_err();
            assert_eq!(refusal.code, "too-slow");
            start.elapsed().as_secs()
        };
        let times = join_all(clients.map(stall)).await;
        assert!(
            times
                .iter()
                .all(|time| [SLOW_AFTER.as_secs(), UPLOAD_TIMEOUT.as_secs()].contains(time))
        );
        times.iter().filter(|&&time| time == UPLOAD_TIMEOUT.as_secs()).count()
    }

    #[tokio::test(start_paused = true)]
    async fn stalled_bodies_beyond_a_few_are_cut_off_early() {
        assert_eq!(waited_for(0..=255).await, MAX_SLOW);
        assert_eq!(waited_for([1; 250].into_iter().chain([2])).await, MAX_SLOW_PER_CLIENT + 1);
    }
}

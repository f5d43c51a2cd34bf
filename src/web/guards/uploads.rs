//! Reads requests' bodies. A slow one keeps its place at the gate, so only a few may be slow.

use std::pin::pin;
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::error::{Kind, Result};
use crate::input;

const PROMPT: Duration = Duration::from_secs(2);
const LONGEST: Duration = Duration::from_secs(20);
const MOST_SLOW: usize = 200;

static SLOW: Semaphore = Semaphore::const_new(MOST_SLOW);

pub async fn read(body: Body, limit: usize) -> Result<Bytes> {
    let too_slow = || Kind::TooSlow.error("too-slow");
    let mut reading = pin!(to_bytes(body, limit));
    let read = match timeout(PROMPT, &mut reading).await {
        Ok(read) => read,
        Err(_) => {
            let _place = SLOW.try_acquire().map_err(|_| too_slow())?;
            timeout(LONGEST - PROMPT, reading).await.map_err(|_| too_slow())?
        }
    };
    read.map_err(|_| input::too_large(limit))
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use futures_util::stream::pending;
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn stalled_bodies_beyond_a_few_are_cut_off_early() {
        let start = Instant::now();
        let stall = async |_| {
            let body = Body::from_stream(pending::<std::io::Result<Bytes>>());
            assert_eq!(read(body, 1).await.unwrap_err().code, "too-slow");
            start.elapsed().as_secs()
        };
        let times = join_all((0..MOST_SLOW + 5).map(stall)).await;
        let count = |time: Duration| times.iter().filter(|&&it| it == time.as_secs()).count();
        assert_eq!((count(PROMPT), count(LONGEST)), (5, MOST_SLOW));
    }
}

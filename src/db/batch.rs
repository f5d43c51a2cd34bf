//! Lets requests that need the same statement at the same time share one run of it.
//!
//! Starting a statement costs PostgreSQL far more than one further row does. On a quiet server each
//! batch has one question and starts at once; on a busy one, those that arrive during a run make
//! up the next. A run always starts after its questions were asked, so no answer is stale.
//!
//! The statements write `(SELECT $1)` for an array, or PostgreSQL would plan anew for each length.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::pool::PoolConnection;
use sqlx::{PgConnection, PgPool, Postgres};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::queue::{Queue, Queues};
use crate::error::{Error, Result};

/// A run that takes longer no longer holds up the next.
const PATIENCE: Duration = Duration::from_millis(20);

/// Gives one answer for each question, in their order.
type Statement<Q, A> = fn(&mut Lease, Vec<Q>) -> BoxFuture<'_, Result<Vec<A>>>;
type Asked<Q, A> = (Q, oneshot::Sender<Result<A>>);

pub struct Batched<Q, A> {
    statement: Statement<Q, A>,
    queues: Queues<Asked<Q, A>>,
}

/// A connection that is kept until no question is left, since giving one back to the pool costs a
/// round trip.
pub struct Lease {
    pub pool: PgPool,
    held: Option<PoolConnection<Postgres>>,
}

impl Lease {
    pub async fn connection(&mut self) -> Result<&mut PgConnection> {
        let connection = match self.held.take() {
            Some(held) => held,
            // Boxed, or every run would carry room for opening a connection.
            None => Box::pin(self.pool.acquire()).await?,
        };
        Ok(self.held.insert(connection))
    }
}

impl<Q: Send, A: Send> Batched<Q, A> {
    pub const fn new(statement: Statement<Q, A>) -> Self {
        Self { statement, queues: Queues::new() }
    }

    /// The run goes on if the asker is dropped. It needs a connection, so the asker must hold none.
    pub async fn ask(&'static self, pool: &PgPool, question: Q) -> Result<A> {
        let [answer] = self.post(pool, [question]);
        answer.await
    }

    /// As [`ask`](Self::ask), with both questions in one run.
    pub async fn ask_both(&'static self, pool: &PgPool, questions: [Q; 2]) -> Result<[A; 2]> {
        let [one, other] = self.post(pool, questions);
        Ok([one.await?, other.await?])
    }

    fn post<const N: usize>(
        &'static self,
        pool: &PgPool,
        questions: [Q; N],
    ) -> [impl Future<Output = Result<A>> + use<Q, A, N>; N] {
        let mut asked = Vec::with_capacity(N);
        let answers = questions.map(|question| {
            let (sender, answer) = oneshot::channel();
            asked.push((question, sender));
            async { answer.await.map_err(|_| Error::fault("a batch gave no answer"))? }
        });
        self.queues.push(pool, asked, |queue| self.work(queue));
        answers
    }

    async fn work(&'static self, queue: Queue<Asked<Q, A>>) {
        let mut kept = None;
        loop {
            gather(&queue).await;
            let Some(batch) = queue.take() else { return };
            let lease = kept.unwrap_or_else(|| Lease { pool: queue.pool.clone(), held: None });
            let run = timeout(PATIENCE, tokio::spawn(self.run(lease, batch))).await;
            kept = run.ok().and_then(|run| run.ok()).flatten();
        }
    }

    /// Gives the lease back, unless the run failed and its connection may be broken.
    async fn run(&self, mut lease: Lease, batch: Vec<Asked<Q, A>>) -> Option<Lease> {
        let (questions, askers): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let askers = askers.into_iter();
        match (self.statement)(&mut lease, questions).await {
            Ok(answers) => {
                askers.zip(answers).for_each(|(asker, own)| _ = asker.send(Ok(own)));
                Some(lease)
            }
            Err(error) => {
                askers.for_each(|asker| _ = asker.send(Err(error.clone())));
                None
            }
        }
    }
}

/// Lets requests that are ready to run join a small batch. It never waits for a clock.
async fn gather<T>(queue: &Queue<T>) {
    /// Beyond this, a core would stand idle while all requests wait for one statement.
    const ENOUGH: usize = 10;
    const MOST_TURNS: usize = 4;
    for _ in 0..MOST_TURNS {
        if queue.waiting() < ENOUGH {
            tokio::task::yield_now().await;
        }
    }
}

/// One field of each row, as an array for `unnest`.
pub fn column<Row, T>(rows: impl IntoIterator<Item = Row>, field: impl Fn(Row) -> T) -> Vec<T> {
    rows.into_iter().map(field).collect()
}

/// Lines up the rows of a statement over `unnest(…) WITH ORDINALITY` with its `count` questions.
pub fn in_order<A>(count: usize, rows: impl IntoIterator<Item = (i64, A)>) -> Vec<Option<A>> {
    let mut answers: Vec<_> = (0..count).map(|_| None).collect();
    for (ordinal, row) in rows {
        answers[ordinal as usize - 1] = Some(row);
    }
    answers
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use futures_util::future::join_all;
    use sqlx::postgres::{PgConnectOptions, PgPoolOptions};

    use super::*;

    /// Answers each question with itself and the size of its batch, unless one is an order.
    static ECHO: Batched<&str, (&str, usize)> = Batched::new(|_, questions| {
        Box::pin(async move {
            match questions[0] {
                "hang" => pending().await,
                "panic" => panic!("as ordered"),
                "fail" => Err(Error::fault("as ordered")),
                _ => Ok(questions.iter().map(|&question| (question, questions.len())).collect()),
            }
        })
    });

    fn pool() -> PgPool {
        PgPoolOptions::new().connect_lazy_with(PgConnectOptions::new())
    }

    #[tokio::test]
    async fn questions_share_a_run_only_within_one_pool() {
        let (one, other) = (pool(), pool());
        let asked = [(&one, "a"), (&other, "b"), (&one, "c")];
        let answers = join_all(asked.map(|(pool, question)| ECHO.ask(pool, question))).await;
        let answers: Vec<_> = answers.into_iter().map(Result::unwrap).collect();
        assert_eq!(answers, [("a", 2), ("b", 1), ("c", 2)]);
    }

    #[tokio::test]
    async fn two_questions_of_one_asker_are_answered_in_order_by_one_run() {
        assert_eq!(ECHO.ask_both(&pool(), ["a", "b"]).await.unwrap(), [("a", 2), ("b", 2)]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_run_that_fails_panics_or_hangs_does_not_stop_the_next() {
        let pool = pool();
        for order in ["fail", "panic"] {
            let answers = join_all([order, "a"].map(|question| ECHO.ask(&pool, question))).await;
            assert!(answers.iter().all(Result::is_err), "{order}");
        }
        assert!(timeout(PATIENCE / 2, ECHO.ask(&pool, "hang")).await.is_err());
        assert_eq!(ECHO.ask(&pool, "a").await.unwrap(), ("a", 1));
    }
}

//! Lets requests that need the same statement at the same time share one run of it.
//!
//! Starting a statement costs PostgreSQL far more than one further row does. On a quiet server each
//! batch has one question and starts at once; on a busy one, those that arrive during a run make
//! up the next. A run always starts after its questions were asked, so no answer is stale.
//!
//! The statements write `(SELECT $1)` for an array, or PostgreSQL would plan anew for each length.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::PgPool;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::queue::{Queue, Queues};
use crate::error::{Error, Result};

/// A run that takes longer no longer holds up the next.
const PATIENCE: Duration = Duration::from_millis(20);

/// Gives one answer for each question, in their order.
type Statement<Q, A> = fn(PgPool, Vec<Q>) -> BoxFuture<'static, Result<Vec<A>>>;
type Asked<Q, A> = (Q, oneshot::Sender<Result<A>>);

pub struct Batched<Q, A> {
    statement: Statement<Q, A>,
    queues: Queues<Asked<Q, A>>,
}

impl<Q: Send, A: Send> Batched<Q, A> {
    pub const fn new(statement: Statement<Q, A>) -> Self {
        Self { statement, queues: Queues::new() }
    }

    /// The run goes on if the asker is dropped. It needs a connection, so the asker must hold none.
    pub async fn ask(&'static self, pool: &PgPool, question: Q) -> Result<A> {
        let (sender, answer) = oneshot::channel();
        self.queues.push(pool, [(question, sender)], |queue| self.work(queue));
        answer.await.map_err(|_| Error::fault("a batch gave no answer"))?
    }

    async fn work(&'static self, queue: Queue<Asked<Q, A>>) {
        while let Some(batch) = queue.take() {
            let _ = timeout(PATIENCE, tokio::spawn(self.run(queue.pool.clone(), batch))).await;
        }
    }

    async fn run(&self, pool: PgPool, batch: Vec<Asked<Q, A>>) {
        let (questions, askers): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        let askers = askers.into_iter();
        match (self.statement)(pool, questions).await {
            Ok(answers) => askers.zip(answers).for_each(|(asker, own)| _ = asker.send(Ok(own))),
            Err(error) => askers.for_each(|asker| _ = asker.send(Err(error.clone()))),
        }
    }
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

//! Compares the stored counters with what the games add up to.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;
use sqlx::PgConnection;

use super::{Counts, Tally};
use crate::error::Result;

impl Counts {
    /// One line for each stored counter that is not what these counts say.
    pub async fn differences(&self, db: &mut PgConnection) -> Result<Vec<String>> {
        let mut counted = self.by_name();
        let mut rows = sqlx::query!(
            r#"SELECT 'results of ' || variant AS "name!", ARRAY[white, black, draw] AS "values!"
               FROM variant_results
               UNION ALL SELECT format('results of %s by %s, %s', variant, dimension, bucket),
                   ARRAY[white, black, draw] FROM variant_breakdowns
               UNION ALL SELECT format('results of player %s in %s as %s', account_id, variant, side),
                   ARRAY[won, drawn, lost, cancelled] FROM player_results
               UNION ALL SELECT format('results of player %s against %s in %s', white_id, black_id, variant),
                   ARRAY[white, black, draw] FROM pair_results"#
        )
        .fetch(db);
        let mut lines = Vec::new();
        let mut compare = |name: &str, stored: Option<Vec<i64>>, counted: Option<Vec<i64>>| {
            let zeros = vec![0; stored.as_ref().or(counted.as_ref()).map_or(0, Vec::len)];
            let [stored, counted] = [stored, counted].map(|values| values.unwrap_or(zeros.clone()));
            if stored != counted {
                lines.push(format!(
                    "the {name} are stored as {stored:?}, but count up to {counted:?}"
                ));
            }
        };
        while let Some(row) = rows.try_next().await? {
            compare(&row.name, Some(row.values), counted.remove(&row.name));
        }
        for (name, values) in counted {
            compare(&name, None, Some(values));
        }
        Ok(lines)
    }

    fn by_name(&self) -> BTreeMap<String, Vec<i64>> {
        let values = |tally: &Tally| vec![tally.white, tally.black, tally.draw];
        let mut named = BTreeMap::new();
        for (variant, tally) in &self.variants {
            named.insert(format!("results of {variant}"), values(tally));
        }
        for ((variant, dimension, bucket), tally) in &self.breakdowns {
            named.insert(format!("results of {variant} by {dimension}, {bucket}"), values(tally));
        }
        for ((player, variant, side), count) in &self.players {
            let values =
                vec![count.score.won, count.score.drawn, count.score.lost, count.cancelled];
            named.insert(format!("results of player {player} in {variant} as {side}"), values);
        }
        for ((white, black, variant), tally) in &self.pairs {
            named.insert(
                format!("results of player {white} against {black} in {variant}"),
                values(tally),
            );
        }
        named
    }
}

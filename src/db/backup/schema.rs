//! Which of a database's objects are Slowmate's. Whatever else it holds is left alone.

use sqlx::{AssertSqlSafe, PgConnection};

use super::{BackupError, Table};
use crate::db::{MIGRATOR, has_code};

pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// The names of all objects of a kind that any migration creates.
fn created(kind: &str) -> Vec<String> {
    let opening = format!("CREATE {kind} ");
    let lines = MIGRATOR.iter().flat_map(|migration| migration.sql.as_str().lines());
    let names = lines.filter_map(|line| line.strip_prefix(&opening)?.split([' ', '(']).next());
    names.map(str::to_owned).collect()
}

pub async fn tables(db: &mut PgConnection) -> sqlx::Result<Vec<Table>> {
    sqlx::query_as!(
        Table,
        r#"SELECT c.relname::text AS "name!", array_agg(a.attname::text ORDER BY a.attnum) AS "columns!"
           FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
           WHERE c.relname = ANY($1::text[]) AND c.relnamespace = current_schema()::regnamespace
             AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
           GROUP BY c.relname ORDER BY c.relname"#,
        &created("TABLE"),
    )
    .fetch_all(db)
    .await
}

/// Those that have given a value, with the last one.
pub async fn sequences(db: &mut PgConnection) -> sqlx::Result<Vec<(String, i64)>> {
    let rows = sqlx::query!(
        r#"SELECT s.sequencename::text AS "name!", s.last_value AS "value!"
           FROM pg_sequences s JOIN pg_depend d ON d.objid = to_regclass(quote_ident(s.sequencename))
           JOIN pg_class owner ON owner.oid = d.refobjid
           WHERE s.schemaname = current_schema() AND s.last_value IS NOT NULL
             AND owner.relname = ANY($1::text[])
           ORDER BY 1"#,
        &created("TABLE"),
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.name, row.value)).collect())
}

pub async fn drop_all(db: &mut PgConnection) -> Result<(), BackupError> {
    const HAS_DEPENDANTS: &str = "2BP01";
    let tables = [created("TABLE"), vec![MIGRATOR.table_name.to_string()]].concat();
    for (kind, names) in [("TABLE", tables), ("FUNCTION", created("FUNCTION"))] {
        let names: Vec<String> = names.iter().map(|name| quoted(name)).collect();
        match execute(db, format!("DROP {kind} IF EXISTS {}", names.join(", "))).await {
            Err(error) if has_code(&error, HAS_DEPENDANTS) => return Err(BackupError::Dependants),
            dropped => dropped?,
        }
    }
    Ok(())
}

/// Drops the foreign keys, so that tables can be filled in any order. Returns the statements that
/// put them back, which also check them.
pub async fn lift_foreign_keys(db: &mut PgConnection) -> sqlx::Result<Vec<String>> {
    let keys = sqlx::query!(
        r#"SELECT format('ALTER TABLE %I DROP CONSTRAINT %I', c.relname, k.conname) AS "drop!",
               format('ALTER TABLE %I ADD CONSTRAINT %I %s', c.relname, k.conname,
                   pg_get_constraintdef(k.oid)) AS "add!"
           FROM pg_constraint k JOIN pg_class c ON c.oid = k.conrelid
           WHERE k.contype = 'f' AND c.relname = ANY($1::text[])
             AND c.relnamespace = current_schema()::regnamespace"#,
        &created("TABLE"),
    );
    let mut additions = Vec::new();
    for key in keys.fetch_all(&mut *db).await? {
        execute(db, key.drop).await?;
        additions.push(key.add);
    }
    Ok(additions)
}

pub async fn execute(db: &mut PgConnection, statement: String) -> sqlx::Result<()> {
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(db).await.map(drop)
}

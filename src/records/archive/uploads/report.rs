//! The report of what an upload's import has left out.

use std::collections::BTreeMap;

use sqlx::PgConnection;
use strum::VariantArray;

use super::{Upload, presentable};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::i18n::Language;
use crate::base::ids::UploadId;
use crate::base::message::Message;
use crate::base::paging::{Listing, PageNumber};
use crate::records::archive::files::Problem;

/// Further problems are only counted.
pub const MOST_REPORTED: i64 = 1000;

/// A [`Problem`] in the reader's language.
pub struct ReportLine {
    pub file: String,
    pub game: Option<i64>,
    pub players: Option<String>,
    pub line: Option<i64>,
    pub reason: String,
}

impl ReportLine {
    pub(super) fn new(problem: &Problem, language: Language) -> Self {
        Self {
            file: presentable(&problem.file),
            game: problem.game,
            players: problem.players.as_deref().map(presentable),
            line: problem.line,
            reason: reason(problem, language),
        }
    }
}

pub(super) fn is_undecodable(problem: &Problem) -> bool {
    problem.reason.key == "pgn-encoding"
}

fn reason(problem: &Problem, language: Language) -> String {
    // The reader's own text for this advises a flag of the command.
    if is_undecodable(problem) {
        return language.format(&Message::new("upload-undecodable-line"));
    }
    presentable(&language.format(&problem.reason))
}

/// Lists the problems in the order of the file.
pub async fn report(
    db: &Db,
    upload: &Upload,
    language: Language,
    page: PageNumber,
) -> Result<Listing<ReportLine>> {
    let lines = sqlx::query_as!(
        ReportLine,
        r#"SELECT file, game, players, line, coalesce(reasons ->> $2, reasons ->> 'en') AS "reason!"
           FROM archive_upload_problems WHERE upload_id = $1 ORDER BY number LIMIT $3 OFFSET $4"#,
        upload.id as _,
        language.as_ref(),
        page.limit(),
        page.offset(),
    );
    Ok(page.listing(lines.fetch_all(db.pool()).await?))
}

/// Appends problems while the report has room. The transaction must have locked the upload.
pub(super) async fn extend(
    tx: &mut PgConnection,
    id: UploadId,
    problems: impl Iterator<Item = &Problem>,
) -> Result<()> {
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM archive_upload_problems WHERE upload_id = $1"#,
        id as _,
    );
    for (number, problem) in (count.fetch_one(&mut *tx).await?..MOST_REPORTED).zip(problems) {
        let in_language = |&language: &Language| (language.to_string(), reason(problem, language));
        let reasons: BTreeMap<_, _> = Language::VARIANTS.iter().map(in_language).collect();
        sqlx::query!(
            "INSERT INTO archive_upload_problems (upload_id, number, file, game, players, line, reasons)
             VALUES ($1, $2, $3, $4, $5, $6, $7::text::jsonb)",
            id as _,
            number,
            presentable(&problem.file),
            problem.game,
            problem.players.as_deref().map(presentable),
            problem.line,
            serde_json::json!(reasons).to_string(),
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(())
}

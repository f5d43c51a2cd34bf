//! Mail about games.

use chrono::{DateTime, Utc};

use super::{Text, Writer};
use crate::base::db::Db;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::paging::PageNumber;
use crate::games::Summary;
use crate::games::lists::{self, ListKind};
use crate::mail::news::Reader;
use crate::people::accounts::mailbox::Mail;
use crate::play::challenges;

impl Writer<'_> {
    /// Returns `None` if the game has gone on and the news no longer holds.
    pub(super) async fn news(&self, db: &Db, mail: &Mail) -> Result<Option<Text>> {
        let Some(id) = mail.game else { return Ok(None) };
        let Some(game) = self.as_reader().game_if_current(db, mail.kind, id, mail.seq).await?
        else {
            return Ok(None);
        };
        let [subject, lead] =
            [format!("mail-subject-{}", mail.kind), format!("mail-lead-{}", mail.kind)]
                .map(|key| self.as_reader().say_of(&game, Message::new(key)));
        Ok(Some(Text { subject, paragraphs: vec![lead, self.facts(&game)] }))
    }

    /// Returns `None` if there is nothing to tell. Results count from `since`.
    pub(super) async fn digest(&self, db: &Db, since: DateTime<Utc>) -> Result<Option<Text>> {
        let (viewer, id) = (Some(self.reader), self.reader.id);
        let asked = [ListKind::MyTurn, ListKind::Ended].map(|kind| (kind, PageNumber::FIRST));
        let [waiting, ended] = lists::of_player(db, viewer, id, asked).await?;
        let (all_waiting, waiting, mut ended) =
            (waiting.total, waiting.games.items, ended.games.items);
        ended.retain(|game| game.state.ended_at() > Some(since));
        let all_ended = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM games
               WHERE (white_id = $1 OR black_id = $1) AND ended_at > $2 AND computer_level IS NULL"#,
            id as _,
            since,
        );
        let all_ended = all_ended.fetch_one(db.pool()).await?;
        let challenges = challenges::count_received(db, self.reader).await?;

        let (mut headlines, mut paragraphs) = (Vec::new(), Vec::new());
        let mut section = |headline: Message, entries: Vec<String>| {
            headlines.push(self.say(headline.clone()));
            paragraphs.push(self.say(headline) + ":");
            paragraphs.extend(entries);
        };
        if !waiting.is_empty() {
            let entries = self.entries(&waiting, all_waiting, "/");
            section(Message::new("mail-digest-waiting").number("count", all_waiting), entries);
        }
        if challenges > 0 {
            let headline = Message::new("mail-digest-challenges").number("count", challenges);
            section(headline, vec![self.url("/challenges")]);
        }
        if !ended.is_empty() {
            let headline = Message::new("mail-digest-ended").number("count", all_ended);
            let profile = format!("/players/{}", self.reader.name);
            section(headline, self.entries(&ended, all_ended, &profile));
        }
        Ok(headlines.into_iter().next().map(|subject| Text { subject, paragraphs }))
    }

    /// Lists the first games of a `total`, and links to the page at `path` for the others.
    fn entries(&self, games: &[Summary], total: i64, path: &str) -> Vec<String> {
        let entry = |game| {
            let title = self.as_reader().say_of(game, Message::new("mail-digest-game"));
            format!("* {title}\n  {}", self.facts(game).replace('\n', "\n  "))
        };
        let rest = total - games.len() as i64;
        let more =
            Message::new("mail-digest-more").number("count", rest).text("url", self.url(path));
        games.iter().map(entry).chain((rest > 0).then(|| self.say(more))).collect()
    }

    /// Says where a game stands, with a line for each fact and then its URL.
    fn facts(&self, game: &Summary) -> String {
        let mut lines = self.as_reader().facts(game);
        lines.push(self.url(&format!("/games/{}", game.id)));
        lines.join("\n")
    }

    fn as_reader(&self) -> Reader<'_> {
        Reader { account: self.reader, language: self.language }
    }
}

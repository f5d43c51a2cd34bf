//! What helps a game to travel: the links that share it, and the preview that other programs show.

use askama::Template;

use super::{InteractiveBoard, Picture, Reader, Shapes};
use crate::games::GameView;
use crate::rules::Color;
use crate::web::page::Page;

/// The address of a game or an article, its picture, and the HTML that embeds it.
#[derive(Template)]
#[template(path = "components/sharing.html")]
pub struct Sharing<'a> {
    page: &'a Page,
    path: String,
    /// Whether the page may be embedded, and its positions drawn. A game with secrets may not.
    is_open: bool,
    /// The query that names the position which the page was drawn for.
    position: String,
}

/// A page's Open Graph tags.
#[derive(Template)]
#[template(path = "components/link_preview.html")]
pub struct LinkPreview<'a> {
    pub page: &'a Page,
    pub path: String,
    pub title: String,
    pub description: String,
    pub picture: Option<String>,
}

impl Sharing<'_> {
    /// The HTML for another site's page. It is escaped once more where it is shown.
    fn frame(&self) -> String {
        let (url, title) = (self.page.url(&self.path), self.page.t("embed-title"));
        let size = r#"width="100%" height="520" loading="lazy""#;
        format!(r#"<iframe src="{url}/embed" title="{title}" {size}></iframe>"#)
    }
}

impl Page {
    pub fn share_article(&self, path: &str, reader: &Reader<'_>) -> Sharing<'_> {
        let position = format!("at={}&flip={}", reader.at, u8::from(reader.is_flipped));
        Sharing { page: self, path: path.to_owned(), is_open: true, position }
    }

    /// `path` is that of a game on this site or in the archive.
    pub fn share_board(&self, path: &str, board: &InteractiveBoard<'_>) -> Sharing<'_> {
        let position = format!("ply={}&flip={}", board.ply, u8::from(board.bottom == Color::Black));
        Sharing { page: self, path: path.to_owned(), is_open: !board.sight.has_secrets(), position }
    }

    pub fn share_game(&self, game: &GameView, board: &InteractiveBoard<'_>) -> Sharing<'_> {
        self.share_board(&format!("/games/{}", game.id()), board)
    }

    /// The programs that make previews are guests, so players' pages are spared the work.
    pub fn needs_preview(&self) -> bool {
        self.account.is_none() && self.site.is_public()
    }

    /// Returns the tags for a game's page. A game with secrets gets no picture.
    pub fn preview_game(&self, game: &GameView) -> String {
        if !self.needs_preview() {
            return String::new();
        }
        let picture = game.sight().disclosed().map(|sheet| {
            Picture::address(self, &sheet.playthrough().view(), Color::White, &Shapes::default())
        });
        let result = game.state().outcome().map(|it| it.result());
        let variant = self.variant_name(&game.variant());
        let preview = LinkPreview {
            page: self,
            path: format!("/games/{}", game.id()),
            title: self.players_of(game),
            description: Vec::from_iter([variant].into_iter().chain(result)).join(" · "),
            picture,
        };
        preview.to_string()
    }
}

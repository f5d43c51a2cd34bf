//! The admins' list of imports, and the page that shows what a removal would take.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::list::Search;
use crate::base::error::Result;
use crate::base::ids::ImportId;
use crate::base::paging::{Listing, PageNumber};
use crate::people::accounts::Account;
use crate::records::archive::{self, Import, ListedGame, Preview, Selection};
use crate::records::explorer::{self, Source};
use crate::web::App;
use crate::web::extract::{Form, Path, Query};
use crate::web::page::Page;

const REMOVAL_BY_SEARCH: &str = "/admin/archive/removal";

#[derive(Deserialize)]
pub struct Done {
    /// How many games the removal that led here took.
    removed: Option<usize>,
}

#[derive(Template)]
#[template(path = "archive/imports.html")]
struct ImportsPage<'a> {
    page: &'a Page,
    imports: Listing<Import>,
    removed: Option<usize>,
    is_explorer_behind: bool,
}

pub async fn list_imports(
    State(app): State<App>,
    admin: Account,
    page: Page,
    number: PageNumber,
    Query(Done { removed }): Query<Done>,
) -> Result<Response> {
    admin.require_admin()?;
    let imports = archive::imports(&app.db, number).await?;
    let is_explorer_behind = explorer::is_behind(&app.db, Source::Archive).await?;
    page.render(&ImportsPage { page: &page, imports, removed, is_explorer_behind })
}

#[derive(Template)]
#[template(path = "archive/removal.html")]
struct RemovalPage<'a> {
    page: &'a Page,
    title: String,
    /// The import's files, or the search.
    subject: String,
    action: String,
    fields: &'a [(&'static str, &'a str)],
    /// The key of the button's label.
    submit: &'static str,
    count: usize,
    games: Listing<ListedGame>,
    /// How many of an import's games stay, because other imports have them too.
    staying: i64,
    shared_with: Vec<ImportId>,
    reverted: i64,
}

async fn show_removal(
    app: &App,
    page: &Page,
    selection: &Selection,
    fields: &[(&'static str, &str)],
    number: PageNumber,
) -> Result<Response> {
    let Preview { count, games, shared_with, reverted } =
        selection.preview(&app.db, number).await?;
    let (title, subject, action, submit, staying) = match selection {
        Selection::Import(import) => (
            page.import_title(&import.id),
            page.import_files(import),
            format!("/admin/imports/{}/remove", import.id),
            "removal-submit-import",
            import.games - count as i64,
        ),
        Selection::Search(filter) => (
            page.t("removal-of-found").to_string(),
            filter.to_string(),
            REMOVAL_BY_SEARCH.to_owned(),
            "removal-submit-found",
            0,
        ),
    };
    page.render(&RemovalPage {
        page,
        title,
        subject,
        action,
        fields,
        submit,
        count,
        games,
        staying,
        shared_with,
        reverted,
    })
}

pub async fn show_import(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Path(id): Path<ImportId>,
    number: PageNumber,
) -> Result<Response> {
    let selection = Selection::Import(archive::import(&app.db, id).await?);
    admin.require_admin()?;
    show_removal(&app, &page, &selection, &[], number).await
}

pub async fn show_found(
    State(app): State<App>,
    admin: Account,
    page: Page,
    number: PageNumber,
    Query(search): Query<Search>,
) -> Result<Response> {
    admin.require_admin()?;
    let selection = Selection::search(search.filter()?)?;
    show_removal(&app, &page, &selection, &search.fields(), number).await
}

#[derive(Deserialize)]
pub struct RemovalForm {
    count: usize,
    #[serde(flatten)]
    search: Search,
}

pub async fn remove_import(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Path(id): Path<ImportId>,
    Form(form): Form<RemovalForm>,
) -> Result<Response> {
    let selection = Selection::Import(archive::import(&app.db, id).await?);
    remove(&app, &admin, page, &selection, &form, format!("/admin/imports/{id}")).await
}

pub async fn remove_found(
    State(app): State<App>,
    admin: Account,
    page: Page,
    Form(form): Form<RemovalForm>,
) -> Result<Response> {
    admin.require_admin()?;
    let selection = Selection::search(form.search.filter()?)?;
    remove(&app, &admin, page, &selection, &form, form.search.at(REMOVAL_BY_SEARCH)).await
}

/// Removes the selected games. `address` is the page with the form, which is shown again after a
/// refusal.
async fn remove(
    app: &App,
    admin: &Account,
    page: Page,
    selection: &Selection,
    form: &RemovalForm,
    address: String,
) -> Result<Response> {
    match selection.remove_as(&app.db, admin, form.count).await {
        Ok(_) => {
            Ok(Redirect::to(&format!("/admin/imports?removed={}", form.count)).into_response())
        }
        Err(error) => {
            let page = page.retry(address, error)?;
            show_removal(app, &page, selection, &form.search.fields(), PageNumber::FIRST).await
        }
    }
}

impl Page {
    fn import_title(&self, id: &ImportId) -> String {
        self.t("import-title").arg("id", id.to_string()).to_string()
    }

    fn import_files(&self, import: &Import) -> String {
        if import.files.is_empty() {
            return self.t("import-earlier").to_string();
        }
        import.file_names()
    }
}

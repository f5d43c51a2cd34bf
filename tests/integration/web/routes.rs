//! Every route, with a request that it takes and who may send it. Other files test each of them.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Map, Value, json};
use walkdir::WalkDir;

use crate::support::client::{API, Call, Client};
use crate::support::game::Game;
use crate::support::site::Site;

/// The lists in `routes/`, one for each feature. A line has a method, a path, the statuses for a
/// guest, a stranger, White, Black and an admin, and the fields to send. A placeholder in a path is
/// filled by [`Fixture::fill`].
static TABLE: LazyLock<String> = LazyLock::new(|| text_of_files("tests/integration/web/routes"));

fn text_of_files(folder: &str) -> String {
    let entries =
        WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).sort_by_file_name();
    let files = entries.into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|file| fs::read_to_string(file.path()).unwrap()).collect()
}

#[derive(Clone)]
pub struct Route {
    pub method: &'static str,
    pub path: &'static str,
    /// What each of [`Fixture::cast`] is answered.
    pub statuses: [u16; 5],
    /// The query of a `GET`; otherwise the JSON body or the form.
    pub fields: Map<String, Value>,
}

pub fn all() -> impl Iterator<Item = Route> {
    TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let (columns, fields) = line.split_once(" | ").unwrap_or((line, "{}"));
        let mut words = columns.split_whitespace();
        let mut word = || words.next().unwrap();
        Route {
            method: word(),
            path: word(),
            statuses: [(); 5].map(|()| word().parse().unwrap()),
            fields: serde_json::from_str(&crate::calendars::with_dates(fields)).unwrap(),
        }
    })
}

impl Route {
    pub fn is_api(&self) -> bool {
        self.path.starts_with(API)
    }

    pub fn is_reading(&self) -> bool {
        self.method == "GET"
    }

    pub fn needs_login(&self) -> bool {
        self.statuses[0] == self.login_demand()
    }

    /// The status that tells a guest to log in.
    pub fn login_demand(&self) -> u16 {
        if self.is_reading() && !self.is_api() { 303 } else { 401 }
    }

    /// The place in [`Fixture::cast`] of the last who is answered best.
    pub fn entitled(&self) -> usize {
        let status = |actor: usize| self.statuses[actor];
        (0..5).rev().min_by_key(|&it| (matches!(status(it), 401 | 403), status(it))).unwrap()
    }

    pub fn placeholder(&self) -> Option<&'static str> {
        Some(&self.path[self.path.find('{')?..=self.path.find('}')?])
    }

    /// The path, with `value` for its placeholder.
    pub fn path_with(&self, value: &str) -> String {
        self.placeholder().map_or(self.path.to_owned(), |name| self.path.replace(name, value))
    }

    pub fn call(&self, client: &Client, path: &str) -> Call {
        if self.is_api() && !self.is_reading() {
            return client.call(self.method, path).body(json!(self.fields).to_string());
        }
        let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        let pairs: Vec<_> = self.fields.iter().map(|(name, value)| (name, text(value))).collect();
        let encoded = serde_urlencoded::to_string(pairs).unwrap();
        match self.method {
            "GET" if encoded.is_empty() => client.page(path),
            "GET" => client.page(&format!("{path}?{encoded}")),
            method => client.call(method, path).body(encoded),
        }
    }
}

/// Fresh people, and whatever a route needs to act on.
pub struct Fixture<'a> {
    pub site: &'a Site,
    /// A guest, a stranger, White, Black and an admin.
    pub cast: [Client; 5],
    values: HashMap<&'static str, String>,
    digest: Value,
}

impl<'a> Fixture<'a> {
    pub async fn new(site: &'a Site) -> Self {
        let number = site.select("SELECT count(*) FROM accounts").await;
        let cast = [
            site.guest(),
            site.user(&format!("stranger{number}")).await,
            site.user(&format!("white{number}")).await,
            site.user(&format!("black{number}")).await,
            site.admin(&format!("admin{number}")).await,
        ];
        Self { site, cast, values: HashMap::new(), digest: site.digest().await }
    }

    /// Whether nothing has been written since the fixture was last added to.
    pub async fn is_untouched(&self) -> bool {
        self.site.digest().await == self.digest
    }

    /// The route's request by one of the cast.
    pub async fn call(&mut self, route: &Route, actor: usize) -> Call {
        let path = self.path(route).await;
        self.with_names(route).call(&self.cast[actor], &path)
    }

    /// The route, with this cast's names in its fields.
    pub fn with_names(&self, route: &Route) -> Route {
        let mut route = route.clone();
        for value in route.fields.values_mut() {
            match value.as_str() {
                Some("{name}") => *value = json!(self.cast[2].name),
                Some("{new name}") => *value = json!(format!("new-{}", self.cast[2].name)),
                _ => {}
            }
        }
        route
    }

    pub async fn path(&mut self, route: &Route) -> String {
        let Some(placeholder) = route.placeholder() else { return route.path.to_owned() };
        if !self.values.contains_key(placeholder) {
            let value = self.fill(placeholder).await;
            self.values.insert(placeholder, value);
            // Opening a page reads its notices, which is not the kind of write that is looked for.
            self.site.execute("UPDATE notices SET read_at = now() WHERE read_at IS NULL").await;
            self.digest = self.site.digest().await;
        }
        route.path_with(&self.values[placeholder])
    }

    async fn fill(&self, placeholder: &str) -> String {
        let [_, _, white, black, _] = &self.cast;
        let last_part = |path: String| path.rsplit('/').next().unwrap().to_owned();
        match placeholder {
            "{variant}" => "chess".to_owned(),
            "{secret}" => "spent".to_owned(),
            "{name}" => white.name.clone(),
            "{open}" => last_part(white.challenge(json!({})).await),
            "{directed}" => last_part(white.challenge(json!({"opponent": black.name})).await),
            "{private}" => last_part(white.challenge(json!({"private": true})).await),
            "{invitation}" => {
                let challenge = white.propose(json!({"private": true})).await.is(201).json();
                challenge["secret"].as_str().unwrap().to_owned()
            }
            "{credential}" => {
                let owner = format!("SELECT id FROM accounts WHERE name = '{}'", white.name);
                let query = format!("SELECT max(id) FROM credentials WHERE account_id = ({owner})");
                self.site.select(&query).await.to_string()
            }
            "{game}" | "{ended}" | "{disputed}" | "{request}" => {
                let game = Game::start(white, black, json!({})).await;
                match placeholder {
                    "{ended}" => _ = game.command(white, "resign").await.is(200),
                    "{disputed}" => _ = game.ask_admin(white).await,
                    "{request}" => return last_part(game.ask_admin(white).await),
                    _ => {}
                }
                game.id.to_string()
            }
            other => {
                let values = [
                    crate::calendars::fill_placeholder(self, other).await,
                    crate::clubs::fill_placeholder(self, other).await,
                    crate::computer::fill_placeholder(self, other).await,
                    crate::discussions::fill_placeholder(self, other).await,
                    crate::reports::fill_placeholder(self, other).await,
                    crate::competitions::fill_placeholder(self, other).await,
                    crate::mail::fill_placeholder(self, other).await,
                    crate::archive::fill_placeholder(self, other).await,
                    crate::moderation::fill_placeholder(self, other).await,
                    crate::push::fill_placeholder(self, other).await,
                    crate::publications::fill_placeholder(self, other).await,
                    crate::site::fill_placeholder(self, other).await,
                ];
                values
                    .into_iter()
                    .flatten()
                    .next()
                    .unwrap_or_else(|| panic!("unknown placeholder {other}"))
            }
        }
    }
}

/// A method and a path, whatever its placeholder is called.
fn signature(method: &str, path: &str) -> String {
    let parts = path.split('/').map(|part| if part.starts_with('{') { "{}" } else { part });
    format!("{} {}", method.to_uppercase(), parts.collect::<Vec<_>>().join("/"))
}

#[track_caller]
fn assert_table_has(served: &BTreeSet<String>, is_api: bool) {
    let listed = all().filter(|route| route.is_api() == is_api);
    let listed = listed.map(|route| signature(route.method, route.path)).collect();
    let differences: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(differences.is_empty(), "routes/ and the router differ in {differences:?}");
}

#[tokio::test]
async fn the_table_has_every_operation_of_the_openapi_document() {
    let document = Site::new().await.guest().read("/openapi.json").await;
    let mut served = BTreeSet::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let documented = signature(method, &format!("{API}{path}"));
            let takes_guests = operation["security"].get(0).is_none_or(|way| *way == json!({}));
            let mut rows = all().filter(|route| signature(route.method, route.path) == documented);
            assert_eq!(rows.any(|route| !route.needs_login()), takes_guests, "{documented}");
            served.insert(documented);
        }
    }
    assert_table_has(&served, true);
}

/// A router cannot list its paths, so they are read from its source.
#[tokio::test]
async fn the_table_has_every_page_and_form() {
    let site = Site::new().await;
    let mut served = BTreeSet::new();
    for route in text_of_files("src/web/pages").split(".route(").skip(1) {
        let path = route.split('"').nth(1).unwrap();
        let refusal = site.guest().call("PATCH", &path.replace(['{', '}'], "")).await;
        let methods = refusal.is(405).header("allow").split(',').filter(|&name| name != "HEAD");
        served.extend(methods.map(|method| signature(method, path)));
    }
    assert_table_has(&served, false);
}

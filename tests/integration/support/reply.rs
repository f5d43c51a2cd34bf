//! The site's answers, and what tests assert of them.

use std::fmt;

use axum::http::HeaderMap;
use serde_json::Value;

pub struct Reply {
    /// The request, for a failure's message.
    pub(super) label: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Reply {
    #[track_caller]
    pub fn is(&self, status: u16) -> &Self {
        assert!(self.status == status, "expected {status}: {self}");
        self
    }

    #[track_caller]
    pub fn has(&self, phrase: &str) -> &Self {
        assert!(self.body.contains(phrase), "no {phrase:?}: {self}");
        self
    }

    #[track_caller]
    pub fn lacks(&self, phrase: &str) -> &Self {
        assert!(!self.body.contains(phrase), "unwanted {phrase:?}: {self}");
        self
    }

    #[track_caller]
    pub fn leads_to(&self, path: &str) -> &Self {
        assert_eq!(self.is(303).header("location"), path, "{self}");
        self
    }

    /// Asserts an error of the API.
    #[track_caller]
    pub fn is_refusal(&self, status: u16, code: &str) -> &Self {
        assert_eq!(self.is(status).error_code(), code, "{self}");
        self
    }

    /// Also asserts the shape that all of the API's errors have.
    #[track_caller]
    pub fn error_code(&self) -> String {
        let error = &self.json()["error"];
        let [code, message] = ["code", "message"].map(|key| error[key].as_str().unwrap_or(""));
        assert!(!code.is_empty() && (1..500).contains(&message.len()), "{self}");
        code.to_owned()
    }

    /// Asserts that the JSON has these members, among others.
    #[track_caller]
    pub fn holds(&self, expected: Value) -> &Self {
        let actual = self.json();
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(actual.get(key), Some(value), "{key}: {self}");
        }
        self
    }

    /// Asserts that a form is shown again, with this control marked as the mistake.
    #[track_caller]
    pub fn blames(&self, field: &str) -> &Self {
        let name = format!("name=\"{field}\"");
        let is_marked = |tag: &str| tag.contains(&name) && tag.contains("aria-invalid=\"true\"");
        assert!(self.body.split('<').any(is_marked), "{field} is not marked: {self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), "application/json", "{self}");
        serde_json::from_str(&self.body).unwrap()
    }

    /// One member of each item of a list in the JSON.
    #[track_caller]
    pub fn column(&self, list: &str, member: &str) -> Vec<Value> {
        let json = self.is(200).json();
        json[list].as_array().unwrap().iter().map(|item| item[member].clone()).collect()
    }

    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        let Some(value) = self.headers.get(name) else { panic!("no {name}: {self}") };
        value.to_str().unwrap()
    }

    /// An attribute of the page's first tag that contains `mark`.
    #[track_caller]
    pub fn attribute(&self, mark: &str, name: &str) -> String {
        let tag = self.body.split(['<', '>']).find(|tag| tag.contains(mark));
        let Some((_, rest)) = tag.and_then(|tag| tag.split_once(&format!(" {name}=\""))) else {
            panic!("no tag with {mark} and {name}: {self}")
        };
        rest.split('"').next().unwrap().replace("&#38;", "&")
    }
}

/// Of a page, only the text.
impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.body.split('<').map(|part| part.split_once('>').map_or(part, |tag| tag.1));
        let words: Vec<&str> = text.flat_map(str::split_whitespace).collect();
        write!(f, "{} gave {}: {:.2000}", self.label, self.status, words.join(" "))
    }
}

/// The replies' statuses, lowest first.
pub fn statuses(replies: &[Reply]) -> Vec<u16> {
    let mut statuses: Vec<u16> = replies.iter().map(|reply| reply.status).collect();
    statuses.sort_unstable();
    statuses
}

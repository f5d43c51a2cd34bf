//! A language's Fluent messages, reduced to their variables and selectors.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::project_path;

#[derive(Default)]
pub struct Message {
    pub printed: BTreeSet<String>,
    pub selectors: Vec<Selector>,
}

pub struct Selector {
    variable: String,
    /// The branches that are words. Exact numbers, such as `[0]`, are left out.
    forms: Vec<String>,
}

/// All messages of a language, by key.
pub fn of(language: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    let folder = fs::read_dir(project_path("locales").join(language)).unwrap();
    for path in folder.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(entry) = entry else { continue };
            let key = entry.id.name;
            let mut message = Message::default();
            message.add(&entry.value.unwrap_or_else(|| panic!("{language}: {key} has no text")));
            assert!(messages.insert(key.to_owned(), message).is_none(), "{language}: {key} twice");
        }
    }
    messages
}

impl Message {
    /// Those that are printed and those that only choose a branch.
    pub fn variables(&self) -> BTreeSet<String> {
        let choosing = self.selectors.iter().map(|selector| &selector.variable);
        choosing.chain(&self.printed).cloned().collect()
    }

    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                // Each language must then quote the same message, whose own variables are compared.
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    self.printed.insert(format!("the message {}", id.name));
                }
                Expression::Inline(inline) => self.printed.extend([variable(inline)]),
                Expression::Select { selector, variants } => {
                    let forms = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name.to_owned()),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    self.selectors
                        .push(Selector { variable: variable(selector), forms: forms.collect() });
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }
}

impl Selector {
    /// `[other]` alone is only the fallback after exact numbers.
    pub fn is_plural(&self) -> bool {
        ["one", "few", "many"].iter().any(|form| self.has(form))
    }

    pub fn has(&self, form: &str) -> bool {
        self.forms.iter().any(|own| own == form)
    }
}

fn variable(expression: &InlineExpression<&str>) -> String {
    match expression {
        InlineExpression::VariableReference { id } => id.name.to_owned(),
        other => panic!("these tests cannot see the variables in {other:?}"),
    }
}

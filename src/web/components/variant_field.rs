use askama::Template;
use strum::VariantArray;

use crate::rules::{Family, Variant, catalogue};
use crate::web::page::Page;

/// The choice of a variant, by families.
#[derive(Template)]
#[template(path = "components/variant_field.html")]
pub struct VariantField<'a> {
    pub page: &'a Page,
    pub chosen: &'a str,
}

impl VariantField<'_> {
    fn variants(&self) -> impl Iterator<Item = (Family, Vec<Variant>)> {
        let members = |family| catalogue::all().filter(|it| it.family() == family).collect();
        Family::VARIANTS.iter().map(move |&family| (family, members(family)))
    }
}

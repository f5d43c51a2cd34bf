//! Messages as templates use them.

use std::fmt;

use askama::{FastWritable, Values};

use super::Language;
use crate::base::message::{Argument, Message};

/// A message in one language, for templates: `{{ page.t("moves").arg("count", count) }}`.
pub struct Phrase {
    pub language: Language,
    pub message: Message,
}

impl Phrase {
    pub fn arg(mut self, name: &'static str, value: impl ToArgument) -> Self {
        self.message.arguments.push((name, value.to_argument()));
        self
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.language.write(f, &self.message)
    }
}

impl FastWritable for Phrase {
    fn write_into(&self, mut page: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(self.language.write(&mut page, &self.message)?)
    }
}

/// A value that a template can pass to a message. `Into` would not do, as templates pass values
/// behind any number of references.
pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

impl ToArgument for str {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_owned())
    }
}

impl ToArgument for String {
    fn to_argument(&self) -> Argument {
        self.as_str().to_argument()
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl ToArgument for $number {
            fn to_argument(&self) -> Argument {
                Argument::Number((*self).into())
            }
        }
    )*};
}

number_arguments!(i64, i32, u32, u8);

impl ToArgument for usize {
    fn to_argument(&self) -> Argument {
        Argument::Number(i64::try_from(*self).unwrap_or(i64::MAX))
    }
}

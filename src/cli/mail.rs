//! The flags that configure mail.

use clap::Args;
use url::Url;

use crate::mail;

#[derive(Args)]
pub(super) struct MailArgs {}

impl MailArgs {
    /// Nothing, on a site without mail.
    pub(super) fn settings(self, _public_url: &Url) -> Result<Option<mail::Settings>, String> {
        Ok(None)
    }
}

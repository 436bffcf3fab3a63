use std::io::Write;

use locale::Texts;
use serde_json::Value;

use crate::Failure;

/// Where a tool's result goes, and in what form.
pub struct Output<'a> {
    pub texts: &'a Texts,
    pub json: bool,
    pub stream: &'a mut dyn Write,
}

impl Output<'_> {
    pub fn result(
        &mut self,
        facts: &Value,
        text: impl FnOnce(&Texts) -> String,
    ) -> Result<(), Failure> {
        let line = if self.json { facts.to_string() } else { text(self.texts) };
        Ok(writeln!(self.stream, "{line}")?)
    }
}

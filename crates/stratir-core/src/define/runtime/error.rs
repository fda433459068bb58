//! What is wrong with a definition.

use std::fmt;

use stratir_schema::{FormatError, Program};

use super::Fault;

/// A mistake that [`DialectSpec::build`](super::DialectSpec::build) has found.
#[derive(Clone, Debug)]
pub struct BuildError {
    definition: String,
    fault: Fault,
    format_offset: Option<usize>,
}

impl BuildError {
    pub(super) fn new(definition: &str, fault: Fault) -> Self {
        Self { definition: definition.into(), fault, format_offset: None }
    }

    /// Checks what the format compiler has made of `format`.
    pub(super) fn check_format(
        definition: &str,
        format: &str,
        compiled: Result<Program, FormatError>,
    ) -> Result<(), Self> {
        let (offset, message) = match compiled {
            Ok(program) if program.calls.is_empty() => return Ok(()),
            Ok(_) => (format.find("custom<").unwrap_or(0), "'custom' needs a dialect that is compiled in".into()),
            Err(error) => (error.offset, error.message),
        };
        let (before, after) = format.split_at_checked(offset).unwrap_or((format, ""));
        let (before, after) = (before.rsplit('\n').next().unwrap_or(""), after.lines().next().unwrap_or(""));
        let indent = " ".repeat(before.chars().count());
        let fault = format!("has an invalid format: {message}\n  {before}{after}\n  {indent}^");
        Err(Self { format_offset: Some(offset), ..Self::new(definition, fault) })
    }

    /// What the mistake is in: `dialect`, `dialect.op`, `!dialect.type` or `#dialect.attribute`.
    pub fn definition(&self) -> &str {
        &self.definition
    }

    /// For a mistake in an assembly format, the byte at which it was found. The message shows it with a caret.
    pub fn format_offset(&self) -> Option<usize> {
        self.format_offset
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' {}", self.definition, self.fault)
    }
}

impl std::error::Error for BuildError {}

impl From<BuildError> for crate::Error {
    fn from(error: BuildError) -> Self {
        Self::new(error.to_string())
    }
}

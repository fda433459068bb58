//! Building the name of a value without allocating.

use smallvec::SmallVec;
use stratir_core::define::Namer;
use stratir_core::{ApInt, Context, Op, Value};

/// A name made of text and numbers. It stays on the stack unless an integer is wider than 64 bits.
pub(crate) struct ShortName(SmallVec<[u8; 32]>);

impl ShortName {
    pub(crate) fn new(prefix: &str) -> Self {
        Self(SmallVec::from_slice(prefix.as_bytes()))
    }

    pub(crate) fn push(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    pub(crate) fn push_i64(&mut self, value: i64) -> &mut Self {
        self.push(itoa::Buffer::new().format(value))
    }

    /// Appends `value`, read as signed.
    pub(crate) fn push_ap_int(&mut self, value: &ApInt) -> &mut Self {
        if let Some(value) = value.to_i64() {
            return self.push_i64(value);
        }
        let mut digits = Vec::new();
        value.write_decimal(true, &mut digits);
        self.0.extend_from_slice(&digits);
        self
    }

    pub(crate) fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// The `result_names` hook of an op whose groups of results go by their names in the table.
pub(crate) fn name_declared_results(cx: &Context, op: Op, name: Namer<'_, Value>) {
    for (group, declared) in op.def(cx).map_or(&[][..], |def| def.results()).iter().enumerate() {
        if let Some(first) = op.result_group(cx, group).next() {
            name(first, declared.name());
        }
    }
}

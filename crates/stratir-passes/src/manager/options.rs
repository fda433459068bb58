//! Pass options.

/// A type that an option can have.
pub trait OptionValue {}
impl OptionValue for bool {}
impl OptionValue for i32 {}
impl OptionValue for i64 {}
impl OptionValue for u32 {}
impl OptionValue for u64 {}
impl OptionValue for usize {}
impl OptionValue for f64 {}
impl OptionValue for String {}
impl<T: OptionValue> OptionValue for Vec<T> {}

/// Is shown each option of a pass.
pub struct Options<'o> {
    names: &'o mut Vec<String>,
}

impl Options<'_> {
    /// Declares an option that is kept in `value`.
    pub fn add<T: OptionValue>(&mut self, name: &str, _help: &str, _value: &mut T) -> &mut Self {
        self.names.push(name.to_owned());
        self
    }

    /// Declares an option that is one of a few words.
    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        name: &str,
        _help: &str,
        _value: &mut T,
        _choices: &[(&str, T)],
    ) -> &mut Self {
        self.names.push(name.to_owned());
        self
    }
}

//! The text printer.
//!
//! Printing an op takes up to three walks: [`numbering`] gives each value and block its name, [`collector`] finds the types
//! and attributes that get an alias, and the last one writes the text. The second and third are the same code: a
//! [`Printer`] that is collecting aliases runs the ops' own printers and throws their text away.

mod aliases;
mod attributes;
mod cache;
mod collector;
mod dialects;
mod entry;
mod expansion;
mod id_map;
mod lexical;
mod locations;
mod names;
mod numbering;
mod ops;
mod options;
mod parallel;
mod printable;
mod regions;
mod repeats;
mod survey;
#[cfg(test)]
mod tests;
mod types;
mod users;
mod words;

use std::io;

pub(crate) use entry::{op_in_message, print_embedded, value_in_message};
pub(crate) use ops::OpSpelling;
pub use options::PrintOptions;
pub use printable::{Commas, Printable};
pub use regions::RegionStyle;

use crate::{Context, HashMap, Resource, Value};
use aliases::Aliases;
use cache::TextCache;
use collector::Collector;
use names::{Names, ValueName};

/// The buffer goes to the writer once it is this long.
const FLUSH_LEN: usize = 64 * 1024;
const INDENT_WIDTH: usize = 2;

/// Writes IR as text. The custom syntax of an op, a type or an attribute is printed through it.
///
/// Methods chain, and [`print`](Self::print) takes a tuple of anything [`Printable`]:
///
/// ```
/// # use stratir_core::{Op, text::{Commas, Printer}};
/// fn print_load(p: &mut Printer<'_>, op: Op) {
///     let cx = p.context();
///     let base = op.operand(cx, 0);
///     p.print((" ", base, "[", Commas(op.operands(cx).skip(1)), "]")).attr_dict(op, &[]).print((" : ", base.ty(cx)));
/// }
/// ```
///
/// A custom printer may run more than once for the same op, and on any thread.
pub struct Printer<'a> {
    pub(crate) cx: &'a Context,
    pub(crate) options: PrintOptions,
    /// The text that has not gone to the writer yet.
    pub(crate) out: Vec<u8>,
    /// The resources that printed attributes referred to, in order. There may be repeats.
    pub(crate) resources: Vec<Resource>,
    writer: Option<&'a mut dyn io::Write>,
    /// How many bytes have left `out`.
    flushed: usize,
    /// While this is not zero, someone holds an offset into `out`, so it must not be flushed.
    holds: u32,
    /// The first failure. Printing winds down once there is one.
    error: Option<io::Error>,
    names: Option<&'a Names>,
    /// Region arguments that go by the name of another value.
    shadowed: HashMap<Value, ValueName>,
    aliases: Option<&'a Aliases>,
    /// Present during the walk that looks for aliases.
    collector: Option<Box<Collector>>,
    /// In that walk, what knows where there are none.
    survey: Option<&'a survey::Survey>,
    /// Absent where only one type or attribute is printed.
    cache: Option<Box<TextCache>>,
    /// Present while the text of an op is being recorded.
    marks: Option<repeats::Marks>,
    expansion: expansion::Expansion,
    /// The recursive types whose bodies are being printed.
    open_types: crate::HashSet<crate::Type>,
    /// The number that each distinct attribute has in this output.
    distinct_numbers: HashMap<u32, usize>,
    /// The dialect whose prefix the ops of the current region leave out.
    default_dialect: &'static str,
    indent: usize,
    /// Whether large blocks may be handed to other threads.
    may_fork: bool,
}

impl<'a> Printer<'a> {
    /// A printer that keeps its text in `out`, and knows no names or aliases.
    pub(crate) fn new(cx: &'a Context, options: &PrintOptions) -> Self {
        Self {
            cx,
            options: options.clone(),
            out: Vec::new(),
            resources: Vec::new(),
            writer: None,
            flushed: 0,
            holds: 0,
            error: None,
            names: None,
            shadowed: HashMap::default(),
            aliases: None,
            collector: None,
            survey: None,
            cache: None,
            marks: None,
            expansion: Default::default(),
            open_types: Default::default(),
            distinct_numbers: HashMap::default(),
            default_dialect: "builtin",
            indent: 0,
            may_fork: false,
        }
    }

    /// What `print` writes under the default options.
    pub(crate) fn text_of(cx: &'a Context, print: impl FnOnce(&mut Self)) -> String {
        let mut printer = Self::new(cx, &PrintOptions::new());
        print(&mut printer);
        into_string(printer.out)
    }

    /// The context of what is being printed.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.cx
    }

    /// The options in force.
    pub fn options(&self) -> &PrintOptions {
        &self.options
    }

    /// Prints anything [`Printable`], such as a tuple of text, values and types.
    #[inline]
    pub fn print(&mut self, item: impl Printable) -> &mut Self {
        item.print_to(self);
        self
    }

    /// Prints `item` if the condition holds.
    #[inline]
    pub fn print_if(&mut self, condition: bool, item: impl Printable) -> &mut Self {
        if condition { self.print(item) } else { self }
    }

    /// Prints text as it is.
    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.out.extend_from_slice(text.as_ref());
        self
    }

    /// Prints items with commas between them.
    #[inline]
    pub fn list(&mut self, items: impl IntoIterator<Item: Printable>) -> &mut Self {
        self.list_with(items, Self::print)
    }

    /// Prints each item with `each`, with commas between them.
    #[inline]
    pub fn list_with<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        each: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.separated(", ", items, each)
    }

    /// Prints each item with `each`, with a separator between them.
    #[inline]
    pub fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut each: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            if index != 0 {
                self.text(separator);
            }
            each(self, item);
        }
        self
    }

    /// Starts a new line at the current indentation.
    pub fn newline(&mut self) -> &mut Self {
        self.text("\n").indentation()
    }

    /// Indents the following lines by one more level.
    pub fn increase_indent(&mut self) -> &mut Self {
        self.indent += INDENT_WIDTH;
        self
    }

    /// Undoes [`increase_indent`](Self::increase_indent).
    pub fn decrease_indent(&mut self) -> &mut Self {
        self.indent = self.indent.saturating_sub(INDENT_WIDTH);
        self
    }

    #[inline]
    fn indentation(&mut self) -> &mut Self {
        const SPACES: [u8; 32] = [b' '; _];
        if self.indent <= SPACES.len() {
            return self.padded_text(&SPACES, self.indent);
        }
        self.out.resize(self.out.len() + self.indent, b' ');
        self
    }

    /// Prints the first `len` of some bytes.
    #[inline(always)]
    fn padded_text<const N: usize>(&mut self, bytes: &[u8; N], len: usize) -> &mut Self {
        append_padded(&mut self.out, bytes, len);
        self
    }

    /// How many bytes have been printed so far.
    #[inline]
    pub(crate) fn position(&self) -> usize {
        self.flushed + self.out.len()
    }

    /// Whether this is the walk that looks for aliases, whose text is thrown away.
    #[inline]
    pub(crate) fn is_collecting(&self) -> bool {
        self.collector.is_some()
    }

    /// Whether the output is lost already, so that a long job may as well stop.
    #[inline]
    pub(crate) fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// Runs `print`, and gives the offset in `out` at which its text starts.
    pub(crate) fn hold(&mut self, print: impl FnOnce(&mut Self)) -> usize {
        let start = self.out.len();
        self.holds += 1;
        print(self);
        self.holds -= 1;
        start
    }

    /// Hands the buffer to the writer if it has grown long. Offsets into `out` do not survive this.
    #[inline]
    pub(crate) fn flush_if_full(&mut self) {
        if self.out.len() >= FLUSH_LEN && self.holds == 0 {
            self.flush();
        }
    }

    #[inline(never)]
    fn flush(&mut self) {
        if self.writer.is_some() || self.is_collecting() {
            let mut text = std::mem::take(&mut self.out);
            self.write_through(&text);
            text.clear();
            self.out = text;
        }
    }

    /// Gives text straight to the writer. The buffer must be empty.
    fn write_through(&mut self, text: &[u8]) {
        self.flushed += text.len();
        if let (Some(writer), None) = (&mut self.writer, &self.error) {
            self.error = writer.write_all(text).err();
        }
    }
}

/// Appends the first `len` of some bytes. Copying a fixed number takes a few instructions instead of a call.
#[inline(always)]
fn append_padded<const N: usize>(out: &mut Vec<u8>, bytes: &[u8; N], len: usize) {
    let end = out.len() + len;
    out.extend_from_slice(bytes);
    out.truncate(end);
}

#[inline(always)]
fn append_number(out: &mut Vec<u8>, number: u32) {
    match packed_digits(number) {
        Some((digits, len)) => append_padded(out, &digits.to_le_bytes(), len),
        None => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}

/// The digits of a number in the low bytes of another, and how many they are, unless they are more than eight.
/// It works them out side by side, since a loop would end in a branch that cannot be predicted.
#[inline(always)]
fn packed_digits(number: u32) -> Option<(u64, usize)> {
    if number >= 100_000_000 {
        std::hint::cold_path();
        return None;
    }
    // Each step splits every lane into its quotient and its remainder, with the quotient in the lower bytes.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7F_0000_007F;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000F_000F_000F_000F;
    let digits = tens | (twos - 10 * tens) << 8;
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    Some(((digits | 0x3030_3030_3030_3030) >> (8 * zeros), 8 - zeros as usize))
}

fn into_string(text: Vec<u8>) -> String {
    String::from_utf8(text).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

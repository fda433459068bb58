//! The entry points: printing an op, a block, a value, a type, an attribute or a location.

use std::io;
use std::sync::atomic::Ordering::Relaxed;

use super::aliases::Aliases;
use super::names::Names;
use super::{PrintOptions, Printer, into_string, parallel};
use crate::attributes::Nested;
use crate::parallel::join;
use crate::{Attribute, Block, Context, Error, HashMap, Location, Op, Resource, Result, Type, Value};

/// How many elements of an attribute a diagnostic shows.
const MESSAGE_ELEMENTS: u64 = 16;
/// How many nodes of one type, attribute or location a diagnostic writes out in place of their aliases.
const MESSAGE_NODES: usize = 1 << 16;

/// The op that values are numbered from when `op` is printed.
fn scope_of(cx: &Context, mut op: Op, options: &PrintOptions) -> Op {
    while let Some(parent) = op.parent_op(cx).filter(|_| !(options.local_scope && op.is_isolated_from_above(cx))) {
        op = parent;
    }
    op
}

/// What has to be settled before anything inside an op can be printed.
struct Scope {
    options: PrintOptions,
    names: Names,
}

impl Scope {
    fn around(cx: &Context, op: Op, options: &PrintOptions) -> Self {
        let (root, options) = Self::root_and_options(cx, op, options);
        Self { names: Names::assign(cx, root, &options, false), options }
    }

    /// For an op with no parent.
    fn with_aliases(cx: &Context, op: Op, options: &PrintOptions) -> (Self, Aliases) {
        let (_, options) = Self::root_and_options(cx, op, options);
        let (names, aliases) = if options.debug_info {
            // Every op has a location, so the search can skip none.
            let names = || Names::assign(cx, op, &options, false);
            let (aliases, names) =
                join(cx, op.region_count(cx) != 0, || Aliases::collect(cx, op, &options, None), names);
            (names, aliases)
        } else {
            let names = Names::assign(cx, op, &options, true);
            let aliases = Aliases::collect(cx, op, &options, Some(&names.survey));
            (names, aliases)
        };
        (Self { names, options }, aliases)
    }

    fn root_and_options(cx: &Context, op: Op, options: &PrintOptions) -> (Op, PrintOptions) {
        let root = scope_of(cx, op, options);
        // Custom printers and naming hooks may assume that the IR is valid.
        let generic = options.generic || (!options.assume_verified && crate::verify(cx, root).is_err());
        (root, options.clone().generic(generic))
    }

    fn printer<'a>(&'a self, cx: &'a Context) -> Printer<'a> {
        Printer { names: Some(&self.names), cache: Some(Box::default()), ..Printer::new(cx, &self.options) }
    }
}

impl Printer<'_> {
    fn finish(mut self) -> io::Result<()> {
        self.flush();
        self.error.map_or(Ok(()), Err)
    }
}

impl Op {
    /// Writes the op as text, in pieces of a size that needs no further buffering.
    ///
    /// An op with no parent is printed as a file, with its aliases, its resources and a final newline, unless the
    /// options ask for local scope. Values have the names that they have when the outermost op is printed, and if that
    /// op does not verify, the generic form is used.
    ///
    /// Besides a failure of `writer`, it is an error if the op is stale, or if something that is printed without its
    /// aliases has more than 2^24 parts.
    pub fn print(self, cx: &Context, options: &PrintOptions, writer: &mut dyn io::Write) -> io::Result<()> {
        self.check(cx).map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error.message().to_owned()))?;
        let is_file = self.parent_block(cx).is_none() && !options.local_scope;
        let may_have_aliases = is_file && (options.debug_info || cx.has_aliases.load(Relaxed));
        let (scope, aliases) = if may_have_aliases {
            let (scope, aliases) = Scope::with_aliases(cx, self, options);
            (scope, Some(aliases))
        } else {
            (Scope::around(cx, self, options), None)
        };
        let may_fork = parallel::is_possible(cx);
        let mut p = Printer { writer: Some(writer), aliases: aliases.as_ref(), may_fork, ..scope.printer(cx) };
        p.alias_definitions(false);
        p.op_line(self);
        if is_file {
            p.text("\n").alias_definitions(true);
            p.file_metadata();
        }
        p.finish()
    }

    /// The op as text, as [`print`](Self::print) writes it with the default options.
    pub fn to_text(self, cx: &Context) -> String {
        self.to_text_with(cx, &PrintOptions::new())
    }

    /// The op as text. Where [`print`](Self::print) would fail, the text ends with the reason.
    pub fn to_text_with(self, cx: &Context, options: &PrintOptions) -> String {
        let mut text = Vec::new();
        if let Err(error) = self.print(cx, options, &mut text) {
            text.extend_from_slice(format!("<<{error}>>").as_bytes());
        }
        into_string(text)
    }

    /// A function that does what [`Value::to_operand_text`] does for the values inside this op, but numbers them once.
    pub fn value_namer<'c>(self, cx: &'c Context, options: &PrintOptions) -> impl Fn(Value) -> String + use<'c> {
        let scope = Scope::around(cx, self, options);
        move |value| {
            let mut p = Printer { names: Some(&scope.names), ..Printer::new(cx, &scope.options) };
            p.operand(value);
            into_string(p.out)
        }
    }
}

impl Block {
    /// The block as text, with its header.
    pub fn to_text(self, cx: &Context) -> String {
        let Some(parent) = self.parent_op(cx) else { return "<<UNLINKED BLOCK>>\n".into() };
        let scope = Scope::around(cx, parent, &PrintOptions::new());
        let mut p = scope.printer(cx);
        p.block(self, true, true);
        into_string(p.out)
    }
}

impl Value {
    /// The op that defines the value as text, or a description of it if it is a block argument.
    pub fn to_text(self, cx: &Context) -> String {
        self.defining_op(cx).map_or_else(|| describe_argument(cx, self), |op| op.to_text(cx))
    }

    /// The name that the value has as an operand, such as `%0`.
    pub fn to_operand_text(self, cx: &Context, options: &PrintOptions) -> String {
        let op = self.defining_op(cx).or_else(|| self.parent_block(cx)?.parent_op(cx));
        let scope = op.map(|op| Scope::around(cx, op, options));
        let mut p = Printer { names: scope.as_ref().map(|scope| &scope.names), ..Printer::new(cx, options) };
        p.operand(self);
        into_string(p.out)
    }
}

fn describe_argument(cx: &Context, argument: Value) -> String {
    Printer::text_of(cx, |p| {
        p.print(("<block argument> of type '", argument.ty(cx), "' at index: ", argument.index(cx)));
    })
}

macro_rules! to_text {
    ($($ty:ty),*) => {$(
        impl $ty {
            /// Its text, with no aliases.
            pub fn to_text(self, cx: &Context) -> String {
                Printer::text_of(cx, |p| _ = p.print(self))
            }
        }
    )*};
}

to_text!(Type, Attribute, Location);

/// The text that bytecode has for a type or an attribute, and the resources that it names.
pub(crate) fn print_embedded(
    cx: &Context,
    item: Nested,
    distinct_numbers: HashMap<u32, usize>,
) -> Result<(Vec<u8>, Vec<Resource>)> {
    let mut p = Printer { distinct_numbers, ..Printer::new(cx, &PrintOptions::new()) };
    match item {
        Nested::Type(ty) => p.print(ty),
        Nested::Attribute(attribute) => p.print(attribute),
    };
    p.error.map_or(Ok((p.out, p.resources)), |error| Err(Error::new(error.to_string())))
}

fn abridged(cx: &Context, op: Op) -> String {
    let options = PrintOptions::new().generic(true).local_scope(true).elide_elements_above(Some(MESSAGE_ELEMENTS));
    let scope = Scope::around(cx, op, &options);
    let mut p = scope.printer(cx);
    p.expansion.limit = MESSAGE_NODES;
    p.op_line(op);
    into_string(p.out)
}

/// An op as a diagnostic shows it. If it takes several lines, it starts on a new one.
pub(crate) fn op_in_message(cx: &Context, op: Op) -> String {
    let text = abridged(cx, op);
    if text.contains('\n') { format!("\n{text}") } else { text }
}

/// A value as a diagnostic shows it.
pub(crate) fn value_in_message(cx: &Context, value: Value) -> String {
    value.defining_op(cx).map_or_else(|| describe_argument(cx, value), |op| abridged(cx, op))
}

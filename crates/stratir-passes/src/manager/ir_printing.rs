//! Dumps of the IR before and after passes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use stratir_core::text::PrintOptions;
use stratir_core::{Context, Error, HashMap, Op, Result};

use super::ordered::{self, Sink};
use super::{PassInfo, describe_op, lock};

/// When and how the IR is dumped. Each method stands for one of the `--mlir-print-ir-*` flags.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct IrPrinting {
    before: Selection,
    after: Selection,
    only_on_change: bool,
    only_on_failure: bool,
    module_scope: bool,
    tree_directory: Option<PathBuf>,
    options: PrintOptions,
}

#[derive(Clone, Debug, Default)]
struct Selection {
    all: bool,
    names: Vec<String>,
}

impl Selection {
    fn has(&self, pass: &PassInfo) -> bool {
        self.all || self.names.iter().any(|name| name == pass.name())
    }
}

impl IrPrinting {
    /// No dumps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Dumps before the pass of this name, as well as any others.
    pub fn before(mut self, pass: impl Into<String>) -> Self {
        self.before.names.push(pass.into());
        self
    }

    /// Dumps after the pass of this name, as well as any others.
    pub fn after(mut self, pass: impl Into<String>) -> Self {
        self.after.names.push(pass.into());
        self
    }

    /// Dumps before every pass.
    pub fn before_all(mut self, all: bool) -> Self {
        self.before.all = all;
        self
    }

    /// Dumps after every pass.
    pub fn after_all(mut self, all: bool) -> Self {
        self.after.all = all;
        self
    }

    /// Leaves out the dump after a pass that changed nothing.
    pub fn only_on_change(self, only_on_change: bool) -> Self {
        Self { only_on_change, ..self }
    }

    /// Dumps after any pass that fails, and after none that succeeds.
    pub fn only_on_failure(self, only_on_failure: bool) -> Self {
        Self { only_on_failure, ..self }
    }

    /// Dumps the outermost op instead of the one that the pass runs on. Passes then run on one thread.
    pub fn module_scope(self, module_scope: bool) -> Self {
        Self { module_scope, ..self }
    }

    /// Writes each dump to a file of its own, in directories that nest as the ops do. Passes then run on one thread.
    pub fn tree_directory(self, directory: impl Into<PathBuf>) -> Self {
        Self { tree_directory: Some(directory.into()), ..self }
    }

    /// Sets how the IR is printed.
    pub fn options(self, options: PrintOptions) -> Self {
        Self { options, ..self }
    }
}

/// Makes the dumps of one run.
pub(super) struct Dumper<'r> {
    settings: &'r IrPrinting,
    sink: &'r Sink,
    /// For a tree of files: the number of each op's latest dump.
    numbers: Mutex<HashMap<Op, usize>>,
}

impl<'r> Dumper<'r> {
    pub(super) fn new(settings: &'r IrPrinting, sink: &'r Sink) -> Self {
        Self { settings, sink, numbers: Mutex::default() }
    }

    pub(super) fn is_serial(&self) -> bool {
        self.settings.module_scope || self.settings.tree_directory.is_some()
    }

    /// Gives the fingerprint that [`after`](Self::after) needs, if it needs one.
    pub(super) fn before(&self, cx: &Context, pass: &PassInfo, op: Op) -> Result<Option<u64>> {
        if self.settings.before.has(pass) {
            self.dump(cx, pass, op, &format!("Before {}", pass.display_name()))?;
        }
        Ok((self.settings.only_on_change && self.settings.after.has(pass)).then(|| fingerprint(cx, op)))
    }

    pub(super) fn after(
        &self,
        cx: &Context,
        pass: &PassInfo,
        op: Op,
        before: Option<u64>,
        succeeded: bool,
    ) -> Result<()> {
        let (is_selected, only_on_failure) = (self.settings.after.has(pass), self.settings.only_on_failure);
        if !succeeded && (is_selected || only_on_failure) {
            self.dump(cx, pass, op, &format!("After {} Failed", pass.display_name()))
        } else if is_selected && !only_on_failure && before.is_none_or(|before| before != fingerprint(cx, op)) {
            self.dump(cx, pass, op, &format!("After {}", pass.display_name()))
        } else {
            Ok(())
        }
    }

    fn dump(&self, cx: &Context, pass: &PassInfo, op: Op, when: &str) -> Result<()> {
        let (printed, scope) = match self.settings.module_scope {
            true => (op.ancestors(cx).last().unwrap_or(op), format!(" ({})", describe_op(cx, op))),
            false => (op, String::new()),
        };
        // The IR may be invalid here. A nested op must not look outside itself, where other threads are at work.
        let mut options = self.settings.options.clone().assume_verified(false);
        if printed.parent_block(cx).is_some() {
            options = options.local_scope(true);
        }
        let body = printed.to_text_with(cx, &options);
        let text = format!("// -----// IR Dump {when} ({}){scope} //----- //\n{body}", pass.name());
        let Some(root) = &self.settings.tree_directory else {
            ordered::write(cx, self.sink, &(text + "\n\n"));
            return Ok(());
        };
        let (directory, file) = self.place_in_tree(cx, root, pass, op);
        let written = std::fs::create_dir_all(directory).and_then(|()| std::fs::write(&file, text));
        written.map_err(|error| Error::new(format!("cannot write the IR dump '{}': {error}", file.display())))
    }

    /// A directory for each op around this one, and a file name that starts with how far each of them has come.
    fn place_in_tree(&self, cx: &Context, root: &Path, pass: &PassInfo, op: Op) -> (PathBuf, PathBuf) {
        let mut numbers = lock(&self.numbers);
        numbers.entry(op).and_modify(|number| *number += 1).or_insert(0);
        let (mut directory, mut prefix) = (root.to_owned(), String::new());
        for op in op.ancestors(cx).collect::<Vec<_>>().into_iter().rev() {
            let symbol = op.symbol_name(cx).map_or("no-symbol-name".into(), |name| name.text(cx));
            directory.push(file_name(&format!("{}_{symbol}", op.name(cx).as_str(cx).replace('.', "_"))));
            prefix += &format!("{}_", numbers.entry(op).or_insert(0));
        }
        let file = directory.join(file_name(&format!("{prefix}{}.mlir", pass.name())));
        (directory, file)
    }
}

/// Keeps a name from the input from leading out of its directory.
fn file_name(text: &str) -> String {
    text.replace(|c: char| c.is_control() || "/\\:".contains(c), "_")
}

/// A hash that changes whenever the IR does. Passes may overstate their changes, so they are not asked.
fn fingerprint(cx: &Context, root: Op) -> u64 {
    let hasher = &mut DefaultHasher::new();
    root.walk(cx).ops(|op| {
        (op, op.parent_block(cx), op.location(cx)).hash(hasher);
        op.hash_name_and_attributes(cx, hasher);
        op.operands(cx).for_each(|operand| operand.hash(hasher));
        op.result_types(cx).for_each(|ty| ty.hash(hasher));
        op.successors(cx).for_each(|successor| successor.hash(hasher));
        for block in op.regions(cx).flat_map(|region| region.blocks(cx)) {
            (block, block.parent_region(cx)).hash(hasher);
            block.arguments(cx).for_each(|argument| (argument, argument.ty(cx), argument.location(cx)).hash(hasher));
        }
    });
    hasher.finish()
}

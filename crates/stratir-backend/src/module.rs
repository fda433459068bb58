//! The parts of a module, in the order in which LLVM prints them.

use crate::attributes::Groups;
use crate::constants::Constant;
use crate::intrinsics::Declarations;
use crate::layout::Layout;
use crate::metadata::Metadata;
use crate::prelude::*;
use crate::types::Types;

/// What is known about the module while it is written.
pub(crate) struct Writer<'c> {
    pub(crate) cx: &'c Context,
    pub(crate) module: Op,
    pub(crate) layout: Layout,
    pub(crate) types: Types,
    pub(crate) groups: Groups,
    pub(crate) metadata: Metadata,
    pub(crate) intrinsics: Declarations,
    pub(crate) symbols: HashMap<&'c [u8], Op>,
    /// The comdats that are used, by name.
    pub(crate) comdats: HashMap<String, Op>,
    /// A line for each use of a comdat by a function, and for each by a variable.
    pub(crate) comdat_lines: [Vec<String>; 2],
    pub(crate) symbol_tables: stratir_core::symbols::SymbolTables,
    pub(crate) shared_constants: HashMap<(Attribute, Type), Constant>,
}

/// Writes a module of the llvm dialect as the text of an LLVM 22 module, as `mlir-translate --mlir-to-llvmir` does.
///
/// `module` must have been verified.
///
/// # Errors
///
/// At the first op that is not of the llvm dialect, or that has a type or an attribute which LLVM IR cannot express.
pub fn translate(cx: &Context, module: Op) -> Result<String> {
    module.check(cx)?;
    at(cx, module, || {
        let is_module = module.is_symbol_table(cx) && module.is_isolated_from_above(cx) && module.region_count(cx) == 1;
        if !is_module {
            return Err(module.op_error(cx, "can not be translated to an LLVMIR module"));
        }
        refuse_target_attributes(cx, module)?;
        let ops: Vec<Op> = module.region(cx, 0).ops(cx).collect();
        let mut writer = Writer {
            cx,
            module,
            layout: Layout::of(cx, module)?,
            types: Types::default(),
            groups: Groups::default(),
            metadata: Metadata::default(),
            intrinsics: Declarations::default(),
            symbols: ops.iter().filter_map(|&op| Some((op.string(cx, "sym_name")?, op))).collect(),
            comdats: HashMap::default(),
            comdat_lines: Default::default(),
            symbol_tables: Default::default(),
            shared_constants: HashMap::default(),
        };
        writer.write(&ops)
    })
}

impl Writer<'_> {
    pub(crate) fn symbol(&self, reference: Attribute) -> Result<Op> {
        let found = reference.as_flat_symbol_ref(self.cx).and_then(|name| self.symbols.get(name.bytes(self.cx)));
        found.copied().ok_or_else(|| Error::new(message!(self.cx, "the module has no symbol {}", reference)))
    }

    pub(crate) fn symbol_name(&self, reference: Attribute) -> Result<String> {
        self.own_name(self.symbol(reference)?)
    }

    pub(crate) fn own_name(&self, symbol: Op) -> Result<String> {
        match symbol.string(self.cx, "sym_name").unwrap_or_default() {
            // LLVM numbers the globals that have no name, and only one can have the empty name here.
            [] => Ok("@0".into()),
            own => name('@', own),
        }
    }

    fn write(&mut self, ops: &[Op]) -> Result<String> {
        let cx = self.cx;
        let sections: [&[&str]; 4] =
            [&["mlir.global"], &["mlir.global_ctors", "mlir.global_dtors"], &["mlir.alias"], &["mlir.ifunc"]];
        for &op in ops {
            at(cx, op, || {
                let is_known = sections.iter().any(|section| section.contains(&opcode(cx, op)))
                    || matches!(opcode(cx, op), "func" | "comdat" | "linker_options" | "module_flags");
                if is_known { refuse_target_attributes(cx, op) } else { Err(untranslatable(cx, op)) }
            })?;
        }
        let named = |name: &'static str| ops.iter().copied().filter(move |&op| opcode(cx, op) == name);
        let (mut variables, mut aliases, mut ifuncs, mut functions): (String, String, String, String) =
            Default::default();
        named("mlir.global").try_for_each(|op| at(cx, op, || self.write_variable(&mut variables, op)))?;
        self.write_structors(&mut variables, ops)?;
        named("mlir.alias").try_for_each(|op| at(cx, op, || self.write_alias(&mut aliases, op)))?;
        named("mlir.ifunc").try_for_each(|op| at(cx, op, || self.write_ifunc(&mut ifuncs, op)))?;
        named("func").try_for_each(|op| at(cx, op, || self.write_function(&mut functions, op)))?;
        self.write_intrinsic_declarations(&mut functions);
        let named_metadata = self.named_metadata(ops)?;

        let mut nodes = Numbering::new(self.metadata.len());
        for text in [&variables, &named_metadata, &functions] {
            self.metadata.number(text, &mut nodes);
        }
        let mut groups = self.groups.numbering();
        let (node_lines, group_lines) = (self.metadata.lines(&nodes), self.groups.lines(&groups));
        let mut out = self.header();
        out.reserve(variables.len() + functions.len() + node_lines.len());
        let mut seen = HashSet::default();
        let comdats = self.comdat_lines.iter().flatten().map(|line| &**line).filter(|&line| seen.insert(line));
        let (types, comdats) = (self.types.definitions.concat(), comdats.collect::<Vec<_>>().join("\n"));
        let functions = functions.strip_prefix('\n').unwrap_or_default();
        for part in
            [&types, &comdats, &variables, &aliases, &ifuncs, functions, &group_lines, &named_metadata, &node_lines]
        {
            out.push_str(when(!part.is_empty(), "\n"));
            for (text, mark) in split_at_marks(part) {
                out.push_str(text);
                if let Some(index) = mark {
                    put!(out, "{}", if text.ends_with('!') { &mut nodes } else { &mut groups }.number(index));
                }
            }
        }
        Ok(out)
    }

    fn header(&self) -> String {
        let (cx, module) = (self.cx, self.module);
        let mut out = String::from("; ModuleID = 'LLVMDialectModule'\nsource_filename = \"LLVMDialectModule\"\n");
        if !self.layout.text.is_empty() {
            put!(out, "target datalayout = {}\n", Quoted(&self.layout.text));
        }
        if let Some(triple) = module.string(cx, "llvm.target_triple").filter(|triple| !triple.is_empty()) {
            put!(out, "target triple = {}\n", Quoted(triple));
        }
        let texts = module.list(cx, "llvm.module_asm").iter().filter_map(|text| text.as_bytes(cx));
        for (index, line) in texts.flat_map(|text| text.split_inclusive(|&byte| byte == b'\n')).enumerate() {
            put!(out, "{}module asm {}\n", when(index == 0, "\n"), Quoted(line.strip_suffix(b"\n").unwrap_or(line)));
        }
        out
    }
}

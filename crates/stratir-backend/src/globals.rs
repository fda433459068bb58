//! Global variables, aliases, ifuncs, comdats and the lists of constructors.

use stratir_dialects::llvm::{Comdat, Linkage, UnnamedAddr, Visibility};

use crate::attributes::{Attributes, alignment};
use crate::constants::{Constant, Kind};
use crate::prelude::*;
use crate::types::in_space;

pub(crate) fn linkage(cx: &Context, global: Op) -> Linkage {
    global.read::<Linkage>(cx, "linkage").unwrap_or(Linkage::External)
}

/// How a global is linked and who sees it, with a space after each word.
pub(crate) fn linkage_words(cx: &Context, global: Op) -> String {
    let linkage = linkage(cx, global);
    let is_local = matches!(linkage, Linkage::Internal | Linkage::Private);
    let visibility = global.read::<Visibility>(cx, "visibility_").map_or("", Visibility::keyword);
    let implies_dso_local = is_local || !visibility.is_empty() && linkage != Linkage::ExternWeak;
    format!(
        "{}{}{}",
        Word(when(linkage != Linkage::External, linkage.keyword())),
        when(global.flag(cx, "dso_local") && !implies_dso_local, "dso_local "),
        Word(when(!is_local, visibility))
    )
}

pub(crate) fn unnamed_addr(cx: &Context, global: Op) -> &'static str {
    global.read::<UnnamedAddr>(cx, "unnamed_addr").map_or("", UnnamedAddr::keyword)
}

impl Writer<'_> {
    /// All that comes before the keyword that says what kind of global it is.
    fn write_start(&self, out: &mut String, global: Op, is_declaration: bool) -> Result<()> {
        let cx = self.cx;
        put!(
            out,
            "{} = {}{}{}{}",
            self.own_name(global)?,
            when(is_declaration && linkage(cx, global) == Linkage::External, "external "),
            linkage_words(cx, global),
            when(global.flag(cx, "thread_local_"), "thread_local "),
            Word(unnamed_addr(cx, global))
        );
        Ok(())
    }

    /// The section, the comdat and the alignment of a function or a variable, each after `separator`.
    pub(crate) fn write_placement(&mut self, out: &mut String, global: Op, separator: &str) -> Result<()> {
        let cx = self.cx;
        if let Some(section) = global.string(cx, "section").filter(|section| !section.is_empty()) {
            put!(out, "{separator}section {}", Quoted(section));
        }
        if let Some(reference) = global.field(cx, "comdat") {
            let selector = self.symbol_tables.lookup_in(cx, self.module, reference);
            let selector = selector.ok_or_else(|| Error::new("expected comdat symbol"))?;
            let comdat = name('$', selector.string(cx, "sym_name").unwrap_or_default())?;
            if self.comdats.insert(comdat.clone(), selector).is_some_and(|other| other != selector) {
                let fault = "comdat selection symbols must be unique even in different comdat regions";
                return Err(selector.error(cx, fault));
            }
            let kind = selector.read::<Comdat>(cx, "comdat").map_or("", Comdat::keyword);
            self.comdat_lines[usize::from(!global.is::<llvm::FuncOp>(cx))].push(format!("{comdat} = comdat {kind}\n"));
            put!(out, "{separator}comdat");
            if selector.string(cx, "sym_name") != global.string(cx, "sym_name") {
                put!(out, "({comdat})");
            }
        }
        if let Some(bytes) = global.number(cx, "alignment").filter(|&bytes| bytes != 0) {
            put!(out, "{separator}align {}", alignment(bytes)?);
        }
        Ok(())
    }

    pub(crate) fn write_variable(&mut self, out: &mut String, global: Op) -> Result<()> {
        let cx = self.cx;
        let ty = type_field(cx, global, "global_type")?;
        let value = match global.field(cx, "value") {
            Some(value) => Some(self.attribute_constant(value, ty)?),
            None => global.region(cx, 0).entry_block(cx).map(|block| self.initializer(block)).transpose()?,
        };
        let value = match linkage(cx, global) {
            Linkage::External => value,
            Linkage::ExternWeak => None,
            _ => Some(value.unwrap_or(Constant { ty, kind: Kind::Undef })),
        };
        self.write_start(out, global, value.is_none())?;
        put!(
            out,
            "{}{}{} {}",
            Word(in_space(global.number(cx, "addr_space").unwrap_or(0)).trim_start()),
            when(global.flag(cx, "externally_initialized"), "externally_initialized "),
            if global.flag(cx, "constant") { "constant" } else { "global" },
            self.ty(ty)?
        );
        if let Some(value) = value {
            out.push(' ');
            self.write_constant(out, &value)?;
        }
        self.write_placement(out, global, ", ")?;
        for &expression in global.list(cx, "dbg_exprs") {
            put!(out, ", !dbg {}", self.global_variable_node(expression)?);
        }
        let mut attributes = Attributes::default();
        attributes.add_listed(cx, global, "target_specific_attrs")?;
        put!(out, "{}\n", self.groups.of_global(&attributes.group_text()));
        Ok(())
    }

    pub(crate) fn write_alias(&mut self, out: &mut String, alias: Op) -> Result<()> {
        let cx = self.cx;
        let block = alias.region(cx, 0).entry_block(cx).ok_or_else(|| Error::new("an alias needs an aliasee"))?;
        let aliasee = self.initializer(block)?;
        let mut text = String::new();
        self.write_constant(&mut text, &aliasee)?;
        self.write_start(out, alias, false)?;
        put!(out, "alias {}, ", self.ty(type_field(cx, alias, "alias_type")?)?);
        // An expression says its own type.
        if text.starts_with('@') {
            put!(out, "{} ", self.ty(aliasee.ty)?);
        }
        put!(out, "{text}\n");
        Ok(())
    }

    pub(crate) fn write_ifunc(&mut self, out: &mut String, ifunc: Op) -> Result<()> {
        let cx = self.cx;
        self.write_start(out, ifunc, false)?;
        let (ty, resolver) = (self.ty(type_field(cx, ifunc, "i_func_type")?)?, ifunc.required(cx, "resolver")?);
        put!(out, "ifunc {ty}, ptr{} {}\n", in_space(self.layout.program_space), self.symbol_name(resolver)?);
        Ok(())
    }

    /// Gathers the constructors in one array and the destructors in another.
    pub(crate) fn write_structors(&mut self, out: &mut String, ops: &[Op]) -> Result<()> {
        let cx = self.cx;
        let pointer = format!("ptr{}", in_space(self.layout.program_space));
        let entry_type = format!("{{ i32, {pointer}, ptr }}");
        for (kind, field) in [("mlir.global_ctors", "ctors"), ("mlir.global_dtors", "dtors")] {
            let lists: Vec<_> = ops.iter().copied().filter(|&op| opcode(cx, op) == kind).collect();
            let mut entries = Vec::new();
            for &op in &lists {
                let (priorities, data) = (op.list(cx, "priorities"), op.list(cx, "data"));
                for ((&function, priority), &data) in op.list(cx, field).iter().zip(priorities).zip(data) {
                    let name = |symbol| at(cx, op, || self.symbol_name(symbol));
                    let data = if data.is::<llvm::ZeroAttr>(cx) { "null".into() } else { name(data)? };
                    let priority = priority.as_i64(cx).unwrap_or(0);
                    entries
                        .push(format!("{entry_type} {{ i32 {priority}, {pointer} {}, ptr {data} }}", name(function)?));
                }
            }
            if !lists.is_empty() {
                let value =
                    if entries.is_empty() { "zeroinitializer".into() } else { format!("[{}]", entries.join(", ")) };
                put!(out, "@llvm.global_{field} = appending global [{} x {entry_type}] {value}\n", entries.len());
            }
        }
        Ok(())
    }
}

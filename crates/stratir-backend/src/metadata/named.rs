//! The named metadata of a module: its flags, compile units and notes for the linker.

use stratir_dialects::llvm::ProfileSummaryFormatKind;

use super::{string, tuple_text};
use crate::prelude::*;

const VERSION_KEY: &[u8] = b"Debug Info Version";
const CODE_VIEW_KEY: &[u8] = b"CodeView";

/// The numbers of a `#llvm.profile_summary`, and LLVM's names for them.
const TOTALS: [(&str, &str); 7] = [
    ("total_count", "TotalCount"),
    ("max_count", "MaxCount"),
    ("max_internal_count", "MaxInternalCount"),
    ("max_function_count", "MaxFunctionCount"),
    ("num_counts", "NumCounts"),
    ("num_functions", "NumFunctions"),
    ("is_partial_profile", "IsPartialProfile"),
];

fn i64_operand(cx: &Context, attribute: Attribute, field: &str) -> Option<String> {
    attribute.number(cx, field).map(|number| format!("i64 {}", number as i64))
}

impl Writer<'_> {
    /// A line for each name that has nodes. `ops` are those of the module.
    pub(crate) fn named_metadata(&mut self, ops: &[Op]) -> Result<String> {
        let (cx, module) = (self.cx, self.module);
        let strings = |list: &[Attribute]| list.iter().filter_map(|it| it.as_bytes(cx)).map(string).collect::<Vec<_>>();
        let mut lists = vec![("llvm.dbg.cu", self.finish_compile_units())];
        for name in ["llvm.ident", "llvm.commandline"] {
            lists.push((
                name,
                module.string(cx, name).map(|text| self.metadata.tuple([string(text)])).into_iter().collect(),
            ));
        }
        let libraries = strings(module.list(cx, "llvm.dependent_libraries")).into_iter();
        lists.push(("llvm.dependent-libraries", libraries.map(|library| self.metadata.tuple([library])).collect()));
        let options = ops.iter().filter(|op| op.is::<llvm::LinkerOptionsOp>(cx));
        let options = options.map(|op| self.metadata.tuple(strings(op.list(cx, "options")))).collect();
        lists.extend([("llvm.linker.options", options), ("llvm.module.flags", self.module_flags(ops)?)]);
        let lists = lists.into_iter().filter(|(_, nodes)| !nodes.is_empty());
        Ok(lists.map(|(name, nodes)| format!("!{name} = {}\n", tuple_text(nodes))).collect())
    }

    fn module_flags(&mut self, ops: &[Op]) -> Result<Vec<Node>> {
        let (cx, mut nodes, mut keys) = (self.cx, Vec::new(), HashSet::default());
        for &op in ops.iter().filter(|op| op.is::<llvm::ModuleFlagsOp>(cx)) {
            for &flag in op.list(cx, "flags") {
                let key = flag.string(cx, "key").unwrap_or_default();
                let value = at(cx, op, || self.flag_value(flag.required(cx, "value")?))?;
                let behavior = format!("i32 {}", flag.number(cx, "behavior").unwrap_or(0));
                nodes.push(self.metadata.tuple([behavior, string(key), value]));
                keys.insert(key);
            }
        }
        // Without the first, LLVM discards debug information. The second picks the format that Windows reads.
        let triple = String::from_utf8_lossy(self.module.string(cx, "llvm.target_triple").unwrap_or_default());
        let is_msvc = triple.contains("-windows-msvc") || triple.ends_with("-windows") || triple.ends_with("-win32");
        for (key, value, is_wanted) in [(VERSION_KEY, "i32 3", true), (CODE_VIEW_KEY, "i32 1", is_msvc)] {
            if is_wanted && !keys.contains(key) {
                nodes.push(self.metadata.tuple(["i32 2", &string(key), value]));
            }
        }
        Ok(nodes)
    }

    fn flag_value(&mut self, value: Attribute) -> Result<String> {
        let cx = self.cx;
        Ok(match value.kind(cx) {
            AttributeKind::String { bytes, .. } => string(bytes),
            AttributeKind::Integer { value, .. } => format!("i32 {}", value.low_word() as i32),
            AttributeKind::Array(calls) => {
                let calls: Vec<_> = calls.iter().map(|&call| self.profiled_call(call)).collect::<Result<_>>()?;
                let node = self.metadata.reserve();
                self.metadata.define(node, &format!("distinct {}", tuple_text(calls)));
                node.to_string()
            }
            _ => self.profile_summary(value)?.to_string(),
        })
    }

    fn profiled_call(&mut self, call: Attribute) -> Result<Node> {
        let cx = self.cx;
        let function = |field| match call.field(cx, field) {
            Some(symbol) => self.symbol_name(symbol).map(|name| format!("ptr {name}")),
            None => Ok("null".into()),
        };
        let items = [function("from")?, function("to")?].into_iter().chain(i64_operand(cx, call, "count"));
        Ok(self.metadata.tuple(items))
    }

    fn profile_summary(&mut self, summary: Attribute) -> Result<Node> {
        let cx = self.cx;
        let format =
            summary.read::<ProfileSummaryFormatKind>(cx, "format").map_or("", ProfileSummaryFormatKind::keyword);
        let mut pairs = vec![("ProfileFormat", string(format))];
        pairs.extend(TOTALS.iter().filter_map(|&(field, name)| Some((name, i64_operand(cx, summary, field)?))));
        if let Some(ratio) = summary.field(cx, "partial_profile_ratio").and_then(|ratio| ratio.as_ap_float(cx)) {
            let double = stratir_core::FloatKind::F64;
            let kind = crate::constants::Kind::Float(ApFloat::from_f64(double, ratio.to_f64()));
            let ratio = crate::constants::Constant { ty: Type::float(cx, double), kind };
            pairs.push(("PartialProfileRatio", self.typed_constant(&ratio)?));
        }
        let numbers = |detail| {
            ["cut_off", "min_count", "num_counts"].into_iter().filter_map(move |it| i64_operand(cx, detail, it))
        };
        let details: Vec<_> =
            summary.list(cx, "detailed_summary").iter().map(|&it| self.metadata.tuple(numbers(it))).collect();
        pairs.push(("DetailedSummary", self.metadata.tuple(details).to_string()));
        let pairs: Vec<_> = pairs.into_iter().map(|(name, value)| self.metadata.tuple([string(name), value])).collect();
        Ok(self.metadata.tuple(pairs))
    }
}

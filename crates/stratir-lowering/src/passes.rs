//! The passes that run one conversion to the llvm dialect.

use stratir_core::{Ir, Op, Result};
use stratir_passes::conversion::reconcile_unrealized_casts;
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRegistry, PassRun};

use crate::support::{AddPatterns, LlvmTypes, Lowering, llvm_target};
use crate::{func, memref};

/// The dialects that `convert-to-llvm` lowers.
pub(crate) const DIALECTS: &[(&str, AddPatterns)] = &[
    // A dialect's line is `("name", name::add_patterns)`.
    ("arith", crate::arith::add_patterns),
    ("cf", crate::cf::add_patterns),
    ("complex", crate::complex::add_patterns),
    ("func", func::add_patterns),
    ("vector", crate::vector::add_patterns),
    ("memref", memref::add_patterns),
    ("index", crate::index::add_patterns),
    ("math", crate::math::add_patterns),
    ("ub", crate::ub::add_patterns),
];

/// Adds the lowering passes, under MLIR's names.
pub fn register_passes(registry: &mut PassRegistry) {
    crate::expand_memref::register_passes(registry);
    crate::vector::register_passes(registry);
    crate::scalar_passes::register(registry);
    registry.add(crate::LowerToLlvm::default);
    registry.add(ConvertFuncToLlvm::default).add(ConvertToLlvm::default).add(|| {
        PassInfo::new("reconcile-unrealized-casts", "Remove conversion casts that cancel out or are unused")
            .with_display_name("ReconcileUnrealizedCastsPass")
            .with_body(|ir, root, _| Ok(reconcile_unrealized_casts(ir, root)?.into()))
    });
    registry.add(memref::FinalizeMemRefToLlvm::default);
}

pub(crate) fn index_bitwidth_option(options: &mut Options, value: &mut u32) {
    options.add("index-bitwidth", "How many bits an index has, or 0 to ask the data layout", value);
}

#[derive(Clone, Debug, Default)]
struct ConvertFuncToLlvm {
    index_bitwidth: u32,
    bare_pointers: bool,
}

impl Pass for ConvertFuncToLlvm {
    fn info(&self) -> PassInfo {
        PassInfo::new("convert-func-to-llvm", "Lower functions, calls and returns to the llvm dialect")
            .with_display_name("ConvertFuncToLLVMPass")
            .on("builtin.module")
    }

    fn options(&mut self, options: &mut Options) {
        index_bitwidth_option(options, &mut self.index_bitwidth);
        options.add("use-bare-ptr-memref-call-conv", "Pass each memref as one pointer", &mut self.bare_pointers);
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let types = LlvmTypes { bare_pointers: self.bare_pointers, ..LlvmTypes::at(ir, root, self.index_bitwidth)? };
        Ok(Lowering::new(types).apply(ir, root, &llvm_target(), func::add_patterns)?.into())
    }
}

#[derive(Clone, Debug)]
struct ConvertToLlvm {
    allow_pattern_rollback: bool,
    is_dynamic: bool,
    dialects: Vec<String>,
}

impl Default for ConvertToLlvm {
    fn default() -> Self {
        Self { allow_pattern_rollback: true, is_dynamic: false, dialects: Vec::new() }
    }
}

impl Pass for ConvertToLlvm {
    fn info(&self) -> PassInfo {
        PassInfo::new("convert-to-llvm", "Lower all ops that map straight to the llvm dialect")
            .with_display_name("ConvertToLLVMPass")
    }

    fn options(&mut self, options: &mut Options) {
        options
            .add(
                "allow-pattern-rollback",
                "Accepted for compatibility: nothing is undone",
                &mut self.allow_pattern_rollback,
            )
            .add("dynamic", "Accepted for compatibility: the data layout always counts", &mut self.is_dynamic)
            .add("filter-dialects", "Lower only these dialects", &mut self.dialects);
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        if let Some(name) = self.dialects.iter().find(|name| DIALECTS.iter().all(|(known, _)| known != name)) {
            return Err(root.error(ir, format!("dialect does not implement ConvertToLLVMPatternInterface: {name}")));
        }
        let is_chosen = |name: &str| self.dialects.is_empty() || self.dialects.iter().any(|chosen| chosen == name);
        let changed = Lowering::new(LlvmTypes::at(ir, root, 0)?).apply(ir, root, &llvm_target(), |patterns| {
            DIALECTS.iter().filter(|(name, _)| is_chosen(name)).for_each(|(_, add)| add(patterns));
        });
        Ok(changed?.into())
    }
}

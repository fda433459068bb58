//! The passes that lower one dialect of scalar ops. They differ only in their patterns, target and options.

use stratir_core::{Ir, Op, Result};
use stratir_passes::conversion::ConversionTarget;
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRegistry, PassRun};

use crate::complex::{self, Range};
use crate::passes::index_bitwidth_option;
use crate::support::{LlvmTypes, Lowering, Patterns, llvm_target};
use crate::{arith, cf, index, math, ub};

#[derive(Clone)]
struct ScalarPass {
    info: PassInfo,
    target: fn() -> ConversionTarget<'static>,
    add_patterns: fn(&Self, &mut Patterns<'_>),
    add_options: fn(&mut Self, &mut Options),
    index_bitwidth: u32,
    approximates_log1p: bool,
    range: Range,
}

impl ScalarPass {
    /// A pass to the llvm dialect whose only option is `index-bitwidth`.
    fn new(names: [&'static str; 2], summary: &'static str, add_patterns: fn(&Self, &mut Patterns<'_>)) -> Self {
        Self {
            info: PassInfo::new(names[0], summary).with_display_name(names[1]),
            target: llvm_target,
            add_patterns,
            add_options: |pass, options| index_bitwidth_option(options, &mut pass.index_bitwidth),
            index_bitwidth: 0,
            approximates_log1p: true,
            range: Range::Basic,
        }
    }

    fn on_modules(self) -> Self {
        Self { info: self.info.on("builtin.module"), ..self }
    }
}

impl Pass for ScalarPass {
    fn info(&self) -> PassInfo {
        self.info.clone()
    }

    fn options(&mut self, options: &mut Options) {
        (self.add_options)(self, options);
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let lowering = Lowering::new(LlvmTypes::at(ir, root, self.index_bitwidth)?);
        Ok(lowering.apply(ir, root, &(self.target)(), |patterns| (self.add_patterns)(self, patterns))?.into())
    }
}

fn llvm_target_without(dialect: &str) -> ConversionTarget<'static> {
    let mut target = llvm_target();
    target.illegal_dialect(dialect);
    target
}

pub(crate) fn register(registry: &mut PassRegistry) {
    let passes = [
        ScalarPass::new(
            ["convert-arith-to-llvm", "ArithToLLVMConversionPass"],
            "Lower arith to the llvm dialect",
            |_, patterns| arith::add_patterns(patterns),
        ),
        ScalarPass::new(
            ["convert-ub-to-llvm", "UBToLLVMConversionPass"],
            "Lower ub to the llvm dialect",
            |_, patterns| ub::add_patterns(patterns),
        ),
        ScalarPass {
            target: || llvm_target_without("index"),
            ..ScalarPass::new(
                ["convert-index-to-llvm", "ConvertIndexToLLVMPass"],
                "Lower index to the llvm dialect",
                |_, patterns| index::add_patterns(patterns),
            )
        },
        ScalarPass {
            target: || {
                let mut target = llvm_target_without("cf");
                target.legal_otherwise_if(|_, _| true);
                target
            },
            ..ScalarPass::new(
                ["convert-cf-to-llvm", "ConvertControlFlowToLLVMPass"],
                "Lower branches and assertions to the llvm dialect",
                |_, patterns| cf::add_patterns(patterns),
            )
            .on_modules()
        },
        ScalarPass {
            add_options: |pass, options| {
                options.add("approximate-log1p", "Lower log1p(x) to log(1 + x)", &mut pass.approximates_log1p);
            },
            ..ScalarPass::new(
                ["convert-math-to-llvm", "ConvertMathToLLVMPass"],
                "Lower math to LLVM's intrinsics",
                |pass, patterns| math::add_patterns_with(patterns, pass.approximates_log1p),
            )
        },
        ScalarPass {
            target: math::libm::target,
            add_options: |_, _| {},
            ..ScalarPass::new(
                ["convert-math-to-libm", "ConvertMathToLibmPass"],
                "Lower math to calls of the C library",
                |_, patterns| math::libm::add_patterns(patterns),
            )
            .on_modules()
        },
        ScalarPass {
            target: || llvm_target_without("complex"),
            add_options: |pass, options| pass.range.add_option(options),
            ..ScalarPass::new(
                ["convert-complex-to-llvm", "ConvertComplexToLLVMPass"],
                "Lower the basic ops of complex to the llvm dialect",
                |pass, patterns| complex::add_patterns_with(patterns, pass.range),
            )
        },
        ScalarPass {
            target: complex::standard::target,
            add_options: |pass, options| pass.range.add_option(options),
            range: Range::Improved,
            ..ScalarPass::new(
                ["convert-complex-to-standard", "ConvertComplexToStandardPass"],
                "Rewrite ops of complex as arith and math on the two parts",
                |pass, patterns| complex::standard::add_patterns(patterns, pass.range),
            )
        },
    ];
    for pass in passes {
        registry.add(move || pass.clone());
    }
    registry.add(arith::expand::ArithExpand::default);
}

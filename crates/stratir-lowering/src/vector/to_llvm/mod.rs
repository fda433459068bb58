//! Conversion of the `vector` ops that LLVM has instructions for. A vector of several dimensions is an array of rows.

mod elements;
mod memory;
mod print;
mod reduction;

use stratir_core::{Ir, Op, Result};
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRun};

use super::rewrite::{self, ContractionStrategy, LaneNumbers, TransposeStrategy};
use crate::support::{LlvmTypes, Lowering, Patterns, llvm_target};

/// The choices that the conversion patterns depend on.
#[derive(Clone, Copy, Debug, Default)]
struct Choices {
    reassociates: bool,
    has_narrow_indices: bool,
    aligns_to_vector: bool,
}

/// Adds the patterns for the ops on rows. It takes `convert-vector-to-llvm` to unroll the others.
pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    add_chosen_patterns(patterns, Choices::default());
}

fn add_chosen_patterns(patterns: &mut Patterns<'_>, choices: Choices) {
    elements::add_patterns(patterns, choices.has_narrow_indices);
    memory::add_patterns(patterns, choices.aligns_to_vector);
    reduction::add_patterns(patterns, choices.reassociates);
    patterns.add(print::print);
}

/// MLIR's options for the dialects of particular processors.
const TARGET_OPTIONS: [&str; 6] =
    ["enable-amx", "enable-arm-neon", "enable-arm-sve", "enable-arm-i8mm", "enable-arm-bf16", "enable-x86vector"];

/// The `convert-vector-to-llvm` pass.
#[derive(Clone, Debug)]
pub(super) struct ConvertVectorToLlvm {
    choices: Choices,
    targets: [bool; TARGET_OPTIONS.len()],
    contraction: ContractionStrategy,
    transpose: TransposeStrategy,
}

impl Default for ConvertVectorToLlvm {
    fn default() -> Self {
        Self {
            choices: Choices { has_narrow_indices: true, ..Choices::default() },
            targets: Default::default(),
            contraction: ContractionStrategy::default(),
            transpose: TransposeStrategy::default(),
        }
    }
}

impl Pass for ConvertVectorToLlvm {
    fn info(&self) -> PassInfo {
        PassInfo::new("convert-vector-to-llvm", "Unroll vector ops into rows, and lower those to the llvm dialect")
            .with_display_name("ConvertVectorToLLVMPass")
    }

    fn options(&mut self, options: &mut Options) {
        let contractions = [
            ("dot", ContractionStrategy::Dot),
            ("llvmintr", ContractionStrategy::Intrinsic),
            ("outerproduct", ContractionStrategy::OuterProduct),
            ("parallelarith", ContractionStrategy::Elementwise),
        ];
        let transposes = [
            ("eltwise", TransposeStrategy::Elementwise),
            ("llvmintr", TransposeStrategy::Intrinsic),
            ("shuffle1d", TransposeStrategy::Shuffle),
            ("shuffle16x16", TransposeStrategy::Shuffle),
        ];
        let Choices { reassociates, has_narrow_indices, aligns_to_vector } = &mut self.choices;
        options
            .add("reassociate-fp-reductions", "Let LLVM reorder sums and products of floats", reassociates)
            .add("force-32bit-vector-indices", "Assume that the sizes of masks fit in 32 bits", has_narrow_indices)
            .add("use-vector-alignment", "Assume that memory is aligned for whole vectors", aligns_to_vector)
            .choice("vector-contract-lowering", "What contractions become", &mut self.contraction, &contractions)
            .choice("vector-transpose-lowering", "What transposes become", &mut self.transpose, &transposes);
        for (name, is_on) in TARGET_OPTIONS.iter().zip(&mut self.targets) {
            options.add(name, "Not supported: there is no such dialect", is_on);
        }
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        if let Some((name, _)) = TARGET_OPTIONS.iter().zip(self.targets).find(|&(_, is_on)| is_on) {
            return Err(root.error(ir, format!("'{name}' is not supported: there is no dialect for that processor")));
        }
        let numbers = if self.choices.has_narrow_indices { LaneNumbers::Narrow } else { LaneNumbers::Wide };
        let mut patterns = rewrite::folds();
        rewrite::add_unrolling(&mut patterns, self.contraction, self.transpose, numbers);
        let has_unrolled = super::apply(ir, root, &patterns)?;
        let mut target = llvm_target();
        target.legal_dialect("arith").legal_dialect("memref");
        let lowering = Lowering::new(LlvmTypes::at(ir, root, 0)?);
        let has_converted =
            lowering.apply(ir, root, &target, |patterns| add_chosen_patterns(patterns, self.choices))?;
        Ok((has_unrolled || has_converted).into())
    }
}

//! The table of ops.

use stratir_core::define::*;
use stratir_core::interfaces::{ConditionallySpeculatable, InliningRules, LoopLike, RegionBranch, RegionTerminator};
use stratir_passes::mending::Mendable;

use super::canonicalize::{self, conditional, for_loop, parallel, simplify_results, tensors, while_loop};
use super::syntax::{self, SwitchCases};
use super::verify;
use crate::common::destination::DestinationStyle;
use crate::common::region_branch::simplify_forwarded_values;

/// An attribute that says which processors of a device run a dimension of an `scf.forall`.
pub trait DeviceMapping {
    /// Whether it only limits which units take part, and so belongs to no dimension.
    fn is_mask(&self) -> bool {
        false
    }
}

impl Interface for dyn DeviceMapping {}

stratir_core::attr_constraint! {
    /// An array of [`DeviceMapping`] attributes.
    pub DeviceMappingArrayAttr: ArrayAttr = "Device Mapping array attribute"
        where |cx, elements| elements.iter().all(|element| element.interface::<dyn DeviceMapping>(cx).is_some());
}

stratir_core::dialect! {
    /// Structured control flow: loops and conditionals with regions in place of branches.
    dialect scf { extensions: [InliningRules::ALL] }

    /// Ends the first region of an `scf.while`: goes on to the second if the condition holds, else leaves the loop.
    op condition => ConditionOp {
        operands { condition: I1, args: variadic AnyType }
        traits { HasParent(&["scf.while"]), dyn RegionTerminator, Pure, Terminator }
        format: "`(` $condition `)` attr-dict ($args^ `:` type($args))?"
    }

    /// Runs its region once. The region may have many blocks, even where the enclosing one may not.
    op execute_region => ExecuteRegionOp {
        attributes { no_inline: UnitAttr }
        results { results: variadic AnyType }
        regions { region: AnyRegion }
        traits { dyn RegionBranch, RecursiveMemoryEffects }
        parse: syntax::parse_execute_region
        print: syntax::print_execute_region
        verify: verify::execute_region
        canonicalize: [canonicalize::inline_region, simplify_results]
    }

    /// Counts from a lower bound up to an excluded upper bound, carrying values from each iteration to the next.
    op for => ForOp {
        operands {
            lowerBound: AnySignlessIntegerOrIndex,
            upperBound: AnySignlessIntegerOrIndex,
            step: AnySignlessIntegerOrIndex,
            initArgs: variadic AnyType
        }
        attributes { unsignedCmp: UnitAttr }
        results { results: variadic AnyType }
        regions { region: SizedRegion(1) }
        traits {
            AutomaticAllocationScope, SingleBlockImplicitTerminator("scf.yield"), dyn LoopLike,
            AllTypesMatch(lowerBound, upperBound, step), dyn ConditionallySpeculatable, dyn RegionBranch,
            RecursiveMemoryEffects
        }
        parse: syntax::parse_for
        print: syntax::print_for
        verify: verify::for_loop
        verify_regions: verify::for_body
        canonicalize: [for_loop::remove_trivial_loop, tensors::carry_cast_source, for_loop::simplify_carried_values]
    }

    /// Runs its body for each point of a grid, in parallel. The iterations write slices of shared tensors.
    op forall => ForallOp {
        operands {
            dynamicLowerBound: variadic Index,
            dynamicUpperBound: variadic Index,
            dynamicStep: variadic Index,
            outputs: variadic AnyRankedTensor
        }
        attributes {
            staticLowerBound: DenseI64ArrayAttr,
            staticUpperBound: DenseI64ArrayAttr,
            staticStep: DenseI64ArrayAttr,
            mapping: optional DeviceMappingArrayAttr
        }
        results { results: variadic AnyType }
        regions { region: SizedRegion(1) }
        traits {
            AutomaticAllocationScope, dyn LoopLike, RecursiveMemoryEffects,
            SingleBlockImplicitTerminator("scf.forall.in_parallel"), dyn RegionBranch, dyn DestinationStyle
        }
        parse: syntax::parse_forall
        print: syntax::print_forall
        verify: verify::forall
        canonicalize: [
            tensors::share_cast_sources, parallel::make_bounds_static, parallel::remove_idle_outputs,
            parallel::remove_trivial_grid_dimensions
        ]
    }

    /// Ends the body of an `scf.forall`, and holds the ops that write one iteration's part of the shared tensors.
    op "forall.in_parallel" => InParallelOp {
        regions { region: SizedRegion(1) }
        traits { Pure, Terminator, HasParent(&["scf.forall"]), NoTerminator, SingleBlock, HasOnlyGraphRegion }
        parse: syntax::parse_in_parallel
        print: syntax::print_in_parallel
        verify: verify::in_parallel
    }

    /// Runs its first region if the condition holds, else its second, which may be empty if there are no results.
    op if => IfOp {
        operands { condition: I1 }
        results { results: variadic AnyType }
        regions { thenRegion: SizedRegion(1), elseRegion: MaxSizedRegion(1) }
        traits {
            dyn RegionBranch, SingleBlockImplicitTerminator("scf.yield"), RecursiveMemoryEffects,
            RecursivelySpeculatable, NoRegionArguments
        }
        parse: syntax::parse_if
        print: syntax::print_if
        verify: verify::conditional
        fold: conditional::fold_negated_condition
        canonicalize: [
            conditional::merge_with_previous, conditional::merge_with_nested, conditional::propagate_condition,
            conditional::select_outer_values, conditional::remove_empty_else, conditional::select_constant_branch,
            conditional::yield_condition, simplify_results
        ]
    }

    /// Runs the region of the case that equals an index, or else the default region.
    op index_switch => IndexSwitchOp {
        operands { arg: Index }
        attributes { cases: DenseI64ArrayAttr }
        results { results: variadic AnyType }
        regions { defaultRegion: SizedRegion(1), caseRegions: variadic SizedRegion(1) }
        traits { RecursiveMemoryEffects, SingleBlockImplicitTerminator("scf.yield"), dyn RegionBranch }
        format: "$arg attr-dict (`->` type($results)^)? custom<SwitchCases>($cases, $caseRegions) `\n` `` `default` \
                 $defaultRegion"
        verify: verify::index_switch
        canonicalize: [canonicalize::select_constant_case, simplify_results]
    }

    /// A nest of loops whose iterations may run in any order, and may reduce values to its results.
    op parallel => ParallelOp {
        operands {
            lowerBound: variadic Index, upperBound: variadic Index, step: variadic Index, initVals: variadic AnyType
        }
        results { results: variadic AnyType }
        regions { region: SizedRegion(1) }
        traits {
            AutomaticAllocationScope, dyn LoopLike, dyn Mendable, RecursiveMemoryEffects, dyn RegionBranch,
            SingleBlockImplicitTerminator("scf.reduce")
        }
        parse: syntax::parse_parallel
        print: syntax::print_parallel
        verify: verify::parallel
        canonicalize: [parallel::remove_trivial_dimensions, parallel::merge_with_nested]
    }

    /// Ends the body of an `scf.parallel`. Each operand has a region that combines two values of its type.
    op reduce => ReduceOp {
        operands { values: variadic AnyType }
        regions { reductions: variadic SizedRegion(1) }
        traits { Terminator, HasParent(&["scf.parallel"]), RecursiveMemoryEffects, dyn RegionTerminator }
        format: "(`(` $values^ `:` type($values) `)`)? $reductions attr-dict"
        verify_regions: verify::reductions
    }

    /// Gives the combined value of a region of `scf.reduce`.
    op "reduce.return" => ReduceReturnOp {
        operands { result: AnyType }
        traits { HasParent(&["scf.reduce"]), Pure, Terminator }
        format: "$result attr-dict `:` type($result)"
        verify: verify::reduce_return
    }

    /// A loop whose first region decides whether to go on, and whose second prepares the next iteration.
    op while => WhileOp {
        operands { inits: variadic AnyType }
        results { results: variadic AnyType }
        regions { before: SizedRegion(1), after: SizedRegion(1) }
        traits { dyn RegionBranch, dyn LoopLike, RecursiveMemoryEffects, SingleBlock }
        parse: syntax::parse_while
        print: syntax::print_while
        verify: verify::while_loop
        canonicalize: [
            while_loop::propagate_condition, while_loop::propagate_comparison, while_loop::align_arguments,
            while_loop::sink_conditional, simplify_forwarded_values
        ]
    }

    /// Ends a region and passes values to whatever runs next.
    op yield => YieldOp {
        operands { results: variadic AnyType }
        traits {
            Pure, dyn RegionTerminator, ReturnLike, Terminator,
            HasParent(&["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"])
        }
        format: "attr-dict ($results^ `:` type($results))?"
    }
}

//! The ops of device code: modules, functions, ids, and communication between threads.

use stratir_core::define::*;
use stratir_core::interfaces::*;

use crate::common::short_name::name_declared_results;
use crate::gpu::attributes::*;
use crate::gpu::constraints::*;
use crate::gpu::syntax::directives::{self, Handler, Reduction};
use crate::gpu::syntax::regions as syntax;
use crate::gpu::verify::{collectives, kernels, memory};
use crate::gpu::{DIALECT, canonicalize, fold};

stratir_core::dialect! {
    part device of gpu

    /// Holds the code that is compiled for a device.
    op module => ModuleOp {
        attributes { sym_name: SymbolNameAttr, targets: optional Targets, offloadingHandler: optional OffloadingHandler }
        regions { bodyRegion: SizedRegion(1) }
        traits {
            IsolatedFromAbove, NoRegionArguments, SymbolTable, dyn Symbol, NoTerminator, SingleBlock, HasOnlyGraphRegion,
        }
        format: "$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion"
    }

    /// Holds a module that has been compiled, as one object for each target.
    op binary => BinaryOp {
        attributes { sym_name: SymbolNameAttr, offloadingHandler: optional OffloadingHandler, objects: Objects }
        traits { dyn Symbol }
        format: "$sym_name custom<Handler>($offloadingHandler) attr-dict $objects"
    }

    /// Defines a function that runs on a device. Its body also receives the buffers that it declares.
    op func => FuncOp {
        attributes {
            function_type: FunctionTypeAttr,
            arg_attrs: optional DictArrayAttr,
            res_attrs: optional DictArrayAttr,
            workgroup_attrib_attrs: optional DictArrayAttr,
            private_attrib_attrs: optional DictArrayAttr,
            known_block_size: optional SizeHint,
            known_grid_size: optional SizeHint,
            known_cluster_size: optional SizeHint,
        }
        regions { body: AnyRegion }
        traits {
            HasParent(&["gpu.module"]), AutomaticAllocationScope, dyn Symbol, dyn FunctionLike, IsolatedFromAbove,
            AffineScope,
        }
        parse: syntax::parse_function
        print: syntax::print_function
        verify: kernels::function
    }

    /// Ends a `gpu.func`, and gives its results.
    op return => ReturnOp {
        operands { operands: variadic AnyType }
        traits { HasParent(&["gpu.func"]), Pure, Terminator }
        format: "attr-dict ($operands^ `:` type($operands))?"
        verify: kernels::return_types
    }

    /// Ends the body of a `gpu.launch`.
    op terminator => TerminatorOp {
        traits { HasParent(&["gpu.launch"]), Pure, Terminator }
        format: "attr-dict"
    }

    /// Ends a region, and gives values to the op around it.
    op yield => YieldOp {
        operands { values: variadic AnyType }
        traits { Pure, ReturnLike, Terminator, dyn RegionTerminator }
        format: "attr-dict ($values^ `:` type($values))?"
    }

    /// An op that gives a position or a size along one axis.
    template AxisQueryOp {
        attributes { dimension: Dimension, upper_bound: optional IndexAttr }
        results { result: Index }
        traits { Pure }
        format: "$dimension (`upper_bound` $upper_bound^)? attr-dict"
        result_names: directives::name_after_axis
    }

    /// Gives the number of clusters in the grid, along one axis.
    op cluster_dim => ClusterDimOp: AxisQueryOp {}

    /// Gives the number of blocks in a cluster, along one axis.
    op cluster_dim_blocks => ClusterDimBlocksOp: AxisQueryOp {}

    /// Gives the position of the cluster in the grid, along one axis.
    op cluster_id => ClusterIdOp: AxisQueryOp {}

    /// Gives the position of the block in its cluster, along one axis.
    op cluster_block_id => ClusterBlockIdOp: AxisQueryOp {}

    /// Gives the number of threads in a block, along one axis.
    op block_dim => BlockDimOp: AxisQueryOp {}

    /// Gives the position of the block in the grid, along one axis.
    op block_id => BlockIdOp: AxisQueryOp {}

    /// Gives the number of blocks in the grid, along one axis.
    op grid_dim => GridDimOp: AxisQueryOp {}

    /// Gives the position of the thread in its block, along one axis.
    op thread_id => ThreadIdOp: AxisQueryOp {}

    /// Gives the position of the thread among all those of the grid, along one axis.
    op global_id => GlobalIdOp: AxisQueryOp {}

    /// An op that gives a position or a size that has to do with subgroups.
    template SubgroupQueryOp {
        attributes { upper_bound: optional IndexAttr }
        results { result: Index }
        traits { Pure }
        format: "(`upper_bound` $upper_bound^)? attr-dict `:` type($result)"
    }

    /// Gives the position of the thread in its subgroup.
    op lane_id => LaneIdOp: SubgroupQueryOp { format: "(`upper_bound` $upper_bound^)? attr-dict" }

    /// Gives the position of the subgroup in its block.
    op subgroup_id => SubgroupIdOp: SubgroupQueryOp {}

    /// Gives the number of subgroups in a block.
    op num_subgroups => NumSubgroupsOp: SubgroupQueryOp {}

    /// Gives the number of threads in a subgroup.
    op subgroup_size => SubgroupSizeOp: SubgroupQueryOp {}

    /// Gives the workgroup memory whose size the launch chose, as bytes.
    op dynamic_shared_memory => DynamicSharedMemoryOp {
        results { resultMemref: ByteBuffer }
        traits { Pure }
        format: "attr-dict `:` type($resultMemref)"
        verify: memory::dynamic_shared_memory
    }

    /// Prints scalars from a device, with a format as in C.
    op printf => PrintfOp {
        attributes { format: BytesAttr }
        operands { args: variadic Printable }
        traits { dyn MemoryEffects }
        format: "$format attr-dict (`,` $args^ `:` type($args))?"
    }

    /// Waits until all threads of the block have come here, and makes their writes visible.
    op barrier => BarrierOp {
        format: "attr-dict"
        canonicalize: [canonicalize::repeated_barrier]
    }

    /// Combines a value of each thread of the block, by a named operation or by its region.
    op all_reduce => AllReduceOp {
        operands { value: Scalar }
        attributes { op: optional AllReduceOperation, uniform: UnitAttr }
        results { result: Scalar }
        regions { body: AnyRegion }
        traits { SameOperandsAndResultType, IsolatedFromAbove }
        format: "custom<Reduction>($op) $value (`uniform` $uniform^)? $body attr-dict \
                 `:` functional-type(operands, results)"
        verify_regions: collectives::all_reduce
        fold: fold::mark_uniform
    }

    /// Combines a value of each lane of the subgroup, or of each cluster of lanes.
    op subgroup_reduce => SubgroupReduceOp {
        operands { value: ScalarOrVector }
        attributes {
            op: AllReduceOperation,
            uniform: UnitAttr,
            cluster_size: optional I32Attr,
            cluster_stride: I32Attr = 1,
        }
        results { result: ScalarOrVector }
        traits { SameOperandsAndResultType }
        format: "custom<Reduction>($op) $value (`uniform` $uniform^)? \
                 (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)? \
                 attr-dict `:` functional-type(operands, results)"
        verify: collectives::subgroup_reduce
        fold: fold::subgroup_reduce
    }

    /// Gives the value of another lane, and whether that lane is within the width.
    op shuffle => ShuffleOp {
        operands { value: ScalarOrVector, offset: I32, width: I32 }
        attributes { mode: ShuffleMode }
        results { shuffleResult: ScalarOrVector, valid: I1 }
        traits { Pure, AllTypesMatch(value, shuffleResult) }
        format: "$mode $value `,` $offset `,` $width attr-dict `:` type($value)"
        result_names: name_declared_results
    }

    /// Gives the value of the lane that is a fixed distance further round a ring of lanes.
    op rotate => RotateOp {
        operands { value: ScalarOrVector }
        attributes { offset: NonNegative, width: PowerOfTwo }
        results { rotateResult: ScalarOrVector, valid: I1 }
        traits { Pure, AllTypesMatch(value, rotateResult) }
        format: "$value `,` $offset `,` $width attr-dict `:` type($value)"
        result_names: name_declared_results
        verify: collectives::rotate
    }

    /// Gives the value of one lane to all lanes of the subgroup.
    op subgroup_broadcast => SubgroupBroadcastOp {
        operands { src: AnyType, lane: optional I32 }
        attributes { broadcast_type: BroadcastType }
        results { result: AnyType }
        traits { NoMemoryEffect, AllTypesMatch(result, src), dyn ConditionallySpeculatable, ElementwiseMappable }
        format: "$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)"
        verify: collectives::subgroup_broadcast
        fold: fold::subgroup_broadcast
    }

    /// Runs a region on the first lane of a warp, gathering vectors on the way in and spreading them on the way out.
    op warp_execute_on_lane_0 => WarpExecuteOnLane0Op {
        operands { laneid: Index, args: variadic AnyType }
        attributes { warp_size: I64Attr }
        results { results: variadic AnyType }
        regions { warpRegion: SizedRegion(1) }
        traits { dyn RegionBranch, SingleBlockImplicitTerminator("gpu.yield"), RecursiveMemoryEffects }
        parse: syntax::parse_warp_region
        print: syntax::print_warp_region
        verify: collectives::warp_region
    }
}

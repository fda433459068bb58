//! The ops of host code: launches, memory, and the order of queued work.

use stratir_core::define::*;
use stratir_core::interfaces::*;

use crate::common::short_name::name_declared_results;
use crate::gpu::constraints::*;
use crate::gpu::syntax::directives::{Dependencies, KernelArguments, SizeType};
use crate::gpu::syntax::regions as syntax;
use crate::gpu::verify::{kernels, memory};
use crate::gpu::{DIALECT, canonicalize};

stratir_core::dialect! {
    part host of gpu

    /// An op that starts once other queued work is done. If it gives a token, the host does not wait for it.
    template QueuedOp {
        operands { asyncDependencies: variadic exact AsyncToken }
    }

    /// A [`QueuedOp`] whose only result is its token.
    template QueuedActionOp: QueuedOp {
        results { asyncToken: optional exact AsyncToken }
    }

    /// Runs its body once for each thread of a grid of blocks.
    op launch => LaunchOp: QueuedActionOp {
        operands {
            gridSizeX: Index, gridSizeY: Index, gridSizeZ: Index, blockSizeX: Index, blockSizeY: Index,
            blockSizeZ: Index, clusterSizeX: optional Index, clusterSizeY: optional Index,
            clusterSizeZ: optional Index, dynamicSharedMemorySize: optional I32,
        }
        attributes { module: optional FlatSymbolRefAttr, function: optional FlatSymbolRefAttr }
        regions { body: AnyRegion }
        traits { AffineScope, AutomaticAllocationScope, RecursiveMemoryEffects }
        parse: syntax::parse_launch
        print: syntax::print_launch
        verify: kernels::cluster_sizes
        verify_regions: kernels::launch_body
        canonicalize: [canonicalize::ids_of_unit_sizes]
    }

    /// Runs a kernel function once for each thread of a grid of blocks.
    op launch_func => LaunchFuncOp: QueuedActionOp {
        operands {
            gridSizeX: LaunchSize, gridSizeY: LaunchSize, gridSizeZ: LaunchSize, blockSizeX: LaunchSize,
            blockSizeY: LaunchSize, blockSizeZ: LaunchSize, clusterSizeX: optional LaunchSize,
            clusterSizeY: optional LaunchSize, clusterSizeZ: optional LaunchSize,
            dynamicSharedMemorySize: optional I32, kernelOperands: variadic AnyType, asyncObject: optional AnyType,
        }
        attributes { kernel: SymbolRefAttr }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) (`<` $asyncObject^ `:` \
                 type($asyncObject) `>`)? $kernel (`clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` \
                 $clusterSizeZ `)`)? `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)` `threads` \
                 `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)` custom<SizeType>(type($gridSizeX), \
                 ref($clusterSizeX), type($clusterSizeX), type($clusterSizeY), type($clusterSizeZ)) \
                 (`dynamic_shared_memory_size` $dynamicSharedMemorySize^)? custom<KernelArguments>($kernelOperands, \
                 type($kernelOperands)) attr-dict"
        traits { AllTypesMatch(gridSizeX, gridSizeY, gridSizeZ, blockSizeX, blockSizeY, blockSizeZ) }
        verify: kernels::launch_function
    }

    /// Waits for queued work, or joins it in one token.
    op wait => WaitOp: QueuedActionOp {
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) attr-dict"
        canonicalize: [canonicalize::wait_for_nothing, canonicalize::needless_wait]
    }

    /// Allocates a buffer on the device.
    op alloc => AllocOp: QueuedOp {
        operands { dynamicSizes: variadic Index, symbolOperands: variadic Index }
        attributes { hostShared: UnitAttr }
        results { memref: [allocate] AnyMemRef, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) (` ` `host_shared` $hostShared^)? ` ` \
                 `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)"
        result_names: name_declared_results
        verify: memory::alloc
    }

    /// Frees a buffer that `gpu.alloc` gave.
    op dealloc => DeallocOp: QueuedActionOp {
        operands { memref: [free] AnyMemRef }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $memref attr-dict `:` type($memref)"
    }

    /// Copies one buffer to another.
    op memcpy => MemcpyOp: QueuedActionOp {
        operands { dst: [write] AnyMemRef, src: [read] AnyMemRef }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $dst `,` $src `:` type($dst) `,` \
                 type($src) attr-dict"
        verify: memory::copy
        fold: canonicalize::fold_copy
        canonicalize: [canonicalize::copy_that_is_never_read]
    }

    /// Fills a buffer with a value.
    op memset => MemsetOp: QueuedActionOp {
        operands { dst: [write] AnyMemRef, value: AnyType }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $dst `,` $value `:` type($dst) `,` \
                 type($value) attr-dict"
        traits { AllElementTypesMatch(dst, value) }
        fold: crate::memref::fold_casts
    }

    /// An op that changes whether devices can reach a buffer of the host.
    template RegistrationOp {
        operands { value: AnyUnrankedMemRef }
        format: "$value attr-dict `:` type($value)"
    }

    /// Lets devices reach a buffer of the host.
    op host_register => HostRegisterOp: RegistrationOp {}

    /// Undoes `gpu.host_register`.
    op host_unregister => HostUnregisterOp: RegistrationOp {}

    /// Chooses the device that later ops of this host thread use.
    op set_default_device => SetDefaultDeviceOp {
        operands { devIndex: I32 }
        traits { dyn MemoryEffects }
        format: "attr-dict $devIndex"
    }
}

// RUN: stratir-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{MMAMatrixType must have exactly two dimensions}}
func.func private @f(!gpu.mma_matrix<4xf16, "AOp">)

// -----

// expected-error @below {{operand expected to be one of AOp, BOp or COp}}
func.func private @f(!gpu.mma_matrix<4x4xf16, "DOp">)

// -----

// expected-error @below {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
func.func private @f(!gpu.mma_matrix<4x4xi8, "AOp">)

// -----

// expected-error @below {{'func.func' op gpu.known_block_size must be a dense i32 array}}
func.func private @f() attributes {gpu.known_block_size = 1}

// -----

// expected-error @below {{'func.func' op gpu.known_grid_size must contain exactly 3 elements}}
func.func private @f() attributes {gpu.known_grid_size = array<i32: 1>}

// -----

// expected-error @below {{expected 'gpu.container_module' attribute to be attached to 'builtin.module'}}
func.func private @f() attributes {gpu.container_module}

// -----

// expected-error @below {{the object index must be positive}}
func.func private @f() attributes {a = #gpu.select_object<-1>}

// -----

// expected-error @below {{the target attribute must be a GPU Target attribute}}
func.func private @f() attributes {a = #gpu.select_object<"x">}

// -----

// expected-error @below {{the target attribute must implement or promise the `gpu::TargetAttrInterface`}}
func.func private @f() attributes {a = #gpu.object<1, "">}

// -----

// expected-error @below {{the kernel name can't be empty}}
func.func private @f() attributes {a = #gpu.kernel_metadata<"", () -> ()>}

// -----

// expected-error @below {{expected all kernels to be uniquely named}}
func.func private @f() attributes {a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", i1>, #gpu.kernel_metadata<"k", i2>]>}

// -----

// expected-error @below {{'gpu.module' op attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @m [1] {}

// -----

// expected-error @below {{'gpu.binary' op attribute 'objects' failed to satisfy constraint: an array of GPU object attributes with at least 1 elements}}
gpu.binary @m []

// -----

// expected-error @below {{custom op 'gpu.wait' needs to be named when marked 'async'}}
gpu.wait async

// -----

// expected-error @below {{custom op 'gpu.func' gpu.func requires named arguments}}
gpu.module @m { gpu.func @f(i32) { gpu.return } }

// -----

// expected-error @below {{'gpu.func' op expected void return type for kernel function}}
gpu.module @m { gpu.func @f(%x: i32) -> i32 kernel { gpu.return %x : i32 } }

// -----

// expected-error @below {{'gpu.return' op unexpected type `'i32'' for operand #0}}
gpu.module @m { gpu.func @f(%x: i32) -> f32 { gpu.return %x : i32 } }

// -----

// expected-error @below {{'gpu.func' op expected memref type in attribution}}
gpu.module @m { gpu.func @f() workgroup(%w: i32) { gpu.return } }

// -----

// expected-error @below {{'gpu.func' op expected memory space private in attribution}}
gpu.module @m { gpu.func @f() private(%w: memref<f32, #gpu.address_space<global>>) { gpu.return } }

// -----

// expected-error @below {{'gpu.func' op expected body with at least one block}}
gpu.module @m { gpu.func @f() {} }

// -----

// expected-error @below {{'gpu.launch_func' op expected the closest surrounding module to have the 'gpu.container_module' attribute}}
func.func @f(%n: index) { gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) func.return }

// -----

// expected-error @below {{'gpu.launch_func' op kernel container 'm' is undefined}}
module attributes {gpu.container_module} { func.func @f(%n: index) { gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) func.return } }

// -----

// expected-error @below {{'gpu.launch_func' op kernel function '@m::@k' is undefined}}
module attributes {gpu.container_module} { gpu.module @m {} func.func @f(%n: index) { gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) func.return } }

// -----

// expected-error @below {{'gpu.launch_func' op kernel function is missing the 'gpu.kernel' attribute}}
module attributes {gpu.container_module} { gpu.module @m { gpu.func @k() { gpu.return } } func.func @f(%n: index) { gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) func.return } }

// -----

// expected-error @below {{'gpu.launch_func' op type of function argument 0 does not match}}
module attributes {gpu.container_module} { gpu.module @m { gpu.func @k(%x: f32) kernel { gpu.return } } func.func @f(%n: index) { gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index) func.return } }

// -----

// expected-error @below {{expected either an op attribute or a non-empty body}}
func.func @f(%x: f32) { %r = gpu.all_reduce %x {} : (f32) -> f32 return }

// -----

// expected-error @below {{`and` reduction operation is not compatible with type 'f32'}}
func.func @f(%x: f32) { %r = gpu.all_reduce and %x {} : (f32) -> f32 return }

// -----

// expected-error @below {{custom op 'gpu.all_reduce' invalid op kind}}
func.func @f(%x: f32) { %r = gpu.all_reduce sum %x {} : (f32) -> f32 return }

// -----

// expected-error @below {{'gpu.subgroup_reduce' op cluster size 3 is not a power of two}}
func.func @f(%x: f32) { %r = gpu.subgroup_reduce add %x cluster(size = 3) : (f32) -> f32 return }

// -----

// expected-error @below {{'gpu.rotate' op offset must be in the range [0, 4)}}
func.func @f(%x: f32) { %r:2 = gpu.rotate %x, 4, 4 : f32 return }

// -----

// expected-error @below {{'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast}}
func.func @f(%x: f32) { %r = gpu.subgroup_broadcast %x, specific_lane : f32 return }

// -----

// expected-error @below {{'gpu.warp_execute_on_lane_0' op incompatible distribution dimensions from 'vector<4xf32>' to 'vector<2xf32>' with warp size = 32}}
func.func @f(%l: index, %v: vector<4xf32>) { %r = gpu.warp_execute_on_lane_0(%l)[32] -> (vector<2xf32>) { gpu.yield %v : vector<4xf32> } return }

// -----

// expected-error @below {{'gpu.memcpy' op arguments have incompatible shape}}
func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) { gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32> return }

// -----

// expected-error @below {{'gpu.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
%m = gpu.alloc () : memref<?xf32>

// -----

// expected-error @below {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
%m = gpu.dynamic_shared_memory : memref<?xi8>

// -----

// expected-error @below {{'gpu.dynamic_shared_memory' op result memref type must be memref<?xi8, #gpu.address_space<workgroup>>}}
%m = gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>

// -----

// expected-error @below {{operand shapes do not satisfy matmul constraints}}
func.func @f(%a: !gpu.mma_matrix<2x4xf16, "AOp">, %b: !gpu.mma_matrix<2x4xf16, "BOp">, %c: !gpu.mma_matrix<2x4xf16, "COp">) { %r = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<2x4xf16, "AOp">, !gpu.mma_matrix<2x4xf16, "BOp"> -> !gpu.mma_matrix<2x4xf16, "COp"> return }

// -----

// expected-error @below {{'scf.forall' op "mapping" supports at most one device masking attribute}}
scf.forall (%i) in (4) {} {mapping = [#gpu.thread<x>, #gpu.mask<1>, #gpu.mask<2>]}

// -----

// expected-error @below {{unexpected number of region arguments}}
func.func @f(%n: index) { "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({}) : (index, index, index, index, index, index) -> () return }

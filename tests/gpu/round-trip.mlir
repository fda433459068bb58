// RUN: stratir-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-op-generic | stratir-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: module attributes {gpu.container_module} {
// CHECK-NEXT: gpu.module @kernels<#gpu.select_object<0 : i64>> [#nvvm.target, #rocdl.target<chip = "gfx90a">] attributes {note} {
module attributes {gpu.container_module} {
  gpu.module @kernels <#gpu.select_object<0>> [#nvvm.target, #rocdl.target<chip = "gfx90a">] attributes {note} {

    // CHECK-LABEL: gpu.func @scale(%arg0: index, %arg1: memref<?xf32> {my.flag}) workgroup(%arg2 : memref<8xf32, 3> {my.align = 8 : i64}, %arg3 : memref<2xf32, #gpu.address_space<workgroup>>) private(%arg4 : memref<1xf32>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    // CHECK-NEXT: %thread_id_x = gpu.thread_id  x upper_bound 8
    // CHECK-NEXT: %cluster_dim_blocks_z = gpu.cluster_dim_blocks  z
    // CHECK-NEXT: %0 = gpu.lane_id upper_bound 32
    // CHECK-NEXT: %1 = gpu.subgroup_size : index
    // CHECK-NEXT: %2 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    // CHECK-NEXT: gpu.printf "%d \FF\0A", %thread_id_x : index
    // CHECK-NEXT: gpu.printf "done"
    // CHECK-NEXT: gpu.barrier
    // CHECK-NEXT: gpu.return
    // CHECK-NEXT: }
    gpu.func @scale(%n: index, %m: memref<?xf32> {my.flag}) workgroup(%w: memref<8xf32, 3> {my.align = 8}, %x: memref<2xf32, #gpu.address_space<workgroup>>) private(%p: memref<1xf32>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %a = gpu.thread_id x upper_bound 8
      %b = gpu.cluster_dim_blocks z
      %c = gpu.lane_id upper_bound 32
      %d = gpu.subgroup_size : index
      %e = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "%d \FF\n", %a : index
      gpu.printf "done"
      gpu.barrier
      gpu.return
    }

    // CHECK-LABEL: gpu.func @lanes(%arg0: f32, %arg1: i32, %arg2: index, %arg3: vector<2xf32>) -> f32 {
    // CHECK-NEXT: %0 = gpu.all_reduce  maxnumf %arg0 uniform {
    // CHECK-NEXT: } : (f32) -> f32
    // CHECK-NEXT: %1 = gpu.all_reduce  %arg0 {
    // CHECK-NEXT: ^bb0(%arg4: f32, %arg5: f32):
    // CHECK-NEXT: gpu.yield %arg4 : f32
    // CHECK-NEXT: } : (f32) -> f32
    // CHECK-NEXT: %2 = gpu.subgroup_reduce  xor %arg1 cluster(size = 4, stride = 2) : (i32) -> i32
    // CHECK-NEXT: %3 = gpu.subgroup_reduce  add %arg3 uniform cluster(size = 8) : (vector<2xf32>) -> vector<2xf32>
    // CHECK-NEXT: %shuffleResult, %valid = gpu.shuffle  down %arg3, %arg1, %arg1 : vector<2xf32>
    // CHECK-NEXT: %rotateResult, %valid_0 = gpu.rotate %arg0, 3, 16 : f32
    // CHECK-NEXT: %4 = gpu.subgroup_broadcast %arg0,  specific_lane %arg1 : f32
    // CHECK-NEXT: %5 = gpu.subgroup_broadcast %arg0,  first_active_lane : f32
    // CHECK-NEXT: %6 = gpu.warp_execute_on_lane_0(%arg2)[32] args(%arg3 : vector<2xf32>) -> (vector<2xf32>) {
    // CHECK-NEXT: ^bb0(%arg4: vector<64xf32>):
    // CHECK-NEXT: gpu.yield %arg4 : vector<64xf32>
    // CHECK-NEXT: } {note}
    // CHECK-NEXT: gpu.warp_execute_on_lane_0(%arg2)[64] {
    // CHECK-NEXT: }
    // CHECK-NEXT: gpu.return %1 : f32
    // CHECK-NEXT: }
    gpu.func @lanes(%f: f32, %i: i32, %l: index, %v: vector<2xf32>) -> f32 {
      %a = gpu.all_reduce maxnumf %f uniform {} : (f32) -> f32
      %b = gpu.all_reduce %f {
      ^bb0(%x: f32, %y: f32):
        gpu.yield %x : f32
      } : (f32) -> f32
      %c = gpu.subgroup_reduce xor %i cluster(size = 4, stride = 2) : (i32) -> i32
      %d = gpu.subgroup_reduce add %v uniform cluster(size = 8) : (vector<2xf32>) -> vector<2xf32>
      %e:2 = gpu.shuffle down %v, %i, %i : vector<2xf32>
      %g:2 = gpu.rotate %f, 3, 16 : f32
      %h = gpu.subgroup_broadcast %f, specific_lane %i : f32
      %k = gpu.subgroup_broadcast %f, first_active_lane : f32
      %w = gpu.warp_execute_on_lane_0(%l)[32] args(%v : vector<2xf32>) -> (vector<2xf32>) {
      ^bb0(%all: vector<64xf32>):
        gpu.yield %all : vector<64xf32>
      } {note}
      gpu.warp_execute_on_lane_0(%l)[64] {}
      gpu.return %b : f32
    }

    // CHECK-LABEL: gpu.func @matrices(%arg0: memref<32x32xf16>, %arg1: index, %arg2: f16) {
    // CHECK-NEXT: %0 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<8x4xf16, "AOp">
    // CHECK-NEXT: %1 = gpu.subgroup_mma_constant_matrix %arg2 : !gpu.mma_matrix<4x16xf16, "BOp">
    // CHECK-NEXT: %2 = gpu.subgroup_mma_constant_matrix %arg2 : !gpu.mma_matrix<8x16xf16, "COp">
    // CHECK-NEXT: %3 = gpu.subgroup_mma_compute %0, %1, %2 {a_transpose} : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<4x16xf16, "BOp"> -> !gpu.mma_matrix<8x16xf16, "COp">
    // CHECK-NEXT: %4 = gpu.subgroup_mma_elementwise  negatef %3 : (!gpu.mma_matrix<8x16xf16, "COp">) -> !gpu.mma_matrix<8x16xf16, "COp">
    // CHECK-NEXT: %5 = gpu.subgroup_mma_extract_thread_local %4[%arg1] : !gpu.mma_matrix<8x16xf16, "COp"> -> f16
    // CHECK-NEXT: %6 = gpu.subgroup_mma_insert_thread_local %5, %4[%arg1] : f16, !gpu.mma_matrix<8x16xf16, "COp"> -> !gpu.mma_matrix<8x16xf16, "COp">
    // CHECK-NEXT: gpu.subgroup_mma_store_matrix %6, %arg0[%arg1, %arg1] {leadDimension = 32 : index} : !gpu.mma_matrix<8x16xf16, "COp">, memref<32x32xf16>
    // CHECK-NEXT: gpu.return
    // CHECK-NEXT: }
    // CHECK-NEXT: }
    // CHECK-NEXT: gpu.binary @chosen <#gpu.select_object<1 : i64>> [#gpu.object<#nvvm.target, properties = {fast}, kernels = <[#gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"z", (i32) -> (), arg_attrs = [{}], metadata = {regs = 4 : i64}>]>, bin = "\00\FF">, #gpu.object<#nvvm.target, kernels = <>, assembly = "ret">]
    // CHECK-NEXT: gpu.binary @first  [#gpu.object<#nvvm.target, "">]
    gpu.func @matrices(%m: memref<32x32xf16>, %i: index, %h: f16) {
      %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<8x4xf16, "AOp">
      %b = gpu.subgroup_mma_constant_matrix %h : !gpu.mma_matrix<4x16xf16, "BOp">
      %c = gpu.subgroup_mma_constant_matrix %h : !gpu.mma_matrix<8x16xf16, "COp">
      %d = gpu.subgroup_mma_compute %a, %b, %c {a_transpose} : !gpu.mma_matrix<8x4xf16, "AOp">, !gpu.mma_matrix<4x16xf16, "BOp"> -> !gpu.mma_matrix<8x16xf16, "COp">
      %e = gpu.subgroup_mma_elementwise negatef %d : (!gpu.mma_matrix<8x16xf16, "COp">) -> !gpu.mma_matrix<8x16xf16, "COp">
      %f = gpu.subgroup_mma_extract_thread_local %e[%i] : !gpu.mma_matrix<8x16xf16, "COp"> -> f16
      %g = gpu.subgroup_mma_insert_thread_local %f, %e[%i] : f16, !gpu.mma_matrix<8x16xf16, "COp"> -> !gpu.mma_matrix<8x16xf16, "COp">
      gpu.subgroup_mma_store_matrix %g, %m[%i, %i] {leadDimension = 32 : index} : !gpu.mma_matrix<8x16xf16, "COp">, memref<32x32xf16>
      gpu.return
    }
  }
  gpu.binary @chosen <#gpu.select_object<1>> [#gpu.object<#nvvm.target, properties = {fast}, kernels = <[#gpu.kernel_metadata<"z", (i32) -> (), arg_attrs = [{}], metadata = {regs = 4}>, #gpu.kernel_metadata<"a", () -> ()>]>, bin = "\00\FF">, #gpu.object<#nvvm.target, kernels = <>, assembly = "ret">]
  gpu.binary @first [#gpu.object<#nvvm.target, fatbin = "">]

  // CHECK-LABEL: func.func @launches(%arg0: index, %arg1: i32, %arg2: memref<?xf32>, %arg3: !llvm.ptr) {
  // CHECK-NEXT: %0 = gpu.wait async
  // CHECK-NEXT: %1 = gpu.launch async [%0] clusters(%arg16, %arg17, %arg18) in (%arg19 = %arg0, %arg20 = %arg0, %arg21 = %arg0) blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) threads(%arg7, %arg8, %arg9) in (%arg13 = %arg0, %arg14 = %arg0, %arg15 = %arg0) dynamic_shared_memory_size %arg1 module(@outlined) function(@body) workgroup(%arg22 : memref<1xf32, 3>) private(%arg23 : memref<1xf32>) {
  // CHECK-NEXT: gpu.printf "", %arg16, %arg20, %arg6, %arg10, %arg8, %arg15 : index, index, index, index, index, index
  // CHECK-NEXT: gpu.terminator
  // CHECK-NEXT: } {note}
  // CHECK-NEXT: %2 = gpu.launch_func async [%0, %1] @kernels::@scale blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  dynamic_shared_memory_size %arg1 args(%arg0 : index, %arg2 : memref<?xf32>)
  // CHECK-NEXT: gpu.launch_func <%arg3 : !llvm.ptr> @first::@any clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32
  // CHECK-NEXT: gpu.wait [%2]
  // CHECK-NEXT: return
  // CHECK-NEXT: }
  func.func @launches(%n: index, %i: i32, %m: memref<?xf32>, %stream: !llvm.ptr) {
    %t = gpu.wait async
    %u = gpu.launch async [%t] clusters(%c0, %c1, %c2) in (%d0 = %n, %d1 = %n, %d2 = %n) blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n) threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n) dynamic_shared_memory_size %i module(@outlined) function(@body) workgroup(%w: memref<1xf32, 3>) private(%p: memref<1xf32>) {
      gpu.printf "", %c0, %d1, %b2, %g0, %t1, %s2 : index, index, index, index, index, index
      gpu.terminator
    } {note}
    %v = gpu.launch_func async [%t, %u] @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) dynamic_shared_memory_size %i args(%n : index, %m : memref<?xf32>)
    gpu.launch_func <%stream : !llvm.ptr> @first::@any clusters in (%i, %i, %i) blocks in (%i, %i, %i) threads in (%i, %i, %i) : i32
    gpu.wait [%v]
    return
  }

  // CHECK-LABEL: func.func @memory(%arg0: index, %arg1: i32, %arg2: f32, %arg3: memref<*xf32>) {
  // CHECK-NEXT: gpu.set_default_device %arg1
  // CHECK-NEXT: gpu.host_register %arg3 : memref<*xf32>
  // CHECK-NEXT: %memref = gpu.alloc  host_shared () : memref<4xf32>
  // CHECK-NEXT: %memref_0, %asyncToken = gpu.alloc async (%arg0)[%arg0] : memref<?xf32, strided<[1], offset: ?>>
  // CHECK-NEXT: %0 = gpu.memcpy async [%asyncToken] %memref, %memref_0 : memref<4xf32>, memref<?xf32, strided<[1], offset: ?>>
  // CHECK-NEXT: gpu.memset [%0] %memref, %arg2 : memref<4xf32>, f32
  // CHECK-NEXT: gpu.dealloc  %memref : memref<4xf32>
  // CHECK-NEXT: gpu.host_unregister %arg3 : memref<*xf32>
  // CHECK-NEXT: return
  // CHECK-NEXT: }
  func.func @memory(%n: index, %i: i32, %f: f32, %host: memref<*xf32>) {
    gpu.set_default_device %i
    gpu.host_register %host : memref<*xf32>
    %a = gpu.alloc host_shared () : memref<4xf32>
    %b, %t = gpu.alloc async (%n)[%n] : memref<?xf32, strided<[1], offset: ?>>
    %u = gpu.memcpy async [%t] %a, %b : memref<4xf32>, memref<?xf32, strided<[1], offset: ?>>
    gpu.memset [%u] %a, %f : memref<4xf32>, f32
    gpu.dealloc %a : memref<4xf32>
    gpu.host_unregister %host : memref<*xf32>
    return
  }

  // CHECK-LABEL: func.func @sparse(%arg0: index, %arg1: memref<?xf32>, %arg2: !gpu.async.token) {
  // CHECK-NEXT: %dnTensor, %asyncToken = gpu.create_dn_tensor async [%arg2] %arg1, %arg0, %arg0 : index, index into memref<?xf32>
  // CHECK-NEXT: %spmat = gpu.create_csr  %arg0, %arg0, %arg0, %arg1, %arg1, %arg1 : memref<?xf32>, memref<?xf32>, memref<?xf32>
  // CHECK-NEXT: %spMat = gpu.create_2to4_spmat { PRUNE_ONLY} %arg0, %arg0, %arg1 : memref<?xf32>
  // CHECK-NEXT: %spMat_0 = gpu.create_2to4_spmat { PRUNE_AND_CHECK} %arg0, %arg0, %arg1 : memref<?xf32>
  // CHECK-NEXT: %bufferSz = gpu.spmv_buffer_size  %spmat{ TRANSPOSE}, %dnTensor, %dnTensor into f32
  // CHECK-NEXT: gpu.spmv  %spmat, %dnTensor, %dnTensor, %arg1 : memref<?xf32> into f32
  // CHECK-NEXT: %bufferSzs:2, %asyncToken_1 = gpu.spmm_buffer_size async %spmat, %dnTensor{ CONJUGATE_TRANSPOSE}, %dnTensor : index, index into f64
  // CHECK-NEXT: gpu.spmm  %spmat, %dnTensor, %dnTensor, %arg1, %arg1 : memref<?xf32>, memref<?xf32> into f64
  // CHECK-NEXT: gpu.sddmm  %dnTensor, %dnTensor, %spmat, %arg1 : memref<?xf32> into f32
  // CHECK-NEXT: %desc = gpu.spgemm_create_descr
  // CHECK-NEXT: %bufferSzNew = gpu.spgemm_work_estimation_or_compute { COMPUTE} %spmat, %spMat, %spMat_0, %desc, %arg0, %arg1 : f32 into memref<?xf32>
  // CHECK-NEXT: gpu.spgemm_copy  %spmat, %spMat, %spMat_0, %desc : f32
  // CHECK-NEXT: %rows, %cols, %nnz = gpu.spmat_get_size  %spmat
  // CHECK-NEXT: gpu.destroy_sp_mat  %spmat
  // CHECK-NEXT: return
  // CHECK-NEXT: }
  func.func @sparse(%n: index, %m: memref<?xf32>, %t: !gpu.async.token) {
    %d, %u = gpu.create_dn_tensor async [%t] %m, %n, %n : index, index into memref<?xf32>
    %s = gpu.create_csr %n, %n, %n, %m, %m, %m : memref<?xf32>, memref<?xf32>, memref<?xf32>
    %p = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %m : memref<?xf32>
    %q = gpu.create_2to4_spmat {PRUNE_AND_CHECK} %n, %n, %m : memref<?xf32>
    %a = gpu.spmv_buffer_size %s{TRANSPOSE}, %d, %d into f32
    gpu.spmv %s, %d, %d, %m : memref<?xf32> into f32
    %b:3 = gpu.spmm_buffer_size async %s, %d{CONJUGATE_TRANSPOSE}, %d : index, index into f64
    gpu.spmm %s, %d, %d, %m, %m : memref<?xf32>, memref<?xf32> into f64
    gpu.sddmm %d, %d, %s, %m : memref<?xf32> into f32
    %g = gpu.spgemm_create_descr
    %c = gpu.spgemm_work_estimation_or_compute {COMPUTE} %s, %p, %q, %g, %n, %m : f32 into memref<?xf32>
    gpu.spgemm_copy %s, %p, %q, %g : f32
    %r:3 = gpu.spmat_get_size %s
    gpu.destroy_sp_mat %s
    return
  }

  // CHECK-LABEL: func.func @mappings() attributes {loops = [#gpu.loop_dim_map<processor = block_y, map = (d0) -> (d0), bound = (d0) -> (d0 * 2)>], others = [#gpu.block<z>, #gpu.warpgroup<x>, #gpu.lane<linear_dim_9>, #gpu.memory_space<private>, #gpu<dim y>]} {
  // CHECK-NEXT: scf.forall (%arg0) in (4) {
  // CHECK-NEXT: } {mapping = [#gpu.thread<linear_dim_0>, #gpu.mask<18446744073709551360>]}
  // CHECK-NEXT: return
  // CHECK-NEXT: }
  // CHECK-NEXT: }
  func.func @mappings() attributes {loops = [#gpu.loop_dim_map<processor = block_y, map = (d0) -> (d0), bound = (d0) -> (d0 * 2)>], others = [#gpu.block<z>, #gpu.warpgroup<x>, #gpu.lane<linear_dim_9>, #gpu.memory_space<private>, #gpu<dim y>]} {
    scf.forall (%i) in (4) {
    } {mapping = [#gpu.thread<linear_dim_0>, #gpu.mask<0xffffffffffffff00>]}
    return
  }
}

// CHECK-LABEL: @lane_from_several_results
// CHECK: gpu.warp_execute_on_lane_0(%0#1)[32]
func.func @lane_from_several_results(%id: index) {
  %0:2 = affine.delinearize_index %id into (32) : index, index
  gpu.warp_execute_on_lane_0(%0#1)[32] {
  }
  return
}

// Each op of the memref dialect, as instructions on descriptors.
// RUN: stratir-opt %s --finalize-memref-to-llvm | FileCheck %s --implicit-check-not=" memref."
// RUN: stratir-opt %s --finalize-memref-to-llvm="use-aligned-alloc use-generic-functions index-bitwidth=32" \
// RUN:   | FileCheck %s --check-prefix=OPTIONS
// RUN: stratir-opt %s --convert-to-llvm --reconcile-unrealized-casts | stratir-translate --mlir-to-llvmir \
// RUN:   | FileCheck %s --check-prefix=IR
// RUN: stratir-opt %s --lower-to-llvm | stratir-translate --mlir-to-llvmir | FileCheck %s --check-prefix=IR

// CHECK: llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi32>) {addr_space = 0 : i32, alignment = 16 : i64} : !llvm.array<2 x i32>
// CHECK: llvm.mlir.global external @scalar(3 : index) {addr_space = 0 : i32} : i64
// CHECK: llvm.mlir.global external @blank() {addr_space = 1 : i32} : !llvm.array<2 x array<3 x f32>> {
// CHECK-NEXT: llvm.mlir.undef
// IR: @table = private constant [2 x i32] [i32 1, i32 2], align 16
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}
memref.global @scalar : memref<index> = dense<3>
memref.global @blank : memref<2x3xf32, 1> = uninitialized

// CHECK-LABEL: @heap
// CHECK: %[[ALIGNMENT:.*]] = llvm.mlir.constant(64 : index)
// CHECK-NEXT: %[[PADDED:.*]] = llvm.add %{{.*}}, %[[ALIGNMENT]]
// CHECK-NEXT: %[[RAW:.*]] = llvm.call @malloc(%[[PADDED]])
// CHECK-NEXT: llvm.addrspacecast %[[RAW]] : !llvm.ptr to !llvm.ptr<1>
// CHECK: llvm.urem %{{.*}}, %[[ALIGNMENT]]
// CHECK: %[[PLAIN:.*]] = llvm.addrspacecast %{{.*}} : !llvm.ptr<1> to !llvm.ptr
// CHECK-NEXT: llvm.call @free(%[[PLAIN]])
// OPTIONS-LABEL: @heap
// OPTIONS: llvm.urem
// OPTIONS: llvm.call @_mlir_memref_to_llvm_aligned_alloc({{.*}}) : (i32, i32) -> !llvm.ptr
// OPTIONS: llvm.call @_mlir_memref_to_llvm_free
func.func @heap(%n: index) {
  %0 = memref.alloc(%n) {alignment = 64} : memref<?x3xf32, 1>
  memref.dealloc %0 : memref<?x3xf32, 1>
  return
}

// IR-LABEL: define i32 @elements(i64 %0)
// IR: %[[SLOT:[0-9]+]] = alloca i32, i64 6, align 8
// IR: %[[SOURCE:[0-9]+]] = getelementptr inbounds nuw i32, ptr @table, i64 %0
// IR-NEXT: %[[VALUE:[0-9]+]] = load i32, ptr %[[SOURCE]], align 4, !nontemporal
// IR: %[[ROW:[0-9]+]] = mul nuw nsw i64 %0, 3
// IR-NEXT: add nuw nsw i64 %[[ROW]], %0
// IR: store i32 %[[VALUE]], ptr %{{.*}}, align 2
// IR: call void @llvm.prefetch.p0(ptr %{{.*}}, i32 1, i32 2, i32 1)
// IR: atomicrmw umax ptr %{{.*}}, i32 %[[VALUE]] acq_rel
func.func @elements(%i: index) -> i32 {
  %slot = memref.alloca() {alignment = 8} : memref<2x3xi32>
  %table = memref.get_global @table : memref<2xi32>
  %0 = memref.load %table[%i] {nontemporal = true} : memref<2xi32>
  memref.store %0, %slot[%i, %i] {alignment = 2} : memref<2x3xi32>
  memref.prefetch %slot[%i, %i], write, locality<2>, data : memref<2x3xi32>
  %1 = memref.atomic_rmw maxu %0, %slot[%i, %i] : (i32, memref<2x3xi32>) -> i32
  return %1 : i32
}

// CHECK-LABEL: @retry
// CHECK: ^bb1(%[[OLD:.*]]: f32):
// CHECK-NEXT: %[[NEW:.*]] = arith.mulf %[[OLD]], %[[OLD]]
// CHECK-NEXT: %[[EXPECTED:.*]] = llvm.bitcast %[[OLD]] : f32 to i32
// CHECK-NEXT: %[[WANTED:.*]] = llvm.bitcast %[[NEW]] : f32 to i32
// CHECK-NEXT: llvm.cmpxchg %{{.*}}, %[[EXPECTED]], %[[WANTED]] acq_rel monotonic
// CHECK: llvm.cond_br %{{.*}}, ^bb2, ^bb1(
func.func @retry(%m: memref<f32>) -> f32 {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %old : f32
    memref.atomic_yield %new : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @scope
// CHECK: %[[TOP:.*]] = llvm.intr.stacksave
// CHECK: llvm.alloca
// CHECK: llvm.intr.stackrestore %[[TOP]]
// CHECK-NEXT: llvm.br ^bb2(%{{.*}} : i64)
func.func @scope() -> index {
  %0 = memref.alloca_scope -> index {
    %slot = memref.alloca() : memref<index>
    %1 = memref.load %slot[] : memref<index>
    memref.alloca_scope.return %1 : index
  }
  return %0 : index
}

// CHECK-LABEL: @copies
// CHECK: "llvm.intr.memcpy"
// CHECK: llvm.intr.stacksave
// CHECK: llvm.call @memrefCopy
// CHECK-NEXT: llvm.intr.stackrestore
func.func @copies(%a: memref<?xf32>, %b: memref<?xf32>, %sparse: memref<?xf32, strided<[2]>>) {
  memref.copy %a, %b : memref<?xf32> to memref<?xf32>
  memref.copy %a, %sparse : memref<?xf32> to memref<?xf32, strided<[2]>>
  return
}

// CHECK-LABEL: @promises
// CHECK: llvm.intr.assume %{{.*}} ["align"(
// CHECK: llvm.intr.assume %{{.*}} ["separate_storage"(
func.func @promises(%a: memref<?xf32>, %b: memref<?xf32>) {
  %0 = memref.assume_alignment %a, 32 : memref<?xf32>
  %1:2 = memref.distinct_objects %0, %b : memref<?xf32>, memref<?xf32>
  return
}

// CHECK-LABEL: @unranked
// CHECK: llvm.store
// CHECK: llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK: llvm.addrspacecast
// CHECK: "llvm.intr.memcpy"
// CHECK: llvm.getelementptr %{{.*}}[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr<2>, ptr<2>, i64)>
// CHECK: llvm.ptrtoint %{{.*}} : !llvm.ptr<2> to i64
func.func @unranked(%m: memref<4x?xf32>, %i: index) -> (index, index, index) {
  %0 = memref.cast %m : memref<4x?xf32> to memref<*xf32>
  %1 = memref.memory_space_cast %0 : memref<*xf32> to memref<*xf32, 2>
  %rank = memref.rank %1 : memref<*xf32, 2>
  %size = memref.dim %1, %i : memref<*xf32, 2>
  %address = memref.extract_aligned_pointer_as_index %1 : memref<*xf32, 2> -> index
  return %rank, %size, %address : index, index, index
}

// CHECK-LABEL: @views
// CHECK: llvm.getelementptr %{{.*}} -> !llvm.ptr, i8
// CHECK: %[[INNER:.*]] = llvm.extractvalue %{{.*}}[3, 1]
// CHECK-NEXT: llvm.insertvalue %[[INNER]], %{{.*}}[3, 0]
// CHECK: %[[FIVE:.*]] = llvm.mlir.constant(5 : index)
// CHECK-NEXT: llvm.insertvalue %[[FIVE]], %{{.*}}[2]
func.func @views(%bytes: memref<?xi8>, %n: index) -> (index, memref<?xf32, strided<[2], offset: 5>>) {
  %0 = memref.view %bytes[%n][%n] : memref<?xi8> to memref<2x?xf32>
  %1 = memref.transpose %0 (i, j) -> (j, i) : memref<2x?xf32> to memref<?x2xf32, strided<[1, ?]>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %1
    : memref<?x2xf32, strided<[1, ?]>> -> memref<f32>, index, index, index, index, index
  %2 = memref.reinterpret_cast %base to offset: [5], sizes: [%n], strides: [2]
    : memref<f32> to memref<?xf32, strided<[2], offset: 5>>
  return %strides#1, %2 : index, memref<?xf32, strided<[2], offset: 5>>
}

// Sizes that are narrower than an index are extended.
// CHECK-LABEL: @reshapes
// CHECK: %[[SIZE:.*]] = llvm.load %{{.*}} -> i32
// CHECK-NEXT: llvm.sext %[[SIZE]] : i32 to i64
// CHECK: llvm.icmp "sge"
// CHECK: %[[NEXT:.*]] = llvm.load %{{.*}} -> i32
// CHECK-NEXT: llvm.sext %[[NEXT]] : i32 to i64
func.func @reshapes(%m: memref<8xf32>, %two: memref<2xi32>, %any: memref<?xi32>) -> (memref<?x2xf32>, memref<*xf32>) {
  %0 = memref.reshape %m(%two) : (memref<8xf32>, memref<2xi32>) -> memref<?x2xf32>
  %1 = memref.reshape %m(%any) : (memref<8xf32>, memref<?xi32>) -> memref<*xf32>
  return %0, %1 : memref<?x2xf32>, memref<*xf32>
}

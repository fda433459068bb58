// The calling convention, and the C interface in both directions.
// RUN: stratir-opt %s --convert-func-to-llvm | FileCheck %s
// RUN: stratir-opt %s --convert-func-to-llvm=index-bitwidth=16 | FileCheck %s --check-prefix=NARROW

// CHECK: llvm.func @malloc(i64) -> !llvm.ptr
// CHECK-NOT: llvm.func @malloc

// CHECK-LABEL: llvm.func @pair(%arg0: !llvm.ptr<3>, %arg1: !llvm.ptr<3>, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64 {a.b})
// CHECK-SAME: -> !llvm.struct<(i64, struct<(ptr<3>, ptr<3>, i64, array<1 x i64>, array<1 x i64>)>)>
// CHECK: llvm.insertvalue %arg4, %{{.*}}[4, 0]
// CHECK-LABEL: llvm.func @_mlir_ciface_pair(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64 {a.b})
// CHECK: %[[BOTH:.*]] = llvm.call @pair(
// CHECK-NEXT: llvm.store %[[BOTH]], %arg0
// NARROW: llvm.func @pair(%arg0: !llvm.ptr<3>, %arg1: !llvm.ptr<3>, %arg2: i16,
func.func @pair(%m: memref<?xf32, 3>, %i: index {a.b}) -> (index, memref<?xf32, 3>) attributes {llvm.emit_c_interface} {
  return %i, %m : index, memref<?xf32, 3>
}

// CHECK-LABEL: llvm.func private @in_c(%arg0: i64, %arg1: !llvm.ptr) -> f32
// CHECK: %[[SLOT:.*]] = llvm.alloca %{{.*}} x !llvm.struct<(i64, ptr)>
// CHECK: llvm.call @_mlir_ciface_in_c(%[[SLOT]]) : (!llvm.ptr) -> f32
// CHECK: llvm.func @_mlir_ciface_in_c(!llvm.ptr) -> f32
func.func private @in_c(memref<*xi8>) -> f32 attributes {llvm.emit_c_interface}

// An unranked descriptor leaves a function by way of the heap.
// CHECK-LABEL: llvm.func @unranked(
// CHECK: llvm.call @unranked(
// CHECK: llvm.alloca %{{.*}} x i8
// CHECK: llvm.call @free(
// CHECK: llvm.call @malloc(
func.func @unranked(%m: memref<*xi8>) -> memref<*xi8> {
  %0 = call @unranked(%m) : (memref<*xi8>) -> memref<*xi8>
  return %0 : memref<*xi8>
}

// CHECK-LABEL: llvm.func @bare(%arg0: !llvm.ptr) -> !llvm.ptr
// CHECK: llvm.mlir.constant(5 : index)
func.func @bare(%m: memref<2x5xf32>) -> memref<2x5xf32> attributes {llvm.bareptr} {
  return %m : memref<2x5xf32>
}

// CHECK-LABEL: llvm.func @types(i8, i8, !llvm.struct<(f64, f64)>, !llvm.array<2 x vector<[4]xi64>>, vector<1xf16>, !llvm.ptr)
func.func private @types(ui8, f8E5M2, complex<f64>, vector<2x[4]xindex>, vector<f16>, () -> ())

// CHECK-LABEL: llvm.func @by_value(%arg0: !llvm.ptr {llvm.byval = !llvm.struct<(f32, f32)>})
// CHECK-NEXT: %[[Z:.*]] = llvm.load %arg0
// CHECK-NEXT: llvm.return %[[Z]]
func.func @by_value(%z: complex<f32> {llvm.byval = complex<f32>}) -> complex<f32> {
  return %z : complex<f32>
}

func.func private @variadic(i32) attributes {func.varargs = true}

// CHECK-LABEL: llvm.func @calls(
// CHECK-NEXT: llvm.call @variadic(%arg0) vararg(!llvm.func<void (i32, ...)>)
// CHECK-NEXT: %[[F:.*]] = llvm.mlir.addressof @calls
// CHECK-NEXT: llvm.call %[[F]](%arg0) : !llvm.ptr, (i32) -> ()
func.func @calls(%x: i32) {
  call @variadic(%x) : (i32) -> ()
  %f = constant @calls : (i32) -> ()
  call_indirect %f(%x) : (i32) -> ()
  return
}

// As in MLIR, an op that stays is still folded in place.
// CHECK-LABEL: llvm.func @reordered(
// CHECK: arith.addi %arg0, %c1_i8
func.func @reordered(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %0 = arith.addi %one, %x : i8
  return %0 : i8
}

// CHECK-LABEL: func.func private @stays(tensor<f32>)
func.func private @stays(tensor<f32>)

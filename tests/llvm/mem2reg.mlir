// RUN: stratir-opt %s --mem2reg | FileCheck %s

llvm.func @parts(%whole: f64, %part: i16, %byte: i8, %out: !llvm.ptr) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %a = llvm.alloca %one x f64 : (i32) -> !llvm.ptr
  %b = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %a : !llvm.ptr
  llvm.store %whole, %a : f64, !llvm.ptr
  llvm.store %part, %a : i16, !llvm.ptr
  "llvm.intr.memset"(%b, %byte, %four) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memcpy"(%out, %b, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %0 = llvm.load %a : !llvm.ptr -> f32
  llvm.return %0 : f32
}
llvm.func @too_wide() -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %0 = llvm.load %a : !llvm.ptr -> i64
  llvm.return %0 : i64
}

// CHECK:      module {
// CHECK-NEXT: llvm.func @parts(%arg0: f64, %arg1: i16, %arg2: i8, %arg3: !llvm.ptr) -> f32 {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %1 = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT: %2 = llvm.bitcast %arg0 : f64 to i64
// CHECK-NEXT: %3 = llvm.zext %arg1 : i16 to i64
// CHECK-NEXT: %4 = llvm.mlir.constant(-65536 : i64) : i64
// CHECK-NEXT: %5 = llvm.and %2, %4 : i64
// CHECK-NEXT: %6 = llvm.or %5, %3 : i64
// CHECK-NEXT: %7 = llvm.bitcast %6 : i64 to f64
// CHECK-NEXT: %8 = llvm.zext %arg2 : i8 to i32
// CHECK-NEXT: %9 = llvm.mlir.constant(8 : i32) : i32
// CHECK-NEXT: %10 = llvm.shl %8, %9 : i32
// CHECK-NEXT: %11 = llvm.or %8, %10 : i32
// CHECK-NEXT: %12 = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT: %13 = llvm.shl %11, %12 : i32
// CHECK-NEXT: %14 = llvm.or %11, %13 : i32
// CHECK-NEXT: llvm.store %14, %arg3 : i32, !llvm.ptr
// CHECK-NEXT: %15 = llvm.trunc %6 : i64 to i32
// CHECK-NEXT: %16 = llvm.bitcast %15 : i32 to f32
// CHECK-NEXT: llvm.return %16 : f32
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @too_wide() -> i64 {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT: %2 = llvm.load %1 : !llvm.ptr -> i64
// CHECK-NEXT: llvm.return %2 : i64
// CHECK-NEXT: }
// CHECK-NEXT: }

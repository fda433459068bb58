// RUN: stratir-opt %s --mem2reg | FileCheck %s

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  llvm.func @big_endian(%whole: i32, %part: i8) -> i16 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %a = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %whole, %a : i32, !llvm.ptr
    llvm.store %part, %a : i8, !llvm.ptr
    %0 = llvm.load %a : !llvm.ptr -> i16
    llvm.return %0 : i16
  }
}

// CHECK:      module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
// CHECK-NEXT: llvm.func @big_endian(%arg0: i32, %arg1: i8) -> i16 {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %1 = llvm.zext %arg1 : i8 to i32
// CHECK-NEXT: %2 = llvm.mlir.constant(24 : i32) : i32
// CHECK-NEXT: %3 = llvm.shl %1, %2 : i32
// CHECK-NEXT: %4 = llvm.mlir.constant(16777215 : i32) : i32
// CHECK-NEXT: %5 = llvm.and %arg0, %4 : i32
// CHECK-NEXT: %6 = llvm.or %5, %3 : i32
// CHECK-NEXT: %7 = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT: %8 = llvm.lshr %6, %7 : i32
// CHECK-NEXT: %9 = llvm.trunc %8 : i32 to i16
// CHECK-NEXT: llvm.return %9 : i16
// CHECK-NEXT: }
// CHECK-NEXT: }

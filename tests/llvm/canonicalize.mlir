// RUN: stratir-opt %s --canonicalize | FileCheck %s

llvm.func @integers(%x: i16) -> !llvm.struct<(i16, i1, i16)> {
  %byte = llvm.mlir.constant(-2 : i8) : i8
  %four = llvm.mlir.constant(4 : i16) : i16
  %far = llvm.mlir.constant(16 : i16) : i16
  %0 = llvm.zext %byte : i8 to i16
  %1 = llvm.shl %0, %four : i16
  %2 = llvm.or %1, %four : i16
  %3 = llvm.icmp "ne" %x, %x : i16
  %4 = llvm.shl %four, %far : i16
  %5 = llvm.mlir.poison : !llvm.struct<(i16, i1, i16)>
  %6 = llvm.insertvalue %2, %5[0] : !llvm.struct<(i16, i1, i16)>
  %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<(i16, i1, i16)>
  %8 = llvm.extractvalue %7[0] : !llvm.struct<(i16, i1, i16)>
  llvm.call @use(%8) : (i16) -> ()
  %9 = llvm.insertvalue %4, %7[2] : !llvm.struct<(i16, i1, i16)>
  llvm.return %9 : !llvm.struct<(i16, i1, i16)>
}
llvm.func @use(i16)
llvm.func @addresses(%p: !llvm.ptr, %f: f32) -> i1 {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %two = llvm.mlir.constant(2 : index) : i64
  %huge = llvm.mlir.constant(4000000000 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %1 = llvm.getelementptr %0[%huge, %two] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x i8>
  %2 = llvm.bitcast %f : f32 to i32
  %3 = llvm.bitcast %2 : i32 to vector<2xi16>
  llvm.store %3, %1 : vector<2xi16>, !llvm.ptr
  %4 = llvm.load volatile %p : !llvm.ptr -> i8
  %5 = llvm.load %p : !llvm.ptr -> i16
  %6 = llvm.alloca %two x i8 : (i64) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %7 = llvm.icmp "eq" %null, %6 : !llvm.ptr
  llvm.return %7 : i1
}
llvm.func @nested(%x: i8, %row: !llvm.array<2 x i8>, %grid: !llvm.array<2 x array<2 x i8>>) -> i8 {
  %0 = llvm.insertvalue %x, %row[1] : !llvm.array<2 x i8>
  %1 = llvm.insertvalue %0, %grid[0] : !llvm.array<2 x array<2 x i8>>
  %2 = llvm.insertvalue %x, %1[1, 0] : !llvm.array<2 x array<2 x i8>>
  %known = llvm.extractvalue %2[0, 1] : !llvm.array<2 x array<2 x i8>>
  %unknown = llvm.extractvalue %2[0, 0] : !llvm.array<2 x array<2 x i8>>
  %3 = llvm.add %known, %unknown : i8
  llvm.return %3 : i8
}

// CHECK:      module {
// CHECK-NEXT: llvm.func @integers(%arg0: i16) -> !llvm.struct<(i16, i1, i16)> {
// CHECK-NEXT: %0 = llvm.mlir.poison : !llvm.struct<(i16, i1, i16)>
// CHECK-NEXT: %1 = llvm.mlir.constant(4 : i16) : i16
// CHECK-NEXT: %2 = llvm.mlir.constant(16 : i16) : i16
// CHECK-NEXT: %3 = llvm.mlir.constant(4068 : i16) : i16
// CHECK-NEXT: %4 = llvm.mlir.constant(false) : i1
// CHECK-NEXT: %5 = llvm.shl %1, %2 : i16
// CHECK-NEXT: %6 = llvm.insertvalue %3, %0[0] : !llvm.struct<(i16, i1, i16)>
// CHECK-NEXT: %7 = llvm.insertvalue %4, %6[1] : !llvm.struct<(i16, i1, i16)>
// CHECK-NEXT: llvm.call @use(%3) : (i16) -> ()
// CHECK-NEXT: %8 = llvm.insertvalue %5, %7[2] : !llvm.struct<(i16, i1, i16)>
// CHECK-NEXT: llvm.return %8 : !llvm.struct<(i16, i1, i16)>
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @use(i16)
// CHECK-NEXT: llvm.func @addresses(%arg0: !llvm.ptr, %arg1: f32) -> i1 {
// CHECK-NEXT: %0 = llvm.mlir.constant(false) : i1
// CHECK-NEXT: %1 = llvm.mlir.constant(4000000000 : i64) : i64
// CHECK-NEXT: %2 = llvm.getelementptr %arg0[%1, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8>
// CHECK-NEXT: %3 = llvm.bitcast %arg1 : f32 to vector<2xi16>
// CHECK-NEXT: llvm.store %3, %2 : vector<2xi16>, !llvm.ptr
// CHECK-NEXT: %4 = llvm.load volatile %arg0 : !llvm.ptr -> i8
// CHECK-NEXT: llvm.return %0 : i1
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @nested(%arg0: i8, %arg1: !llvm.array<2 x i8>, %arg2: !llvm.array<2 x array<2 x i8>>) -> i8 {
// CHECK-NEXT: %0 = llvm.insertvalue %arg0, %arg1[1] : !llvm.array<2 x i8>
// CHECK-NEXT: %1 = llvm.insertvalue %0, %arg2[0] : !llvm.array<2 x array<2 x i8>>
// CHECK-NEXT: %2 = llvm.extractvalue %1[0, 0] : !llvm.array<2 x array<2 x i8>>
// CHECK-NEXT: %3 = llvm.add %arg0, %2 : i8
// CHECK-NEXT: llvm.return %3 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

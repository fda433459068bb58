// Constants are written where they are used, and instructions on them are folded.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

llvm.mlir.global internal constant @text("a\"b\\\0A\00")
llvm.mlir.global @matrix(dense<[[1, 2], [0, 0]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
llvm.mlir.global @floats(dense<[0.5, 0.1, -1.0e+20, 0x7FA00000]> : tensor<4xf32>) : !llvm.array<4 x f32>
llvm.mlir.global @half(1.0 : f16) : f16
llvm.mlir.global @quad(1.0 : f128) : f128
llvm.mlir.global @wide(-170141183460469231731687303715884105728 : i128) : i128
llvm.mlir.global @huge(dense<0.0> : tensor<100000x100000xf32>) : !llvm.array<100000 x array<100000 x f32>>
llvm.mlir.global @rows(dense<3> : vector<2x4xi32>) : !llvm.array<2 x vector<4xi32>>
llvm.mlir.global @sparse(sparse<[[0, 1]], [4.0]> : vector<1x3xf32>) : !llvm.array<1 x vector<3xf32>>
llvm.mlir.global @complex(dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>) : !llvm.array<2 x struct<(i8, i8)>>
llvm.mlir.global @blob(dense_resource<blob> : tensor<2xi32>) : !llvm.array<2 x i32>
llvm.mlir.global @record() : !llvm.struct<(ptr, i64, i64)> {
  %base = llvm.mlir.addressof @matrix : !llvm.ptr
  %row = llvm.getelementptr %base[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i16>>
  %address = llvm.ptrtoint %base : !llvm.ptr to i64
  %four = llvm.mlir.constant(4) : i64
  %sum = llvm.add %address, %four : i64
  %0 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i64)>
  %1 = llvm.insertvalue %row, %0[0] : !llvm.struct<(ptr, i64, i64)>
  %2 = llvm.insertvalue %sum, %1[1] : !llvm.struct<(ptr, i64, i64)>
  llvm.return %2 : !llvm.struct<(ptr, i64, i64)>
}

llvm.func @use(i64, i32, i1, f32, vector<2xi32>, i32, i64, vector<[4]xi32>)
llvm.func @folds() {
  %null = llvm.mlir.zero : !llvm.ptr
  %end = llvm.getelementptr %null[3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f64)>
  %size = llvm.ptrtoint %end : !llvm.ptr to i64
  %zero = llvm.mlir.constant(0 : i32) : i32
  %five = llvm.mlir.constant(-5 : i32) : i32
  %by_zero = llvm.sdiv %five, %zero : i32
  %less = llvm.icmp "slt" %five, %zero : i32
  %float = llvm.sitofp %five : i32 to f32
  %lanes = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>
  %squares = llvm.mul %lanes, %lanes : vector<2xi32>
  %out_of_range = llvm.fptoui %float : f32 to i32
  %bits = llvm.bitcast %lanes : vector<2xi32> to i64
  %twos = llvm.mlir.constant(dense<2> : vector<[4]xi32>) : vector<[4]xi32>
  %fours = llvm.add %twos, %twos : vector<[4]xi32>
  %any = llvm.mlir.poison : f32
  %always = llvm.fcmp "_true" %any, %float : f32
  %both = llvm.and %less, %always : i1
  llvm.call @use(%size, %by_zero, %both, %float, %squares, %out_of_range, %bits, %fours)
    : (i64, i32, i1, f32, vector<2xi32>, i32, i64, vector<[4]xi32>) -> ()
  llvm.return
}

{-# dialect_resources: { builtin: { blob: "0x040000000700000008000000" } } #-}

// CHECK: @text = internal constant [6 x i8] c"a\22b\\\0A\00"
// CHECK-NEXT{LITERAL}: @matrix = global [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] zeroinitializer]
// CHECK-NEXT: @floats = global [4 x float] [float 5.000000e-01, float 0x3FB99999A0000000, float 0xC415AF1D80000000, float 0x7FF4000000000000]
// CHECK-NEXT: @half = global half 0xH3C00
// CHECK-NEXT: @quad = global fp128 0xL00000000000000003FFF000000000000
// CHECK-NEXT: @wide = global i128 -170141183460469231731687303715884105728
// CHECK-NEXT: @huge = global [100000 x [100000 x float]] zeroinitializer
// CHECK-NEXT: @rows = global [2 x <4 x i32>] [<4 x i32> splat (i32 3), <4 x i32> splat (i32 3)]
// CHECK-NEXT: @sparse = global [1 x <3 x float>] [<3 x float> <float 0.000000e+00, float 4.000000e+00, float 0.000000e+00>]
// CHECK-NEXT: @complex = global [2 x { i8, i8 }] [{ i8, i8 } { i8 1, i8 2 }, { i8, i8 } { i8 3, i8 4 }]
// CHECK-NEXT: @blob = global [2 x i32] [i32 7, i32 8]
// CHECK-NEXT: @record = global { ptr, i64, i64 } { ptr getelementptr inbounds nuw (i8, ptr @matrix, i64 4), i64 add (i64 ptrtoint (ptr @matrix to i64), i64 4), i64 undef }
// CHECK: declare void @use(i64, i32, i1, float, <2 x i32>, i32, i64, <vscale x 4 x i32>)
// CHECK: define void @folds() {
// CHECK-NEXT: call void @use(i64 48, i32 poison, i1 true, float -5.000000e+00, <2 x i32> <i32 1, i32 4>, i32 poison, i64 8589934593, <vscale x 4 x i32> splat (i32 4))
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}

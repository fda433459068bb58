// RUN: stratir-opt %s --verify-roundtrip | FileCheck %s

llvm.func @types(!llvm.struct<"node", (i8, struct<"edge", packed (struct<"node">, ptr<2>)>)>, !llvm.struct<"hidden", opaque>, !llvm.struct<"edge", packed (struct<"node", (i8, struct<"edge">)>, ptr<2>)>, !llvm.array<3 x vector<[2]xf16>>, !llvm.target<"spirv.Image", i32, 1, 2>, !llvm.ppc_fp128, ...) -> !llvm.struct<()>
llvm.comdat @groups {
  llvm.comdat_selector @big largest
}
llvm.mlir.global private unnamed_addr constant @text("ab\00")
llvm.mlir.global weak hidden thread_local @cell(7 : i16) comdat(@groups::@big) {alignment = 2 : i64} : i16
llvm.mlir.alias internal @other : i16 {
  %0 = llvm.mlir.addressof @cell : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @resolve() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc internal protected @chosen : !llvm.func<i8 (i8)>, !llvm.ptr @resolve
llvm.mlir.global_ctors ctors = [@resolve], priorities = [4 : i32], data = [#llvm.zero]
llvm.module_flags [#llvm.mlir.module_flag<max, "level", 2 : i32>]
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.func internal fastcc @body(%a: i32 {llvm.signext}, %p: !llvm.ptr {llvm.range = #llvm.constant_range<i8, -3, 9>}, %v: vector<4xf32>) vscale_range(1, 4) attributes {personality = @log, frame_pointer = #llvm.framePointerKind<"non-leaf">, target_features = #llvm.target_features<["+a", "-b"]>} {
  %0 = llvm.mul %a, %a overflow<nuw, nsw> : i32
  %1 = llvm.sdiv exact %0, %a : i32
  %2 = llvm.fcmp "ule" %v, %v {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
  %3 = llvm.alloca %a x !llvm.struct<(i8, array<2 x i32>)> {alignment = 0 : i64} : (i32) -> !llvm.ptr
  %4 = llvm.getelementptr inbounds|nuw %3[%a, 1, -1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i32>)>
  %5 = llvm.load volatile %4 atomic syncscope("one") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %6 = llvm.cmpxchg weak %p, %a, %5 acq_rel monotonic : !llvm.ptr, i32
  %7 = llvm.extractvalue %6[1] : !llvm.struct<(i32, i1)>
  %8 = llvm.shufflevector %v, %v [7, 0] : vector<4xf32>
  %9 = llvm.call tail @log(%p, %a) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"(%a : i32), "none"()] : (!llvm.ptr {llvm.nonnull}, i32) -> (i32 {llvm.noundef})
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  llvm.intr.assume %7 ["align"(%p, %a : !llvm.ptr, i32)] : i1
  %10 = llvm.intr.fma(%v, %v, %v) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  %11 = "llvm.intr.vp.fneg"(%v, %2, %a) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  %12 = llvm.intr.experimental.constrained.sitofp %a upward strict : i32 to f16
  llvm.intr.ubsantrap <{failureKind = 3 : i8}>
  llvm.invoke coldcc %p(%a) to ^next(%a : i32) unwind ^pad : !llvm.ptr, (i32) -> ()
^next(%n: i32):
  llvm.switch %n : i32, ^empty [-5: ^next(%a : i32), 2: ^jump]
^empty:
  llvm.switch %n : i32, ^jump []
^jump:
  llvm.blocktag <id = 3>
  %13 = llvm.blockaddress <function = @body, tag = <id = 3>> : !llvm.ptr
  llvm.indirectbr %13 : !llvm.ptr, [^next(%a : i32), ^jump]
^pad:
  %14 = llvm.landingpad cleanup : i64
  llvm.resume %14 : i64
}

// CHECK:      module {
// CHECK-NEXT: llvm.func @types(!llvm.struct<"node", (i8, struct<"edge", packed (struct<"node">, ptr<2>)>)>, !llvm.struct<"hidden", opaque>, !llvm.struct<"edge", packed (struct<"node", (i8, struct<"edge">)>, ptr<2>)>, !llvm.array<3 x vector<[2]xf16>>, !llvm.target<"spirv.Image", i32, 1, 2>, !llvm.ppc_fp128, ...) -> !llvm.struct<()>
// CHECK-NEXT: llvm.comdat @groups {
// CHECK-NEXT: llvm.comdat_selector @big largest
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.global private unnamed_addr constant @text("ab\00") {addr_space = 0 : i32}
// CHECK-NEXT: llvm.mlir.global weak hidden thread_local @cell(7 : i16) comdat(@groups::@big) {addr_space = 0 : i32, alignment = 2 : i64} : i16
// CHECK-NEXT: llvm.mlir.alias internal @other : i16 {
// CHECK-NEXT: %0 = llvm.mlir.addressof @cell : !llvm.ptr
// CHECK-NEXT: llvm.return %0 : !llvm.ptr
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @resolve() -> !llvm.ptr {
// CHECK-NEXT: %0 = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT: llvm.return %0 : !llvm.ptr
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.ifunc internal protected @chosen : !llvm.func<i8 (i8)>, !llvm.ptr @resolve
// CHECK-NEXT: llvm.mlir.global_ctors ctors = [@resolve], priorities = [4 : i32], data = [#llvm.zero]
// CHECK-NEXT: llvm.module_flags [#llvm.mlir.module_flag<max, "level", 2 : i32>]
// CHECK-NEXT: llvm.func @log(!llvm.ptr, ...) -> i32
// CHECK-NEXT: llvm.func internal fastcc @body(%arg0: i32 {llvm.signext}, %arg1: !llvm.ptr {llvm.range = #llvm.constant_range<i8, -3, 9>}, %arg2: vector<4xf32>) vscale_range(1, 4) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, personality = @log, target_features = #llvm.target_features<["+a", "-b"]>} {
// CHECK-NEXT: %0 = llvm.mul %arg0, %arg0 overflow<nsw, nuw> : i32
// CHECK-NEXT: %1 = llvm.sdiv exact %0, %arg0 : i32
// CHECK-NEXT: %2 = llvm.fcmp "ule" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : vector<4xf32>
// CHECK-NEXT: %3 = llvm.alloca %arg0 x !llvm.struct<(i8, array<2 x i32>)> : (i32) -> !llvm.ptr
// CHECK-NEXT: %4 = llvm.getelementptr inbounds|nuw %3[%arg0, 1, -1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i32>)>
// CHECK-NEXT: %5 = llvm.load volatile %4 atomic syncscope("one") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
// CHECK-NEXT: %6 = llvm.cmpxchg weak %arg1, %arg0, %5 acq_rel monotonic : !llvm.ptr, i32
// CHECK-NEXT: %7 = llvm.extractvalue %6[1] : !llvm.struct<(i32, i1)>
// CHECK-NEXT: %8 = llvm.shufflevector %arg2, %arg2 [7, 0] : vector<4xf32>
// CHECK-NEXT: %9 = llvm.call tail @log(%arg1, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"(%arg0 : i32), "none"()] : (!llvm.ptr {llvm.nonnull}, i32) -> (i32 {llvm.noundef})
// CHECK-NEXT: llvm.call_intrinsic "llvm.donothing"() : () -> ()
// CHECK-NEXT: llvm.intr.assume %7 ["align"(%arg1, %arg0 : !llvm.ptr, i32)] : i1
// CHECK-NEXT: %10 = llvm.intr.fma(%arg2, %arg2, %arg2) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT: %11 = "llvm.intr.vp.fneg"(%arg2, %2, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT: %12 = llvm.intr.experimental.constrained.sitofp %arg0 upward strict : i32 to f16
// CHECK-NEXT: llvm.intr.ubsantrap <{failureKind = 3 : i8}>
// CHECK-NEXT: llvm.invoke coldcc %arg1(%arg0) to ^bb1(%arg0 : i32) unwind ^bb4 : !llvm.ptr, (i32) -> ()
// CHECK-NEXT: ^bb1(%13: i32):  // 3 preds: ^bb0, ^bb1, ^bb3
// CHECK-NEXT: llvm.switch %13 : i32, ^bb2 [
// CHECK-NEXT: -5: ^bb1(%arg0 : i32),
// CHECK-NEXT: 2: ^bb3
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: llvm.switch %13 : i32, ^bb3 [
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb3:  // 3 preds: ^bb1, ^bb2, ^bb3
// CHECK-NEXT: llvm.blocktag <id = 3>
// CHECK-NEXT: %14 = llvm.blockaddress <function = @body, tag = <id = 3>> : !llvm.ptr
// CHECK-NEXT: llvm.indirectbr %14 : !llvm.ptr, [
// CHECK-NEXT: ^bb1(%arg0 : i32),
// CHECK-NEXT: ^bb3
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb4:  // pred: ^bb0
// CHECK-NEXT: %15 = llvm.landingpad cleanup : i64
// CHECK-NEXT: llvm.resume %15 : i64
// CHECK-NEXT: }
// CHECK-NEXT: }

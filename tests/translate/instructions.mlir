// Instructions, their flags, and the alignments that come from LLVM's default data layout.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

llvm.func @arithmetic(%a: i32, %b: i32, %x: f32, %v: vector<4xf32>) -> i32 {
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %1 = llvm.sdiv exact %0, %b : i32
  %2 = llvm.or disjoint %1, %a : i32
  %3 = llvm.fmul %x, %x {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
  %4 = llvm.fneg %3 {fastmathFlags = #llvm.fastmath<fast>} : f32
  %5 = llvm.fcmp "_true" %4, %x : f32
  %6 = llvm.icmp "ult" %a, %b : i32
  %7 = llvm.select %6, %a, %2 {fastmathFlags = #llvm.fastmath<fast>} : i1, i32
  %8 = llvm.zext nneg %7 : i32 to i64
  %9 = llvm.trunc %8 overflow<nuw> : i64 to i32
  %same = llvm.bitcast %9 : i32 to i32
  %10 = llvm.shufflevector %v, %v [1, -1] : vector<4xf32>
  %11 = llvm.extractelement %v[%same : i32] : vector<4xf32>
  %12 = llvm.insertelement %11, %v[%a : i32] : vector<4xf32>
  %13 = llvm.freeze %same : i32
  llvm.return %13 : i32
}

llvm.func @memory(%p: !llvm.ptr, %n: i64, %pair: !llvm.struct<"pair", (i8, f64)>) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %1 = llvm.alloca %n x !llvm.struct<packed (i8, i32)> {alignment = 32} : (i64) -> !llvm.ptr
  %2 = llvm.getelementptr inbounds|nuw %p[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"pair", (i8, f64)>
  %3 = llvm.load volatile %2 : !llvm.ptr -> i64
  %4 = llvm.load %p atomic syncscope("agent") acquire {alignment = 8} : !llvm.ptr -> f64
  %5 = llvm.insertvalue %4, %pair[1] : !llvm.struct<"pair", (i8, f64)>
  llvm.store %5, %0 : !llvm.struct<"pair", (i8, f64)>, !llvm.ptr
  %6 = llvm.atomicrmw volatile _and %p, %n monotonic : !llvm.ptr, i64
  %7 = llvm.cmpxchg weak %p, %n, %3 acq_rel acquire : !llvm.ptr, i64
  llvm.fence seq_cst
  llvm.return
}

// A second edge to a block with arguments goes by way of a block of its own.
llvm.func @branches(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.cond_br %c weights([1, 9]), ^join(%a : i32), ^join(%b : i32)
^late:
  llvm.return %next : i32
^join(%x: i32):
  %next = llvm.add %x, %a : i32
  llvm.switch %x : i32, ^late [-1: ^join(%next : i32), 7: ^stop]
^stop:
  llvm.unreachable
}

// CHECK: %pair = type { i8, double }
// CHECK: define i32 @arithmetic(i32 %0, i32 %1, float %2, <4 x float> %3) {
// CHECK-NEXT: %5 = add nuw nsw i32 %0, %1
// CHECK-NEXT: %6 = sdiv exact i32 %5, %1
// CHECK-NEXT: %7 = or disjoint i32 %6, %0
// CHECK-NEXT: %8 = fmul reassoc nnan float %2, %2
// CHECK-NEXT: %9 = fneg fast float %8
// CHECK-NEXT: %10 = fcmp true float %9, %2
// CHECK-NEXT: %11 = icmp ult i32 %0, %1
// CHECK-NEXT: %12 = select i1 %11, i32 %0, i32 %7
// CHECK-NEXT: %13 = zext nneg i32 %12 to i64
// CHECK-NEXT: %14 = trunc nuw i64 %13 to i32
// CHECK-NEXT: %15 = shufflevector <4 x float> %3, <4 x float> %3, <2 x i32> <i32 1, i32 poison>
// CHECK-NEXT: %16 = extractelement <4 x float> %3, i32 %14
// CHECK-NEXT: %17 = insertelement <4 x float> %3, float %16, i32 %0
// CHECK-NEXT: %18 = freeze i32 %14
// CHECK-NEXT: ret i32 %18
// CHECK-NEXT: }
// CHECK: define void @memory(ptr %0, i64 %1, %pair %2) {
// CHECK-NEXT: %4 = alloca i64, align 8
// CHECK-NEXT: %5 = alloca <{ i8, i32 }>, i64 %1, align 32
// CHECK-NEXT: %6 = getelementptr inbounds nuw %pair, ptr %0, i64 %1, i32 1
// CHECK-NEXT: %7 = load volatile i64, ptr %6, align 4
// CHECK-NEXT: %8 = load atomic double, ptr %0 syncscope("agent") acquire, align 8
// CHECK-NEXT: %9 = insertvalue %pair %2, double %8, 1
// CHECK-NEXT: store %pair %9, ptr %4, align 8
// CHECK-NEXT: %10 = atomicrmw volatile and ptr %0, i64 %1 monotonic, align 8
// CHECK-NEXT: %11 = cmpxchg weak ptr %0, i64 %1, i64 %7 acq_rel acquire, align 8
// CHECK-NEXT: fence seq_cst
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: define i32 @branches(i1 %0, i32 %1, i32 %2) {
// CHECK-NEXT: br i1 %0, label %5, label %9, !prof !1
// CHECK: 4: ; preds = %5
// CHECK-NEXT: ret i32 %7
// CHECK: 5: ; preds = %5, %9, %3
// CHECK-NEXT: %6 = phi i32 [ %10, %9 ], [ %7, %5 ], [ %1, %3 ]
// CHECK-NEXT: %7 = add i32 %6, %1
// CHECK-NEXT: switch i32 %6, label %4 [
// CHECK-NEXT: i32 -1, label %5
// CHECK-NEXT: i32 7, label %8
// CHECK-NEXT: ]
// CHECK: 8: ; preds = %5
// CHECK-NEXT: unreachable
// CHECK: 9: ; preds = %3
// CHECK-NEXT: %10 = phi i32 [ %2, %3 ]
// CHECK-NEXT: br label %5
// CHECK-NEXT: }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !1 = !{!"branch_weights", i32 1, i32 9}

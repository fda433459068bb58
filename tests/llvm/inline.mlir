// RUN: stratir-opt %s --inline | FileCheck %s

#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>
llvm.func @sink(!llvm.ptr)
llvm.func @scratch(%p: !llvm.ptr {llvm.byval = !llvm.struct<(i8, i32)>}) {
  %three = llvm.mlir.constant(3 : i32) : i32
  %0 = llvm.alloca %three x i8 : (i32) -> !llvm.ptr
  llvm.store %0, %p {alias_scopes = [#scope]} : !llvm.ptr, !llvm.ptr
  llvm.call @sink(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @kept() attributes {no_inline} {
  llvm.return
}
llvm.func @caller(%p: !llvm.ptr, %again: i1) {
  llvm.br ^loop
^loop:
  llvm.call @scratch(%p) {noalias_scopes = [#scope]} : (!llvm.ptr) -> ()
  llvm.call @kept() : () -> ()
  llvm.cond_br %again, ^loop, ^done
^done:
  llvm.return
}
llvm.func @grows(%n: i32) {
  %0 = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.call @sink(%0) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @frees(%n: i32) {
  llvm.call @grows(%n) : (i32) -> ()
  llvm.return
}

// CHECK:      #alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>>
// CHECK-NEXT: #alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>>
// CHECK-NEXT: #alias_scope = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain>
// CHECK-NEXT: #alias_scope1 = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain1>
// CHECK-NEXT: module {
// CHECK-NEXT: llvm.func @sink(!llvm.ptr)
// CHECK-NEXT: llvm.func @scratch(%arg0: !llvm.ptr {llvm.byval = !llvm.struct<(i8, i32)>}) {
// CHECK-NEXT: %0 = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT: %1 = llvm.alloca %0 x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.store %1, %arg0 {alias_scopes = [#alias_scope]} : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.call @sink(%arg0) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @kept() attributes {no_inline} {
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @caller(%arg0: !llvm.ptr, %arg1: i1) {
// CHECK-NEXT: %0 = llvm.mlir.constant(8 : i64) : i64
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %2 = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT: %3 = llvm.alloca %2 x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT: %4 = llvm.alloca %1 x !llvm.struct<(i8, i32)> {alignment = 4 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: "llvm.intr.memcpy"(%4, %arg0, %0) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT: llvm.intr.lifetime.start %3 : !llvm.ptr
// CHECK-NEXT: llvm.store %3, %4 {alias_scopes = [#alias_scope1], noalias_scopes = [#alias_scope]} : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: llvm.call @sink(%4) {noalias_scopes = [#alias_scope]} : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.intr.lifetime.end %3 : !llvm.ptr
// CHECK-NEXT: llvm.call @kept() : () -> ()
// CHECK-NEXT: llvm.cond_br %arg1, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @grows(%arg0: i32) {
// CHECK-NEXT: %0 = llvm.alloca %arg0 x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.call @sink(%0) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @frees(%arg0: i32) {
// CHECK-NEXT: %0 = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT: %1 = llvm.alloca %arg0 x i8 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.call @sink(%1) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.intr.stackrestore %0 : !llvm.ptr
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: }

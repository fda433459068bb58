// RUN: stratir-opt %s --inline --loop-invariant-code-motion --verify-diagnostics | FileCheck %s
// Where stratir differs from MLIR on purpose.

// CHECK-LABEL: @remainder
// CHECK:       scf.for
// CHECK-NEXT:  llvm.urem
func.func @remainder(%n: index, %a: i32, %b: i32, %p: !llvm.ptr) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = llvm.urem %a, %b : i32
    llvm.store %0, %p : i32, !llvm.ptr
  }
  return
}

// CHECK-LABEL: @flags
// CHECK-NEXT:  llvm.sub %arg0, %arg1 overflow<nsw> {overflowFlags = #llvm.overflow<nuw>} : i8
// expected-warning @below {{'target_features' is ignored}}
llvm.func @flags(%a: i8, %b: i8) -> i8 attributes {target_features = "+x"} {
  %0 = llvm.sub %a, %b overflow<nsw> {overflowFlags = #llvm.overflow<nuw>} : i8
  llvm.return %0 : i8
}

// CHECK-LABEL: @narrow_attribute
// CHECK-NEXT:  llvm.mlir.constant(65535 : i32)
llvm.func @narrow_attribute() -> i32 {
  %0 = llvm.mlir.constant(-1 : i8) : i16
  %1 = llvm.zext %0 : i16 to i32
  llvm.return %1 : i32
}

llvm.func @exclusive(!llvm.ptr)
llvm.func @restricted(%p: !llvm.ptr {llvm.noalias}) {
  llvm.call @exclusive(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @keeps_call
// CHECK-NEXT:  llvm.call @restricted
llvm.func @keeps_call(%p: !llvm.ptr) attributes {
  x.y = #llvm.di_subprogram<retainedNodes = #llvm.di_null_type, annotations = #llvm.di_annotation<name = "a", value = "b">>
} {
  llvm.call @restricted(%p) : (!llvm.ptr) -> ()
  llvm.return
}

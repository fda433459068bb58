// Rewrites that are left out, because their result would not be valid.
// RUN: stratir-opt %s --allow-unregistered-dialect --mem2reg --inline --canonicalize=region-simplify=aggressive | FileCheck %s

// CHECK-LABEL: @yields_itself
// CHECK: %[[A:.*]] = scf.execute_region
// CHECK-NEXT: scf.yield %[[A]]
// CHECK: scf.if
func.func @yields_itself(%c: i1) {
  "demo.graph"() ({
    %a = scf.execute_region -> i8 { scf.yield %a : i8 }
    %b = scf.if %c -> i8 { scf.yield %b : i8 } else { scf.yield %b : i8 }
    "demo.use"(%a, %b) : (i8, i8) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @index_through_llvm_branches
// CHECK: memref.alloca
// CHECK: ^bb1:
// CHECK: ^bb2:
// CHECK: ^bb3:
// CHECK-NEXT: memref.load
func.func @index_through_llvm_branches(%c: i1, %a: index, %b: index) -> index {
  %slot = memref.alloca() : memref<index>
  llvm.cond_br %c, ^left, ^right
^left:
  memref.store %a, %slot[] : memref<index>
  llvm.br ^end
^right:
  memref.store %b, %slot[] : memref<index>
  llvm.br ^end
^end:
  %0 = memref.load %slot[] : memref<index>
  return %0 : index
}

// CHECK-LABEL: @copy_of_other_size
// CHECK: gpu.memcpy {{.*}} : memref<5xi8>, memref<?xi8>
func.func @copy_of_other_size(%from: memref<3xi8>, %to: memref<5xi8>) {
  %any = memref.cast %from : memref<3xi8> to memref<?xi8>
  gpu.memcpy %to, %any : memref<5xi8>, memref<?xi8>
  return
}

func.func @half_lowered(%pair: !llvm.struct<(i8, i8)>) -> (i8, i8) {
  llvm.return %pair : !llvm.struct<(i8, i8)>
}

// CHECK-LABEL: @calls_half_lowered
// CHECK-NEXT: call @half_lowered
func.func @calls_half_lowered(%pair: !llvm.struct<(i8, i8)>) -> i8 {
  %a, %b = call @half_lowered(%pair) : (!llvm.struct<(i8, i8)>) -> (i8, i8)
  return %b : i8
}

// CHECK-LABEL: @passes_itself_through
// CHECK: vector.gather
func.func @passes_itself_through(%m: memref<8xi8>, %i: index, %at: vector<2xindex>) {
  %none = arith.constant dense<false> : vector<2xi1>
  "demo.graph"() ({
    %0 = vector.gather %m[%i] [%at], %none, %0 : memref<8xi8>, vector<2xindex>, vector<2xi1>, vector<2xi8> into vector<2xi8>
    "demo.use"(%0) : (vector<2xi8>) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @call_in_unknown_op
// CHECK: func.call_indirect
func.func @call_in_unknown_op() {
  %f = constant @call_in_unknown_op : () -> ()
  "demo.region"() ({ func.call_indirect %f() : () -> () }) : () -> ()
  return
}

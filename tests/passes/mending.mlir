// A pass can make an op invalid without touching it. The op is then mended. See docs/passes.md.
// RUN: stratir-opt %s --split-input-file --verify-diagnostics \
// RUN:   -p 'builtin.module(func.func(sccp,lower-vector-mask),llvm.func(canonicalize))' | stratir-opt --split-input-file | FileCheck %s

// CHECK-LABEL: @zero_tile
// CHECK: inner_tiles = [%c1]
func.func @zero_tile(%a: tensor<?xf32>, %b: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %five = arith.constant 5 : index
  %tile = arith.subi %five, %five : index
  // expected-warning @below {{'linalg.pack' is undefined for a tile of 0, so 1 is used}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%tile] into %b : tensor<?xf32> -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: @partial_tile
// CHECK: inner_tiles = [%c1]
func.func @partial_tile(%a: tensor<9xf32>, %b: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %two = arith.constant 2 : index
  %tile = arith.addi %two, %two : index
  // expected-warning @below {{'linalg.pack' is undefined for a tile of 4, so 1 is used}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%tile] into %b : tensor<9xf32> -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: @negative_step
// CHECK: step (%c1)
func.func @negative_step(%from: index, %to: index, %m: memref<?xindex>) {
  %two = arith.constant 2 : index
  %five = arith.constant 5 : index
  %step = arith.subi %two, %five : index
  // expected-warning @below {{'scf.parallel' is undefined for a step of -3, so 1 is used}}
  scf.parallel (%i) = (%from) to (%to) step (%step) {
    memref.store %i, %m[%i] : memref<?xindex>
  }
  return
}

// -----

// CHECK-LABEL: @erased_label
// CHECK-NEXT: %[[ONE:.*]] = llvm.mlir.constant(1 : i64)
// CHECK-NEXT: %[[ADDRESS:.*]] = llvm.inttoptr %[[ONE]]
// CHECK-NEXT: llvm.return %[[ADDRESS]]
llvm.func @erased_label() -> !llvm.ptr {
  %0 = llvm.blockaddress <function = @erased_label, tag = <id = 7>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
^never:
  llvm.blocktag <id = 7>
  llvm.unreachable
}

// -----

// CHECK-LABEL: @symbol_becomes_a_counter
// CHECK: affine.for %[[I:.*]] = 0
// CHECK-NEXT: arith.muli %arg1, %[[I]]
func.func @symbol_becomes_a_counter(%m: memref<index>, %n: index) {
  %zero = arith.constant 0 : index
  affine.for %i = 0 to 9 {
    %same = arith.addi %i, %zero : index
    %0 = affine.apply affine_map<(d)[s] -> (d * s)>(%n)[%same]
    memref.store %0, %m[] : memref<index>
  }
  return
}

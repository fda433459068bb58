// RUN: stratir-opt %s --allow-unregistered-dialect --split-input-file --mem2reg | FileCheck %s

// A load sees the last store, or poison.
func.func @straight(%x: i32, %y: i32) -> (i32, i32, i32) {
  %slot = memref.alloca() : memref<i32>
  %unset = memref.load %slot[] : memref<i32>
  memref.store %x, %slot[] : memref<i32>
  %a = memref.load %slot[] : memref<i32>
  memref.store %y, %slot[] : memref<i32>
  %b = memref.load %slot[] : memref<i32>
  return %unset, %a, %b : i32, i32, i32
}
// CHECK: module {
// CHECK-NEXT: func.func @straight(%arg0: i32, %arg1: i32) -> (i32, i32, i32) {
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: return %0, %arg0, %arg1 : i32, i32, i32
// CHECK-NEXT: }

// -----

// Only a slot whose value is needed in the next iteration gets a block argument.
func.func @loop(%again: i1, %x: i32) -> i32 {
  %sum = memref.alloca() : memref<i32>
  %scratch = memref.alloca() : memref<i32>
  memref.store %x, %sum[] : memref<i32>
  cf.br ^loop
^loop:
  %old = memref.load %sum[] : memref<i32>
  memref.store %old, %scratch[] : memref<i32>
  %copy = memref.load %scratch[] : memref<i32>
  %new = arith.addi %copy, %x : i32
  memref.store %new, %sum[] : memref<i32>
  cf.cond_br %again, ^loop, ^exit
^unreachable:
  cf.br ^loop
^exit:
  %r = memref.load %sum[] : memref<i32>
  return %r : i32
}
// CHECK: module {
// CHECK-NEXT: func.func @loop(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: cf.br ^bb1(%arg1 : i32)
// CHECK-NEXT: ^bb1(%1: i32):
// CHECK-NEXT: %2 = arith.addi %1, %arg1 : i32
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%2 : i32), ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb1(%0 : i32)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: return %2 : i32
// CHECK-NEXT: }

// -----

// Promoting one slot frees the other.
func.func @pointer_in_a_slot(%x: f32) -> f32 {
  %inner = memref.alloca() : memref<f32>
  %outer = memref.alloca() : memref<memref<f32>>
  memref.store %inner, %outer[] : memref<memref<f32>>
  %pointer = memref.load %outer[] : memref<memref<f32>>
  memref.store %x, %pointer[] : memref<f32>
  %r = memref.load %inner[] : memref<f32>
  return %r : f32
}
// CHECK: module {
// CHECK-NEXT: func.func @pointer_in_a_slot(%arg0: f32) -> f32 {
// CHECK-NEXT: return %arg0 : f32
// CHECK-NEXT: }

// -----

// These escape, hold two elements, are stored in a region, and merge at an unknown branch.
func.func @left_alone(%c: i1, %x: i32, %i: index) -> i32 {
  %escapes = memref.alloca() : memref<i32>
  "demo.keep"(%escapes) : (memref<i32>) -> ()
  %array = memref.alloca() : memref<2xi32>
  memref.store %x, %array[%i] : memref<2xi32>
  %nested = memref.alloca() : memref<i32>
  scf.if %c {
    memref.store %x, %nested[] : memref<i32>
  }
  %merged = memref.alloca() : memref<i32>
  "demo.branch"()[^set, ^join] : () -> ()
^set:
  memref.store %x, %merged[] : memref<i32>
  cf.br ^join
^join:
  %r = memref.load %merged[] : memref<i32>
  return %r : i32
}
// CHECK: module {
// CHECK-NEXT: func.func @left_alone(%arg0: i1, %arg1: i32, %arg2: index) -> i32 {
// CHECK-NEXT: %alloca = memref.alloca() : memref<i32>
// CHECK-NEXT: "demo.keep"(%alloca) : (memref<i32>) -> ()
// CHECK-NEXT: %alloca_0 = memref.alloca() : memref<2xi32>
// CHECK-NEXT: memref.store %arg1, %alloca_0[%arg2] : memref<2xi32>
// CHECK-NEXT: %alloca_1 = memref.alloca() : memref<i32>
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: memref.store %arg1, %alloca_1[] : memref<i32>
// CHECK-NEXT: }
// CHECK-NEXT: %alloca_2 = memref.alloca() : memref<i32>
// CHECK-NEXT: "demo.branch"()[^bb1, ^bb2] : () -> ()
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: memref.store %arg1, %alloca_2[] : memref<i32>
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %0 = memref.load %alloca_2[] : memref<i32>
// CHECK-NEXT: return %0 : i32
// CHECK-NEXT: }

// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @groups(%arg0: index, %arg1: !async.token) {
// CHECK-NEXT: %0 = async.create_group %arg0 : !async.group
// CHECK-NEXT: %1 = async.add_to_group %arg1, %0 : !async.token
// CHECK-NEXT: async.await_all %0
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @groups(%n: index, %t: !async.token) {
  %empty = async.create_group %n : !async.group
  async.await_all %empty
  async.await_all %empty
  %full = async.create_group %n : !async.group
  %r = async.add_to_group %t, %full : !async.token
  async.await_all %full
  return
}

// CHECK-LABEL: func.func @tasks() -> i32 {
// CHECK-NEXT: %c4_i32 = arith.constant 4 : i32
// CHECK-NEXT: %token, %bodyResults = async.execute -> !async.value<i32> {
// CHECK-NEXT: async.yield %c4_i32 : i32
// CHECK-NEXT: }
// CHECK-NEXT: %token_0, %bodyResults_1 = async.execute (%bodyResults as %arg0: !async.value<i32>) -> !async.value<i32> {
// CHECK-NEXT: %1 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT: async.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: %0 = async.await %bodyResults_1 : !async.value<i32>
// CHECK-NEXT: return %0 : i32
// CHECK-NEXT: }
func.func @tasks() -> i32 {
  %unused = async.execute { async.yield }
  %t, %v = async.execute -> !async.value<i32> {
    %c = arith.constant 4 : i32
    async.yield %c : i32
  }
  %u, %w = async.execute (%v as %x : !async.value<i32>) -> !async.value<i32> {
    %y = arith.addi %x, %x : i32
    async.yield %y : i32
  }
  %r = async.await %w : !async.value<i32>
  return %r : i32
}

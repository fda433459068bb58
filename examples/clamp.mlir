// Sums the numbers below %n, and clamps the sum to %limit.
// RUN: stratir-opt %s | FileCheck %s
// CHECK: %c0_i32 = arith.constant 0 : i32
// CHECK: scf.for %arg2 = %c0_i32 to %arg0 step %c1_i32

func.func @clamped_sum(%n: i32, %limit: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %sum = scf.for %i = %zero to %n step %one iter_args(%partial = %zero) -> i32 : i32 {
    %next = arith.addi %partial, %i : i32
    scf.yield %next : i32
  }
  %clamped = arith.minsi %sum, %limit : i32
  return %clamped : i32
}

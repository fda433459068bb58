// Ops in a graph region may use their own results. Canonicalization must end, with no warning.
// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize --verify-diagnostics | FileCheck %s

%three = arith.constant 3 : i32
%step = index.constant 3
%flag = "test.flag"() : () -> i1

// CHECK: %1 = arith.addi %1,
%sum = arith.addi %sum, %three : i32
// CHECK: %2 = arith.muli %2,
%product = arith.muli %twice, %three : i32
%twice = arith.muli %product, %three : i32
// CHECK: %3 = index.add %3,
%index = index.add %index, %step
// CHECK: %4 = arith.select %{{.*}}, %4,
%choice = arith.select %flag, %choice, %three : i32
// CHECK: %5 = arith.bitcast %5
%bits = arith.bitcast %bits : f32 to f32
"test.use"(%sum, %product, %index, %choice, %bits) : (i32, i32, index, i32, f32) -> ()

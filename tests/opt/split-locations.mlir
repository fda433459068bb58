// RUN: stratir-opt %s --allow-unregistered-dialect --split-input-file --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// The module of a later chunk is where the chunk starts, which is just after the marker.

// CHECK: } loc("{{.*}}":0:0)
// CHECK: "t.same_line"() : () -> () loc("{{.*}}":7:10)
// CHECK-NEXT: } loc("{{.*}}":7:9)
// ----- "t.same_line"() : () -> ()

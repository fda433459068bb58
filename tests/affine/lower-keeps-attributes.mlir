// RUN: stratir-opt %s --allow-unregistered-dialect --lower-affine | FileCheck %s

// CHECK: "other.op"() <{size = 1 : i8}> {size = 2 : i8}
"other.op"() <{size = 1 : i8}> {size = 2 : i8} : () -> ()

// The input's one op is the top-level op.
// RUN: not stratir-opt %s --allow-unregistered-dialect --no-implicit-module --split-input-file 2> %t \
// RUN:   | FileCheck %s --check-prefix=OUTPUT
// RUN: FileCheck %s < %t

// OUTPUT: {{^}}"demo.top"() : () -> ()
"demo.top"() : () -> ()

// -----

// CHECK: no-implicit-module.mlir:9:9: error: source must contain a single top-level operation, found: 2
"demo.one"() : () -> ()
"demo.two"() : () -> ()

// -----

// CHECK: :[[@LINE+2]]:1: error: 'builtin.module' op requires one region
// CHECK: :[[@LINE+1]]:1: note: see current operation
"builtin.module"() : () -> ()

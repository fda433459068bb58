// Each chunk is processed apart, and keeps the line numbers of the whole file.
// RUN: not stratir-opt %s --allow-unregistered-dialect --split-input-file 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t
// RUN: not stratir-opt %s -allow-unregistered-dialect -split-input-file -output-split-marker NEXT \
// RUN:   | FileCheck %s --check-prefix=MARKER

// CHECK: %0 = "demo.first"
// CHECK: {{^// -{5}$}}
// CHECK-NEXT: {{^// -{5}$}}
// CHECK: %0 = "demo.third"
// MARKER-COUNT-2: {{^NEXT$}}
%a = "demo.first"() : () -> i32

// -----

// ERROR: split.mlir:[[@LINE+1]]:15: error: use of undeclared SSA value name
"demo.second"(%a) : (i32) -> ()

// -----

%a = "demo.third"() : () -> i32

// Ops of unknown dialects keep their properties, which need version 5, and are read only if they are allowed.
// RUN: stratir-opt %s --allow-unregistered-dialect --emit-bytecode -o %t
// RUN: stratir-opt %t --allow-unregistered-dialect | FileCheck %s
// RUN: not stratir-opt %t 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not stratir-opt %s --allow-unregistered-dialect --emit-bytecode --emit-bytecode-version=4 2>&1 | FileCheck %s --check-prefix=OLD

// UNKNOWN: :0:0: error: bytecode offset {{[0-9]+}}: dialect 'demo' is unknown
// UNKNOWN-NEXT: note: in bytecode version 6 produced by: stratir
// OLD: error: 'demo.op' op has properties, which bytecode version 4 cannot hold

// CHECK: "demo.op"() <{size = 2 : i8}> {size = #demo.big} : () -> !demo.thing<1>
"demo.op"() <{size = 2 : i8}> {size = #demo.big} : () -> !demo.thing<1>
// CHECK-NEXT: "bare"()
"bare"() : () -> ()
// CHECK-NEXT: "dotted."()
"dotted."() : () -> ()

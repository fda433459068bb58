// Ops are counted by name, as a table or as JSON.
// RUN: stratir-opt %s --allow-unregistered-dialect --print-op-stats -o %t 2>&1 | FileCheck %s --strict-whitespace
// RUN: stratir-opt %s --allow-unregistered-dialect --print-op-stats=json -o %t 2>&1 | FileCheck %s --check-prefix=JSON

// CHECK: Operations encountered:
// CHECK: {{^}}  builtin.module , 1
// CHECK-NEXT: {{^}}     test.a      , 2
// CHECK-NEXT: {{^}}     test.b"     , 1

// JSON: {
// JSON-NEXT: "builtin.module" : 1,
// JSON-NEXT: "test.a" : 2,
// JSON-NEXT: "test.b\"" : 1
// JSON-NEXT: }
"test.b\22"() ({ "test.a"() : () -> () }) : () -> ()
"test.a"() : () -> ()

// An error shows its source line and a caret. A note at the same place does not show them again.
// RUN: not stratir-opt %s --allow-unregistered-dialect --split-input-file 2>&1 | FileCheck %s --strict-whitespace
// RUN: not stratir-opt --allow-unregistered-dialect --split-input-file --mlir-print-op-on-diagnostic=false < %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=STDIN --implicit-check-not="see current operation"

module @twice {}
  module @twice {}
// STDIN: {{^}}<stdin>:[[@LINE-1]]:3: error: redefinition of symbol named 'twice'
// CHECK: diagnostic-format.mlir:[[@LINE-2]]:3: error: redefinition of symbol named 'twice'
// CHECK-NEXT: {{^}}  module @twice {}
// CHECK-NEXT: {{^}}  ^{{$}}
// CHECK-NEXT: diagnostic-format.mlir:[[@LINE-5]]:3: note: see current operation:
// CHECK-NEXT: {{^}}"builtin.module"() <{sym_name = "twice"}> ({
// CHECK: diagnostic-format.mlir:[[@LINE-8]]:1: note: see existing symbol definition here
// CHECK-NEXT: {{^}}module @twice {}
// CHECK-NEXT: {{^}}^{{$}}

// -----

"builtin.module"() : () -> () loc(unknown)
// CHECK: {{^}}<unknown>:0: error: 'builtin.module' op requires one region
// CHECK-NEXT: {{^}}<unknown>:0: note: see current operation: "builtin.module"() : () -> ()

// -----

// A location with no position in it is spelt out.
"builtin.module"() : () -> () loc(fused["a", "b"])
// CHECK: {{^}}<unknown>:0: error: loc(fused["a", "b"]): 'builtin.module' op requires one region

// -----

// The callers of a call site follow the error. A file that is not there has no line to show.
"builtin.module"() : () -> () loc(callsite("inner"("absent.py":1:2) at callsite("absent.py":3:4 at "main")))
// CHECK: {{^}}absent.py:1:2: error: 'builtin.module' op requires one region
// CHECK-NEXT: {{^}}absent.py:3:4: note: called from
// CHECK-NEXT: {{^}}<unknown>:0: note: loc("main"): called from
// CHECK-NEXT: {{^}}absent.py:1:2: note: see current operation

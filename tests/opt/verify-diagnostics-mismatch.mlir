// Each kind of mismatch is reported, and fails the run.
// RUN: not stratir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: not stratir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics=only-expected 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not="unexpected error" --implicit-check-not="when expecting"

// CHECK: :[[@LINE+1]]:4: error: invalid regex
// expected-error-re {{a {{(}} b}}

// ALL: :[[@LINE+1]]:12: error: unexpected error: use of undeclared SSA value name
"demo.use"(%a) : (i32) -> ()

// -----

// ALL: :[[@LINE+2]]:4: error: 'error' diagnostic emitted when expecting a 'warning'
// CHECK: :[[@LINE+1]]:4: error: expected warning "undeclared" was not produced
// expected-warning @+1 {{undeclared}}
"demo.use"(%a) : (i32) -> ()

// -----

// CHECK: :[[@LINE+1]]:4: error: expected remark "never" was not produced
// expected-remark {{never}}
// CHECK-NEXT: {{^}}// expected-remark
// CHECK-NEXT: ^~~~~{{$}}

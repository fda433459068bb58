// Every way to say where a diagnostic is expected. The run succeeds, and says nothing.
// RUN: stratir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics 2> %t
// RUN: FileCheck %s --allow-empty --input-file %t
// CHECK-NOT: {{.}}

"demo.use"(%a) : (i32) -> () // expected-error {{undeclared SSA value}}

// -----

// expected-note @+1 {{see existing symbol}}
module @twice {}
module @twice {}
// expected-error@-1{{redefinition}}

// -----

// Lines that hold expectations do not count as above or below.
// expected-error @below {{redefinition}}
// expected-note @below {{see existing symbol}}
module @twice {} module @twice {}

// -----

module @twice {} module @twice {}
// expected-error-re @above {{redefinition of {{.*}} named '{{[a-z]+}}'}}
// expected-note @above {{see existing symbol}}

// -----

// expected-error @unknown {{requires one region}}
"builtin.module"() : () -> () loc("nowhere")

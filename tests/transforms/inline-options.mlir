// RUN: stratir-opt %s --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --check-prefix=PLAIN
// RUN: stratir-opt %s --inline='op-pipelines=func.func(cse)' | FileCheck %s --check-prefix=CSE
// RUN: stratir-opt %s --inline='default-pipeline= inlining-threshold=100' | FileCheck %s --check-prefix=SMALL
// RUN: stratir-opt %s --inline='inlining-threshold=0' | FileCheck %s --check-prefix=NEVER
// RUN: stratir-opt %s --inline='max-iterations=1' | FileCheck %s --check-prefix=ONCE
// RUN: not stratir-opt %s --pass-pipeline='builtin.module(func.func(inline))' 2>&1 | FileCheck %s --check-prefix=ERROR

func.func private @small() -> i32 {
  %one = arith.constant 1 : i32 loc(callsite("one" at "earlier"))
  return %one : i32
}
func.func private @large(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32 loc("a")
  %b = arith.addi %x, %x : i32
  %c = arith.muli %a, %b : i32
  %d = arith.muli %c, %c : i32
  return %d : i32
}
func.func @main() -> i32 {
  %x = call @small() : () -> i32 loc("site")
  %y = call @large(%x) : (i32) -> i32 loc(unknown)
  return %y : i32
}

// PLAIN: arith.constant 1 : i32 loc(callsite("one" at callsite("earlier" at "site")))
// PLAIN-NEXT: arith.addi %c1_i32, %c1_i32 : i32 loc("a")

// CSE: %0 = arith.addi %c1_i32, %c1_i32
// CSE-NEXT: arith.muli %0, %0

// SMALL-NOT: @small
// SMALL: call @large(%c1_i32)

// NEVER: call @small
// NEVER-NEXT: call @large

// ONCE-NOT: call
// ONCE: arith.addi %c1_i32, %c1_i32

// ERROR: was scheduled to run under the inliner, but does not define a symbol table

// The flags that build a pipeline, and those that show what it does.
module @a { module @unused attributes {sym_visibility = "private"} {} }
module @b {}

// RUN: stratir-opt %s --symbol-privatize=exclude=a --strip-debuginfo --dump-pass-pipeline 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PIPELINE
// PIPELINE: Pass Manager with 2 passes:
// PIPELINE-NEXT: builtin.module(
// PIPELINE-NEXT: symbol-privatize{exclude={a}},
// PIPELINE-NEXT: strip-debuginfo
// PIPELINE-NEXT: )

// RUN: stratir-opt %s -p 'builtin.module(any(symbol-dce),strip-debuginfo)' -o %t --mlir-print-ir-before=strip-debuginfo \
// RUN:   --mlir-print-ir-after=symbol-dce --mlir-print-ir-after-change --mlir-print-ir-module-scope 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DUMP --implicit-check-not=Dump
// DUMP: // -----// IR Dump After SymbolDCE (symbol-dce) ('builtin.module' operation: @a) //----- //
// DUMP-NEXT: module {
// DUMP: // -----// IR Dump Before StripDebugInfo (strip-debuginfo) ('builtin.module' operation) //----- //

// RUN: stratir-opt %s -p 'builtin.module(builtin.module(symbol-dce))' -o %t --mlir-timing --mlir-pass-statistics 2>&1 \
// RUN:   | FileCheck %s --check-prefix=REPORT
// REPORT: ... Pass statistics report ...
// REPORT: (S) 1 num-dce'd - Symbols erased
// REPORT: ... Execution time report ...
// REPORT: %) Parser
// REPORT-NEXT: %) 'builtin.module' Pipeline
// REPORT-NEXT: %) SymbolDCE
// REPORT-NEXT: %) Output
// REPORT-NEXT: %) Rest
// REPORT-NEXT: (100.0%) Total

// RUN: stratir-opt %s --symbol-dce -o %t --mlir-generate-reproducer=%t.reproducer
// RUN: stratir-opt %t.reproducer --run-reproducer -o %t.again && diff %t %t.again

// RUN: stratir-opt --list-passes | FileCheck %s --check-prefix=LIST
// LIST: --symbol-privatize - Make symbols private
// LIST-NEXT: --exclude=<string>

// RUN: not stratir-opt %s --symbol-dce -p 'builtin.module()' 2>&1 | FileCheck %s --check-prefix=BOTH
// BOTH: error: '-pass-pipeline' option can't be used with individual pass options
// RUN: not stratir-opt %s --mlir-print-ir-after=symbol-dec 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: did you mean 'symbol-dce'?
// RUN: not stratir-opt %s --run-reproducer 2>&1 | FileCheck %s --check-prefix=PLAIN
// PLAIN: error: --run-reproducer needs an input with an 'mlir_reproducer' resource

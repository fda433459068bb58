// A marker that is a dash short draws a warning and splits nothing.
// RUN: stratir-opt %s --split-input-file 2>&1 | FileCheck %s

// CHECK: :[[@LINE+5]]:7: warning: near miss with file split marker
// CHECK: module {
// CHECK-NEXT: module @a
// CHECK: module @b
module @a {}
// ----
module @b {}

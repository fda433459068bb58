// Only the symbols directly inside the op become private.
// RUN: stratir-opt %s --symbol-privatize='exclude=kept,"also kept"' | FileCheck %s

// CHECK: module @hidden attributes {sym_visibility = "private"} {
// CHECK-NEXT: module @inner {
// CHECK: module @kept {
// CHECK: module @"also kept" {
// CHECK: module {
module @hidden { module @inner {} }
module @kept {}
module @"also kept" {}
module {}

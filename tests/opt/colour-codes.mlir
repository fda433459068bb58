// Text that was copied from a terminal with its colours.
// RUN: not stratir-opt %s 2>&1 | FileCheck %s
// CHECK: error: unexpected character
// CHECK: note: this starts a terminal's colour code
[32mmodule {}[0m

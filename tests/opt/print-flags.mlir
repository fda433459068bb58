// Each printing flag reaches the printer.
// RUN: stratir-opt %s --allow-unregistered-dialect --verify-roundtrip -o %t && FileCheck %s --input-file=%t
// RUN: stratir-opt %t --allow-unregistered-dialect -mlir-print-op-generic=false -mlir-disable-threading | diff %t -
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-print-op-generic | FileCheck %s -check-prefix GENERIC
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-print-debuginfo -mlir-print-local-scope \
// RUN:   | FileCheck %s -check-prefix LOCAL
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-print-debuginfo -mlir-print-local-scope -mlir-pretty-debuginfo \
// RUN:   | FileCheck %s -check-prefix PRETTY
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-print-skip-regions | FileCheck %s -check-prefix SKIP
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-print-value-users | FileCheck %s -check-prefix USERS
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-print-unique-ssa-ids | FileCheck %s -check-prefix UNIQUE
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-use-nameloc-as-prefix | FileCheck %s -check-prefix NAMED
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-elide-elementsattrs-if-larger 2 \
// RUN:   | FileCheck %s -check-prefix ELIDED
// RUN: stratir-opt %s --allow-unregistered-dialect -mlir-print-elementsattrs-with-hex-if-larger=2 \
// RUN:   | FileCheck %s -check-prefix HEX

// CHECK: %0 = "demo.a"() {value = dense<[1, 2, 3]> : tensor<3xi8>} : () -> i32{{$}}
// CHECK: %0 = "demo.b"
// GENERIC: "builtin.module"() ({
// LOCAL: -> i32 loc("weights"("model.py":3:4))
// PRETTY: -> i32 "weights"(model.py:3:4)
// SKIP: module {...}
// USERS: -> i32 // unused
// UNIQUE: %1 = "demo.a"
// NAMED: %weights = "demo.a"
// ELIDED: dense_resource<__elided__> : tensor<3xi8>
// HEX: dense<"0x010203"> : tensor<3xi8>
module {
  %a = "demo.a"() {value = dense<[1, 2, 3]> : tensor<3xi8>} : () -> i32 loc("weights"("model.py":3:4))
}
module {
  %b = "demo.b"() : () -> i32
}

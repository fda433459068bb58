// The flags that write bytecode, and what old versions and elision leave out.
// RUN: stratir-opt %s --emit-bytecode | stratir-opt --split-input-file | FileCheck %s --check-prefixes=CHECK,FLAGS,DATA
// RUN: stratir-opt %s --emit-bytecode --emit-bytecode-version=5 | stratir-opt | FileCheck %s --check-prefixes=CHECK,FLAGS,DATA
// RUN: stratir-opt %s --emit-bytecode --emit-bytecode-version=4 -o %t 2>&1 | FileCheck %s --check-prefix=WARNING
// RUN: stratir-opt %t | FileCheck %s --check-prefixes=CHECK,DATA --implicit-check-not=overflow
// RUN: stratir-opt %s --emit-bytecode --emit-bytecode-version=3 | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --emit-bytecode --emit-bytecode-version=2 | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --emit-bytecode --emit-bytecode-version=1 | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --emit-bytecode --emit-bytecode-version=0 | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --emit-bytecode --elide-resource-data-from-bytecode | stratir-opt | FileCheck %s --implicit-check-not=_resources
// RUN: not stratir-opt %s --emit-bytecode --emit-bytecode-version=7 2>&1 | FileCheck %s --check-prefix=TOO-NEW
// RUN: not stratir-opt %s --emit-bytecode-version=5 2>&1 | FileCheck %s --check-prefix=TEXT

// WARNING: warning: bytecode version 4 drops 'overflowFlags' of 'llvm.add'
// TOO-NEW: error: unsupported version requested 7, must be in range [0, 6]
// TEXT: error: bytecode version while not emitting bytecode

// CHECK-LABEL: func.func @sum
func.func @sum(%a: i32, %n: index) -> i32 {
  // CHECK: arith.constant dense_resource<weights> : tensor<2xi16>
  %weights = arith.constant dense_resource<weights> : tensor<2xi16>
  // CHECK: memref.alloc(%arg1) {alignment = 16 : i64, demo.note} : memref<?xi8>
  %buffer = memref.alloc(%n) {alignment = 16, demo.note} : memref<?xi8>
  // CHECK: llvm.add %arg0, %arg0
  // FLAGS-SAME: overflow<nuw>
  %sum = llvm.add %a, %a overflow<nuw> : i32
  return %sum : i32
}

// DATA: weights: "0x4000000001000200"
// DATA: level: "high"
{-#
  dialect_resources: { builtin: { weights: "0x4000000001000200" } },
  external_resources: { tuner: { level: "high" } }
#-}

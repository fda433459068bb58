// The tool's flags, files and formats.
// RUN: stratir-translate --mlir-to-llvmir %s -o %t && FileCheck %s --input-file %t
// RUN: stratir-translate -mlir-to-llvmir < %s | FileCheck %s
// RUN: stratir-opt %s --emit-bytecode | stratir-translate --mlir-to-llvmir | FileCheck %s
// CHECK: declare void @first()
// CHECK-NOT: ModuleID
// CHECK: declare void @second()

// RUN: stratir-translate --mlir-to-llvmir --split-input-file %s | FileCheck %s --check-prefix=SPLIT
// SPLIT: @first
// SPLIT: Debug Info Version
// SPLIT-NEXT: ; ModuleID
// SPLIT: @second

// RUN: not stratir-translate %s 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: not stratir-translate %s --mlir-to-llvmir=false 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: stratir-translate: no translation was chosen. Try --mlir-to-llvmir

// RUN: not stratir-translate %s --mlir-to-llvm 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: Did you mean '--mlir-to-llvmir'?

// RUN: stratir-translate --help | FileCheck %s --check-prefix=HELP --implicit-check-not=--pass-pipeline
// HELP: Usage: stratir-translate
// HELP: --mlir-to-llvmir
// HELP: -o <file>

// RUN: stratir-translate --version | FileCheck %s --check-prefix=VERSION
// VERSION: stratir-translate (stratir

llvm.func @first()

// -----

llvm.func @second()

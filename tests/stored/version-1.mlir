// Files that stratir wrote in version 1 of its stored formats still open, and hold what they held. Never change them.

// RUN: stratir-opt %S/Inputs/1/builtin.mlirbc --allow-unregistered-dialect --mlir-print-debuginfo -o %t.read
// RUN: stratir-opt %S/Inputs/1/builtin.mlir --allow-unregistered-dialect --mlir-print-debuginfo -o %t.parsed
// RUN: diff %t.read %t.parsed && FileCheck %s --input-file=%t.read --check-prefix=BUILTIN
// BUILTIN: integers = [true, -3 : i8, -300 : i16, -1, 5 : ui128, -2 : i128, 0 : i65, 7 : index]
// BUILTIN: loc("model.py":3:4 to 5:6)
// BUILTIN: weights: "0x1000000001000200"

// RUN: stratir-opt %S/Inputs/1/llvm.mlirbc --mlir-print-debuginfo -o %t.read
// RUN: stratir-opt %S/Inputs/1/llvm.mlir --mlir-print-debuginfo -o %t.parsed
// RUN: diff %t.read %t.parsed && FileCheck %s --input-file=%t.read --check-prefix=LLVM
// LLVM: = #llvm.alias_scope_domain<
// LLVM-NOT: = #llvm.alias_scope_domain<
// LLVM: llvm.add %{{.*}} overflow<nsw> : i32

// RUN: stratir-opt %S/Inputs/1/dialects.mlirbc --mlir-print-debuginfo -o %t.read
// RUN: stratir-opt %S/Inputs/1/dialects.mlir --mlir-print-debuginfo -o %t.parsed
// RUN: diff %t.read %t.parsed && FileCheck %s --input-file=%t.read --check-prefix=DIALECTS
// RUN: stratir-opt %S/Inputs/1/dialects.v0.mlirbc --mlir-print-debuginfo -o %t.read && diff %t.read %t.parsed
// RUN: stratir-opt %S/Inputs/1/dialects.generic.mlir | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: memref.subview %arg0[%c0] [4] [1]
// DIALECTS: math.sqrt %{{.*}} fastmath<nnan> : f32
// DIALECTS: cf.cond_br %arg3, ^bb1(%cst : f32), ^bb1(%{{.*}} : f32)

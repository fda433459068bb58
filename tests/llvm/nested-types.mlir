// Inside one of the dialect's types, the others lose their prefix, all but `ppc_fp128`.
// RUN: stratir-opt %s --verify-roundtrip | FileCheck %s

// CHECK: llvm.func @f(!llvm.struct<(!llvm.ppc_fp128, array<2 x !llvm.ppc_fp128>, x86_amx, ptr)>)
llvm.func @f(!llvm.struct<(ppc_fp128, array<2 x !llvm.ppc_fp128>, !llvm.x86_amx, ptr)>)

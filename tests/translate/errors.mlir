// What LLVM IR cannot express is an error at the op, and a hint that is left out is a warning.
// RUN: stratir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics --allow-unregistered-dialect %s

// expected-error @below {{for op: func.func; only the llvm dialect is translated}}
func.func private @not_lowered()

// -----

llvm.func @foreign_op(%a: i32) -> i32 {
  // expected-error @below {{for op: arith.addi}}
  %0 = arith.addi %a, %a : i32
  llvm.return %0 : i32
}

// -----

llvm.func @cast(%a: i32) -> i64 {
  // expected-error @below {{LLVM Translation failed for operation: builtin.unrealized_conversion_cast}}
  %0 = builtin.unrealized_conversion_cast %a : i32 to i64
  llvm.return %0 : i64
}

// -----

// expected-error @below {{LLVM Translation failed for operation: builtin.module}}
module @inner {}
llvm.func @beside_a_module()

// -----

// expected-error @below {{LLVM IR has no type 'index'}}
llvm.mlir.global @builtin_type() : !llvm.struct<(index)>

// -----

// expected-error @below {{the attribute 'nvvm.kernel' is not supported in LLVM IR output}}
llvm.func @kernel() attributes {nvvm.kernel}

// -----

// expected-error @below {{LLVM IR has no name "a\00b"}}
llvm.func @"a\00b"()

// -----

// expected-error @below {{LLVM attribute 'noinline' does not expect a value, found 'yes'}}
llvm.func @valued() attributes {passthrough = [["noinline", "yes"]]}

// -----

// expected-error @below {{LLVM attribute 'alignstack' expects a number, found '8) nounwind'}}
llvm.func @not_a_number() attributes {passthrough = [["alignstack", "8) nounwind"]]}

// -----

llvm.func @odd_alignment(%p: !llvm.ptr) {
  // expected-error @below {{the alignment 3 is not a power of two}}
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @unsized(%n: i32) {
  // expected-error @below {{has no size in LLVM IR}}
  %0 = llvm.alloca %n x !llvm.struct<"unknown", opaque> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @square_of_an_address() : i64 {
  %0 = llvm.mlir.addressof @square_of_an_address : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  // expected-error @below {{unemittable constant value}}
  %2 = llvm.mul %1, %1 : i64
  llvm.return %2 : i64
}

// -----

// expected-error @below {{constants take more than 1073741824 bytes of LLVM IR}}
llvm.mlir.global @too_long(dense<1> : tensor<100000x100000xi32>) : !llvm.array<100000 x array<100000 x i32>>

// -----

// expected-error @below {{resource does not exist}}
llvm.mlir.global @elided(dense_resource<gone> : tensor<2xi32>) : !llvm.array<2 x i32>

// -----

// expected-error @below {{unsupported data layout key "demo.key"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"demo.key" = 1>} {}

// -----

#root = #llvm.tbaa_root<id = "types">
#a = #llvm.tbaa_type_desc<id = "a", members = {<#root, 0>}>
#b = #llvm.tbaa_type_desc<id = "b", members = {<#root, 0>}>
llvm.func @two_tags(%p: !llvm.ptr) {
  // expected-warning @below {{TBAA access tags were not translated}}
  %0 = llvm.load %p {tbaa = [#llvm.tbaa_tag<base_type = #a, access_type = #a, offset = 0>,
                             #llvm.tbaa_tag<base_type = #b, access_type = #b, offset = 0>]} : !llvm.ptr -> i32
  llvm.return
}

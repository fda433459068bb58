// Ops in a graph region may use their own results. Canonicalization must end, with no warning.
// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize --verify-diagnostics | FileCheck %s

%zero = arith.constant 0 : index
%element = "test.element"() : () -> i8

// CHECK: %1 = linalg.fill ins({{.*}}) outs(%1 :
// CHECK: tensor.concat dim(0) %1, %1
%fill = linalg.fill ins(%element : i8) outs(%fill : tensor<?xi8>) -> tensor<?xi8>
%both = tensor.concat dim(0) %fill, %fill : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
// CHECK: %2 = linalg.copy ins(%2 :
%copy = linalg.copy ins(%copy : tensor<?xi8>) outs(%copy : tensor<?xi8>) -> tensor<?xi8>
// CHECK: %concat_0 = tensor.concat dim(0) %concat_0 :
%alone = tensor.concat dim(0) %alone : (tensor<?xi8>) -> tensor<?xi8>
// CHECK: %[[SIZE:.*]] = tensor.dim
// CHECK: tensor.empty(%[[SIZE]])
%size = tensor.dim %empty, %zero : tensor<?xi8>
%empty = tensor.empty(%size) : tensor<?xi8>
// CHECK: %4 = bufferization.alloc_tensor() copy(%4)
// CHECK: tensor.dim %4
%new = bufferization.alloc_tensor() copy(%new) : tensor<?xi8>
%length = tensor.dim %new, %zero : tensor<?xi8>
"test.use"(%both, %copy, %alone, %size, %length) : (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>, index, index) -> ()

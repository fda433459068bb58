// Ops of any dialect can be written in generic form. Values get numbers, and repeated maps get an alias.
// RUN: stratir-opt %s --allow-unregistered-dialect | FileCheck %s
// CHECK: #map = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: %1 = "demo.transpose"(%0) {order = #map}

%matrix = "demo.constant"() {value = dense<[[1.0, 2.0], [3.0, 4.5]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
%flipped = "demo.transpose"(%matrix) {order = affine_map<(i, j) -> (j, i)>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
"demo.print"(%flipped) {title = "café"} : (tensor<2x2xf32>) -> ()

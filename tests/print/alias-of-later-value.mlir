// In a graph region, the type of an operand may be the first mention of an alias.
// RUN: stratir-opt %s --allow-unregistered-dialect | FileCheck %s

// CHECK: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 2)>
"demo.holder"() ({
  "demo.use"(%later) : (memref<4xi8, affine_map<(d0) -> (d0 + 1)>>) -> ()
}) : () -> ()
"demo.other"() {map = affine_map<(d0) -> (d0 + 2)>} : () -> ()
%later = "demo.make"() : () -> memref<4xi8, affine_map<(d0) -> (d0 + 1)>>

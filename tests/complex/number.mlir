// RUN: stratir-opt %s --allow-unregistered-dialect | stratir-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: #complex.number<:f16 0x7C00, 0xFC00>
"t.infinite"() {a = #complex.number<:f16 1.0e10, 0xFC00>} : () -> ()

// CHECK: #complex.number<:f32 0x7F800000, 0x7FC00000>
"t.bits_of_a_double"() {a = #complex.number<:f32 0x7FF0000000000000, 0x7FF8000000000000>} : () -> ()

// CHECK: #complex.number<:f128 1.000000e-01, 0x7FFF0000000000000000000000000000>
"t.wide"() {a = #complex.number<:f128 0.1, 0x7FFF0000000000000000000000000000>} : () -> ()

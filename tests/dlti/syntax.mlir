// RUN: stratir-opt %s --verify-roundtrip | FileCheck %s

module attributes {
  dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<i48, dense<[16, 64]> : vector<2xi64>>, index = 32, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<8, function_dependent = true>>,
  dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 6 : ui8>>,
  dlti.map = #dlti.map<f32 = #dlti.map<"fast" = unit>>, x.entry = #dlti.dl_entry<"k", 1>, x.none = #dlti.dl_spec<>
} {
}

// CHECK:      module attributes {dlti.dl_spec = #dlti.dl_spec<i48 = dense<[16, 64]> : vector<2xi64>, index = 32 : i64, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<8, function_dependent = true>>, dlti.map = #dlti.map<f32 = #dlti.map<"fast" = unit>>, dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 6 : ui8>>, x.entry = #dlti.dl_entry<"k", 1 : i64>, x.none = #dlti.dl_spec<>} {
// CHECK-NEXT: }

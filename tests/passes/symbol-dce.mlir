// Symbols are erased when nothing live refers to them and nothing outside can.
// RUN: stratir-opt %s --split-input-file --allow-unregistered-dialect --symbol-dce | FileCheck %s --implicit-check-not=@dead

// CHECK-LABEL: module @chains
// CHECK: module @public
// CHECK: module @first
// CHECK: module @second
module @chains {
  module @public attributes {test.uses = [{deep = @first}, @missing]} {}
  module @first attributes {sym_visibility = "private", test.uses = @second} {}
  module @second attributes {sym_visibility = "nested"} {}
  module @dead_a attributes {sym_visibility = "private", test.uses = @dead_b} {}
  module @dead_b attributes {sym_visibility = "nested", test.uses = @dead_a} {}
}

// -----

// A nested reference keeps each of its parts, and a reference inside a table means that table's symbol.
// CHECK-LABEL: module @paths
// CHECK: module @outer
// CHECK: module @inner
// CHECK: module @shadowed
// CHECK-NOT: module @shadowed
module @paths {
  "test.user"() {callee = @outer::@inner} : () -> ()
  module @outer attributes {sym_visibility = "private"} {
    module @inner attributes {sym_visibility = "nested", test.uses = @shadowed} {}
    module @shadowed attributes {sym_visibility = "private"} {}
    module @dead attributes {sym_visibility = "nested"} {}
  }
  module @shadowed attributes {sym_visibility = "private"} {}
}

// -----

// An unknown op might be a symbol table, or might not, so what it mentions stays.
// CHECK-LABEL: module @unknown
// CHECK: module @mentioned
// CHECK: module @reachable
module @unknown {
  module @mentioned attributes {sym_visibility = "private"} {}
  module @dead attributes {sym_visibility = "private"} {}
  "test.region"() ({
    "test.user"() {callee = @mentioned} : () -> ()
    module @table {
      module @reachable attributes {sym_visibility = "nested"} {}
      module @dead attributes {sym_visibility = "private"} {}
    }
  }) : () -> ()
}

// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index) {
  // expected-error @below {{mismatch in number of loop-carried values and defined values}}
  %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %n) -> (index, index) {}
  return
}

// -----

func.func @f(%n: index, %c: i1) {
  // expected-error @below {{0-th region iter_arg and 0-th yielded value have different type: 'index' != 'i1'}}
  %r = scf.for %i = %n to %n step %n iter_args(%x = %n) -> index { scf.yield %c : i1 }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({ ^body(%i: i8): scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{must have an else block if defining values}}
  %r = scf.if %c -> i1 { scf.yield %c : i1 }
  return
}

// -----

func.func @f() {
  // expected-error @below {{region needs to have at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has duplicate case value: 7}}
  scf.index_switch %n case 7 { scf.yield } case 7 { scf.yield } default { scf.yield }
  return
}

// -----

func.func @f(%n: index, %c: i1) {
  // expected-error @below {{expected each region to return 0 values, but case region #0 returns 1}}
  // expected-note @below {{see yield operation here}}
  scf.index_switch %n case 7 { scf.yield %c : i1 } default { scf.yield }
  return
}

// -----

func.func @f(%n: index, %c: i1) {
  // expected-error @below {{expected result #0 of each region to be 'index'}}
  // expected-note @below {{default region returns 'i1' here}}
  %r = scf.index_switch %n -> index default { scf.yield %c : i1 }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expected as many input types as operands (expected 1 got 0)}}
  scf.while (%x = %c) : () -> () {} do {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{expects the 'before' region to terminate with 'scf.condition'}}
  // expected-note @below {{terminator here}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs at least one tuple element}}
  scf.parallel () = () to () step () {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expects number of results: 1 to be the same as number of reductions: 0}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {}
  return
}

// -----

func.func @f(%n: index, %c: i1) {
  // expected-error @below {{must have type 'index' (the type of the reduction inputs)}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index { scf.reduce(%i : index) { ^pair(%a: index, %b: index): scf.reduce.return %c : i1 } }
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected 1 upper bound values, got 2}}
  scf.forall (%i) in (2, 3) {}
  return
}

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{number of operands and types do not match: got 1 operands and 0 types}}
  scf.forall (%i) in (2) shared_outs(%s = %t) {}
  return
}

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{may only insert into an output block argument}}
  scf.forall (%i) in (2) { scf.forall.in_parallel { tensor.parallel_insert_slice %t into %t[] [] [] : tensor<f32> into tensor<f32> } }
  return
}

// -----

func.func @f() {
  // expected-error @below {{failed to satisfy constraint: Device Mapping array attribute}}
  scf.forall (%i) in (2) {} {mapping = [1]}
  return
}

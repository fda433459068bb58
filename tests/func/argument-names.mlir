// The name of an entry argument must be new, and must not have been used ahead of its definition.
// RUN: stratir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-note @+1 {{previously referenced here}}
func.func @twice(%x: i32,
// expected-error @+1 {{region entry argument '%x' is already in use}}
                 %x: i32) {
  return
}

// -----

// expected-note @+1 {{previously referenced here}}
"demo.use"(%x) : (i32) -> ()
// expected-error @+1 {{region entry argument '%x' is already in use}}
func.func @used_ahead(%x: i32) {
  return
}

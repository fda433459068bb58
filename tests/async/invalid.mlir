// RUN: stratir-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{'async.func' op result is expected to be at least of size 1, but got 0}}
async.func private @f()

// -----

// expected-error @below {{'async.func' op result type must be async value type or async token type, but got 'f32'}}
async.func private @f() -> f32

// -----

// expected-error @below {{'async.func' op  results' (optional) async token type is expected to appear as the 1st return value, but got 2}}
async.func private @f() -> (!async.value<f32>, !async.token)

// -----

// expected-error @below {{'async.return' op operand types do not match the types returned from the parent FuncOp}}
async.func @f(%x: i32) -> !async.value<f32> { return %x : i32 }

// -----

// expected-error @below {{'async.call' op 'f' does not reference a valid async function}}
func.func @f() { %t = async.call @f() : () -> !async.token return }

// -----

// expected-error @below {{'async.call' op incorrect number of operands for callee}}
async.func @f(%x: i32) -> !async.token { %t = async.call @f() : () -> !async.token return }

// -----

// expected-error @below {{'async.await' op awaiting on a token must have empty result}}
func.func @f(%t: !async.token) { %r = "async.await"(%t) : (!async.token) -> f32 return }

// -----

// expected-error @below {{'async.await' op result type 'f32' does not match async value type 'i32'}}
func.func @f(%v: !async.value<i32>) { %r = "async.await"(%v) : (!async.value<i32>) -> f32 return }

// -----

// expected-error @below {{'async.execute' op along control flow edge from Operation async.yield to parent: successor operand type #0 'i32' should match successor input type #0 '!async.value<f32>'}}
// expected-note @below {{region branch point}}
func.func @f(%x: i32) { %t, %v = async.execute -> !async.value<f32> { async.yield %x : i32 } return }

// -----

// expected-error @below {{custom op 'async.runtime.drop_ref' 'async.runtime.drop_ref' op attribute 'count' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive}}
func.func @f(%t: !async.token) { async.runtime.drop_ref %t {count = 0} : !async.token return }

// -----

// expected-error @below {{awaiting on a value must have a result of type 'i32'}}
func.func @f(%v: !async.value<i32>) { "async.await"(%v) : (!async.value<i32>) -> () return }

// -----

// expected-error @below {{expected async.value}}
func.func @f(%t: !async.token) { %u = async.execute (%t as %x : !async.token) { async.yield } return }

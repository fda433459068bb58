// RUN: stratir-opt %s --split-input-file --verify-diagnostics

// In each chunk, a wrong op follows a right one that is nearly the same.

func.func @blocks(%c: i1) {
  scf.if %c {}
  // expected-error @below {{expects region #0 to have 0 or 1 blocks}}
  "scf.if"(%c) ({
    scf.yield
  ^second:
    scf.yield
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @no_block(%c: i1) {
  scf.if %c {}
  // expected-error @below {{region #0 ('thenRegion') failed to verify constraint: region with 1 blocks}}
  "scf.if"(%c) ({}, {}) : (i1) -> ()
  return
}

// -----

func.func @hook(%c: i1) {
  %0 = scf.if %c -> i1 { scf.yield %c : i1 } else { scf.yield %c : i1 }
  // expected-error @below {{must have an else block if defining values}}
  %1 = scf.if %c -> i1 { scf.yield %c : i1 }
  return
}

// -----

func.func @verified_by_signature(%n: index) {
  %0 = tensor.empty(%n) : tensor<?xf32>
  // expected-error @below {{incorrect number of dynamic sizes, has 2, expected 1}}
  %1 = tensor.empty(%n, %n) : tensor<?xf32>
  return
}

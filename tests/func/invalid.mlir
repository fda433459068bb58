// RUN: stratir-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{symbol declaration cannot have public visibility}}
func.func @open()

// -----

// expected-error @below {{expected SSA identifier}}
func.func @mixed(%a: i8, i8) { return }

// -----

// expected-error @below {{arguments may only have dialect attributes}}
func.func private @bare(i8 {hot})

// -----

func.func @short() -> i8 {
  // expected-error @below {{has 0 operands, but enclosing function (@short) returns 1}}
  return
}

// -----

func.func @lost() {
  // expected-error @below {{'nowhere' does not reference a valid function}}
  call @nowhere() : () -> ()
  return
}

// -----

func.func @self(%a: f16) {
  %c = arith.constant 1 : i8
  // expected-error @below {{expected operand type 'f16', but provided 'i8' for operand number 0}}
  call @self(%c) : (i8) -> ()
  return
}

// -----

func.func @value() {
  // expected-error @below {{reference to function with mismatched type}}
  %f = constant @value : () -> i8
  return
}

// -----

func.func @order(%c: i1) -> i8 {
  cf.cond_br %c, ^define, ^use
^define:
  // expected-note @below {{operand defined here (op in the same region)}}
  %x = arith.constant 1 : i8
  cf.br ^use
^use:
  // expected-error @below {{operand #0 does not dominate this use}}
  return %x : i8
}

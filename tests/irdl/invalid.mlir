// RUN: stratir-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{invalid dialect name}}
irdl.dialect @"x.y"

// -----

// expected-error @below {{name of dialect should not contain uppercase letters}}
irdl.dialect @Loud

// -----

// expected-error @below {{expects parent op 'irdl.dialect'}}
irdl.type @t

// -----

irdl.dialect @d {
  // expected-error @below {{name of operation should not contain leading or double underscores}}
  irdl.operation @x__y
}

// -----

irdl.dialect @d {
  // expected-error @below {{name of type must contain only lowercase letters, digits and underscores}}
  irdl.type @"#t"
}

// -----

irdl.dialect @d {
  // expected-error @below {{name of attribute is empty}}
  irdl.attribute @"#"
}

// -----

irdl.dialect @d {
  // expected-error @below {{at least two operations of type irdl.parameters}}
  irdl.type @t { irdl.parameters() irdl.parameters() }
}

// -----

irdl.dialect @d {
  // expected-error @below {{contains a value named 'x' for both its results and operands}}
  irdl.operation @o { %a = irdl.any irdl.results(x: %a) irdl.operands(x: %a) }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{name of result #2 is a duplicate of the name of result #0}}
    irdl.results(x: %a, y: %a, x: %a)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{name of operand #1 should not contain leading or double underscores}}
    irdl.operands(x: %a, _y: %a)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{the number of operands and their variadicities must be the same, but got 1 and 0 respectively}}
    "irdl.operands"(%a) <{names = ["x"], variadicity = #irdl<variadicity_array[]>}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{the number of regions and their names must be the same, but got 0 and 1 respectively}}
    "irdl.regions"() <{names = ["x"]}> : () -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{the number of attribute names and their constraints must be the same but got 1 and 0 respectively}}
    "irdl.attributes"() <{attributeValueNames = ["x"]}> : () -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{the number of blocks is expected to be >= 1 but got 0}}
    %r = irdl.region with size 0
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{should be specified by either a name or a reference}}
    %b = irdl.base
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{should start with '!' or '#'}}
    %b = irdl.base "builtin.integer"
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{symbol '@d::@missing' not found}}
    %b = irdl.base @d::@missing
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %a = irdl.any
    // expected-error @below {{does not refer to a type or attribute definition (refers to 'irdl.operation')}}
    %b = irdl.parametric @d::@o<%a>
  }
}

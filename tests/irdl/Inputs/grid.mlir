// IRDL with the attributes that only stratir reads.
irdl.dialect @grid attributes {stratir.inlinable} {
  irdl.type @point attributes {stratir.format = "`<` $scalar `in` $frame `>`", stratir.traits = ["MemRefElement"]} {
    %scalar = irdl.any
    %frame = irdl.base "#builtin.string"
    irdl.parameters(scalar: %scalar, frame: %frame)
  }
  irdl.operation @middle attributes {
    stratir.summary = "The point between two others.",
    stratir.traits = ["Pure", "Commutative"],
    stratir.format = "$a `,` $b attr-dict `:` type($middle)"
  } {
    %point = irdl.base @grid::@point
    irdl.operands(a: %point, b: %point)
    irdl.results(middle: %point)
  }
  irdl.operation @steps attributes {stratir.constant = "count", stratir.format = "$count attr-dict"} {
    %count = irdl.base "#builtin.integer"
    %index = irdl.is index
    irdl.attributes {"count" = %count}
    irdl.results(steps: %index)
  }
  irdl.operation @draw attributes {
    stratir.effects = ["write"],
    stratir.format = "$points (`every` $step^)? `in` $color attr-dict `:` type($points)"
  } {
    %point = irdl.any
    %index = irdl.is index
    %color = irdl.base "#builtin.string"
    irdl.operands(points: variadic %point, step: optional %index)
    irdl.attributes {"color" = %color}
  }
  irdl.operation @layer attributes {
    stratir.traits = ["RecursiveMemoryEffects"],
    stratir.implicit_terminator = "grid.end",
    stratir.format = "$body attr-dict"
  } {
    %body = irdl.region()
    irdl.regions(body: %body)
  }
  irdl.operation @end attributes {
    stratir.traits = ["Terminator", "Pure"],
    stratir.parents = ["grid.layer"],
    stratir.format = "attr-dict"
  }
}

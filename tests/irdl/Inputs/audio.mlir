// Plain IRDL, with every kind of constraint.
irdl.dialect @audio {
  irdl.type @signal {
    %f32 = irdl.is f32
    %i16 = irdl.is i16
    %sample = irdl.any_of(%f32, %i16)
    %rate = irdl.base "#builtin.integer"
    irdl.parameters(sample: %sample, rate: %rate)
  }
  irdl.type @clock
  irdl.attribute @label {
    %text = irdl.base "#builtin.string"
    irdl.parameters(text: %text)
  }
  irdl.operation @sample {
    %sample = irdl.any
    %rate = irdl.any
    %signal = irdl.parametric @audio::@signal<%sample, %rate>
    %clock = irdl.base @audio::@clock
    irdl.operands(input: %signal, clock: optional %clock)
    irdl.results(value: %sample)
  }
  irdl.operation @mix {
    %signal = irdl.base @audio::@signal
    irdl.operands(first: %signal, rest: variadic %signal)
    irdl.results(mixed: %signal)
  }
  irdl.operation @route {
    %any = irdl.any
    %integer = irdl.base "!builtin.integer"
    %index = irdl.is index
    irdl.operands(from: %any, channel: optional %integer, offsets: variadic %index)
  }
  irdl.operation @name {
    %any = irdl.any
    %main = irdl.is "main"
    %label = irdl.base @audio::@label
    %fixed = irdl.parametric @audio::@label<%main>
    %both = irdl.all_of(%any, %label)
    %signal = irdl.base @audio::@signal
    irdl.attributes {"label" = %both, "bus" = %fixed, "of" = %signal}
  }
  irdl.operation @each {
    %sample = irdl.any
    %body = irdl.region(%sample) with size 1
    %other = irdl.region
    irdl.operands(initial: %sample)
    irdl.regions(body: %body, other: %other)
  }
}

// Three boards go into an alcove. How far can the gap that is left vary?

func.func private @minus(%a: !span.range, %b: !span.range) -> !span.range {
  %negated = span.neg %b
  %difference = span.add %a, %negated
  return %difference : !span.range
}

func.func @gap(%alcove: !span.range) -> !span.range {
  %board = span.constant <299.5 to 300.5>
  %two = span.add %board, %board
  %three = span.add %two, %board
  %gap = call @minus(%alcove, %three) : (!span.range, !span.range) -> !span.range
  return %gap : !span.range
}

func.func @main() -> f64 {
  %alcove = span.constant <902.0 to 906.0>
  %gap = call @gap(%alcove) : (!span.range) -> !span.range
  %overlap = span.neg %gap
  %play = span.width %overlap
  return %play : f64
}

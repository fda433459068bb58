"""What the tables of `func` give, under upstream's names."""

from ._modules import define

define(__name__, "func", leading={"call": "callee"}, unnamed_results=("call",))

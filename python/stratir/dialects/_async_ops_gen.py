"""What the tables of `async` give, under upstream's names."""

from ._modules import define

define(__name__, "async", leading={"call": "callee"}, unnamed_results=("call",))

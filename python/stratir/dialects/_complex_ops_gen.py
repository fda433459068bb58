"""What the tables of `complex` give, under upstream's names."""

from ._modules import define

define(__name__, "complex", classes="eq=EqualOp neq=NotEqualOp")

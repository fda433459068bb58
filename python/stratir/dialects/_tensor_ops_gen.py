"""What the tables of `tensor` give, under upstream's names."""

from ._modules import define

define(__name__, "tensor", leading={"concat": "dim", "expand_shape": "src reassociation"})

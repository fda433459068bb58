"""What the tables of `builtin` give, under upstream's names."""

from ._modules import define

define(__name__, "builtin")

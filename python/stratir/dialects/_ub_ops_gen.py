"""What the tables of `ub` give, under upstream's names."""

from ._modules import define

define(__name__, "ub")

"""What the tables of `dlti` give, under upstream's names."""

from ._modules import define

define(__name__, "dlti")

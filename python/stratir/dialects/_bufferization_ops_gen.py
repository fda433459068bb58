"""What the tables of `bufferization` give, under upstream's names."""

from ._modules import define

define(__name__, "bufferization")

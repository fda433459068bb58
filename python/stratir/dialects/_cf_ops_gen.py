"""What the tables of `cf` give, under upstream's names."""

from ._modules import define

define(__name__, "cf", classes="br=BranchOp cond_br=CondBranchOp")

"""What the tables of `scf` give, under upstream's names."""

from ._modules import define

define(
    __name__,
    "scf",
    classes="forall.in_parallel=InParallelOp",
    leading={"forall": "dynamicLowerBound dynamicUpperBound dynamicStep staticLowerBound staticUpperBound staticStep"},
    unnamed_results=("execute_region",),
    renamed={"reduce": "values=operands"},
)

"""What the tables of `affine` give, under upstream's names."""

from ._modules import define

define(
    __name__,
    "affine",
    class_prefix="Affine",
    leading={
        "apply min max": "map",
        "parallel": "reductions lowerBoundsMap lowerBoundsGroups upperBoundsMap upperBoundsGroups steps",
    },
    trailing={"linearize_index": "disjoint"},
    renamed={"min max": "mapOperands=operands"},
)

"""What the tables of `index` give, under upstream's names."""

from ._modules import EnumNames, define

define(
    __name__,
    "index",
    classes="CastS CastU CeilDivS CeilDivU DivS DivU FloorDivS MaxS MaxU MinS MinU RemS RemU ShrS ShrU SizeOf XOr",
    leading={"cmp": "pred"},
    enums={"IndexCmpPredicate": EnumNames("IndexCmpPredicate", "IndexCmpPredicateAttr", members=str.upper)},
)

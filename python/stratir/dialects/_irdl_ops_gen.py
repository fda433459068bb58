"""What the tables of `irdl` give, under upstream's names."""

from ._modules import EnumNames, define

define(
    __name__,
    "irdl",
    leading={"parametric": "base_type"},
    enums={"Variadicity": EnumNames("Variadicity", "VariadicityAttr")},
)

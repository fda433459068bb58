"""What the tables of `math` give, under upstream's names."""

from ._modules import define

define(
    __name__,
    "math",
    classes=(
        "AbsF AbsI ClampF CopySign CtPop ExpM1 FPowI IPowI IsFinite IsInf IsNaN IsNormal PowF RoundEven "
        "ctlz=CountLeadingZerosOp cttz=CountTrailingZerosOp"
    ),
)

"""What the tables of `arith` give, under upstream's names."""

from ._modules import EnumNames, define

define(
    __name__,
    "arith",
    classes=(
        "AddF AddI AddUIExtended AndI CeilDivSI CeilDivUI CmpF CmpI DivF DivSI DivUI ExtF ExtSI ExtUI FPToSI "
        "FPToUI FloorDivSI IndexCastUI MaxNumF MaxSI MaxUI MaximumF MinNumF MinSI MinUI MinimumF MulF MulI "
        "MulSIExtended MulUIExtended NegF OrI RemF RemSI RemUI SIToFP ScalingExtF ScalingTruncF ShLI ShRSI "
        "ShRUI SubF SubI TruncF TruncI UIToFP XOrI"
    ),
    leading={"cmpi cmpf": "predicate"},
    enums={
        "CmpIPredicate": EnumNames("Arith_CmpIPredicateAttr"),
        "CmpFPredicate": EnumNames(
            "Arith_CmpFPredicateAttr",
            members="AlwaysFalse OEQ OGT OGE OLT OLE ONE ORD UEQ UGT UGE ULT ULE UNE UNO AlwaysTrue",
        ),
        "AtomicRMWKind": EnumNames("AtomicRMWKindAttr"),
        "RoundingMode": EnumNames("Arith_RoundingModeAttr"),
        "FastMathFlags": EnumNames("FastMathFlags", "Arith_FastMathAttr", separator=","),
        "IntegerOverflowFlags": EnumNames("Arith_IntegerOverflowFlags", "Arith_IntegerOverflowAttr"),
    },
)

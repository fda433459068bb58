"""What the tables of `vector` give, under upstream's names."""

from ._modules import EnumNames, define

define(
    __name__,
    "vector",
    classes=(
        "BitCast CompressStore ExpandLoad FMA MaskedLoad MaskedStore OuterProduct contract=ContractionOp "
        "multi_reduction=MultiDimReductionOp vscale=VectorScaleOp"
    ),
    leading={"reduction multi_reduction scan": "kind", "transfer_read": "base indices permutation_map"},
    renamed={"create_mask": "sizes=operands", "mask": "outputs=results", "yield": "values=operands"},
    enums={
        "CombiningKind": EnumNames("CombiningKind", "Vector_CombiningKindAttr", members=str.upper),
        "IteratorType": EnumNames("Vector_IteratorType", "Vector_IteratorTypeEnum"),
        "PrintPunctuation": EnumNames(
            "PrintPunctuation", "Vector_PrintPunctuation", members="NoPunctuation NewLine Comma Open Close"
        ),
    },
)

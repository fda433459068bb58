"""What the tables of `linalg` give, under upstream's names."""

from ._modules import EnumNames, define

define(
    __name__,
    "linalg",
    classes=(
        "BatchMmt4D Conv1D Conv1DNcwFcw Conv1DNwcWcf Conv2D Conv2DNchwFchw Conv2DNchwFchwQ Conv2DNgchwFgchw "
        "Conv2DNgchwGfchw Conv2DNgchwGfchwQ Conv2DNhwcFhwc Conv2DNhwcFhwcQ Conv2DNhwcHwcf Conv2DNhwcHwcfQ "
        "Conv2DNhwgcGfhwc Conv2DNhwgcGfhwcQ Conv3D Conv3DNcdhwFcdhw Conv3DNdhwcDhwcf Conv3DNdhwcDhwcfQ "
        "DepthwiseConv1DNcwCw DepthwiseConv1DNwcWc DepthwiseConv1DNwcWcm DepthwiseConv2DNchwChw "
        "DepthwiseConv2DNhwcHwc DepthwiseConv2DNhwcHwcQ DepthwiseConv2DNhwcHwcm DepthwiseConv2DNhwcHwcmQ "
        "DepthwiseConv3DNcdhwCdhw DepthwiseConv3DNdhwcDhwc DepthwiseConv3DNdhwcDhwcm FillRng2D Mmt4D NegF PowF "
        "UnPack"
    ),
    leading={"pack unpack": "source dest inner_dims_pos"},
    unnamed_results=("reduce",),
    enums={
        "IteratorType": EnumNames("IteratorType", "IteratorTypeEnum"),
        "TypeFn": EnumNames("TypeFn", "TypeFnAttr"),
        "UnaryFn": EnumNames("UnaryFn", "UnaryFnAttr"),
        "BinaryFn": EnumNames("BinaryFn", "BinaryFnAttr"),
        "TernaryFn": EnumNames("TernaryFn", "TernaryFnAttr"),
        "ElementwiseKind": EnumNames("ElementwiseKind", "ElementwiseKindAttr"),
        "WinogradConv2DFmr": EnumNames("WinogradConv2DFmr"),
    },
)

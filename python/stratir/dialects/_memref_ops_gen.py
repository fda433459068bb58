"""What the tables of `memref` give, under upstream's names."""

from ._modules import define

define(
    __name__,
    "memref",
    classes="AtomicRMW GenericAtomicRMW SubView",
    leading={"atomic_rmw": "kind", "expand_shape": "src reassociation"},
)

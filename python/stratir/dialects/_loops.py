"""What `scf.for` and `affine.for` share."""

from __future__ import annotations

from .. import ir


class CountedLoop(ir.OpView):
    """A loop whose one block takes the counter, and then the values that are carried between iterations."""

    @property
    def body(self) -> ir.Block:
        """Its only block."""
        return self.regions[0].blocks[0]

    @property
    def induction_variable(self) -> ir.BlockArgument:
        """The counter."""
        return self.body.arguments[0]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The carried values, as the body sees them."""
        return self.body.arguments[1:]

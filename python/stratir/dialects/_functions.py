"""What the classes of ops that define functions share."""

from __future__ import annotations

from collections.abc import Sequence

from .. import ir


class FunctionLike(ir.OpView):
    """An op with a `sym_name`, a `function_type` and a body."""

    @property
    def name(self) -> ir.StringAttr:  # type: ignore[override]
        """The name of the function. That of the op is `operation.name`."""
        return ir.StringAttr(self.attributes["sym_name"])

    @property
    def type(self) -> ir.FunctionType:
        """Its signature."""
        return ir.FunctionType(ir.TypeAttr(self.attributes["function_type"]).value)

    @property
    def is_external(self) -> bool:
        """Whether it has no body."""
        return not self.regions[0].blocks

    @property
    def entry_block(self) -> ir.Block:
        """The first block. For an external function this is an `IndexError`."""
        if self.is_external:
            raise IndexError("External function does not have a body")
        return self.regions[0].blocks[0]

    @property
    def arguments(self) -> ir.BlockArgumentList:
        """Those of the entry block."""
        return self.entry_block.arguments

    def add_entry_block(self, arg_locs: Sequence[ir.Location] | None = None) -> ir.Block:
        """Add the first block, with an argument for each input. Without `arg_locs`, they get the current location."""
        if not self.is_external:
            raise IndexError("The function already has an entry block!")
        return self.regions[0].blocks.append(*self.type.inputs, arg_locs=arg_locs)

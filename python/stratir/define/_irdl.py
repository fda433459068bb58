"""Dialects from IRDL text."""

from __future__ import annotations

import os

from .. import ir
from ..dialects.irdl import load_dialects


def load_irdl(source: str | os.PathLike[str], context: ir.Context | None = None) -> ir.Context:
    """Add the dialects that IRDL defines to `context`, the current context or else a new one, and return that.

    A string is the text, and a path is a file. A mistake in it is an `MLIRError`.
    """
    context = context or ir.Context.current or ir.Context()
    is_text = isinstance(source, str)
    load_dialects((ir.Module.parse if is_text else ir.Module.parseFile)(os.fspath(source), context))
    return context

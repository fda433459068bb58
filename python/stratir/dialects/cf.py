"""The `cf` dialect: branches between blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _cf_ops_gen as _gen
from ._modules import extend

if TYPE_CHECKING:
    from ._cf_ops_gen import *  # noqa: F403

extend(__name__, _gen)

"""The `index` dialect: arithmetic on integers of the target's word size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _index_ops_gen as _gen
from ._modules import extend

if TYPE_CHECKING:
    from ._index_ops_gen import *  # noqa: F403

extend(__name__, _gen)

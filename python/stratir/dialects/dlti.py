"""The `dlti` dialect, which has no ops. `Attribute.parse` makes its descriptions of data layouts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _dlti_ops_gen as _gen
from ._modules import extend

if TYPE_CHECKING:
    from ._dlti_ops_gen import *  # noqa: F403

extend(__name__, _gen)

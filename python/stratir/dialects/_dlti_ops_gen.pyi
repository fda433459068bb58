# Written by tests/python/test_dialect_stubs.py.
# ruff: noqa
# fmt: off
# mypy: disable-error-code="assignment, override"
import enum as _enum
from collections.abc import Iterable as _Iterable
from typing import Any as _Any, ClassVar as _ClassVar

from .. import ir as _ir
from ._modules import Contents as _Contents
from ._ods_common import Point as _Point, ValueLike as _ValueLike, VariadicResultValueT as _Values

_Value = _ValueLike | _ir.OpResultList
_contents: _Contents

__all__: list[str] = []

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

"""Enums, the exception and other plain classes of `stratir.ir`. The extension module looks them up by name."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ._native import AffineExpr, DiagnosticInfo


class DiagnosticSeverity(Enum):
    """How grave a diagnostic is."""

    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3


class WalkOrder(Enum):
    """Whether a walk visits an op before or after those inside it."""

    PRE_ORDER = 0
    POST_ORDER = 1


class WalkResult(Enum):
    """What a walk does next. `SKIP` leaves out the ops inside this one, if they are yet to come."""

    ADVANCE = 0
    INTERRUPT = 1
    SKIP = 2


class Signedness(Enum):
    """How the bits of an integer type are read."""

    SIGNLESS = 0
    SIGNED = 1
    UNSIGNED = 2


def _lines(diagnostic: DiagnosticInfo, label: str) -> Iterator[str]:
    location = str(diagnostic.location).removeprefix("loc(").removesuffix(")")
    yield f"{label}: {location}: " + diagnostic.message.replace("\n", "\n  ")
    for note in diagnostic.notes:
        yield from _lines(note, " note")


class MLIRError(Exception):
    """A failure to parse, verify or transform, with the diagnostics that say why."""

    __module__ = "stratir.ir"
    __slots__ = ("error_diagnostics", "message")

    message: str
    """What failed."""
    error_diagnostics: list[DiagnosticInfo]
    """Why it failed."""

    def __init__(self, message: str, error_diagnostics: Sequence[DiagnosticInfo] = ()) -> None:
        self.message, self.error_diagnostics = message, list(error_diagnostics)
        lines = [line for diagnostic in error_diagnostics for line in _lines(diagnostic, "error")]
        super().__init__("\n".join([f"{message}:", *lines]) if lines else message)

    def __reduce__(self) -> tuple[type[MLIRError], tuple[str]]:
        # Diagnostics belong to a context, so only their text reaches another process.
        return type(self), (str(self),)


class ThreadPool:
    """Stands for the one pool of threads that all contexts share."""

    def get_max_concurrency(self) -> int:
        """How many threads can work at once."""
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class AffineExprList(list["AffineExpr"]):
    """The results of an affine map."""


class IntegerSetConstraint(NamedTuple):
    """That an expression is zero, or if not `is_eq` at least zero."""

    expr: AffineExpr
    is_eq: bool


class IntegerSetConstraintList(list[IntegerSetConstraint]):
    """The constraints of an integer set."""

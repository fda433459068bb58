"""Rewrite patterns that are Python functions: what `mlir.rewrite` has, but for PDL."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from . import _native, ir

__all__ = [
    "FrozenRewritePatternSet",
    "GreedyRewriteConfig",
    "GreedyRewriteStrictness",
    "GreedySimplifyRegionLevel",
    "PatternRewriter",
    "RewritePatternSet",
    "apply_patterns_and_fold_greedily",
    "walk_and_apply_patterns",
]


class PatternRewriter:
    """What a pattern gets beside its op. The driver also sees any change that is made through `stratir.ir`."""

    ip: ir.InsertionPoint
    """The point just before the op."""

    def __init__(self, op: ir.OpView) -> None:
        self.ip = ir.InsertionPoint(op)

    def replace_op(self, op: ir._OperationBase, new_op: ir._OperationBase | ir.Value | Iterable[ir.Value]) -> None:
        """Replace the results of `op` with those of another op, or with values, and erase it."""
        if isinstance(new_op, ir._OperationBase):
            new_op = new_op.operation.results
        _native._replace_op(op, [new_op] if isinstance(new_op, ir.Value) else new_op)

    def erase_op(self, op: ir._OperationBase) -> None:
        """Erase an op, whose results must have no uses."""
        op.erase()


@dataclass(frozen=True)
class FrozenRewritePatternSet:
    """Patterns that can no longer be added to."""

    _patterns: tuple[tuple[str, Callable[[ir.OpView], object], int], ...]


class RewritePatternSet:
    """Patterns, each for one kind of op. A set can be used in any context."""

    def __init__(self, context: ir.Context | None = None) -> None:
        self._patterns: list[tuple[str, Callable[[ir.OpView], object], int]] = []

    def add(self, root: type[ir.OpView] | str, fn: Callable[[Any, PatternRewriter], object], benefit: int = 1) -> None:
        """Add a function of an op and a rewriter, for the ops of a class or a name.

        It has not matched if it changes nothing or returns true. Patterns of a higher benefit are tried first.
        """
        name = root if isinstance(root, str) else root.OPERATION_NAME
        self._patterns.append((name, lambda op: fn(op, PatternRewriter(op)), benefit))

    def freeze(self) -> FrozenRewritePatternSet:
        """The patterns as they are now."""
        return FrozenRewritePatternSet(tuple(self._patterns))


class GreedyRewriteStrictness(Enum):
    """Which ops the greedy driver may go on to."""

    ANY_OP = 0
    EXISTING_AND_NEW_OPS = 1
    EXISTING_OPS = 2


class GreedySimplifyRegionLevel(Enum):
    """Whether the greedy driver erases dead blocks and arguments, and whether it also merges equal blocks."""

    DISABLED = 0
    NORMAL = 1
    AGGRESSIVE = 2


@dataclass(kw_only=True, slots=True)
class GreedyRewriteConfig:
    """How the greedy driver works. A negative limit is none."""

    max_iterations: int = 10
    max_num_rewrites: int = -1
    use_top_down_traversal: bool = False
    enable_folding: bool = True
    strictness: GreedyRewriteStrictness = GreedyRewriteStrictness.ANY_OP
    region_simplification_level: GreedySimplifyRegionLevel = GreedySimplifyRegionLevel.AGGRESSIVE
    enable_constant_cse: bool = True


def apply_patterns_and_fold_greedily(
    op: ir._OperationBase | ir.Module,
    set: FrozenRewritePatternSet | RewritePatternSet,
    config: GreedyRewriteConfig | None = None,
) -> None:
    """Rewrite, fold and erase the ops inside `op` until nothing changes. Failing that, it is a `RuntimeError`."""
    if not _native._apply_greedily(op, set._patterns, config or GreedyRewriteConfig()):
        raise RuntimeError("pattern application failed to converge")


def walk_and_apply_patterns(
    op: ir._OperationBase | ir.Module, set: FrozenRewritePatternSet | RewritePatternSet
) -> None:
    """Try the patterns once on each op inside `op`, inner ones first. Nothing is folded, and new ops are not tried."""
    _native._apply_once(op, set._patterns)

"""Locations made from the Python stack."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import islice
from types import FrameType

from ._native import Context, Location, _set_location_hook

_DEFAULT_DEPTH = 10
_PACKAGE = os.path.dirname(__file__) + os.sep


class OnExplicitAction(Enum):
    """What `loc_tracebacks` does for an op that is given a `loc`."""

    USE_EXPLICIT = 0
    USE_TRACEBACK = 1


class CurrentLocAction(Enum):
    """What `loc_tracebacks` does with `Location.current`: use it only if there is no stack, or keep its names too."""

    FALLBACK = 0
    NAMELOC_WRAP = 1


def _user_frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if not frame.f_code.co_filename.startswith(_PACKAGE):
            yield frame
        frame = frame.f_back


def _location_of(frame: FrameType, context: Context) -> Location:
    code = frame.f_code
    # There is one position for each instruction, and an instruction takes two bytes.
    line, end_line, column, end_column = next(islice(code.co_positions(), frame.f_lasti // 2, None))
    line = line or frame.f_lineno
    position = Location.file(code.co_filename, line, column or 0, end_line or line, end_column or 0, context)
    return Location.name(code.co_qualname, position, context)


def _with_names_of(outer: Location | None, location: Location) -> Location:
    names = []
    while outer is not None and outer.is_a_name():
        names.append(outer.name_str)
        outer = outer.child_loc
    for name in reversed(names):
        location = Location.name(name, location)
    return location


@contextmanager
def loc_tracebacks(
    *,
    max_depth: int | None = None,
    on_explicit_actn: OnExplicitAction = OnExplicitAction.USE_EXPLICIT,
    current_loc_actn: CurrentLocAction = CurrentLocAction.FALLBACK,
) -> Iterator[None]:
    """Within the block, new ops are located by the Python calls that made them, at most `max_depth` deep."""

    def choose(given: Location | None) -> Location | None:
        context = Context.current if given is None else given.context
        if context is None or (given is not None and on_explicit_actn is OnExplicitAction.USE_EXPLICIT):
            return given
        frames = islice(_user_frames(), _DEFAULT_DEPTH if max_depth is None else max_depth)
        locations = [_location_of(frame, context) for frame in frames]
        if not locations:
            return given
        stack = Location.callsite(locations[0], locations[1:]) if len(locations) > 1 else locations[0]
        return _with_names_of(Location.current, stack) if current_loc_actn is CurrentLocAction.NAMELOC_WRAP else stack

    outer = _set_location_hook(choose)
    try:
        yield
    finally:
        _set_location_hook(outer)

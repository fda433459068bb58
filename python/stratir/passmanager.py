"""Running passes: what `mlir.passmanager` has."""

from enum import Enum

from ._native import ExternalPass, PassManager

__all__ = ["ExternalPass", "PassDisplayMode", "PassManager"]


class PassDisplayMode(Enum):
    """How a report on passes is laid out: merged by pass, or nested like the pipeline."""

    LIST = 0
    PIPELINE = 1

"""Answers imports of `mlir` with the very modules of stratir, so that both names share their classes."""

from __future__ import annotations

import importlib
import importlib.abc
import importlib.util
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


def _real_name(alias: str) -> str:
    return "stratir" + alias.removeprefix("mlir")


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if fullname.partition(".")[0] != "mlir":
            return None
        if _real_name(fullname) not in sys.modules and importlib.util.find_spec(_real_name(fullname)) is None:
            return None
        return ModuleSpec(fullname, self)

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(_real_name(module.__name__))


def install() -> None:
    if sys.modules.get("mlir", sys.modules["stratir"]) is not sys.modules["stratir"]:
        raise ImportError("another 'mlir' package has been imported already: call install_as_mlir() before that")
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())

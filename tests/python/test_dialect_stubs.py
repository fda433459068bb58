"""The stubs of what the op tables give are what this writes. `BLESS=1` updates them."""

import importlib
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from stratir.dialects import _attributes
from stratir.dialects._classes import OPTIONAL, REQUIRED, VARIADIC, snake_case

FOLDER = Path(__file__).parents[2] / "python/stratir/dialects"
MODULES = sorted(path.stem for path in FOLDER.glob("_*_ops_gen.py"))

HEADER = """\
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
"""
# What a constructor takes, and what an accessor gives, for one and for many.
TAKES = {
    "operand": ("_Value", "_Values"),
    "result": ("_ir.Type", "_Iterable[_ir.Type]"),
    "successor": ("_ir.Block", "_Iterable[_ir.Block]"),
    "region": ("", "int"),
}
GIVES = {
    "operand": ("_ir.Value", "_ir.OpOperandList"),
    "result": ("_ir.OpResult", "_ir.OpResultList"),
    "successor": ("_ir.Block", "_ir.OpSuccessors"),
    "region": ("_ir.Region", "_ir.RegionSequence"),
}
# The same for attributes, by their builder or else their syntax.
ATTRIBUTES = {
    "AffineMapAttr": ("_ir.AffineMap", "AffineMapAttr"),
    "BoolAttr": ("bool", "BoolAttr"),
    "DenseI32ArrayAttr": ("_Iterable[int]", "DenseI32ArrayAttr"),
    "DenseI64ArrayAttr": ("_Iterable[int]", "DenseI64ArrayAttr"),
    "F64Attr": ("float", "FloatAttr"),
    "I1Attr": ("bool", "BoolAttr"),
    "I32Attr": ("int", "IntegerAttr"),
    "I32ElementsAttr": ("_Iterable[int]", "DenseIntElementsAttr"),
    "I64ElementsAttr": ("_Iterable[int]", "DenseIntElementsAttr"),
    "IntegerSetAttr": ("_ir.IntegerSet", "IntegerSetAttr"),
    "SymbolRefAttr": ("str | _Iterable[str]", "SymbolRefAttr"),
    "UnitAttr": ("bool", "Attribute"),
    "VariadicityArrayAttr": ("_Iterable[_Any]", "Attribute"),
    "array": ("_Iterable[_Any]", "ArrayAttr"),
    "enum": ("int | str", "Attribute"),
    "integer enum": ("int | str", "IntegerAttr"),
    "integer": ("int", "IntegerAttr"),
    "string": ("str", "StringAttr"),
    "symbol": ("str", "FlatSymbolRefAttr"),
    "type": ("_ir.Type", "TypeAttr"),
    "unit": ("bool", ""),
}


def types_of(layout, part):
    if part.role != "attribute":
        none = " | None" * (part.size == OPTIONAL)
        return (table[part.role][part.size == VARIADIC] + none for table in (TAKES, GIVES))
    syntax, _, is_optional = layout.table.constraint(part.index)
    known = ATTRIBUTES.get(_attributes.kind_of(layout.table, part.index)) or ATTRIBUTES.get(syntax)
    takes, gives = known or ("", "Attribute")
    takes = f"{takes} | _ir.Attribute".removeprefix(" | ") + " | None" * (part.size == OPTIONAL)
    return takes, f"_ir.{gives}{' | None' * is_optional}" if gives else "bool"


def parameters(layout, spell):
    def declare(part):
        takes, _ = types_of(layout, part)
        return f"{spell(part.parameter)}: {takes}" + " = None" * (part not in layout.required)

    results = ["results: _Iterable[_ir.Type] | None = None"] * layout.infers
    common = "loc: _ir.Location | None = None, ip: _Point = None"
    return ", ".join([*map(declare, layout.positional), "*", *map(declare, layout.keywords), *results, common])


def docstring(text, depth):
    text = " ".join(text.split()).replace("\\", "\\\\").replace('"', '\\"')
    return f'{"    " * depth}"""{text}"""'


def op_stub(contents, mnemonic, function):
    layout, name = contents.layout(mnemonic), contents.class_names[mnemonic]
    yield f"\nclass {name}(_ir.OpView):"
    yield docstring(layout.table.doc, 1)
    yield f"    def __init__(self, {parameters(layout, str)}) -> None: ..."
    for part in layout.parts:
        _, gives = types_of(layout, part)
        if part.role == "attribute":
            yield f"    {part.name}: {gives}" + (f"\n{docstring(part.doc, 1)}" if part.doc else "")
        else:
            body = f"\n{docstring(part.doc, 2)}" if part.doc else " ..."
            yield f"    @property\n    def {part.name}(self) -> {gives}:{body}"
    sizes = [part.size for part in layout.results]
    returns = "_ir.OpResult" if sizes == [REQUIRED] else "_ir.OpResultList" if sizes.count(REQUIRED) > 1 else "_Any"
    yield f"\ndef {function}({parameters(layout, snake_case)}) -> {returns if sizes else name}:"
    yield docstring(layout.table.doc, 1)


def stub(module):
    contents = module._contents
    yield HEADER
    yield textwrap.fill(
        f"__all__: list[str] = {sorted(module.__all__)}".replace("'", '"'), 120, subsequent_indent="    "
    )
    yield "\nclass _Dialect(_ir.Dialect):\n    def __getattr__(self, name: str) -> type[_ir.OpView]: ..."
    yield from (
        f"    {name}: _ClassVar[type[_ir.OpView]]" for name in contents.op_of_class if name in vars(module._Dialect)
    )
    for name in contents.enums:
        enum = getattr(module, name)
        yield f"\nclass {name}(_enum.{enum.__base__.__name__}):\n{docstring(enum.__doc__, 1)}"
        yield from (f"    {member} = {int(value)}" for member, value in enum.__members__.items())
    for function, mnemonic in sorted(contents.op_of_function.items()):
        yield from op_stub(contents, mnemonic, function)


@pytest.mark.parametrize("name", MODULES)
def test_the_stub_is_current(name):
    path, text = FOLDER / f"{name}.pyi", "\n".join(stub(importlib.import_module(f"stratir.dialects.{name}"))) + "\n"
    if os.environ.get("BLESS"):
        path.write_text(text, encoding="utf-8")
    assert path.read_text(encoding="utf-8") == text, "run the tests with BLESS=1"


def test_the_stubs_match_the_modules(tmp_path):
    # A module works out its `__all__` when it is asked, so that is not in its source.
    allowlist = tmp_path / "allowlist.txt"
    allowlist.write_text(r"stratir\.dialects\.[a-z]\w*\.__all__")
    command = ["mypy.stubtest", "--mypy-config-file=pyproject.toml", f"--allowlist={allowlist}", "stratir.dialects"]
    environment = {**os.environ, "PYTHONPATH": str(Path(_attributes.__file__).parents[2])}
    subprocess.run([sys.executable, "-m", *command], cwd=FOLDER.parents[2], env=environment, check=True)

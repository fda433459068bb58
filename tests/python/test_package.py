"""The package as a whole: its stubs, its style, its manual, the name `mlir` and the console scripts."""

import ast
import doctest
import inspect
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from stratir import _native

ROOT = Path(__file__).parents[2]
STUB = ROOT / "python/stratir/_native.pyi"


def python(*arguments, status=0, **options):
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True, **options
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


def copy_docstrings(body, owner):
    for node in body:
        if not isinstance(node, ast.ClassDef | ast.FunctionDef) or node.name.startswith("__"):
            continue
        if any(isinstance(decorator, ast.Attribute) for decorator in node.decorator_list):
            continue  # A setter has the docstring of its getter.
        item = getattr(owner, node.name)
        assert item.__doc__, f"{node.name} has no docstring"
        members = [member for member in node.body if not isinstance(member, ast.Expr)]
        indent = "\n" + " " * (node.col_offset + 4)
        lines = inspect.cleandoc(item.__doc__).split("\n")
        text = indent.join([*lines, ""]).replace(indent + "\n", "\n\n") if len(lines) > 1 else lines[0]
        node.body = [ast.Expr(ast.Constant(text)), *members]
        copy_docstrings(members, item)


def test_the_stub_has_the_docstrings_of_the_extension():
    text = STUB.read_text()
    expected = ast.parse(text)
    copy_docstrings(expected.body, _native)
    if os.environ.get("BLESS"):
        STUB.write_text(text.partition("\n")[0] + "\n\n" + ast.unparse(expected))
        python("-m", "ruff", "check", "--select=I", "--fix", STUB)
        python("-m", "ruff", "format", STUB)
    is_current = ast.dump(ast.parse(STUB.read_text())) == ast.dump(expected)
    assert is_current, "run with BLESS=1"


def test_the_stub_matches_the_extension():
    allowlist = Path(__file__).with_name("stubtest_allowlist.txt")
    python("-m", "mypy.stubtest", "--mypy-config-file=pyproject.toml", f"--allowlist={allowlist}", "stratir._native")


def test_the_package_type_checks():
    python("-m", "mypy")


def test_the_sources_are_tidy():
    python("-m", "ruff", "check", "python", "tests/python")
    python("-m", "ruff", "format", "--check", "python", "tests/python")


def test_the_examples_in_the_manual_work():
    text = (ROOT / "docs/python.md").read_text().replace("```\n", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "docs/python.md", 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS).run(examples)
    assert attempted > 30 and not failed


def test_mlir_can_stand_for_stratir():
    program = """
import importlib.util, sys, stratir
stratir.install_as_mlir(); stratir.install_as_mlir()
import mlir.ir, stratir.passmanager
from mlir.passmanager import PassManager
assert mlir.ir is stratir.ir and PassManager is stratir.passmanager.PassManager
assert importlib.util.find_spec("mlir.nothing") is None and "numpy" not in sys.modules
"""
    python("-c", program)
    late = "import sys, stratir; sys.modules['mlir'] = sys; stratir.install_as_mlir()"
    assert "imported already" in python("-c", late, status=1).stderr


FOLDS = "func.func @main() -> i32 { %a = arith.constant 21 : i32  %b = arith.addi %a, %a : i32  return %b : i32 }"


@pytest.mark.parametrize(
    ("tool", "flags", "source", "status", "expected"),
    [
        ("stratir-opt", ["--canonicalize"], FOLDS, 0, "arith.constant 42"),
        ("stratir-opt", [], "nonsense", 1, "error:"),
        ("stratir-translate", ["--mlir-to-llvmir"], "llvm.func @f()", 0, "declare void @f()"),
        ("stratir-run", ["--entry-point-result=i32"], FOLDS, 0, "42"),
    ],
)
def test_console_scripts(tool, flags, source, status, expected):
    module, function = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["scripts"][tool].split(":")
    done = python("-c", f"import sys, {module} as m; sys.exit(m.{function}())", *flags, status=status, input=source)
    assert expected in done.stdout + done.stderr

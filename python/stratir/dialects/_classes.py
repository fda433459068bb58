"""Makes the class and the builder function of an op, and the class of an enum, from their tables.

Only names and the order of parameters are chosen here. The functions that are put in the classes are written in Rust.
"""

from __future__ import annotations

import enum
from collections.abc import Mapping, Sequence
from keyword import iskeyword
from typing import TYPE_CHECKING, Any

from .._native import OpView, _Accessor, _Constructor, _EnumTable, _OpTable

if TYPE_CHECKING:
    import inspect

# The size of a part, as in `_ODS_OPERAND_SEGMENTS`.
REQUIRED, OPTIONAL, VARIADIC = 1, 0, -1

_SEGMENT_SIZES = {"operandSegmentSizes": "operand", "resultSegmentSizes": "result"}
_RESERVED = frozenset(
    "DIALECT_NAMESPACE OPERATION_NAME attributes callable context create get_asm ip issubclass loc operands operation "
    "print regions results self type verify".split()
)


def python_name(name: str) -> str:
    """The identifier for a name in the IR. It gets a `_` if Python or `OpView` has a use for it."""
    if not name.isidentifier():
        name = "".join(c if c.isalnum() else "_" for c in name)
        name = name if name.isidentifier() else f"_{name}"
    return f"{name}_" if iskeyword(name) or name in _RESERVED else name


def snake_case(name: str) -> str:
    """`gridSizeX` as `grid_size_x`. A run of capitals is one word."""
    if name.islower():
        return name
    letters = []
    for before, letter, after in zip(f"_{name}", name, f"{name[1:]}_", strict=False):
        starts_word = before.islower() or before.isdigit() or (before.isupper() and after.islower())
        letters.append(f"_{letter}" if letter.isupper() and starts_word else letter)
    return "".join(letters).lower()


class Part:
    """A group of operands or results, an attribute, a region or a successor."""

    __slots__ = ("doc", "index", "name", "parameter", "role", "size")

    def __init__(self, role: str, index: int, name: str, doc: str, size: int) -> None:
        self.role, self.index, self.name, self.doc, self.size = role, index, python_name(name), doc, size
        # Its name in the constructor, which takes only the number of a list of regions.
        self.parameter = f"num_{self.name}" if role == "region" else self.name


class OpLayout:
    """The parts of an op, and which parameters its constructor has for them.

    Positional are the result types, the operands and attributes that must be given, the successors and the number of
    regions, and then the optional parts that `trailing` names. Operands come before attributes, but for those that
    `leading` names, which are first and in that order. Result types are left out if `infers`, which by default holds
    for an op that can infer them and has no regions. `renamed` gives parts other names than the table does.
    """

    def __init__(
        self,
        table: _OpTable,
        *,
        leading: Sequence[str] = (),
        trailing: Sequence[str] = (),
        renamed: Mapping[str, str] | None = None,
        infers: bool | None = None,
    ) -> None:
        def parts(role: str) -> list[Part]:
            names, found = renamed or {}, enumerate(table.parts(role))
            return [Part(role, index, names.get(name, name), doc, size) for index, (name, doc, size) in found]

        self.table = table
        self.operands, self.results, self.regions = parts("operand"), parts("result"), parts("region")
        self.successors, attributes = parts("successor"), parts("attribute")
        self.segmented = [_SEGMENT_SIZES[part.name] for part in attributes if part.name in _SEGMENT_SIZES]
        self.attributes = [part for part in attributes if part.name not in _SEGMENT_SIZES]
        self.infers = bool(self.results) and (table.infers_results and not self.regions if infers is None else infers)

        arguments = self.operands + self.attributes
        if leading:
            arguments.sort(key=lambda part: leading.index(part.name) if part.name in leading else len(leading))
        self.keywords = [part for part in arguments if part.size == OPTIONAL and part.name not in trailing]
        self.required = [
            *(() if self.infers else self.results),
            *(part for part in arguments if part.size != OPTIONAL),
            *self.successors,
            *(part for part in self.regions if part.size == VARIADIC),
        ]
        self.positional = self.required + [
            part for part in arguments if part.size == OPTIONAL and part.name in trailing
        ]

    @property
    def parts(self) -> list[Part]:
        """All that have an accessor."""
        return self.operands + self.attributes + self.results + self.regions + self.successors

    def constructor(self, qualified_name: str, module: str, is_initializer: bool) -> _Constructor:
        """The `__init__` of the class, or else the builder function, whose parameters are in snake case."""
        spell = str if is_initializer else snake_case
        parameters = [(spell(part.parameter), part.role, part.index) for part in self.positional + self.keywords]
        function = _Constructor(self.table, parameters, len(self.required), len(self.positional), is_initializer)
        vars(function).update(
            __name__=qualified_name.rpartition(".")[2],
            __qualname__=qualified_name,
            __module__=module,
            __doc__=self.table.doc,
        )
        return function


def op_members(layout: OpLayout, class_name: str, module: str) -> dict[str, Any]:
    """What the class of an op has in it."""
    table, fixed_regions = layout.table, sum(part.size == REQUIRED for part in layout.regions)
    members: dict[str, Any] = {
        "__module__": module,
        "__doc__": table.doc,
        "__init__": layout.constructor(f"{class_name}.__init__", module, is_initializer=True),
        "OPERATION_NAME": table.name,
        "_ODS_REGIONS": (fixed_regions, fixed_regions == len(layout.regions)),
    }
    for role in layout.segmented:
        members[f"_ODS_{role.upper()}_SEGMENTS"] = [size for _, _, size in table.parts(role)]
    for part in layout.parts:
        if layout.results == [part] and (part.name, part.size) == ("result", REQUIRED):
            continue  # That of `OpView` gives the same, sooner.
        accessor = _Accessor(table, part.role, part.index)
        if part.role == "attribute":
            members[part.name] = property(accessor.get, accessor.set, accessor.delete, part.doc)
        else:
            members[part.name] = property(accessor.get, doc=part.doc)
    return members


def op_class(layout: OpLayout, name: str, module: str) -> type[OpView]:
    """The class of an op. It is not registered."""
    return type(name, (OpView,), op_members(layout, name, module))


def enum_class(
    table: _EnumTable, name: str, module: str, members: Sequence[str] | None = None, separator: str = ", "
) -> type[enum.IntEnum | enum.IntFlag]:
    """An `IntEnum` or `IntFlag` whose `str` is what the IR has. Its members are named by their keywords by default."""
    names = members or [python_name(keyword) for keyword, _ in table.cases]
    values = [(member, value) for member, (_, value) in zip(names, table.cases, strict=True)]
    base: Any = enum.IntFlag if table.is_flags else enum.IntEnum
    made = base(name, values, module=module)
    made.__doc__ = table.doc
    made.__str__ = lambda self: separator.join(table.keywords(self))
    made.__format__ = lambda self, spec: format(int(self), spec) if spec else str(self)
    return made  # type: ignore[no-any-return]


def signature(names: Sequence[str], required: int, positional: int, is_initializer: bool) -> inspect.Signature:
    """The `__signature__` of a `_Constructor`."""
    from inspect import Parameter, Signature

    return Signature(
        [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in ["self"] * is_initializer + [*names[:required]]]
        + [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=None) for name in names[required:positional]]
        + [Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in names[positional:]]
    )

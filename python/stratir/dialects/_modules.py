"""Fills the module of a dialect. Each class and function is made when it is first asked for, so importing is quick.

`_NAME_ops_gen` holds what the tables give, and records where upstream's names and signatures do not follow from them.
`NAME` shows all of that, and adds or replaces what is written by hand.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import cached_property
from types import ModuleType
from typing import Any

from .._native import OpView, _DialectTable, _EnumTable
from .._registry import AttrBuilder, Dialect, load_dialect, op_class_makers, op_classes, register_dialect
from ._classes import OpLayout, enum_class, op_class, python_name


class EnumNames:
    """What upstream calls an enum, its members and its `AttrBuilder`s.

    `members` has a name for each case, or is a function of the keyword. `integer` names the builder of the number, and
    `attribute` that of the dialect's own attribute. `separator` is what `str` puts between flags.
    """

    def __init__(
        self,
        integer: str = "",
        attribute: str = "",
        members: str | Callable[[str], str] = python_name,
        separator: str = ", ",
    ) -> None:
        self.integer, self.attribute, self.members = integer, attribute, members
        self.separator = separator


def camel_case(name: str) -> str:
    """`cond_br` as `CondBr`."""
    return "".join(word[:1].upper() + word[1:] for word in name.replace(".", "_").split("_"))


class Contents:
    """The names of one dialect's module, and how to make what they stand for.

    The class of an op is `class_prefix`, its mnemonic in camel case without any of `prefixes`, and `Op`. `classes`
    lists the exceptions: a bare word gives the middle part other capitals, and `mnemonic=Name` gives a whole name.

    `leading`, `trailing` and `renamed` (`ours=theirs`) give those arguments of `OpLayout` as words. Each of their keys
    is mnemonics, in which a last `*` stands for any ending. The ops in `inferring` infer their results though they have
    regions. Those in `unnamed_results` take their list of types as `result`, but have no such accessor to hide that of
    `OpView`. `enums` is keyed by the names in the tables.
    """

    def __init__(
        self,
        module: str,
        table: _DialectTable,
        *,
        classes: str = "",
        class_prefix: str = "",
        prefixes: tuple[str, ...] = (),
        leading: Mapping[str, str] | None = None,
        trailing: Mapping[str, str] | None = None,
        renamed: Mapping[str, str] | None = None,
        inferring: tuple[str, ...] = (),
        unnamed_results: tuple[str, ...] = (),
        enums: Mapping[str, EnumNames] | None = None,
    ) -> None:
        self.module, self.table, self.namespace = module, table, vars(sys.modules[module])
        self.public_namespace: dict[str, Any] = {}
        self.classes, self.class_prefix, self.prefixes = classes, class_prefix, prefixes
        self.leading, self.trailing, self.renamed, self.inferring = leading, trailing, renamed, inferring
        self.unnamed_results = unnamed_results
        self.enums: dict[str, tuple[_EnumTable, EnumNames]] = {}
        for enum in table.enums:
            names = (enums or {}).get(enum.name) or EnumNames()
            self.enums[enum.name] = enum, names
            for kind, builder in (names.integer, enum.integer), (names.attribute, enum.attribute):
                if kind:
                    AttrBuilder.insert(kind, builder, allow_existing=True)

    @cached_property
    def class_names(self) -> dict[str, str]:
        """The name of each op's class, by its mnemonic."""
        words = self.classes.split()
        whole = dict(word.split("=") for word in words if "=" in word)
        respelled = {word.lower(): word for word in words}
        names = {}
        for op in self.table.op_names:
            stem = mnemonic = op.partition(".")[2]
            for prefix in self.prefixes:
                stem = stem.removeprefix(prefix)
            name = camel_case(stem)
            names[mnemonic] = whole.get(mnemonic) or f"{self.class_prefix}{respelled.get(name.lower(), name)}Op"
        return names

    @cached_property
    def op_of_class(self) -> dict[str, str]:
        """The mnemonic for the name of each class."""
        return {name: mnemonic for mnemonic, name in self.class_names.items()}

    @cached_property
    def op_of_function(self) -> dict[str, str]:
        """The mnemonic for the name of each builder function. A class may have taken that name."""
        names = {python_name(mnemonic.replace(".", "_")): mnemonic for mnemonic in self.class_names}
        return {f"{name}_" if name in self.op_of_class else name: mnemonic for name, mnemonic in names.items()}

    @property
    def names(self) -> list[str]:
        """All that can be made."""
        return [*self.enums, *self.op_of_class, *self.op_of_function]

    def layout(self, mnemonic: str) -> OpLayout:
        def fits(pattern: str) -> bool:
            return pattern == mnemonic or (pattern[-1] == "*" and mnemonic.startswith(pattern[:-1]))

        def words(table: Mapping[str, str] | None) -> list[str]:
            return " ".join(text for key, text in (table or {}).items() if any(map(fits, key.split()))).split()

        layout = OpLayout(
            self.table.op(f"{self.table.name}.{mnemonic}"),
            leading=words(self.leading),
            trailing=words(self.trailing),
            renamed=dict(word.split("=") for word in words(self.renamed)),
            infers=mnemonic in self.inferring or None,
        )
        if mnemonic in self.unnamed_results:
            layout.results[0].parameter = "result"
        return layout

    def get(self, name: str) -> Any:
        """What has this name, or `None`. Threads that ask at once get the same object."""
        if name in self.namespace or name.startswith("__"):
            return self.namespace.get(name)
        made: Any
        if name in self.enums:
            table, names = self.enums[name]
            spell = names.members
            members = spell.split() if isinstance(spell, str) else [spell(keyword) for keyword, _ in table.cases]
            made = enum_class(table, name, self.module, members, names.separator)
        elif name in self.op_of_class:
            made = self.namespace.setdefault(name, op_class(self.layout(self.op_of_class[name]), name, self.module))
            op_classes.setdefault(made.OPERATION_NAME, made)
        elif name in self.op_of_function:
            made = self.layout(self.op_of_function[name]).constructor(name, self.module, is_initializer=False)
        else:
            return None
        return self.namespace.setdefault(name, made)

    def make_op_class(self, mnemonic: str) -> None:
        if mnemonic in self.class_names:
            self.get(self.class_names[mnemonic])

    def show_in(self, namespace: dict[str, Any], exported: Callable[[], list[str]]) -> None:
        """Have a module look here for the names that it lacks."""

        def __getattr__(name: str) -> Any:
            found = exported() if name == "__all__" else None if name.startswith("_") else self.get(name)
            if found is None:
                raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
            return found if name == "__all__" else namespace.setdefault(name, found)

        namespace.update(__getattr__=__getattr__, __dir__=lambda: sorted({*namespace, *self.names}))


class _DialectOfModule(Dialect):
    _contents: Contents

    def __getattr__(self, name: str) -> type[OpView]:
        if name not in self._contents.op_of_class:
            raise AttributeError(f"the dialect {self.DIALECT_NAMESPACE!r} has no op class {name!r}")
        return op_classes[self._contents.get(name).OPERATION_NAME]


def define(module: str, namespace: str, **names: Any) -> None:
    """Make `module` the one that holds what the tables of a dialect give. `names` are as for `Contents`."""
    contents = Contents(module, _DialectTable.of(namespace), **names)
    members = {"__module__": module, "DIALECT_NAMESPACE": namespace, "_contents": contents}
    contents.namespace["_Dialect"] = register_dialect(type("_Dialect", (_DialectOfModule,), members))
    contents.namespace["_contents"] = contents
    op_class_makers[namespace] = contents.make_op_class

    def not_replaced() -> list[str]:
        # A type checker keeps the first meaning of a name, so a `*` must not bring in those that get another.
        load_dialect(namespace)
        own = contents.public_namespace
        return [name for name in contents.names if name not in own or own[name] is contents.get(name)]

    contents.show_in(contents.namespace, not_replaced)


def extend(module: str, generated: ModuleType) -> None:
    """Give `module` each name of `generated` that it does not define itself."""
    contents: Contents = vars(generated)["_contents"]
    namespace = contents.public_namespace = vars(sys.modules[module])

    def exported() -> list[str]:
        own = [name for name, item in namespace.items() if getattr(item, "__module__", None) == module]
        return sorted({*contents.names, *(name for name in own if not name.startswith("_"))})

    contents.show_in(namespace, exported)

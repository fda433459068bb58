"""Which Python classes stand for dialects, ops, types, attributes and values.

The extension module reads the tables here. A dialect's module is imported when one of its ops or types is first seen.
"""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import Any, TypeVar

from ._native import Context, OpAttributeMap, OpView, TypeID, Value, _note_caster

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Class = TypeVar("_Class", bound=type[Any])

op_classes: dict[str, type[OpView]] = {}
# For each dialect whose classes are made on demand, what adds the one for a mnemonic to `op_classes`.
op_class_makers: dict[str, Callable[[str], None]] = {}
builtin_casters: dict[TypeID, Callable[[Any], Any]] = {}
value_casters: dict[TypeID, Callable[[Any], Any]] = {}
builtin_caster, value_caster = builtin_casters.get, value_casters.get
new_view = OpView.__new__

_dialect_casters: dict[TypeID, Callable[[Any], Any]] = {}
_dialect_classes: dict[str, type[Dialect]] = {}
_attribute_builders: dict[str, Callable[..., Any]] = {}
_search_prefixes = ["stratir.dialects"]
# For each dialect that has been looked for, whether it has a module.
_searched: dict[str, bool] = {}


def load_dialect(namespace: str) -> bool:
    """Import the first module named `PREFIX.namespace`, and tell whether there is one."""
    if namespace not in _searched:
        # The name comes from IR, which must not get to choose what is imported.
        is_plain = namespace.isidentifier() and not namespace.startswith("_")
        module = "async_dialect" if namespace == "async" else namespace
        _searched[namespace] = is_plain and any(_import(f"{prefix}.{module}") for prefix in _search_prefixes)
    return _searched[namespace]


def _import(name: str) -> bool:
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        return False
    return True


def _make_op_class(name: str) -> None:
    namespace, _, mnemonic = name.partition(".")
    if namespace in op_class_makers:
        op_class_makers[namespace](mnemonic)


def find_op_class(name: str) -> type[OpView]:
    load_dialect(name.partition(".")[0])
    _make_op_class(name)
    return op_classes.get(name, OpView)


def dialect_caster(typeid: TypeID) -> Callable[[Any], Any] | None:
    load_dialect(typeid.dialect_namespace)
    return _dialect_casters.get(typeid)


def _register(table: dict[Any, Any], key: object, item: object, replace: bool, what: str) -> None:
    if not replace and key in table:
        raise RuntimeError(f"{what} is already registered.")
    table[key] = item


class Globals:
    """The settings that hold for the whole process."""

    @property
    def dialect_search_modules(self) -> list[str]:
        """The packages in which the module of a dialect is looked for, in order."""
        return list(_search_prefixes)

    @dialect_search_modules.setter
    def dialect_search_modules(self, prefixes: list[str]) -> None:
        _search_prefixes[:] = prefixes
        _searched.clear()

    def append_dialect_search_prefix(self, module_name: str) -> None:
        """Look for the modules of dialects in one more package."""
        self.dialect_search_modules += [module_name]

    def _check_dialect_module_loaded(self, dialect_namespace: str) -> bool:
        return load_dialect(dialect_namespace)


def register_dialect(dialect_class: _Class) -> _Class:
    """Class decorator: make a `Dialect` subclass the one for its `DIALECT_NAMESPACE`."""
    namespace = dialect_class.DIALECT_NAMESPACE
    _register(_dialect_classes, namespace, dialect_class, False, f"Dialect namespace '{namespace}'")
    return dialect_class


def register_operation(dialect_class: type[Dialect], *, replace: bool = False) -> Callable[[_Class], _Class]:
    """Class decorator: make an `OpView` subclass the one for its `OPERATION_NAME`."""

    def decorate(op_class: _Class) -> _Class:
        if not issubclass(op_class, OpView):
            raise TypeError(f"{op_class.__name__} does not extend OpView")
        name = op_class.OPERATION_NAME
        _make_op_class(name)
        _register(op_classes, name, op_class, replace, f"Operation '{name}'")
        setattr(dialect_class, op_class.__name__, op_class)
        return op_class

    return decorate


def register_type_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[_Function], _Function]:
    """Decorator: pass each type or attribute of one kind through a function on its way to Python."""
    table = builtin_casters if typeid.dialect_namespace == "builtin" else _dialect_casters

    def decorate(caster: _Function) -> _Function:
        _register(table, typeid, caster, replace, "Type caster")
        if table is builtin_casters:
            _note_caster()
        return caster

    return decorate


def register_value_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[_Function], _Function]:
    """Decorator: pass each value whose type is of one kind through a function on its way to Python."""
    if not isinstance(typeid, TypeID):
        raise TypeError(f"expected TypeID, got {type(typeid).__name__}")

    def decorate(caster: _Function) -> _Function:
        _register(value_casters, typeid, caster, replace, "Value caster")
        _note_caster()
        return caster

    return decorate


class AttrBuilder:
    """The functions that op constructors use to turn Python values into attributes, by the name of a constraint."""

    @staticmethod
    def contains(attribute_kind: str) -> bool:
        """Whether there is a builder for this kind."""
        return attribute_kind in _attribute_builders

    @staticmethod
    def get(attribute_kind: str) -> Callable[..., Any]:
        """The builder for this kind, which takes a value and `context`."""
        return _attribute_builders[attribute_kind]

    @staticmethod
    def insert(
        attribute_kind: str, attr_builder: Callable[..., Any], replace: bool = False, allow_existing: bool = False
    ) -> None:
        """Add a builder. If the kind has one, `replace` takes the new one and `allow_existing` keeps the old."""
        if replace or not (allow_existing and attribute_kind in _attribute_builders):
            what = f"Attribute builder for '{attribute_kind}'"
            _register(_attribute_builders, attribute_kind, attr_builder, replace, what)


def register_attribute_builder(
    kind: str, replace: bool = False, allow_existing: bool = False
) -> Callable[[_Function], _Function]:
    """Decorator: make a function of a value and `context` the `AttrBuilder` for one kind."""

    def decorate(builder: _Function) -> _Function:
        AttrBuilder.insert(kind, builder, replace, allow_existing)
        return builder

    return decorate


class DialectDescriptor:
    """Names a dialect that a context has."""

    __slots__ = ("namespace",)

    def __init__(self, namespace: str) -> None:
        self.namespace = namespace

    def __repr__(self) -> str:
        return f"<DialectDescriptor {self.namespace}>"


class Dialect:
    """A dialect. The subclass that is registered for one has the classes of its ops as attributes."""

    __slots__ = ("descriptor",)

    DIALECT_NAMESPACE: str

    def __init__(self, descriptor: DialectDescriptor) -> None:
        self.descriptor = descriptor

    def __repr__(self) -> str:
        return f"<Dialect {self.descriptor.namespace} (class {type(self).__module__}.{type(self).__name__})>"


class Dialects:
    """The dialects of a context, by index or by attribute."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def _find(self, namespace: str, failure: type[Exception]) -> Dialect:
        try:
            descriptor = self._context.get_dialect_descriptor(namespace)
        except ValueError as error:
            raise failure(str(error)) from None
        load_dialect(namespace)
        return _dialect_classes.get(namespace, Dialect)(descriptor)

    def __getitem__(self, namespace: str) -> Dialect:
        return self._find(namespace, IndexError)

    def __getattr__(self, namespace: str) -> Dialect:
        if namespace.startswith("_"):
            raise AttributeError(namespace)
        return self._find(namespace, AttributeError)


class DialectRegistry:
    """The dialects that can be loaded, which are always all of stratir's."""


_registry = DialectRegistry()
_load_on_create: list[str] = []


def get_dialect_registry() -> DialectRegistry:
    """The registry that new contexts start from."""
    return _registry


def append_load_on_create_dialect(dialect: str) -> None:
    """Note a dialect that new contexts must have. They have all that there are, so an unknown one is a `ValueError`."""
    Context().get_dialect_descriptor(dialect)
    _load_on_create.append(dialect)


def get_load_on_create_dialects() -> list[str]:
    """The dialects that were given to `append_load_on_create_dialect`."""
    return list(_load_on_create)


class OpAdaptor:
    """Other operands, paired with the attributes of an op."""

    __slots__ = ("attributes", "operands")

    def __init__(self, operands: list[Value], attributes: OpAttributeMap | OpView) -> None:
        self.operands = operands
        self.attributes = attributes.attributes if isinstance(attributes, OpView) else attributes

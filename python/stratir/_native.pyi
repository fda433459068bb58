# The docstrings come from crates/stratir-py. `BLESS=1 pytest -k stub` copies them here.

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from inspect import Signature
from os import PathLike
from types import GenericAlias
from typing import Any, ClassVar, Generic, Literal, Self, SupportsFloat, SupportsIndex, TypeAlias, final, overload

from _typeshed import SupportsWrite
from typing_extensions import Buffer, TypeVar, disjoint_base

from ._registry import DialectDescriptor, DialectRegistry, Dialects
from ._support import (
    AffineExprList,
    DiagnosticSeverity,
    IntegerSetConstraintList,
    Signedness as _Signedness,
    ThreadPool,
    WalkOrder,
    WalkResult,
)
from .passmanager import PassDisplayMode
from .rewrite import GreedyRewriteConfig

__version__: str
_Item = TypeVar("_Item", covariant=True)
_Default = TypeVar("_Default")
_ValueType = TypeVar("_ValueType", bound=Type, default=Type, covariant=True)
_Operand: TypeAlias = Value | _OperationBase | OpResultList
_Groups: TypeAlias = Iterable[Any] | None
_Place: TypeAlias = InsertionPoint | Literal[False] | None
_Pattern: TypeAlias = tuple[str, Callable[[OpView], object], int]
_Term: TypeAlias = AffineExpr | int
_Text: TypeAlias = str | bytes

@disjoint_base
class Context:
    """Owns types, attributes and IR. It is freed when nothing made in it is referenced any more.

    All of stratir's dialects are known in every context. `with context:` makes it the default for the thread.
    """

    current: ClassVar[Context | None]

    def __new__(cls, *_args: Any, **_kwargs: Any) -> Self: ...
    def __init__(
        self, load_on_create_dialects: Sequence[str] | None = None, thread_pool: ThreadPool | None = None
    ) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *_exception: object) -> None: ...
    @property
    def allow_unregistered_dialects(self) -> bool:
        """Whether ops, types and attributes of unknown dialects are accepted."""

    @allow_unregistered_dialects.setter
    def allow_unregistered_dialects(self, value: bool) -> None: ...
    @property
    def emit_error_diagnostics(self) -> bool:
        """Whether errors go to the diagnostic handlers, instead of into the `MLIRError` that is raised."""

    @emit_error_diagnostics.setter
    def emit_error_diagnostics(self, value: bool) -> None: ...
    @property
    def dialects(self) -> Dialects:
        """The dialects, by index or attribute: `context.dialects.arith`."""

    @property
    def d(self) -> Dialects:
        """Short for `dialects`."""

    def attach_diagnostic_handler(self, callback: Callable[[Diagnostic], object]) -> DiagnosticHandler:
        """Has `callback` called with each diagnostic. It returns true to keep one from the older handlers."""

    def enable_multithreading(self, enable: bool) -> None:
        """Lets large jobs use several threads, or not. The results are the same either way."""

    def get_num_threads(self) -> int:
        """How many threads a large job may use."""

    def set_thread_pool(self, pool: ThreadPool) -> None:
        """Enables multithreading. All contexts share one pool, which every `ThreadPool` stands for."""

    def is_registered_operation(self, operation_name: str) -> bool:
        """Whether a dialect defines the op of this full name."""

    def get_dialect_descriptor(self, dialect_name: str) -> DialectDescriptor:
        """The descriptor of a dialect. An unknown name is a `ValueError`."""

    def append_dialect_registry(self, registry: DialectRegistry) -> None:
        """Accepts a registry. Each holds all the dialects, and so does the context already."""

    def load_all_available_dialects(self) -> None:
        """Has nothing to do: a context has all dialects from the start, and each costs nothing until it is used."""

@final
class Diagnostic:
    """A diagnostic that is lent to a handler for one call. `DiagnosticInfo(diagnostic)` can be kept for longer."""

    @property
    def severity(self) -> DiagnosticSeverity:
        """How grave it is."""

    @property
    def location(self) -> Location:
        """Where it points."""

    @property
    def message(self) -> str:
        """Its text."""

    @property
    def notes(self) -> tuple[Diagnostic, ...]:
        """The notes that go with it."""

@final
class DiagnosticInfo:
    """A diagnostic that may be kept."""

    def __new__(cls, diag: Diagnostic) -> Self: ...
    @property
    def severity(self) -> DiagnosticSeverity:
        """How grave it is."""

    @property
    def location(self) -> Location:
        """Where it points."""

    @property
    def message(self) -> str:
        """Its text."""

    @property
    def notes(self) -> list[DiagnosticInfo]:
        """The notes that go with it."""

@final
class DiagnosticHandler:
    """An attached diagnostic callback. Leaving a `with` block on it detaches it."""

    def __enter__(self) -> Self: ...
    def __exit__(self, *_exception: object) -> None: ...
    def detach(self) -> None:
        """Stops the calls. Detaching again does nothing."""

    @property
    def attached(self) -> bool:
        """Whether the callback is still called."""

    @property
    def had_error(self) -> bool:
        """Whether the callback has ever raised."""

@final
class TypeID:
    """Tells kinds of type, attribute and location apart, whatever their parameters and context."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def dialect_namespace(self) -> str:
        """The namespace of the dialect that defines the kind."""

    @property
    def _name(self) -> str:
        """The name of the kind, with that of its dialect."""

@disjoint_base
class Location:
    """Where a piece of IR came from. `with location:` makes it, and its context, the default for the thread."""

    current: ClassVar[Location | None]

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __new__(cls, other: Location, /) -> Self: ...
    def __init__(self, other: Location, /) -> None: ...
    def maybe_downcast(self) -> Location:
        """The same thing as an object of the most specific class that fits it."""

    def __enter__(self) -> Self: ...
    def __exit__(self, *_exception: object) -> None: ...
    @staticmethod
    def unknown(context: Context | None = None) -> UnknownLoc:
        """The location that says nothing."""

    @staticmethod
    def file(
        filename: _Text,
        line: int | None = None,
        col: int | None = None,
        end_line: int | Context | None = None,
        end_col: int | None = None,
        context: Context | None = None,
        *,
        start_line: int | None = None,
        start_col: int | None = None,
    ) -> FileLineColLoc:
        """A position in a file, or with `end_line` and `end_col` a range."""

    @staticmethod
    def callsite(callee: Location, frames: Iterable[Location], context: Context | None = None) -> CallSiteLoc:
        """`callee`, reached through the calls at `frames`, innermost first."""

    @staticmethod
    def fused(
        locations: Iterable[Location], metadata: Attribute | None = None, context: Context | None = None
    ) -> Location:
        """Several locations as one. Repeats and unknown locations are dropped."""

    @staticmethod
    def name(name: _Text, childLoc: Location | None = None, context: Context | None = None) -> NameLoc:
        """A name, for another location if one is given."""

    @staticmethod
    def from_attr(attribute: Attribute, context: Context | None = None) -> Location:
        """The location that an attribute holds."""

    @property
    def attr(self) -> Attribute:
        """The location as an attribute."""

    @property
    def typeid(self) -> TypeID:
        """The identity of its kind."""

    def emit_error(self, message: str) -> None:
        """Reports an error here to the context's diagnostic handlers."""

    def is_a_file(self) -> bool:
        """Whether it is a position or a range in a file."""

    def is_a_name(self) -> bool:
        """Whether it is a name."""

    def is_a_callsite(self) -> bool:
        """Whether it is a call site."""

    def is_a_fused(self) -> bool:
        """Whether it is several locations as one."""

    @property
    def filename(self) -> str:
        """The file of a file location."""

    @property
    def name_str(self) -> str:
        """The name of a name location."""

    @property
    def start_line(self) -> int:
        """The line where a file location starts."""

    @property
    def start_col(self) -> int:
        """The column where a file location starts."""

    @property
    def end_line(self) -> int:
        """The line where a file location ends."""

    @property
    def end_col(self) -> int:
        """The column where a file location ends."""

    @property
    def child_loc(self) -> Location:
        """What a name location names."""

    @property
    def callee(self) -> Location:
        """The inner end of a call site."""

    @property
    def caller(self) -> Location:
        """The outer end of a call site."""

    @property
    def locations(self) -> list[Location]:
        """The parts of a fused location."""

    @property
    def metadata(self) -> Attribute | None:
        """The attribute that a fused location is tagged with, if any."""

class UnknownLoc(Location):
    """No location."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Location, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> UnknownLoc:
        """The location that says nothing."""

class FileLineColLoc(Location):
    """A position or a range in a file."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Location, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        filename: _Text,
        line: int | None = None,
        col: int | None = None,
        end_line: int | Context | None = None,
        end_col: int | None = None,
        context: Context | None = None,
        *,
        start_line: int | None = None,
        start_col: int | None = None,
    ) -> FileLineColLoc:
        """A position in a file, or with `end_line` and `end_col` a range."""

class CallSiteLoc(Location):
    """A location in a callee, with that of the call."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Location, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(callee: Location, frames: Iterable[Location], context: Context | None = None) -> CallSiteLoc:
        """`callee`, reached through the calls at `frames`, innermost first."""

class FusedLoc(Location):
    """Several locations as one."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Location, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        locations: Iterable[Location], metadata: Attribute | None = None, context: Context | None = None
    ) -> Location:
        """Several locations as one. Repeats and unknown locations are dropped."""

class NameLoc(Location):
    """A name for another location."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Location, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(name: _Text, child_loc: Location | None = None, context: Context | None = None) -> NameLoc:
        """A name, for another location if one is given."""

@final
class Module:
    """A top-level `builtin.module` op."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @staticmethod
    def parse(asm: _Text, context: Context | None = None) -> Module:
        """Reads text or bytecode, and verifies it. A failure is an `MLIRError`."""

    @staticmethod
    def parseFile(path: str | PathLike[str], context: Context | None = None) -> Module:
        """Reads a file of text or bytecode, and verifies it. A failure is an `MLIRError`."""

    @staticmethod
    def create(loc: Location | None = None) -> Module:
        """An empty module."""

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    @property
    def operation(self) -> Operation:
        """The module as an op."""

    @property
    def body(self) -> Block:
        """The block that holds its ops."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def _repr_html_(self) -> str:
        """Its text with colours, for notebooks."""

@disjoint_base
class _OperationBase:
    """What `Operation` and `OpView` have in common."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def operation(self) -> Operation:
        """The generic form of this op."""

    @property
    def opview(self) -> OpView:
        """This op as an object of the class that is registered for it, or else as a plain `OpView`."""

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    @property
    def name(self) -> str:
        """Its full name, such as `arith.addi`."""

    @property
    def location(self) -> Location:
        """Where it came from."""

    @location.setter
    def location(self, value: Location) -> None: ...
    @property
    def attributes(self) -> OpAttributeMap:
        """Its attributes and properties, by name."""

    @property
    def operands(self) -> OpOperandList:
        """The values that it uses. They can be assigned to."""

    @property
    def op_operands(self) -> OpOperands:
        """Its operands as uses, which know their op and position."""

    @property
    def results(self) -> OpResultList:
        """The values that it defines."""

    @property
    def result(self) -> OpResult:
        """Its only result. With any other number, this is a `ValueError`."""

    @property
    def regions(self) -> RegionSequence:
        """The regions that it holds."""

    @property
    def successors(self) -> OpSuccessors:
        """The blocks that it branches to. They can be assigned to."""

    @property
    def parent(self) -> Operation | None:
        """The op that holds it, if any."""

    @property
    def block(self) -> Block:
        """The block that it is in. For a detached op this is a `ValueError`."""

    @property
    def attached(self) -> bool:
        """Whether it is in a block."""

    def verify(self) -> bool:
        """Checks it and all that it holds. Returns true, or raises `MLIRError`."""

    def move_after(self, other: _OperationBase) -> None:
        """Puts it just after `other`."""

    def move_before(self, other: _OperationBase) -> None:
        """Puts it just before `other`."""

    def is_before_in_block(self, other: _OperationBase) -> bool:
        """Whether it comes before `other`, which must be in the same block."""

    def clone(self, ip: _Place = None) -> OpView:
        """A deep copy, put at `ip` or the current insertion point. With neither, or with `ip=False`, it is detached."""

    def detach_from_parent(self) -> OpView:
        """Takes it out of its block. It then lives as long as this object or the one returned."""

    def erase(self) -> None:
        """Erases it and all that it holds. It is a `ValueError` if anything that stays still uses it."""

    def replace_uses_of_with(self, of: Value, with_: Value) -> None:
        """Makes each of its operands that is `of` be `with_`."""

    def has_trait(self, trait_cls: type) -> bool:
        """Whether its definition has the trait that a class such as `IsTerminatorTrait` stands for."""

    def walk(
        self,
        callback: Callable[[Operation], WalkResult | None],
        walk_order: WalkOrder | None = None,
        op_class: type[OpView] | None = None,
    ) -> None:
        """Calls `callback` with each op inside this one, and with this one. By default inner ops come first.

        The callback returns a `WalkResult`, or nothing to go on. With `op_class`, it gets only the ops of that class.
        An exception from it ends the walk, and is the cause of a `RuntimeError`.
        """

    @overload
    def print(self, state: AsmState, file: SupportsWrite[Any] | None = None, binary: bool = False) -> None:
        """Writes it to `file`, or to standard output, with the options of `get_asm` or those of an `AsmState`."""

    @overload
    def print(
        self,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        pretty_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        use_name_loc_as_prefix: bool = False,
        assume_verified: bool = False,
        file: SupportsWrite[Any] | None = None,
        binary: bool = False,
        skip_regions: bool = False,
    ) -> None:
        """Writes it to `file`, or to standard output, with the options of `get_asm` or those of an `AsmState`."""

    @overload
    def get_asm(
        self,
        binary: Literal[False] = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        pretty_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        use_name_loc_as_prefix: bool = False,
        assume_verified: bool = False,
        skip_regions: bool = False,
    ) -> str:
        """Its text, as `bytes` if `binary`. IR that does not verify comes out in generic form."""

    @overload
    def get_asm(
        self,
        binary: Literal[True],
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        pretty_debug_info: bool = False,
        print_generic_op_form: bool = False,
        use_local_scope: bool = False,
        use_name_loc_as_prefix: bool = False,
        assume_verified: bool = False,
        skip_regions: bool = False,
    ) -> bytes:
        """Its text, as `bytes` if `binary`. IR that does not verify comes out in generic form."""

    def write_bytecode(self, file: SupportsWrite[bytes], desired_version: int | None = None) -> None:
        """Writes it to a binary file as bytecode, by default of the newest version."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def _repr_html_(self) -> str:
        """Its text with colours, for notebooks."""

@final
class Operation(_OperationBase):
    """Any op, seen through its generic structure."""

    @staticmethod
    def create(
        name: str,
        results: Iterable[Type] | None = None,
        operands: Iterable[_Operand] | None = None,
        attributes: dict[str, Attribute] | None = None,
        successors: Iterable[Block] | None = None,
        regions: int = 0,
        loc: Location | None = None,
        ip: _Place = None,
        infer_type: bool = False,
    ) -> Operation:
        """Makes an op at `ip` or the current insertion point. With neither, or with `ip=False`, it is detached.

        `results` are types, `regions` is a count, and `infer_type` has the op's definition choose the result types.
        """

    @staticmethod
    def parse(source: _Text, *, source_name: str = "", context: Context | None = None) -> OpView:
        """Reads one op from text or bytecode. It is detached."""

class OpView(_OperationBase):
    """An op seen through a class of its own, with named operands and attributes.

    A subclass names its op in `OPERATION_NAME`. `_ODS_REGIONS` is the least number of regions and whether that is also
    the most. `_ODS_OPERAND_SEGMENTS` and `_ODS_RESULT_SEGMENTS` have 1, 0 or -1 for each group of one value, an
    optional one or any number.
    """

    OPERATION_NAME: str
    _ODS_REGIONS: ClassVar[tuple[int, bool]]
    _ODS_OPERAND_SEGMENTS: ClassVar[Sequence[int] | None]
    _ODS_RESULT_SEGMENTS: ClassVar[Sequence[int] | None]

    def __new__(cls, *_args: Any, **_kwargs: Any) -> Self: ...
    def __init__(
        self,
        operation: _OperationBase | str,
        opRegionSpec: tuple[int, bool] | None = None,
        operandSegmentSpecObj: Sequence[int] | None = None,
        resultSegmentSpecObj: Sequence[int] | None = None,
        results: _Groups = None,
        operands: _Groups = None,
        attributes: dict[str, Attribute] | None = None,
        successors: Iterable[Block] | None = None,
        regions: int | None = None,
        loc: Location | None = None,
        ip: _Place = None,
    ) -> None: ...
    @classmethod
    def build_generic(
        cls,
        results: _Groups = None,
        operands: _Groups = None,
        attributes: dict[str, Attribute] | None = None,
        successors: Iterable[Block] | None = None,
        regions: int | None = None,
        loc: Location | None = None,
        ip: _Place = None,
    ) -> Operation:
        """Makes an op of this class's kind, with one item of `operands` and `results` for each of its segments if it
        has any. With no `results`, their types are inferred.
        """

    @classmethod
    def parse(cls, source: _Text, *, source_name: str = "", context: Context | None = None) -> Self:
        """Reads one op of this class's kind from text or bytecode. It is detached."""

@final
class OpAttributeMap:
    """The attributes and properties of an op. A name gives an attribute, and a position gives a `NamedAttribute`."""

    def __len__(self) -> int: ...
    def __contains__(self, name: str, /) -> bool: ...
    @overload
    def __getitem__(self, key: str, /) -> Attribute: ...
    @overload
    def __getitem__(self, key: int, /) -> NamedAttribute: ...
    def __setitem__(self, name: str, attr: Attribute, /) -> None: ...
    def __delitem__(self, name: str, /) -> None: ...
    def __iter__(self) -> Iterator[str]: ...
    @overload
    def get(self, key: str, default: None = None) -> Attribute | None:
        """The attribute of this name, or else `default`."""

    @overload
    def get(self, key: str, default: _Default) -> Attribute | _Default:
        """The attribute of this name, or else `default`."""

    def keys(self) -> list[str]:
        """The names."""

    def values(self) -> list[Attribute]:
        """The attributes."""

    def items(self) -> list[tuple[str, Attribute]]:
        """Each name with its attribute."""

@final
class AsmState:
    """The names that values have in print, worked out once for all the IR around an op or a value."""

    def __new__(cls, op_or_value: _OperationBase | Value, /, use_local_scope: bool = False) -> Self: ...

@final
class Region:
    """A list of blocks that an op holds."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def blocks(self) -> BlockList:
        """Its blocks."""

    @property
    def owner(self) -> OpView:
        """The op that holds it."""

    def __iter__(self) -> BlockIterator: ...

@final
class Block:
    """A list of ops, with arguments."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @property
    def owner(self) -> OpView:
        """The op that holds it."""

    @property
    def region(self) -> Region:
        """The region that it is in."""

    @property
    def arguments(self) -> BlockArgumentList:
        """Its arguments."""

    @property
    def operations(self) -> OperationList:
        """Its ops."""

    @property
    def successors(self) -> BlockSuccessors:
        """The blocks that its last op branches to."""

    @property
    def predecessors(self) -> BlockPredecessors:
        """The blocks that branch to it, once for each branch."""

    def add_argument(self, type: Type, loc: Location) -> BlockArgument:
        """Gives it one more argument."""

    def erase_argument(self, index: int) -> None:
        """Removes an argument, which must have no uses."""

    @staticmethod
    def create_at_start(
        parent: Region, arg_types: Iterable[Type] | None = None, arg_locs: Iterable[Location] | None = None
    ) -> Block:
        """Makes a new first block in a region. Without `arg_locs`, its arguments get the current location."""

    def create_before(self, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        """Makes a block just before this one. Without `arg_locs`, its arguments get the current location."""

    def create_after(self, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        """Makes a block just after this one. Without `arg_locs`, its arguments get the current location."""

    def append_to(self, region: Region) -> None:
        """Moves it to the end of a region."""

    def append(self, operation: _OperationBase) -> None:
        """Moves an op to the end of this block."""

    def __iter__(self) -> OperationIterator: ...

@disjoint_base
class Value(Generic[_ValueType]):
    """The result of an op, or the argument of a block."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @classmethod
    def __class_getitem__(cls, key: Any) -> GenericAlias: ...
    def __new__(cls, value: Value, *_args: Any, **_kwargs: Any) -> Self: ...
    def __init__(self, value: Value, *_args: Any, **_kwargs: Any) -> None: ...
    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    @property
    def type(self) -> _ValueType:
        """Its type."""

    def set_type(self, type: Type) -> None:
        """Changes its type, and nothing else."""

    @property
    def location(self) -> Location:
        """Where it came from."""

    @property
    def owner(self) -> OpView | Block:
        """The op or the block that defines it."""

    @property
    def uses(self) -> OpOperandIterator:
        """Its uses, newest first, as they are now."""

    def replace_all_uses_with(self, with_: Value, /) -> None:
        """Makes every use of it a use of `with_`."""

    def replace_all_uses_except(self, with_: Value, exceptions: _OperationBase | Iterable[_OperationBase]) -> None:
        """Makes every use of it a use of `with_`, but for those in `exceptions`, which is one op or several."""

    def get_name(
        self,
        use_local_scope: bool | AsmState | None = None,
        use_name_loc_as_prefix: bool = False,
        *,
        state: AsmState | None = None,
    ) -> str:
        """Its name in print, such as `%0`. To name many values, make one `AsmState` and pass that."""

    def maybe_downcast(self) -> Value[_ValueType]:
        """The same value as an object of the most specific class that fits it."""

    def dump(self) -> None:
        """Writes it to standard error."""

class OpResult(Value[_ValueType]):
    """A value that an op defines."""

    def __new__(cls, value: Value) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @property
    def owner(self) -> OpView:
        """The op or the block that defines it."""

    @property
    def result_number(self) -> int:
        """Its position among the results of its op."""

class BlockArgument(Value[_ValueType]):
    """A value that a block defines."""

    def __new__(cls, value: Value) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @property
    def owner(self) -> Block:
        """The op or the block that defines it."""

    @property
    def arg_number(self) -> int:
        """Its position among the arguments of its block."""

    def set_location(self, loc: Location) -> None:
        """Changes where it is said to come from."""

@final
class OpOperand:
    """One use of a value."""

    @property
    def owner(self) -> OpView:
        """The op that uses the value."""

    @property
    def operand_number(self) -> int:
        """Its position among the operands of its op."""

@disjoint_base
class _Sequence(Sequence[_Item]):
    """A live view of a list in the IR. A slice of it is a view too."""

    @classmethod
    def __class_getitem__(cls, key: Any) -> GenericAlias: ...
    def __len__(self) -> int: ...
    def __bool__(self) -> bool: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> _Item: ...
    @overload
    def __getitem__(self, index: slice, /) -> Self: ...
    def __iter__(self) -> Iterator[_Item]: ...
    def __reversed__(self) -> Iterator[_Item]: ...
    def __contains__(self, item: object, /) -> bool: ...
    def __add__(self, other: Iterable[_Default], /) -> list[_Item | _Default]: ...
    def __radd__(self, other: list[_Default], /) -> list[_Item | _Default]: ...
    def index(self, value: object, start: int = 0, stop: int = ...) -> int:
        """The position of the first item that equals `value`, as for a list."""

    def count(self, value: object) -> int:
        """How many items equal `value`."""

@final
class OpOperandList(_Sequence[Value]):
    """The values that an op uses."""

    @property
    def types(self) -> list[Type]:
        """The type of each value."""

    def __setitem__(self, index: int, value: _Operand, /) -> None: ...

@final
class OpOperands(_Sequence[OpOperand]):
    """The operands of an op, as uses."""

@final
class OpResultList(_Sequence[OpResult]):
    """The results of an op."""

    @property
    def types(self) -> list[Type]:
        """The type of each value."""

    @property
    def owner(self) -> OpView:
        """The op that defines them."""

@final
class RegionSequence(_Sequence[Region]):
    """The regions of an op."""

@final
class OpSuccessors(_Sequence[Block]):
    """The blocks that an op branches to."""

    def __setitem__(self, index: int, block: Block, /) -> None: ...

@final
class BlockList(_Sequence[Block]):
    """The blocks of a region. Reaching one by index takes time in proportion to the index."""

    def append(self, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        """Makes a new last block with arguments of these types. Without `arg_locs`, they get the current location."""

@final
class BlockArgumentList(_Sequence[BlockArgument]):
    """The arguments of a block."""

    @property
    def types(self) -> list[Type]:
        """The type of each value."""

@final
class OperationList(_Sequence[OpView]):
    """The ops of a block. Reaching one by index takes time in proportion to the index."""

@final
class BlockSuccessors(_Sequence[Block]):
    """The blocks that a block branches to."""

@final
class BlockPredecessors(_Sequence[Block]):
    """The blocks that branch to a block."""

@final
class OperationIterator:
    """Goes through the ops of a block. The loop's body may erase or move the op that it was given."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> OpView: ...

@final
class BlockIterator:
    """Goes through the blocks of a region. The loop's body may move the block that it was given."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> Block: ...

@final
class OpOperandIterator:
    """Goes through the uses that a value had when they were asked for."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> OpOperand: ...

@final
class ArrayAttributeIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> Attribute: ...

@final
class DenseBoolArrayIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> bool: ...

@final
class DenseI8ArrayIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> int: ...

@final
class DenseI16ArrayIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> int: ...

@final
class DenseI32ArrayIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> int: ...

@final
class DenseI64ArrayIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> int: ...

@final
class DenseF32ArrayIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> float: ...

@final
class DenseF64ArrayIterator:
    """Goes through the elements of an array."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> float: ...

@disjoint_base
class InsertionPoint:
    """The end of a block, or the place just before an op. `with point:` makes it the default for the thread."""

    current: ClassVar[InsertionPoint]

    def __new__(
        cls, block: Block | _OperationBase | None = None, *, beforeOperation: _OperationBase | None = None
    ) -> Self: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *_exception: object) -> None: ...
    @staticmethod
    def at_block_begin(block: Block) -> InsertionPoint:
        """The point before what is now the first op of a block."""

    @staticmethod
    def at_block_terminator(block: Block) -> InsertionPoint:
        """The point before the terminator of a block. It is a `ValueError` if there is none."""

    @staticmethod
    def after(operation: _OperationBase) -> InsertionPoint:
        """The point between an op and what now follows it."""

    def insert(self, operation: _OperationBase) -> None:
        """Puts a detached op here."""

    @property
    def block(self) -> Block:
        """The block that it is in."""

    @property
    def ref_operation(self) -> Operation | None:
        """The op that new ones go before, or `None` at the end of a block."""

@final
class SymbolTable:
    """The symbols directly inside an op such as a module, by name. It knows those that were there when it was made, and
    those inserted through it.
    """

    def __new__(cls, operation: _OperationBase, /) -> Self: ...
    def __contains__(self, name: str, /) -> bool: ...
    def __getitem__(self, name: str, /) -> OpView: ...
    def __delitem__(self, name: str, /) -> None: ...
    def insert(self, operation: _OperationBase) -> StringAttr:
        """Adds a symbol, moving it in if it is detached, and returns its name. One that is taken gets a suffix."""

    def erase(self, operation: _OperationBase) -> None:
        """Erases a symbol. References to it stay as they are."""

    @staticmethod
    def get_symbol_name(symbol: _OperationBase) -> StringAttr:
        """The name of a symbol."""

    @staticmethod
    def get_visibility(symbol: _OperationBase) -> StringAttr:
        """The visibility that a symbol states. It is a `ValueError` if it states none."""

    @staticmethod
    def set_symbol_name(symbol: _OperationBase, name: str) -> None:
        """Renames a symbol. References to it stay as they are."""

    @staticmethod
    def set_visibility(symbol: _OperationBase, visibility: str) -> None:
        """Makes a symbol `public`, `private` or `nested`."""

    @staticmethod
    def replace_all_symbol_uses(old_symbol: str, new_symbol: str, from_op: _OperationBase) -> None:
        """Redirects the references to one name that are inside `from_op`, outside any nested symbol table."""

    @staticmethod
    def walk_symbol_tables(
        from_op: _OperationBase, all_sym_uses_visible: bool, callback: Callable[[Operation, bool], object]
    ) -> None:
        """Calls `callback` with each symbol table in `from_op`, inner ones first, and with whether all uses of its
        symbols can be seen.
        """

@disjoint_base
class Type:
    """The type of a value. Calling a subclass with a type casts it, or raises `ValueError`."""

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __new__(cls, other: Type, /) -> Self: ...
    def __init__(self, other: Type, /) -> None: ...
    def maybe_downcast(self) -> Type:
        """The same thing as an object of the most specific class that fits it."""

    @staticmethod
    def parse(asm: _Text, context: Context | None = None) -> Type:
        """Reads a type. A failure is an `MLIRError`."""

    @property
    def typeid(self) -> TypeID:
        """The identity of its kind."""

class IntegerType(Type):
    """An integer of any width, which is signless, signed or unsigned."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""
    Signedness = _Signedness
    SIGNLESS: ClassVar[_Signedness]
    SIGNED: ClassVar[_Signedness]
    UNSIGNED: ClassVar[_Signedness]

    @staticmethod
    def get(width: int, signedness: _Signedness | None = None, context: Context | None = None) -> IntegerType:
        """The integer type of this width and signedness, by default signless."""

    @staticmethod
    def get_signless(width: int, context: Context | None = None) -> IntegerType:
        """A type such as `i32`."""

    @staticmethod
    def get_signed(width: int, context: Context | None = None) -> IntegerType:
        """A type such as `si32`."""

    @staticmethod
    def get_unsigned(width: int, context: Context | None = None) -> IntegerType:
        """A type such as `ui32`."""

    @property
    def width(self) -> int:
        """How many bits it has."""

    @property
    def signedness(self) -> _Signedness:
        """Whether it is signless, signed or unsigned."""

    @property
    def is_signless(self) -> bool:
        """Whether ops decide how its bits are read."""

    @property
    def is_signed(self) -> bool:
        """Whether it is signed."""

    @property
    def is_unsigned(self) -> bool:
        """Whether it is unsigned."""

class IndexType(Type):
    """`index`, an integer of the target's word size."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> IndexType:
        """The type."""

class NoneType(Type):
    """`none`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> NoneType:
        """The type."""

class FloatType(Type):
    """A float of any format."""

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @property
    def width(self) -> int:
        """How many bits it has."""

class BF16Type(FloatType):
    """`bf16`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> BF16Type:
        """The type."""

class F16Type(FloatType):
    """`f16`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> F16Type:
        """The type."""

class FloatTF32Type(FloatType):
    """`tf32`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> FloatTF32Type:
        """The type."""

class F32Type(FloatType):
    """`f32`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> F32Type:
        """The type."""

class F64Type(FloatType):
    """`f64`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> F64Type:
        """The type."""

class Float4E2M1FNType(FloatType):
    """`f4E2M1FN`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float4E2M1FNType:
        """The type."""

class Float6E2M3FNType(FloatType):
    """`f6E2M3FN`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float6E2M3FNType:
        """The type."""

class Float6E3M2FNType(FloatType):
    """`f6E3M2FN`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float6E3M2FNType:
        """The type."""

class Float8E3M4Type(FloatType):
    """`f8E3M4`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E3M4Type:
        """The type."""

class Float8E4M3Type(FloatType):
    """`f8E4M3`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3Type:
        """The type."""

class Float8E4M3B11FNUZType(FloatType):
    """`f8E4M3B11FNUZ`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3B11FNUZType:
        """The type."""

class Float8E4M3FNType(FloatType):
    """`f8E4M3FN`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3FNType:
        """The type."""

class Float8E4M3FNUZType(FloatType):
    """`f8E4M3FNUZ`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3FNUZType:
        """The type."""

class Float8E5M2Type(FloatType):
    """`f8E5M2`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E5M2Type:
        """The type."""

class Float8E5M2FNUZType(FloatType):
    """`f8E5M2FNUZ`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E5M2FNUZType:
        """The type."""

class Float8E8M0FNUType(FloatType):
    """`f8E8M0FNU`."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> Float8E8M0FNUType:
        """The type."""

class ComplexType(Type):
    """A complex number."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(element_type: Type) -> ComplexType:
        """The complex type whose parts have this integer or float type."""

    @property
    def element_type(self) -> Type:
        """The type of each part."""

class TupleType(Type):
    """A fixed list of types."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get_tuple(elements: Iterable[Type], context: Context | None = None) -> TupleType:
        """The tuple of these types."""

    def get_type(self, pos: int) -> Type:
        """The type at a position."""

    @property
    def num_types(self) -> int:
        """How many types it holds."""

class FunctionType(Type):
    """The inputs and results of a function."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(inputs: Iterable[Type], results: Iterable[Type], context: Context | None = None) -> FunctionType:
        """The type of a function with these inputs and results."""

    @property
    def inputs(self) -> list[Type]:
        """The types of its inputs."""

    @property
    def results(self) -> list[Type]:
        """The types of its results."""

class OpaqueType(Type):
    """A type of an unregistered dialect, kept as text."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(dialect_namespace: str, buffer: _Text, context: Context | None = None) -> OpaqueType:
        """The type of an unregistered dialect that has this text."""

    @property
    def dialect_namespace(self) -> str:
        """The name of its dialect."""

    @property
    def data(self) -> str:
        """Its text after the dialect's name."""

class DynamicType(Type):
    """Any type that a dialect defines, seen as its name and parameters."""

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(full_type_name: str, attributes: Iterable[Attribute | None], context: Context | None = None) -> DynamicType:
        """The type of this name, such as `llvm.array`, with an attribute or `None` for each parameter."""

    @staticmethod
    def lookup_typeid(full_type_name: str, context: Context | None = None) -> TypeID:
        """The identity of the types of this name."""

    @property
    def type_name(self) -> str:
        """Its name, with that of its dialect."""

    @property
    def params(self) -> list[Attribute | None]:
        """An attribute for each parameter, or `None` for an absent one."""

class ShapedType(Type):
    """A vector, a tensor or a memref."""

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @property
    def element_type(self) -> Type:
        """The type of its elements."""

    @property
    def has_rank(self) -> bool:
        """Whether its number of dimensions is known."""

    @property
    def has_static_shape(self) -> bool:
        """Whether it has a rank and all its sizes are known."""

    @property
    def rank(self) -> int:
        """Its number of dimensions."""

    @property
    def shape(self) -> list[int]:
        """The size of each dimension, with `get_dynamic_size()` for an unknown one."""

    def get_dim_size(self, dim: int) -> int:
        """The size of one dimension."""

    def is_dynamic_dim(self, dim: int) -> bool:
        """Whether the size of a dimension is unknown."""

    def is_static_dim(self, dim: int) -> bool:
        """Whether the size of a dimension is known."""

    @staticmethod
    def get_dynamic_size() -> int:
        """The number that stands for an unknown size."""

    @staticmethod
    def get_dynamic_stride_or_offset() -> int:
        """The number that stands for an unknown stride or offset."""

    @staticmethod
    def is_dynamic_size(dim_size: int) -> bool:
        """Whether a number stands for an unknown size."""

    @staticmethod
    def is_static_size(dim_size: int) -> bool:
        """Whether a number is a known size."""

    @staticmethod
    def is_dynamic_stride_or_offset(dim_size: int) -> bool:
        """Whether a number stands for an unknown stride or offset."""

    @staticmethod
    def is_static_stride_or_offset(dim_size: int) -> bool:
        """Whether a number is a known stride or offset."""

class VectorType(ShapedType):
    """A vector."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        shape: Sequence[int],
        element_type: Type,
        *,
        scalable: Sequence[bool] | None = None,
        scalable_dims: Sequence[int] | None = None,
        loc: Location | None = None,
        context: Context | None = None,
    ) -> VectorType:
        """A vector type. `scalable` has a flag for each dimension, or `scalable_dims` lists the scalable ones."""

    @staticmethod
    def get_unchecked(
        shape: Sequence[int],
        element_type: Type,
        *,
        scalable: Sequence[bool] | None = None,
        scalable_dims: Sequence[int] | None = None,
        loc: Location | None = None,
        context: Context | None = None,
    ) -> VectorType:
        """A vector type. `scalable` has a flag for each dimension, or `scalable_dims` lists the scalable ones."""

    @property
    def scalable(self) -> bool:
        """Whether any dimension is scalable."""

    @property
    def scalable_dims(self) -> list[bool]:
        """For each dimension, whether it is scalable."""

class RankedTensorType(ShapedType):
    """A tensor with a known number of dimensions."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        shape: Sequence[int],
        element_type: Type,
        encoding: Attribute | None = None,
        loc: Location | Context | None = None,
        *,
        context: Context | None = None,
    ) -> RankedTensorType:
        """A tensor type, with `get_dynamic_size()` for an unknown size."""

    @staticmethod
    def get_unchecked(
        shape: Sequence[int],
        element_type: Type,
        encoding: Attribute | None = None,
        loc: Location | Context | None = None,
        *,
        context: Context | None = None,
    ) -> RankedTensorType:
        """A tensor type, with `get_dynamic_size()` for an unknown size."""

    @property
    def encoding(self) -> Attribute | None:
        """Its encoding, if it has one."""

class UnrankedTensorType(ShapedType):
    """A tensor with an unknown number of dimensions."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        element_type: Type, loc: Location | Context | None = None, *, context: Context | None = None
    ) -> UnrankedTensorType:
        """A tensor type of unknown rank."""

    @staticmethod
    def get_unchecked(
        element_type: Type, loc: Location | Context | None = None, *, context: Context | None = None
    ) -> UnrankedTensorType:
        """A tensor type of unknown rank."""

class MemRefType(ShapedType):
    """A reference to memory with a known number of dimensions."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        shape: Sequence[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
        loc: Location | Context | None = None,
        *,
        context: Context | None = None,
    ) -> MemRefType:
        """A memref type, by default in row-major layout."""

    @staticmethod
    def get_unchecked(
        shape: Sequence[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
        loc: Location | Context | None = None,
        *,
        context: Context | None = None,
    ) -> MemRefType:
        """A memref type, by default in row-major layout."""

    @property
    def layout(self) -> Attribute:
        """Its layout, which is the identity map if it states none."""

    @property
    def affine_map(self) -> AffineMap:
        """Its layout as a map."""

    def get_strides_and_offset(self) -> tuple[list[int], int]:
        """Its strides and offset, in elements. It is a `RuntimeError` if its layout cannot be put that way."""

    @property
    def memory_space(self) -> Attribute | None:
        """Its memory space, or `None` for the default one."""

class UnrankedMemRefType(ShapedType):
    """A reference to memory with an unknown number of dimensions."""

    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]

    def __new__(cls, other: Type, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        element_type: Type,
        memory_space: Attribute | None = None,
        loc: Location | Context | None = None,
        *,
        context: Context | None = None,
    ) -> UnrankedMemRefType:
        """A memref type of unknown rank."""

    @staticmethod
    def get_unchecked(
        element_type: Type,
        memory_space: Attribute | None = None,
        loc: Location | Context | None = None,
        *,
        context: Context | None = None,
    ) -> UnrankedMemRefType:
        """A memref type of unknown rank."""

    @property
    def memory_space(self) -> Attribute | None:
        """Its memory space, or `None` for the default one."""

@disjoint_base
class Attribute:
    """Constant data. Calling a subclass with an attribute casts it, or raises `ValueError`."""

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __new__(cls, other: Attribute, /) -> Self: ...
    def __init__(self, other: Attribute, /) -> None: ...
    def maybe_downcast(self) -> Attribute:
        """The same thing as an object of the most specific class that fits it."""

    @staticmethod
    def parse(asm: _Text, context: Context | None = None) -> Attribute:
        """Reads an attribute. A failure is an `MLIRError`."""

    @property
    def type(self) -> Type:
        """Its type, which is `none` if it has no other."""

    @property
    def typeid(self) -> TypeID:
        """The identity of its kind."""

    def get_named(self, name: _Text) -> NamedAttribute:
        """Pairs it with a name."""

@final
class NamedAttribute:
    """An attribute with a name."""

    @property
    def name(self) -> str:
        """The name."""

    @property
    def attr(self) -> Attribute:
        """The attribute."""

class UnitAttr(Attribute):
    """An attribute that means something by being there."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(context: Context | None = None) -> UnitAttr:
        """The attribute."""

class IntegerAttr(Attribute):
    """An integer of any width."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(type: Type, value: SupportsIndex) -> IntegerAttr:
        """An integer of an integer type or `index`. The value wraps around to the type's width."""

    @property
    def value(self) -> int:
        """The number. That of a signless type is read as signed."""

    def __int__(self) -> int: ...

class BoolAttr(Attribute):
    """`true` or `false`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(value: bool, context: Context | None = None) -> BoolAttr:
        """`true` or `false`."""

    @property
    def value(self) -> bool:
        """The truth value."""

    def __bool__(self) -> bool: ...

class FloatAttr(Attribute):
    """A float of any format."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(type: Type, value: SupportsFloat, loc: Location | None = None) -> FloatAttr:
        """The float of this type that is nearest to `value`."""

    @staticmethod
    def get_unchecked(type: Type, value: SupportsFloat, context: Context | None = None) -> FloatAttr:
        """The same as `get`. The type is checked all the same."""

    @staticmethod
    def get_f32(value: SupportsFloat, context: Context | None = None) -> FloatAttr:
        """The `f32` that is nearest to `value`."""

    @staticmethod
    def get_f64(value: SupportsFloat, context: Context | None = None) -> FloatAttr:
        """`value` as an `f64`."""

    @property
    def value(self) -> float:
        """The number, rounded if it is wider than Python's floats."""

    def __float__(self) -> float: ...

class StringAttr(Attribute):
    """A string of bytes, usually UTF-8."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(value: _Text, context: Context | None = None) -> StringAttr:
        """A string with no type."""

    @staticmethod
    def get_typed(type: Type, value: _Text) -> StringAttr:
        """A string with a type."""

    @property
    def value(self) -> str:
        """The text. It is a `UnicodeDecodeError` if that is not UTF-8."""

    @property
    def value_bytes(self) -> bytes:
        """The bytes."""

class TypeAttr(Attribute):
    """A type as an attribute."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(value: Type, context: Context | None = None) -> TypeAttr:
        """The attribute for a type."""

    @property
    def value(self) -> Type:
        """The type."""

class SymbolRefAttr(Attribute):
    """A reference to a symbol, perhaps through nested symbol tables."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(symbols: Sequence[str], context: Context | None = None) -> SymbolRefAttr:
        """A reference through these names, outermost first."""

    @property
    def value(self) -> list[str]:
        """The names, outermost first."""

class FlatSymbolRefAttr(Attribute):
    """A reference to a symbol of the nearest symbol table."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(value: _Text, context: Context | None = None) -> FlatSymbolRefAttr:
        """A reference to this name."""

    @property
    def value(self) -> str:
        """The name."""

class AffineMapAttr(Attribute):
    """An affine map as an attribute."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(affine_map: AffineMap) -> AffineMapAttr:
        """The attribute for a map."""

    @property
    def value(self) -> AffineMap:
        """The map."""

class IntegerSetAttr(Attribute):
    """An integer set as an attribute."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(integer_set: IntegerSet) -> IntegerSetAttr:
        """The attribute for a set."""

    @property
    def value(self) -> IntegerSet:
        """The set."""

class StridedLayoutAttr(Attribute):
    """The layout of a memref, as an offset and strides."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(offset: int, strides: Sequence[int], context: Context | None = None) -> StridedLayoutAttr:
        """The layout with this offset and these strides, in elements."""

    @staticmethod
    def get_fully_dynamic(rank: int, context: Context | None = None) -> StridedLayoutAttr:
        """The layout of this rank whose offset and strides are all unknown."""

    @property
    def offset(self) -> int:
        """Where the first element is."""

    @property
    def strides(self) -> list[int]:
        """How far apart the elements are in each dimension."""

class OpaqueAttr(Attribute):
    """An attribute of an unregistered dialect, kept as text."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(dialect_namespace: str, buffer: Buffer, type: Type, context: Context | None = None) -> OpaqueAttr:
        """The attribute of an unregistered dialect that has this text."""

    @property
    def dialect_namespace(self) -> str:
        """The name of its dialect."""

    @property
    def data(self) -> bytes:
        """Its text after the dialect's name."""

class DynamicAttr(Attribute):
    """Any attribute that a dialect defines with parameters, seen as its name and those."""

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(full_attr_name: str, attributes: Iterable[Attribute | None], context: Context | None = None) -> DynamicAttr:
        """The attribute of this name, with an attribute for each parameter or `None` for an absent one."""

    @staticmethod
    def lookup_typeid(full_attr_name: str, context: Context | None = None) -> TypeID:
        """The identity of the attributes of this name."""

    @property
    def attr_name(self) -> str:
        """Its name, with that of its dialect."""

    @property
    def params(self) -> list[Attribute | None]:
        """An attribute for each parameter, or `None` for an absent one."""

class ArrayAttr(Attribute):
    """A list of attributes."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(attributes: Iterable[Attribute], context: Context | None = None) -> ArrayAttr:
        """The array of these attributes."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Attribute: ...
    def __iter__(self) -> ArrayAttributeIterator: ...
    def __add__(self, more: Iterable[Attribute], /) -> ArrayAttr: ...

class DenseBoolArrayAttr(Attribute):
    """`array<i1: ...>`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(values: Iterable[bool], context: Context | None = None) -> DenseBoolArrayAttr:
        """The array of these values."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> bool: ...
    def __iter__(self) -> DenseBoolArrayIterator: ...
    def __add__(self, more: Iterable[bool], /) -> DenseBoolArrayAttr: ...

class DenseI8ArrayAttr(Attribute):
    """`array<i8: ...>`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI8ArrayAttr:
        """The array of these values."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> int: ...
    def __iter__(self) -> DenseI8ArrayIterator: ...
    def __add__(self, more: Iterable[int], /) -> DenseI8ArrayAttr: ...

class DenseI16ArrayAttr(Attribute):
    """`array<i16: ...>`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI16ArrayAttr:
        """The array of these values."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> int: ...
    def __iter__(self) -> DenseI16ArrayIterator: ...
    def __add__(self, more: Iterable[int], /) -> DenseI16ArrayAttr: ...

class DenseI32ArrayAttr(Attribute):
    """`array<i32: ...>`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI32ArrayAttr:
        """The array of these values."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> int: ...
    def __iter__(self) -> DenseI32ArrayIterator: ...
    def __add__(self, more: Iterable[int], /) -> DenseI32ArrayAttr: ...

class DenseI64ArrayAttr(Attribute):
    """`array<i64: ...>`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI64ArrayAttr:
        """The array of these values."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> int: ...
    def __iter__(self) -> DenseI64ArrayIterator: ...
    def __add__(self, more: Iterable[int], /) -> DenseI64ArrayAttr: ...

class DenseF32ArrayAttr(Attribute):
    """`array<f32: ...>`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(values: Iterable[float], context: Context | None = None) -> DenseF32ArrayAttr:
        """The array of these values."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> float: ...
    def __iter__(self) -> DenseF32ArrayIterator: ...
    def __add__(self, more: Iterable[float], /) -> DenseF32ArrayAttr: ...

class DenseF64ArrayAttr(Attribute):
    """`array<f64: ...>`."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(values: Iterable[float], context: Context | None = None) -> DenseF64ArrayAttr:
        """The array of these values."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> float: ...
    def __iter__(self) -> DenseF64ArrayIterator: ...
    def __add__(self, more: Iterable[float], /) -> DenseF64ArrayAttr: ...

class DictAttr(Attribute):
    """Attributes by name, sorted by name."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(value: dict[str, Attribute] | None = None, context: Context | None = None) -> DictAttr:
        """The dictionary of these attributes."""

    def __len__(self) -> int: ...
    def __contains__(self, name: str, /) -> bool: ...
    @overload
    def __getitem__(self, key: str, /) -> Attribute: ...
    @overload
    def __getitem__(self, key: int, /) -> NamedAttribute: ...
    def __iter__(self) -> Iterator[NamedAttribute]: ...

class DenseElementsAttr(Attribute):
    """The elements of a tensor or a vector. NumPy and `memoryview` read them without a copy."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(
        array: Any,
        signless: bool | Type | None = None,
        type: Type | Context | None = None,
        shape: Sequence[int] | None = None,
        context: Context | None = None,
    ) -> DenseElementsAttr:
        """A copy of a NumPy array or any other buffer, or the elements in a list of attributes.

        Integers become signless unless `signless` is false. With `type`, an element type or a whole shaped type, the
        buffer's bits are taken as they are. `shape` replaces the buffer's shape.
        """

    @staticmethod
    def get_splat(shaped_type: Type, element_attr: Attribute) -> DenseElementsAttr:
        """Elements of a statically shaped type that all have one value."""

    @property
    def type(self) -> ShapedType:
        """Its type, which is `none` if it has no other."""

    @property
    def is_splat(self) -> bool:
        """Whether all elements are equal, and stored once."""

    def get_splat_value(self) -> Attribute:
        """The one value of a splat. For other elements it is a `ValueError`."""

    def __len__(self) -> int: ...
    if sys.version_info >= (3, 12):
        def __buffer__(self, flags: int, /) -> memoryview: ...
        def __release_buffer__(self, buffer: memoryview, /) -> None: ...

class DenseIntElementsAttr(DenseElementsAttr):
    """Dense elements that are integers."""

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    def __getitem__(self, index: int, /) -> int: ...

class DenseFPElementsAttr(DenseElementsAttr):
    """Dense elements that are floats."""

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    def __getitem__(self, index: int, /) -> float: ...

class DenseResourceElementsAttr(Attribute):
    """Elements that are kept in a named blob, outside the text of the IR."""

    static_typeid: ClassVar[TypeID]
    attr_name: ClassVar[str]

    def __new__(cls, other: Attribute, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get_from_buffer(
        array: Any,
        name: _Text,
        type: Type,
        alignment: int | None = None,
        is_mutable: bool = False,
        context: Context | None = None,
    ) -> DenseResourceElementsAttr:
        """Elements of a shaped type, in a new blob that holds a copy of a buffer. A name that is taken gets a suffix.

        Nothing changes a blob in place, so `is_mutable` makes no difference.
        """

@disjoint_base
class AffineExpr:
    """An expression over dimensions and symbols. `+`, `-`, `*`, `//` and `%` work on it, with integers too."""

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __new__(cls, other: AffineExpr, /) -> Self: ...
    def __init__(self, other: AffineExpr, /) -> None: ...
    def maybe_downcast(self) -> AffineExpr:
        """The same thing as an object of the most specific class that fits it."""

    def __add__(self, other: _Term, /) -> AffineExpr: ...
    def __radd__(self, other: _Term, /) -> AffineExpr: ...
    def __sub__(self, other: _Term, /) -> AffineExpr: ...
    def __rsub__(self, other: _Term, /) -> AffineExpr: ...
    def __mul__(self, other: _Term, /) -> AffineExpr: ...
    def __rmul__(self, other: _Term, /) -> AffineExpr: ...
    def __mod__(self, other: _Term, /) -> AffineExpr: ...
    def __rmod__(self, other: _Term, /) -> AffineExpr: ...
    def __floordiv__(self, other: _Term, /) -> AffineExpr: ...
    def __rfloordiv__(self, other: _Term, /) -> AffineExpr: ...
    @staticmethod
    def get_add(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs + rhs`."""

    @staticmethod
    def get_mul(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs * rhs`."""

    @staticmethod
    def get_mod(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs mod rhs`."""

    @staticmethod
    def get_floor_div(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs floordiv rhs`."""

    @staticmethod
    def get_ceil_div(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs ceildiv rhs`."""

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineConstantExpr:
        """An integer as an expression."""

    @staticmethod
    def get_dim(position: int, context: Context | None = None) -> AffineDimExpr:
        """The dimension at a position."""

    @staticmethod
    def get_symbol(position: int, context: Context | None = None) -> AffineSymbolExpr:
        """The symbol at a position."""

    def compose(self, map: AffineMap) -> AffineExpr:
        """The expression with each dimension replaced by that result of a map."""

    def shift_dims(self, num_dims: int, shift: int, offset: int = 0) -> AffineExpr:
        """The expression with the dimensions from `offset` up to `num_dims` renumbered upwards by `shift`."""

    def shift_symbols(self, num_symbols: int, shift: int, offset: int = 0) -> AffineExpr:
        """The expression with the symbols from `offset` up to `num_symbols` renumbered upwards by `shift`."""

    @staticmethod
    def simplify_affine_expr(expr: AffineExpr, num_dims: int, num_symbols: int) -> AffineExpr:
        """An expression over this many dimensions and symbols, with like terms collected."""

class AffineConstantExpr(AffineExpr):
    """An integer."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(value: int, context: Context | None = None) -> AffineConstantExpr:
        """An integer as an expression."""

    @property
    def value(self) -> int:
        """The number that it was made with."""

class AffineDimExpr(AffineExpr):
    """A dimension."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(position: int, context: Context | None = None) -> AffineDimExpr:
        """The dimension at a position."""

    @property
    def position(self) -> int:
        """The number that it was made with."""

class AffineSymbolExpr(AffineExpr):
    """A symbol."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(position: int, context: Context | None = None) -> AffineSymbolExpr:
        """The symbol at a position."""

    @property
    def position(self) -> int:
        """The number that it was made with."""

class AffineBinaryExpr(AffineExpr):
    """An operator with two operands."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @property
    def lhs(self) -> AffineExpr:
        """The left operand."""

    @property
    def rhs(self) -> AffineExpr:
        """The right operand."""

class AffineAddExpr(AffineBinaryExpr):
    """A sum."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs + rhs`."""

class AffineMulExpr(AffineBinaryExpr):
    """A product."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs * rhs`."""

class AffineModExpr(AffineBinaryExpr):
    """A remainder."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs mod rhs`."""

class AffineFloorDivExpr(AffineBinaryExpr):
    """A quotient that is rounded down."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs floordiv rhs`."""

class AffineCeilDivExpr(AffineBinaryExpr):
    """A quotient that is rounded up."""

    def __new__(cls, other: AffineExpr, /) -> Self: ...
    @staticmethod
    def isinstance(other: object) -> bool:
        """Whether `other` can be cast to this class."""

    @staticmethod
    def get(lhs: _Term, rhs: _Term, /) -> AffineExpr:
        """`lhs ceildiv rhs`."""

@disjoint_base
class AffineMap:
    """A function from dimensions and symbols to a list of affine expressions."""

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @staticmethod
    def get(
        dim_count: int, symbol_count: int, exprs: Iterable[AffineExpr], context: Context | None = None
    ) -> AffineMap:
        """The map with these results."""

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineMap:
        """The map with no inputs and this one result."""

    @staticmethod
    def get_empty(context: Context | None = None) -> AffineMap:
        """The map with no inputs and no results."""

    @staticmethod
    def get_identity(n_dims: int, context: Context | None = None) -> AffineMap:
        """The map that gives back its dimensions."""

    @staticmethod
    def get_minor_identity(n_dims: int, n_results: int, context: Context | None = None) -> AffineMap:
        """The map that gives back its last `n_results` dimensions."""

    @staticmethod
    def get_permutation(permutation: Sequence[int], context: Context | None = None) -> AffineMap:
        """The map that gives back its dimensions in this order."""

    @staticmethod
    def compress_unused_symbols(maps: Iterable[AffineMap], context: Context | None = None) -> list[AffineMap]:
        """The maps without the symbols that none of them uses."""

    def get_submap(self, result_positions: Sequence[int]) -> AffineMap:
        """The map with only the results at these positions."""

    def get_major_submap(self, n_results: int) -> AffineMap:
        """The map with only its first `n_results` results."""

    def get_minor_submap(self, n_results: int) -> AffineMap:
        """The map with only its last `n_results` results."""

    def replace(self, expr: AffineExpr, replacement: AffineExpr, n_result_dims: int, n_result_syms: int) -> AffineMap:
        """The map with one expression replaced by another, and with this many dimensions and symbols."""

    @property
    def is_permutation(self) -> bool:
        """Whether it gives back each dimension once, and nothing else."""

    @property
    def is_projected_permutation(self) -> bool:
        """Whether it gives back each dimension at most once, and nothing else."""

    @property
    def n_dims(self) -> int:
        """How many dimensions it has."""

    @property
    def n_symbols(self) -> int:
        """How many symbols it has."""

    @property
    def n_inputs(self) -> int:
        """How many dimensions and symbols it has."""

    @property
    def results(self) -> AffineExprList:
        """Its results."""

@disjoint_base
class IntegerSet:
    """The points at which some affine expressions are zero, and others at least zero."""

    @property
    def context(self) -> Context:
        """The context that it belongs to."""

    def dump(self) -> None:
        """Writes it to standard error."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @staticmethod
    def get(
        num_dims: int,
        num_symbols: int,
        exprs: Iterable[AffineExpr],
        eq_flags: Sequence[bool],
        context: Context | None = None,
    ) -> IntegerSet:
        """The set where each expression is `== 0` if its flag is true, and `>= 0` otherwise."""

    @staticmethod
    def get_empty(num_dims: int, num_symbols: int, context: Context | None = None) -> IntegerSet:
        """The set with no points."""

    def get_replaced(
        self,
        dim_exprs: Iterable[AffineExpr],
        symbol_exprs: Iterable[AffineExpr],
        num_result_dims: int,
        num_result_symbols: int,
    ) -> IntegerSet:
        """The set with each dimension and symbol replaced by an expression over new ones."""

    @property
    def is_canonical_empty(self) -> bool:
        """Whether it is the set that `get_empty` gives."""

    @property
    def n_dims(self) -> int:
        """How many dimensions it has."""

    @property
    def n_symbols(self) -> int:
        """How many symbols it has."""

    @property
    def n_inputs(self) -> int:
        """How many dimensions and symbols it has."""

    @property
    def n_equalities(self) -> int:
        """How many constraints are `== 0`."""

    @property
    def n_inequalities(self) -> int:
        """How many constraints are `>= 0`."""

    @property
    def constraints(self) -> IntegerSetConstraintList:
        """Its constraints."""

@final
class PassManager:
    """A pipeline of passes for one kind of op, and how to run it."""

    def __new__(cls, anchor_op: str = "any", context: Context | None = None) -> Self: ...
    @staticmethod
    def parse(pipeline: str, context: Context | None = None) -> PassManager:
        """Reads a pipeline such as `builtin.module(cse)`. A mistake is a `ValueError`."""

    def add(
        self,
        pipeline: str | Callable[[Any, ExternalPass], object] | None = None,
        name: str | None = None,
        argument: str = "",
        description: str = "",
        op_name: str = "",
        *,
        run: Callable[[Any, ExternalPass], object] | None = None,
    ) -> None:
        """Appends the passes in a text, or a function of an op and an `ExternalPass`.

        `name` is what dumps call the function, and `argument` what the pipeline's text does. With `op_name`, it runs on
        each op of that name directly inside the pipeline's op.
        """

    def run(self, operation: _OperationBase | Module) -> None:
        """Runs the passes. A failure is an `MLIRError`, or the exception that a Python pass raised.

        Handles to what the passes leave alone stay valid.
        """

    def enable_verifier(self, enable: bool) -> None:
        """Sets whether the IR is verified before the first pass and after each. It is by default."""

    def enable_timing(self) -> None:
        """Has the time that each pass took written to standard error after each run."""

    def enable_statistics(self, displayMode: PassDisplayMode | None = None) -> None:
        """Has the counters of the passes written to standard error after each run, by default in pipeline order."""

    def enable_ir_printing(
        self,
        print_before_all: bool = False,
        print_after_all: bool = True,
        print_module_scope: bool = False,
        print_after_change: bool = False,
        print_after_failure: bool = False,
        large_elements_limit: int | None = None,
        large_resource_limit: int | None = None,
        enable_debug_info: bool = False,
        print_generic_op_form: bool = False,
        tree_printing_dir_path: str | PathLike[str] | None = None,
    ) -> None:
        """Has the IR written to standard error around passes, or to files in the folder `tree_printing_dir_path`."""

@final
class ExternalPass:
    """What a Python pass gets beside its op."""

    def signal_pass_failure(self) -> None:
        """Makes the pass fail when its function returns."""

@final
class _Engine:
    """A module, compiled for this machine. Like `ctypes`, it trusts the code and the addresses that it is given."""

    def __new__(
        cls, module: Module | _OperationBase, opt_level: int, shared_libs: Sequence[str | PathLike[str]]
    ) -> Self: ...
    def lookup(self, name: str) -> int:
        """The address of a function in packed form, or 0 if the module defines none of this name."""

    def register(self, name: str, address: int) -> None:
        """Says where a symbol that the module declares is."""

    def initialize(self) -> None:
        """Binds the module's symbols and runs its constructors, unless they have run."""

    def invoke(self, name: str, addresses: Sequence[int]) -> None:
        """Calls a function with the address of each argument, and then that of room for the result."""

def _apply_greedily(op: _OperationBase | Module, patterns: Sequence[_Pattern], config: GreedyRewriteConfig) -> bool:
    """Applies patterns and folds as a `GreedyRewriteConfig` says. Returns whether that came to an end."""

def _apply_once(op: _OperationBase | Module, patterns: Sequence[_Pattern]) -> None:
    """Tries the patterns once on each op inside `op`."""

def _replace_op(op: _OperationBase, values: Iterable[_Operand]) -> None:
    """Replaces the results of an op with values and erases it, or else changes nothing."""

def _infers_result_types(name: str, context: Context) -> bool:
    """Whether the definition of the op of this name can infer its result types."""

def _infer_result_types(
    name: str, operands: Iterable[_Operand] | None, attributes: dict[str, Attribute] | None, loc: Location
) -> list[Type]:
    """The result types of an op of this name with these operands and attributes."""

def _memory_effects(op: _OperationBase) -> list[tuple[str, Value | None]] | None:
    """The kind and the value of each of the op's memory effects, or `None` if they are unknown."""

def _fits_loop_nest(op: _OperationBase, shapes: Sequence[Sequence[int | None]]) -> bool:
    """Whether the loops of a verified op agree on their sizes and stay inside operands of these shapes, as far as the
    sizes are known. That is true of any op that is not a structured one of linalg.
    """

def _speculatability(op: _OperationBase) -> str | None:
    """The name of the op's `Speculatability`, or `None` if its definition does not say."""

def _set_location_hook(
    hook: Callable[[Location | None], Location | None] | None,
) -> Callable[[Location | None], Location | None] | None:
    """Sets the function that chooses the location of each new op from the one given. Returns the former hook."""

def _note_caster() -> None:
    """Says that there is now a caster for a value, or for a builtin type or attribute."""

def _run_tool(tool: str, arguments: Sequence[str]) -> int:
    """Runs the tool `opt`, `translate` or `run`, and returns its exit code. The process is meant to end after it."""

@final
class _DialectTable:
    """The definition of a dialect."""

    @staticmethod
    def of(namespace: str, context: Context | None = None) -> _DialectTable:
        """The dialect of this name: one of the context's, or with no context one that comes with stratir."""

    @property
    def name(self) -> str:
        """Its namespace."""

    @property
    def doc(self) -> str:
        """What it is for."""

    @property
    def op_names(self) -> list[str]:
        """The full names of its ops."""

    @property
    def enums(self) -> list[_EnumTable]:
        """Its enums and sets of flags."""

    def op(self, name: str) -> _OpTable:
        """Its op of this full name."""

    def typeid(self, mnemonic: str) -> TypeID:
        """The identity of its type (`!name`) or attribute (`#name`)."""

@final
class _OpTable:
    """The definition of an op."""

    @property
    def name(self) -> str:
        """Its full name."""

    @property
    def doc(self) -> str:
        """What it does."""

    @property
    def infers_results(self) -> bool:
        """Whether its result types follow from its other parts."""

    def parts(self, role: str) -> list[tuple[str, str, int]]:
        """The name, documentation and size of each of its `operand`, `result`, `attribute`, `region` or `successor`
        parts. A size of 1 is required, 0 is optional and -1 is any number. Segment sizes are the last attributes.
        """

    def constraint(self, slot: int) -> tuple[str, str, bool]:
        """For the attribute at a position: the kind of its syntax, the summary of its constraint, and whether it stays
        unset unless it is given.
        """

@final
class _EnumTable:
    """The definition of an enum, or of a set of flags."""

    @property
    def name(self) -> str:
        """Its name."""

    @property
    def doc(self) -> str:
        """What it stands for."""

    @property
    def is_flags(self) -> bool:
        """Whether its cases are bits that combine."""

    @property
    def cases(self) -> list[tuple[str, int]]:
        """The keyword and the value of each case."""

    def keywords(self, value: int) -> list[str]:
        """The keywords that spell a value."""

    def attribute(self, x: int | str, context: Context | None = None) -> Attribute:
        """The attribute for a number or a keyword."""

    def integer(self, x: int, context: Context | None = None) -> IntegerAttr:
        """A number as an integer attribute of the enum's width."""

@final
class _Accessor:
    """The functions of the `property` for one part of an op."""

    def __new__(cls, op: _OpTable, role: str, index: int) -> Self: ...
    def get(self, op: _OperationBase) -> Any:
        """The part of an op: a list if it may have many, and `None` if it is optional and absent."""

    def set(self, op: _OperationBase, value: Any) -> None:
        """Sets the attribute to anything that the constructor takes for it."""

    def delete(self, op: _OperationBase) -> None:
        """Removes the attribute, which must be there."""

@final
class _Constructor:
    """Makes ops of one kind from arguments. It binds as a function does.

    Each of `parameters` is the name, role and index of a part; that of a region takes the number of regions. The first
    `required` must be given, and those after the first `positional` are keywords only. `loc` and `ip` follow, after
    `results` if the op has results but no parameter for them. An initializer first takes the `OpView` that is to look
    at the new op. Any other returns the op's result, its results if there are several, or the op if there is none.
    """

    def __new__(
        cls,
        op: _OpTable,
        parameters: Sequence[tuple[str, str, int]],
        required: int,
        positional: int,
        is_initializer: bool,
    ) -> Self: ...
    @property
    def __signature__(self) -> Signature: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __get__(self, instance: object, owner: type[Any] | None = None, /) -> Any: ...

def _build_implied_body(op: _OperationBase) -> None:
    """Gives a named linalg op the body that its name implies."""

def _build_dialect(dialect: object) -> _DialectTable:
    """Makes the tables of a dialect. A mistake is a `ValueError`, whose second argument names the definition."""

def _load_dialect(dialect: _DialectTable, context: Context, has_hooks: bool) -> None:
    """Adds a dialect to a context. If it has hooks, the context's work stays on the calling thread from then on."""

def _load_irdl(root: _OperationBase) -> None:
    """Adds the dialects that the IRDL in an op defines to its context."""

def _type_body(named: Type) -> Type | None:
    """The body of a type that is known by its name, if it has been given one."""

def _define_type_body(named: Type, body: Type) -> bool:
    """Gives such a type its body. It is false if it has another."""

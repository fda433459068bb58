//! The compiled form of a format: flat programs whose jumps are step numbers.

/// One group of operands, results, regions or successors, or all of them together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The group at this position of the definition.
    At(usize),
    /// All groups, as one list.
    All,
}

/// A part of an op, type or attribute that has a place in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// `$operand` or `operands`.
    Operands(Group),
    /// `type($operand)` or `type(operands)`.
    OperandTypes(Group),
    /// `type($result)` or `type(results)`.
    ResultTypes(Group),
    /// `$attribute`.
    Attribute(usize),
    /// `$region` or `regions`.
    Regions(Group),
    /// `$successor` or `successors`.
    Successors(Group),
    /// `attr-dict`.
    AttrDict,
    /// `attr-dict-with-keyword`.
    AttrDictWithKeyword,
    /// `prop-dict`.
    PropDict,
    /// `$parameter` of a type or an attribute.
    Parameter(usize),
}

macro_rules! punctuation {
    ($($name:ident $text:literal)*) => {
        /// A literal that is not a keyword.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Punctuation {
            $(#[doc = concat!("`", $text, "`")] $name,)*
        }

        impl Punctuation {
            pub(crate) fn from_text(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// How it is spelled.
            pub fn text(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }
        }
    };
}

punctuation! {
    Arrow "->" Colon ":" Comma "," Equal "=" Less "<" Greater ">" LParen "(" RParen ")" LSquare "[" RSquare "]"
    LBrace "{" RBrace "}" Question "?" Plus "+" Minus "-" Star "*" Slash "/" VerticalBar "|" Ellipsis "..."
}

/// A token that the text must spell out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    /// A punctuation mark.
    Punctuation(Punctuation),
    /// A bare identifier.
    Keyword(Box<str>),
}

impl Literal {
    /// How it is spelled.
    pub fn text(&self) -> &str {
        match self {
            Literal::Punctuation(mark) => mark.text(),
            Literal::Keyword(word) => word,
        }
    }
}

/// An argument of a `custom` directive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Something that the directive parses.
    Bound(Item),
    /// `ref(...)`: something that was parsed earlier.
    Ref(Item),
    /// A string literal.
    Text(Box<str>),
}

/// A use of a `custom` directive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The name between the angle brackets.
    pub name: Box<str>,
    /// The arguments, in order.
    pub arguments: Vec<Argument>,
}

/// An entry of `struct(...)` or `params`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// The position of the parameter.
    pub parameter: usize,
    /// The directive that spells its value, as a position in [`Program::calls`].
    pub call: Option<usize>,
    /// The value keeps its dialect prefix.
    pub qualified: bool,
}

/// One step of parsing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum ParseStep {
    /// Consumes the literal or fails.
    Expect(Literal),
    /// Consumes the literal if it comes next, and else jumps to `otherwise`.
    Accept { literal: Literal, otherwise: usize },
    /// Parses `item`. An `optional` attribute, region or parameter may be missing; other items go by their arity.
    Parse { item: Item, optional: bool, qualified: bool },
    /// Parses a function type into two lists of types.
    FunctionalType(Item, Item),
    /// Runs this entry of [`Program::calls`].
    Custom(usize),
    /// Sets this unit attribute.
    SetUnit(usize),
    /// Fails if the `oilist` clause with this `number` (below 64) and `keyword` was met before.
    Once { number: u32, keyword: Box<str> },
    /// Parses comma-separated parameters: as `key = value` in any order if `keyed`, else in order.
    Fields { fields: Box<[Field]>, keyed: bool },
    /// Jumps to `to` unless one of `items` has been parsed.
    JumpIfAbsent { items: Box<[Item]>, to: usize },
    /// Jumps to this step.
    Jump(usize),
}

/// One step of printing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum PrintStep {
    /// Writes literals and spaces.
    Text(Box<str>),
    /// Starts an indented line.
    Newline,
    /// Prints `item`, with its dialect prefix if `qualified`.
    Print { item: Item, qualified: bool },
    /// Prints two lists of types as a function type.
    FunctionalType(Item, Item),
    /// Runs this entry of [`Program::calls`].
    Custom(usize),
    /// Prints the parameters that are present, separated by commas, as `key = value` if `keyed`.
    Fields { fields: Box<[Field]>, keyed: bool },
    /// Jumps to `to` unless one of `items` is present and differs from its default.
    JumpIfAbsent { items: Box<[Item]>, to: usize },
    /// Jumps to this step.
    Jump(usize),
}

/// A compiled format.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The steps that parse.
    pub parse: Vec<ParseStep>,
    /// The steps that print.
    pub print: Vec<PrintStep>,
    /// The uses of `custom`, in the order of the format.
    pub calls: Vec<Call>,
}

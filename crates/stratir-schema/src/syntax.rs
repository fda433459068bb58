//! Reads a format string into a tree whose names are resolved.

use crate::shape::Scope;
use crate::{Argument, Call, Group, Item, Literal, Punctuation, Result, fail};

/// Formats can come from files, so their nesting is bounded.
const MAX_DEPTH: usize = 32;

pub(crate) struct Element {
    pub(crate) offset: usize,
    pub(crate) kind: Kind,
    /// Marked with `^`.
    pub(crate) anchor: bool,
}

pub(crate) enum Kind {
    Literal(Literal),
    /// The empty literal.
    NoSpace,
    Space,
    Newline,
    Item {
        item: Item,
        qualified: bool,
    },
    FunctionalType(Item, Item),
    Custom(Call),
    Optional {
        then: Vec<Element>,
        otherwise: Vec<Element>,
    },
    Oilist(Vec<(Literal, Vec<Element>)>),
    Fields {
        fields: Vec<Element>,
        keyed: bool,
    },
}

impl Element {
    pub(crate) fn is_whitespace(&self) -> bool {
        matches!(self.kind, Kind::NoSpace | Kind::Space | Kind::Newline)
    }

    /// Everything that this element and those inside it parse.
    pub(crate) fn items(&self) -> Vec<Item> {
        match &self.kind {
            Kind::Literal(_) | Kind::NoSpace | Kind::Space | Kind::Newline => Vec::new(),
            Kind::Item { item, .. } => vec![*item],
            Kind::FunctionalType(inputs, results) => vec![*inputs, *results],
            Kind::Custom(call) => call
                .arguments
                .iter()
                .filter_map(|argument| if let Argument::Bound(item) = argument { Some(*item) } else { None })
                .collect(),
            Kind::Optional { then, otherwise } => then.iter().chain(otherwise).flat_map(Element::items).collect(),
            Kind::Oilist(clauses) => clauses.iter().flat_map(|(_, body)| body).flat_map(Element::items).collect(),
            Kind::Fields { fields, .. } => fields.iter().flat_map(Element::items).collect(),
        }
    }
}

pub(crate) fn parse(format: &str, scope: Scope<'_>) -> Result<Vec<Element>> {
    let is_op = matches!(scope, Scope::Op(_));
    let mut reader = Reader { format, position: 0, depth: 0, variables: scope.variables(), is_op };
    let elements = reader.sequence()?;
    match reader.peek() {
        None => Ok(elements),
        Some(other) => fail(reader.position, format!("unexpected '{other}'")),
    }
}

struct Reader<'s> {
    format: &'s str,
    position: usize,
    depth: usize,
    variables: Vec<(&'s str, Item)>,
    is_op: bool,
}

impl<'s> Reader<'s> {
    /// Skips white space and gives the next character.
    fn peek(&mut self) -> Option<char> {
        let rest = self.format[self.position..].trim_start();
        self.position = self.format.len() - rest.len();
        rest.chars().next()
    }

    fn offset(&mut self) -> usize {
        self.peek();
        self.position
    }

    fn accept(&mut self, mark: char) -> bool {
        let found = self.peek() == Some(mark);
        self.position += usize::from(found);
        found
    }

    fn expect(&mut self, mark: char) -> Result<()> {
        if self.accept(mark) { Ok(()) } else { fail(self.position, format!("expected '{mark}'")) }
    }

    fn word(&mut self) -> &'s str {
        let rest = &self.format[self.offset()..];
        let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').unwrap_or(rest.len());
        self.position += length;
        &rest[..length]
    }

    /// The text up to the closing `quote`, the opening one having been read.
    fn quoted(&mut self, quote: char) -> Result<&'s str> {
        let Some((text, _)) = self.format[self.position..].split_once(quote) else {
            return fail(self.position - 1, format!("no closing {quote}"));
        };
        self.position += text.len() + 1;
        Ok(text)
    }

    fn parenthesized<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect('(')?;
        if self.depth == MAX_DEPTH {
            return fail(self.position - 1, format!("a format may nest {MAX_DEPTH} deep at most"));
        }
        self.depth += 1;
        let value = inside(self)?;
        self.depth -= 1;
        self.expect(')')?;
        Ok(value)
    }

    fn separated<T>(&mut self, mark: char, mut one: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut all = vec![one(self)?];
        while self.accept(mark) {
            all.push(one(self)?);
        }
        Ok(all)
    }

    fn sequence(&mut self) -> Result<Vec<Element>> {
        let mut elements = Vec::new();
        while !matches!(self.peek(), None | Some(')' | '|')) {
            let mut element = self.element()?;
            element.anchor = self.accept('^');
            elements.push(element);
        }
        Ok(elements)
    }

    fn element(&mut self) -> Result<Element> {
        let offset = self.offset();
        let kind = if self.accept('`') {
            self.literal(offset)?
        } else if self.peek() == Some('(') {
            let then = self.parenthesized(Self::sequence)?;
            let otherwise = if self.accept(':') { self.parenthesized(Self::sequence)? } else { Vec::new() };
            self.expect('?')?;
            Kind::Optional { then, otherwise }
        } else if self.accept('$') {
            match self.variable(offset)? {
                Item::ResultTypes(_) => return fail(offset, "a result can appear only inside 'type'"),
                item => Kind::Item { item, qualified: false },
            }
        } else {
            self.directive(offset)?
        };
        Ok(Element { offset, kind, anchor: false })
    }

    fn literal(&mut self, offset: usize) -> Result<Kind> {
        let text = self.quoted('`')?;
        let is_keyword = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c));
        Ok(match text {
            "" => Kind::NoSpace,
            " " => Kind::Space,
            "\\n" | "\n" => Kind::Newline,
            _ if is_keyword => Kind::Literal(Literal::Keyword(text.into())),
            _ => match Punctuation::from_text(text) {
                Some(mark) => Kind::Literal(Literal::Punctuation(mark)),
                None => return fail(offset, format!("`{text}` is neither one keyword nor one punctuation mark")),
            },
        })
    }

    fn variable(&mut self, offset: usize) -> Result<Item> {
        let name = self.word();
        match self.variables.iter().find(|(known, _)| *known == name) {
            Some(&(_, item)) => Ok(item),
            None => fail(offset, format!("unknown variable '${name}'")),
        }
    }

    fn directive(&mut self, offset: usize) -> Result<Kind> {
        let plain = |item| Kind::Item { item, qualified: false };
        Ok(match (self.word(), self.is_op) {
            ("attr-dict", true) => plain(Item::AttrDict),
            ("attr-dict-with-keyword", true) => plain(Item::AttrDictWithKeyword),
            ("prop-dict", true) => plain(Item::PropDict),
            ("operands", true) => plain(Item::Operands(Group::All)),
            ("regions", true) => plain(Item::Regions(Group::All)),
            ("successors", true) => plain(Item::Successors(Group::All)),
            ("results", true) => return fail(offset, "'results' can appear only inside 'type' or 'functional-type'"),
            ("type", true) => plain(self.parenthesized(Self::types)?),
            ("functional-type", true) => self.parenthesized(|reader| {
                let inputs = reader.types()?;
                reader.expect(',')?;
                Ok(Kind::FunctionalType(inputs, reader.types()?))
            })?,
            ("oilist", true) => Kind::Oilist(self.parenthesized(|reader| reader.separated('|', Self::clause))?),
            ("params", false) => Kind::Fields { fields: self.all_parameters(offset), keyed: false },
            ("struct", false) => self.structure()?,
            ("qualified", _) => Kind::Item { item: self.parenthesized(Self::item)?, qualified: true },
            ("custom", _) => {
                self.expect('<')?;
                let name = self.word();
                if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || name.contains('-') {
                    return fail(offset, "expected the name of a directive after 'custom<'");
                }
                self.expect('>')?;
                let arguments = self.parenthesized(|reader| reader.separated(',', Self::argument))?;
                Kind::Custom(Call { name: name.into(), arguments })
            }
            ("ref", _) => return fail(offset, "'ref' can appear only as an argument of 'custom'"),
            ("", _) => return fail(offset, "expected a literal, a variable, a directive or an optional group"),
            (other, _) => return fail(offset, format!("unknown directive '{other}'")),
        })
    }

    fn item(&mut self) -> Result<Item> {
        let element = self.element()?;
        match element.kind {
            Kind::Item { item, .. } => Ok(item),
            _ => fail(element.offset, "expected a variable or a 'type' directive"),
        }
    }

    /// The argument of `type` or `functional-type`.
    fn types(&mut self) -> Result<Item> {
        let offset = self.offset();
        let item = if self.accept('$') {
            Some(self.variable(offset)?)
        } else {
            match self.word() {
                "operands" => Some(Item::Operands(Group::All)),
                "results" => Some(Item::ResultTypes(Group::All)),
                _ => None,
            }
        };
        match item {
            Some(Item::Operands(group)) => Ok(Item::OperandTypes(group)),
            Some(types @ Item::ResultTypes(_)) => Ok(types),
            _ => fail(offset, "expected an operand, a result, 'operands' or 'results'"),
        }
    }

    fn argument(&mut self) -> Result<Argument> {
        if self.accept('"') {
            return Ok(Argument::Text(self.quoted('"')?.into()));
        }
        let start = self.position;
        if self.word() == "ref" {
            return self.parenthesized(Self::item).map(Argument::Ref);
        }
        self.position = start;
        self.item().map(Argument::Bound)
    }

    fn clause(&mut self) -> Result<(Literal, Vec<Element>)> {
        match self.element()? {
            Element { kind: Kind::Literal(keyword), .. } => Ok((keyword, self.sequence()?)),
            other => fail(other.offset, "a clause of 'oilist' must start with a literal"),
        }
    }

    fn all_parameters(&self, offset: usize) -> Vec<Element> {
        let element = |&(_, item)| Element { offset, kind: Kind::Item { item, qualified: false }, anchor: false };
        self.variables.iter().map(element).collect()
    }

    fn structure(&mut self) -> Result<Kind> {
        let mut fields = Vec::new();
        for element in self.parenthesized(|reader| reader.separated(',', Self::element))? {
            match element.kind {
                Kind::Fields { fields: all, keyed: false } => fields.extend(all),
                Kind::Item { .. } | Kind::Custom(_) if element.items().len() == 1 => fields.push(element),
                _ => return fail(element.offset, "expected a parameter, 'params', or 'custom' with one parameter"),
            }
        }
        Ok(Kind::Fields { fields, keyed: true })
    }
}

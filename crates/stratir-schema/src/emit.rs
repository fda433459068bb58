//! Flattens a checked format into its parsing and printing programs.
//!
//! Spacing is settled here. As in MLIR it follows the order of the format's text, not the path taken at run time:
//! in an op, what comes after an optional group is spaced as if the group had been printed; in a type or an
//! attribute, as if only its else branch had.

use crate::shape::Scope;
use crate::syntax::{Element, Kind};
use crate::{Call, Field, Item, Literal, ParseStep, PrintStep, Program, Result, fail};

pub(crate) fn program(elements: &[Element], scope: Scope<'_>) -> Result<Program> {
    let mut parsing = Parsing { scope, steps: Vec::new(), calls: Vec::new(), clauses: 0 };
    parsing.sequence(elements, false)?;
    let mut printing = Printing {
        scope,
        steps: Vec::new(),
        calls: &parsing.calls,
        last_target: 0,
        wants_space: true,
        after_punctuation: false,
    };
    printing.sequence(elements);
    Ok(Program { print: printing.steps, parse: parsing.steps, calls: parsing.calls })
}

/// The unit attribute for which `element` stands, if the literals around it say all there is to say.
fn silent_unit(scope: Scope<'_>, element: &Element) -> Option<usize> {
    match element.kind {
        Kind::Item { item: item @ Item::Attribute(index), .. } if scope.is_unit(item) => Some(index),
        _ => None,
    }
}

fn silent_anchor(scope: Scope<'_>, position: usize, element: &Element) -> Option<usize> {
    silent_unit(scope, element).filter(|_| element.anchor && position > 0)
}

fn silent_clause(scope: Scope<'_>, body: &[Element]) -> Option<usize> {
    if let [only] = body { silent_unit(scope, only) } else { None }
}

fn fields_of(elements: &[Element], mut number: impl FnMut(&Call) -> usize) -> Box<[Field]> {
    let field = |element: &Element| {
        let [Item::Parameter(parameter)] = element.items()[..] else { return None };
        let call = if let Kind::Custom(call) = &element.kind { Some(number(call)) } else { None };
        Some(Field { parameter, call, qualified: matches!(element.kind, Kind::Item { qualified: true, .. }) })
    };
    elements.iter().filter_map(field).collect()
}

struct Parsing<'s> {
    scope: Scope<'s>,
    steps: Vec<ParseStep>,
    calls: Vec<Call>,
    clauses: u32,
}

impl Parsing<'_> {
    fn push(&mut self, step: ParseStep) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    /// Points the jump at `step` to the next step.
    fn land(&mut self, step: usize) {
        let here = self.steps.len();
        if let ParseStep::Accept { otherwise: to, .. } | ParseStep::JumpIfAbsent { to, .. } | ParseStep::Jump(to) =
            &mut self.steps[step]
        {
            *to = here;
        }
    }

    fn number(&mut self, call: &Call) -> usize {
        self.calls.push(call.clone());
        self.calls.len() - 1
    }

    fn sequence(&mut self, elements: &[Element], in_group: bool) -> Result<()> {
        self.sequence_from(0, elements, in_group)
    }

    fn sequence_from(&mut self, start: usize, elements: &[Element], in_group: bool) -> Result<()> {
        for (position, element) in elements.iter().enumerate().skip(start) {
            if let Some(unit) = silent_anchor(self.scope, position, element) {
                self.push(ParseStep::SetUnit(unit));
                continue;
            }
            // Once a group has begun, its attributes must be there. Elsewhere an optional one may be left out.
            let optional = match (self.scope, &element.kind) {
                (Scope::Op(op), Kind::Item { item: Item::Attribute(i), .. }) => !in_group && op.attributes[*i].optional,
                _ => false,
            };
            self.element(element, optional)?;
        }
        Ok(())
    }

    fn element(&mut self, element: &Element, optional: bool) -> Result<()> {
        let step = match &element.kind {
            Kind::NoSpace | Kind::Space | Kind::Newline => return Ok(()),
            Kind::Optional { then, otherwise } => return self.group(then, otherwise),
            Kind::Oilist(clauses) => return self.oilist(element.offset, clauses),
            Kind::Literal(literal) => ParseStep::Expect(literal.clone()),
            &Kind::Item { item, qualified } => ParseStep::Parse { item, optional, qualified },
            &Kind::FunctionalType(inputs, results) => ParseStep::FunctionalType(inputs, results),
            Kind::Custom(call) => ParseStep::Custom(self.number(call)),
            Kind::Fields { fields, keyed } => {
                ParseStep::Fields { fields: fields_of(fields, |call| self.number(call)), keyed: *keyed }
            }
        };
        self.push(step);
        Ok(())
    }

    fn group(&mut self, then: &[Element], otherwise: &[Element]) -> Result<()> {
        let first = then.iter().take_while(|element| element.is_whitespace()).count();
        let mut exit = if let Kind::Literal(literal) = &then[first].kind {
            self.push(ParseStep::Accept { literal: literal.clone(), otherwise: 0 })
        } else {
            self.element(&then[first], true)?;
            self.push(ParseStep::JumpIfAbsent { items: then[first].items().into(), to: 0 })
        };
        self.sequence_from(first + 1, then, true)?;
        if !otherwise.iter().all(Element::is_whitespace) {
            let skip = self.push(ParseStep::Jump(0));
            self.land(std::mem::replace(&mut exit, skip));
            self.sequence(otherwise, true)?;
        }
        self.land(exit);
        Ok(())
    }

    fn oilist(&mut self, offset: usize, clauses: &[(Literal, Vec<Element>)]) -> Result<()> {
        let start = self.steps.len();
        for (keyword, body) in clauses {
            if self.clauses == u64::BITS {
                return fail(offset, "a format may have 64 'oilist' clauses at most");
            }
            let next = self.push(ParseStep::Accept { literal: keyword.clone(), otherwise: 0 });
            self.push(ParseStep::Once { number: self.clauses, keyword: keyword.text().into() });
            self.clauses += 1;
            match silent_clause(self.scope, body) {
                Some(unit) => self.steps.push(ParseStep::SetUnit(unit)),
                None => self.sequence(body, false)?,
            }
            self.push(ParseStep::Jump(start));
            self.land(next);
        }
        Ok(())
    }
}

struct Printing<'s> {
    scope: Scope<'s>,
    steps: Vec<PrintStep>,
    calls: &'s [Call],
    /// The latest step that a jump leads to. Text there must not be merged into the step before it.
    last_target: usize,
    wants_space: bool,
    after_punctuation: bool,
}

impl Printing<'_> {
    fn text(&mut self, text: &str) {
        let can_merge = self.last_target != self.steps.len();
        match self.steps.last_mut() {
            Some(PrintStep::Text(earlier)) if can_merge => *earlier = format!("{earlier}{text}").into(),
            _ => self.steps.push(PrintStep::Text(text.into())),
        }
    }

    fn jump_if_absent(&mut self, items: Vec<Item>) -> usize {
        self.steps.push(PrintStep::JumpIfAbsent { items: items.into(), to: 0 });
        self.steps.len() - 1
    }

    /// Points the jump at `step` to the next step.
    fn land(&mut self, step: usize) {
        self.last_target = self.steps.len();
        if let PrintStep::JumpIfAbsent { to, .. } | PrintStep::Jump(to) = &mut self.steps[step] {
            *to = self.last_target;
        }
    }

    /// Equal calls do the same, so any of them serves.
    fn number(&self, call: &Call) -> usize {
        self.calls.iter().take_while(|other| *other != call).count()
    }

    fn literal(&mut self, literal: &Literal) {
        let text = literal.text();
        let clings = match text {
            ">" | ")" | "}" | "]" | "," => true,
            "<" | "(" | "{" | "[" => !self.after_punctuation,
            _ => false,
        };
        if self.wants_space && !clings {
            self.text(" ");
        }
        self.text(text);
        self.wants_space = !matches!(text, "<" | "(" | "{" | "[");
        self.after_punctuation = matches!(literal, Literal::Punctuation(_));
    }

    fn spaced(&mut self, step: PrintStep) {
        if self.wants_space || !self.after_punctuation {
            self.text(" ");
        }
        (self.wants_space, self.after_punctuation) = (true, false);
        self.steps.push(step);
    }

    /// Prints parameters, but not even the space before them if all are left out.
    fn parameters(&mut self, items: Vec<Item>, step: PrintStep) {
        let may_vanish = items.iter().all(|&item| self.scope.may_be_absent(item));
        let guard = may_vanish.then(|| self.jump_if_absent(items));
        self.spaced(step);
        if let Some(guard) = guard {
            self.land(guard);
        }
    }

    fn sequence(&mut self, elements: &[Element]) {
        for (position, element) in elements.iter().enumerate() {
            if silent_anchor(self.scope, position, element).is_none() {
                self.element(element);
            }
        }
    }

    fn element(&mut self, element: &Element) {
        match &element.kind {
            Kind::Literal(literal) => self.literal(literal),
            Kind::NoSpace => (self.wants_space, self.after_punctuation) = (false, true),
            Kind::Space => {
                self.text(" ");
                self.wants_space = false;
                self.after_punctuation &= matches!(self.scope, Scope::Parametric(_));
            }
            Kind::Newline => {
                self.steps.push(PrintStep::Newline);
                self.wants_space &= matches!(self.scope, Scope::Op(_));
            }
            &Kind::Item { item, qualified } => {
                let step = PrintStep::Print { item, qualified };
                match item {
                    // A dictionary brings its own space, as it is often empty.
                    Item::AttrDict | Item::AttrDictWithKeyword | Item::PropDict => {
                        self.steps.push(step);
                        self.after_punctuation = false;
                    }
                    Item::Parameter(_) => self.parameters(vec![item], step),
                    _ => self.spaced(step),
                }
            }
            &Kind::FunctionalType(inputs, results) => self.spaced(PrintStep::FunctionalType(inputs, results)),
            Kind::Custom(call) => self.spaced(PrintStep::Custom(self.number(call))),
            Kind::Fields { fields, keyed } => {
                let fields = fields_of(fields, |call| self.number(call));
                self.parameters(element.items(), PrintStep::Fields { fields, keyed: *keyed });
            }
            Kind::Optional { then, otherwise } => self.group(then, otherwise),
            Kind::Oilist(clauses) => {
                for (keyword, body) in clauses {
                    let guard = self.jump_if_absent(body.iter().flat_map(Element::items).collect());
                    self.literal(keyword);
                    if silent_clause(self.scope, body).is_none() {
                        self.sequence(body);
                    }
                    self.land(guard);
                }
            }
        }
    }

    fn group(&mut self, then: &[Element], otherwise: &[Element]) {
        let anchor = then.iter().chain(otherwise).filter(|element| element.anchor).flat_map(Element::items).collect();
        let mut exit = self.jump_if_absent(anchor);
        if otherwise.iter().any(|element| element.anchor) {
            // The first branch is the one for an absent anchor.
            self.branch(&mut exit);
        }
        let before = (self.wants_space, self.after_punctuation);
        self.sequence(then);
        if matches!(self.scope, Scope::Parametric(_)) {
            (self.wants_space, self.after_punctuation) = before;
        }
        if !otherwise.is_empty() {
            self.branch(&mut exit);
            self.sequence(otherwise);
        }
        self.land(exit);
    }

    /// Ends a branch with a jump that becomes the new `exit`, and starts the branch to which the old one leads.
    fn branch(&mut self, exit: &mut usize) {
        self.steps.push(PrintStep::Jump(0));
        self.land(std::mem::replace(exit, self.steps.len() - 1));
    }
}

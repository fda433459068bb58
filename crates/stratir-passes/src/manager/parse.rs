//! Reading the text of a pipeline, such as `builtin.module(func.func(cse,canonicalize{top-down=false}),symbol-dce)`.

use stratir_core::{Error, Result};

use super::options::group_len;
use super::pipeline::{MAX_DEPTH, Nesting};
use super::{PassRegistry, Pipeline};

/// A pass with its options, or an op name with a nested pipeline. Names have not been looked up yet.
struct Element<'t> {
    offset: usize,
    name: &'t str,
    options: &'t str,
    nested: Option<Vec<Element<'t>>>,
}

#[derive(Clone, Copy)]
pub(super) struct PipelineParser<'r> {
    registry: &'r PassRegistry,
    /// How many pipelines the text is inside, counting those that options are inside.
    depth: usize,
}

impl<'r> PipelineParser<'r> {
    pub(super) fn new(registry: &'r PassRegistry) -> Self {
        Self { registry, depth: 0 }
    }

    pub(super) fn deeper(self) -> Result<Self> {
        if self.depth == MAX_DEPTH {
            return Err(Error::new(format!("pass pipelines may nest at most {MAX_DEPTH} deep")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }

    /// Reads `anchor(elements)`.
    pub(super) fn anchored(self, text: &str) -> Result<Pipeline> {
        let parts = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
        let Some((anchor, elements)) = parts.filter(|(anchor, _)| !anchor.is_empty()) else {
            return Err(Error::new(
                "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'",
            ));
        };
        let mut pipeline = Pipeline::new(anchor.trim_end());
        self.append(&mut pipeline, elements)?;
        Ok(pipeline)
    }

    /// Reads elements that are separated by commas.
    pub(super) fn append(self, pipeline: &mut Pipeline, text: &str) -> Result<()> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let mut at = 0;
        let elements = self.elements(text, &mut at)?;
        if at < text.len() {
            let message = "encountered extra closing ')' creating unbalanced parentheses while parsing pipeline";
            return Err(error_in(text, at, message));
        }
        self.check_names(text, &elements)?;
        self.build(pipeline, &elements)
    }

    /// Reads up to a closing parenthesis or the end.
    fn elements<'t>(self, text: &'t str, at: &mut usize) -> Result<Vec<Element<'t>>> {
        let mut elements = Vec::new();
        loop {
            elements.push(self.element(text, at)?);
            *at = text.len() - text[*at..].trim_start().len();
            match text.as_bytes().get(*at) {
                None | Some(b')') => return Ok(elements),
                Some(b',') => *at += 1,
                Some(_) => return Err(error_in(text, *at, "expected ',' after parsing pipeline")),
            }
        }
    }

    fn element<'t>(self, text: &'t str, at: &mut usize) -> Result<Element<'t>> {
        let offset = text.len() - text[*at..].trim_start().len();
        *at = text[offset..].find([',', '(', ')', '{']).map_or(text.len(), |len| offset + len);
        let mut element = Element { offset, name: text[offset..*at].trim_end(), options: "", nested: None };
        if text[*at..].starts_with('{') {
            let len = group_len(&text[*at..]).filter(|len| text[..*at + len].ends_with('}'));
            let len = len.ok_or_else(|| error_in(text, *at, "missing closing '}' while processing pass options"))?;
            element.options = &text[*at + 1..*at + len - 1];
            *at += len;
        } else if text[*at..].starts_with('(') {
            *at += 1;
            let start = *at;
            // MLIR prints an empty nested pipeline in this way, though it cannot read it.
            element.nested = Some(match text[start..].trim_start() {
                rest if rest.starts_with(')') => {
                    *at = text.len() - rest.len();
                    Vec::new()
                }
                _ => self.deeper()?.elements(text, at)?,
            });
            if *at == text.len() {
                return Err(error_in(text, start, "encountered unbalanced parentheses while parsing pipeline"));
            }
            *at += 1;
        }
        Ok(element)
    }

    fn check_names(self, text: &str, elements: &[Element]) -> Result<()> {
        elements.iter().try_for_each(|Element { offset, name, nested, .. }| match nested {
            Some(nested) if !name.is_empty() => self.check_names(text, nested),
            _ if self.registry.contains(name) => Ok(()),
            _ => Err(error_in(text, *offset, self.registry.unknown(name).message())),
        })
    }

    fn build(self, pipeline: &mut Pipeline, elements: &[Element]) -> Result<()> {
        elements.iter().try_for_each(|Element { name, options, nested, .. }| {
            let (added, place) = match nested {
                Some(nested) => (self.deeper()?.build(pipeline.nest(name), nested), " to inner pipeline"),
                None => (self.registry.append(pipeline, name, options, Nesting::Explicit, self), ""),
            };
            added.map_err(|error| {
                // An error from deep inside options would otherwise repeat their text at every level.
                let options = if error.message().len() > 1000 { "..." } else { options };
                Error::new(format!("{}\nfailed to add `{name}` with options `{options}`{place}", error.message()))
            })
        })
    }
}

/// An error that shows the line of `text` that holds `offset`, with a caret.
fn error_in(text: &str, offset: usize, message: &str) -> Error {
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let (line, column) = (text[..start].matches('\n').count() + 1, offset - start + 1);
    let (shown, indent) = (text[start..].lines().next().unwrap_or_default(), " ".repeat(column - 1));
    Error::new(format!("MLIR Textual PassPipeline Parser:{line}:{column}: error: {message}\n{shown}\n{indent}^"))
}

//! Pass options: declaring them, and reading and writing their text, as in `{max-iterations=3 exclude=a,b}`.

use stratir_core::{Error, Result};

use super::parse::PipelineParser;
use super::{Pass, Pipeline, unknown_name};

/// A type that an option can have.
pub trait OptionValue: Sized {
    /// What the list of passes calls the type, such as `uint`.
    const TYPE_NAME: &'static str;

    /// Reads a value, or says what is wrong with the text.
    fn parse(text: &str) -> Result<Self, String>;

    /// The text that [`parse`](Self::parse) reads back.
    fn to_text(&self) -> String;

    #[doc(hidden)]
    fn parse_all(texts: &[&str]) -> Result<Self, String> {
        last_of(texts, Self::parse)
    }

    #[doc(hidden)]
    fn to_quoted_text(&self) -> Option<String> {
        Some(quote(self.to_text(), " "))
    }
}

impl OptionValue for bool {
    const TYPE_NAME: &'static str = "bool";

    fn parse(text: &str) -> Result<Self, String> {
        match text {
            "" | "1" | "true" | "True" | "TRUE" => Ok(true),
            "0" | "false" | "False" | "FALSE" => Ok(false),
            _ => Err(format!("'{text}' is invalid value for boolean argument! Try 0 or 1")),
        }
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

fn parse_integer<T: TryFrom<i128>>(text: &str) -> Option<T> {
    let (sign, magnitude) = text.strip_prefix('-').map_or((1, text), |magnitude| (-1, magnitude));
    let prefixes = [("0x", 16), ("0X", 16), ("0b", 2), ("0B", 2), ("0o", 8), ("0", 8)];
    let prefixed = prefixes.iter().find_map(|&(prefix, radix)| Some((magnitude.strip_prefix(prefix)?, radix)));
    let (digits, radix) = prefixed.filter(|_| magnitude != "0").unwrap_or((magnitude, 10));
    (sign * i128::from(u64::from_str_radix(digits, radix).ok()?)).try_into().ok()
}

macro_rules! numbers {
    ($($ty:ty, $name:literal, $parse:expr;)*) => {$(
        impl OptionValue for $ty {
            const TYPE_NAME: &'static str = $name;

            fn parse(text: &str) -> Result<Self, String> {
                $parse(text).ok_or_else(|| format!("'{text}' value invalid for {} argument!", $name))
            }

            fn to_text(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

numbers! {
    i32, "integer", parse_integer;
    i64, "long", parse_integer;
    u32, "uint", parse_integer;
    u64, "ulong", parse_integer;
    usize, "ulong", parse_integer;
    f64, "floating point", |text: &str| text.parse().ok();
}

impl OptionValue for String {
    const TYPE_NAME: &'static str = "string";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(text.to_owned())
    }

    fn to_text(&self) -> String {
        self.clone()
    }
}

/// Elements are separated by commas. An option that is given twice gets the elements of both.
impl<T: OptionValue> OptionValue for Vec<T> {
    const TYPE_NAME: &'static str = T::TYPE_NAME;

    fn parse(text: &str) -> Result<Self, String> {
        Self::parse_all(&[text])
    }

    fn to_text(&self) -> String {
        self.iter().map(|element| quote(element.to_text(), " ,")).collect::<Vec<_>>().join(",")
    }

    fn parse_all(texts: &[&str]) -> Result<Self, String> {
        elements(texts).map(T::parse).collect()
    }

    fn to_quoted_text(&self) -> Option<String> {
        (!self.is_empty()).then(|| format!("{{{}}}", self.to_text()))
    }
}

/// Passes with no anchor, as the value of an option: `cse,canonicalize{top-down=false}`.
#[derive(Clone, Debug, Default)]
pub struct PassList {
    text: String,
    pipeline: Pipeline,
}

impl PassList {
    /// One pass with its default options.
    pub fn of<P: Pass + Default>() -> Self {
        let (pass, mut pipeline) = (P::default(), Pipeline::any());
        let text = pass.info().name().to_owned();
        pipeline.add_nested(pass);
        Self { text, pipeline }
    }

    /// The passes, as a pipeline on any op.
    pub fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }
}

/// The passes of the pipeline, without its anchor.
impl From<Pipeline> for PassList {
    fn from(pipeline: Pipeline) -> Self {
        Self { text: pipeline.elements_text(","), pipeline: pipeline.without_anchor() }
    }
}

/// The description of an option.
#[derive(Clone, Debug)]
pub struct OptionInfo {
    name: String,
    help: String,
    type_name: String,
    /// `None` for an empty list.
    value: Option<String>,
}

impl OptionInfo {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it does.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The name of its type, or its choices separated by `|`.
    pub fn type_name(&self) -> &str {
        &self.type_name
    }

    /// Its value, as a pipeline's text has it.
    pub fn value(&self) -> &str {
        self.value.as_deref().unwrap_or_default()
    }
}

/// Is shown each option of a pass, and sets those that the text of a pipeline mentions.
pub struct Options<'o> {
    /// The keys and values that no option has claimed yet.
    settings: Vec<(&'o str, &'o str)>,
    parser: Option<PipelineParser<'o>>,
    declared: Vec<OptionInfo>,
    error: Option<Error>,
}

impl<'o> Options<'o> {
    /// Declares an option that is kept in `value`.
    pub fn add<T: OptionValue>(&mut self, name: &str, help: &str, value: &mut T) -> &mut Self {
        self.set(name, value, |texts, _| T::parse_all(texts));
        self.declare(name, help, T::TYPE_NAME, value.to_quoted_text())
    }

    /// Declares an option that is one of a few words.
    pub fn choice<T>(&mut self, name: &str, help: &str, value: &mut T, choices: &[(&str, T)]) -> &mut Self
    where
        T: Clone + PartialEq,
    {
        let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
        let meaning = |text: &str| match choices.iter().find(|(word, _)| *word == text) {
            Some((_, meaning)) => Ok(meaning.clone()),
            None => Err(format!("Cannot find option named '{text}'! Try one of: {}", words.join(", "))),
        };
        self.set(name, value, |texts, _| last_of(texts, meaning));
        let word = choices.iter().find(|(_, meaning)| meaning == value).map(|(word, _)| (*word).to_owned());
        self.declare(name, help, &words.join("|"), word)
    }

    /// Declares an option that lists passes, for [`PassRun::run_pipeline`](super::PassRun::run_pipeline).
    pub fn passes(&mut self, name: &str, help: &str, value: &mut PassList) -> &mut Self {
        self.set(name, value, |texts, parser| {
            last_of(texts, |text| {
                let mut pipeline = Pipeline::any();
                parser.append(&mut pipeline, text).map_err(|error| error.message().to_owned())?;
                Ok(PassList { text: text.to_owned(), pipeline })
            })
        });
        self.declare(name, help, "passes", value.text.to_quoted_text())
    }

    /// Declares an option that lists anchored pipelines, such as `func.func(cse),gpu.module(sccp)`.
    pub fn pipelines(&mut self, name: &str, help: &str, value: &mut Vec<Pipeline>) -> &mut Self {
        self.set(name, value, |texts, parser| {
            elements(texts).map(|text| parser.anchored(text).map_err(|error| error.message().to_owned())).collect()
        });
        let texts: Vec<_> = value.iter().map(Pipeline::to_string).collect();
        self.declare(name, help, "pipelines", (!texts.is_empty()).then(|| format!("{{{}}}", texts.join(","))))
    }

    fn set<T>(&mut self, name: &str, value: &mut T, parse: impl FnOnce(&[&str], PipelineParser) -> Result<T, String>) {
        let texts: Vec<_> = self.settings.extract_if(.., |(key, _)| *key == name).map(|(_, text)| text).collect();
        match self.parser.filter(|_| !texts.is_empty()).map(|parser| parse(&texts, parser)) {
            Some(Ok(parsed)) => *value = parsed,
            Some(Err(why)) => _ = self.error.get_or_insert(Error::new(format!("for the --{name} option: {why}"))),
            None => {}
        }
    }

    fn declare(&mut self, name: &str, help: &str, type_name: &str, value: Option<String>) -> &mut Self {
        self.declared.push(OptionInfo { name: name.into(), help: help.into(), type_name: type_name.into(), value });
        self
    }

    /// The options of a pass as they are now, ordered by name.
    pub(super) fn describe(pass: &mut dyn Pass) -> Vec<OptionInfo> {
        let mut options = Options { settings: Vec::new(), parser: None, declared: Vec::new(), error: None };
        pass.options(&mut options);
        options.declared.sort_by(|a, b| a.name.cmp(&b.name));
        options.declared
    }

    /// Sets options from `key=value` pairs that are separated by spaces.
    pub(super) fn apply(pass: &mut dyn Pass, text: &'o str, parser: PipelineParser<'o>) -> Result<()> {
        let settings = split(text, |byte| byte.is_ascii_whitespace())
            .filter(|setting| !setting.is_empty())
            .map(|setting| setting.split_once('=').map_or((setting, ""), |(key, value)| (key, unquote(value))));
        let mut options =
            Self { settings: settings.collect(), parser: Some(parser), declared: Vec::new(), error: None };
        pass.options(&mut options);
        if let Some((key, _)) = options.settings.first() {
            let names = options.declared.iter().map(OptionInfo::name);
            return Err(no_such_option(key, names));
        }
        options.error.map_or(Ok(()), Err)
    }
}

pub(super) fn no_such_option<'k>(key: &str, known: impl Iterator<Item = &'k str>) -> Error {
    unknown_name(format!("<Pass-Options-Parser>: no such option {key}"), key, known)
}

/// The options as they follow the name of a pass. An empty list leaves only its separator, as in MLIR.
pub(super) fn options_text(options: &[OptionInfo]) -> String {
    let setting = |option: &OptionInfo| option.value.as_ref().map(|value| format!("{}={value}", option.name));
    let settings: Vec<_> = options.iter().map(|option| setting(option).unwrap_or_default()).collect();
    if settings.is_empty() { String::new() } else { format!("{{{}}}", settings.join(" ")) }
}

/// Reads each of the texts that an option was given, and keeps the last.
fn last_of<T>(texts: &[&str], parse: impl Fn(&str) -> Result<T, String>) -> Result<T, String> {
    let values: Result<Vec<T>, String> = texts.iter().map(|text| parse(text)).collect();
    values?.pop().ok_or_else(|| "requires a value!".to_owned())
}

fn elements<'t>(lists: &[&'t str]) -> impl Iterator<Item = &'t str> {
    let lists = lists.iter().filter(|list| !list.is_empty());
    lists.flat_map(|list| split(list, |byte| byte == b',')).map(|element| unquote(element.trim()))
}

/// The length of the bracketed or quoted group that `text` starts with, if it starts one and closes it.
pub(super) fn group_len(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0usize, None);
    for (at, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (Some(_), _) => quote = quote.filter(|&quote| quote != byte),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'{' | b'(' | b'[') => depth += 1,
            (None, b'}' | b')' | b']') if at > 0 => depth -= 1,
            (None, _) if at == 0 => return None,
            _ => {}
        }
        if depth == 0 && quote.is_none() {
            return Some(at + 1);
        }
    }
    None
}

/// Splits at the separators that are outside brackets and quotes. A group that is never closed runs to the end.
fn split(text: &str, is_separator: fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (text, mut at) = (rest?, 0);
        while let Some(&byte) = text.as_bytes().get(at).filter(|&&byte| !is_separator(byte)) {
            at += if b"{([\"'".contains(&byte) { group_len(&text[at..]).unwrap_or(text.len() - at) } else { 1 };
        }
        rest = text.get(at + 1..);
        Some(&text[..at])
    })
}

/// Takes off one pair of braces or quotes, if it encloses the whole text.
fn unquote(text: &str) -> &str {
    let is_enclosed = text.starts_with(['{', '"', '\'']) && group_len(text) == Some(text.len());
    if is_enclosed { &text[1..text.len() - 1] } else { text }
}

/// Encloses text that would not be read back as one piece: in braces if its own brackets match, or else in quotes.
fn quote(text: String, separators: &str) -> String {
    let is_special = |c: char| separators.contains(c) || c.is_whitespace() || "{}()[]\"'".contains(c);
    let is_empty_element = text.is_empty() && separators.contains(',');
    if !text.contains(is_special) && !is_empty_element {
        return text;
    }
    let enclosed = [('{', '}'), ('"', '"'), ('\'', '\'')].map(|(open, close)| format!("{open}{text}{close}"));
    enclosed.into_iter().find(|enclosed| group_len(enclosed) == Some(enclosed.len())).unwrap_or(text)
}

//! The passes and pipelines that can be asked for by name.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use stratir_core::{Error, Result};

use super::options::no_such_option;
use super::parse::PipelineParser;
use super::pipeline::Nesting;
use super::{OptionInfo, Options, Pass, PassInfo, Pipeline, unknown_name};

type BuildPipeline = dyn Fn(&mut Pipeline, &PassRegistry) -> Result<()> + Send + Sync;

#[derive(Clone)]
enum Entry {
    Pass(Arc<dyn Fn() -> Box<dyn Pass> + Send + Sync>),
    Pipeline(Arc<BuildPipeline>),
}

/// The passes, and the ready-made pipelines, that the text of a pipeline can name.
#[derive(Clone, Default)]
pub struct PassRegistry {
    entries: BTreeMap<String, (PassInfo, Entry)>,
}

impl PassRegistry {
    /// A registry with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pass, as in `registry.add(MyPass::default)`. It takes the place of any other of its name.
    pub fn add<P: Pass>(&mut self, make: impl Fn() -> P + Send + Sync + 'static) -> &mut Self {
        self.insert(make().info(), Entry::Pass(Arc::new(move || Box::new(make()))))
    }

    /// Adds a name that stands for several passes. `build` appends them to the pipeline that has the name in it.
    pub fn add_pipeline(
        &mut self,
        name: &str,
        summary: &str,
        build: impl Fn(&mut Pipeline, &PassRegistry) -> Result<()> + Send + Sync + 'static,
    ) -> &mut Self {
        self.insert(PassInfo::new(name.to_owned(), summary.to_owned()), Entry::Pipeline(Arc::new(build)))
    }

    /// Adds the pass or the pipeline that has this name in `other`.
    #[doc(hidden)] // For the C API.
    pub fn add_from(&mut self, other: &PassRegistry, name: &str) -> Result<&mut Self> {
        let (info, entry) = other.entries.get(name).ok_or_else(|| other.unknown(name))?;
        Ok(self.insert(info.clone(), entry.clone()))
    }

    /// Whether a pass or a pipeline has this name.
    pub fn contains(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    /// The passes and pipelines, ordered by name.
    pub fn entries(&self) -> impl Iterator<Item = &PassInfo> {
        self.entries.values().map(|(info, _)| info)
    }

    /// The options of a pass with their defaults, ordered by name.
    pub fn options(&self, name: &str) -> Result<Vec<OptionInfo>> {
        Ok(match self.entry(name)? {
            Entry::Pass(make) => Options::describe(&mut *make()),
            Entry::Pipeline(_) => Vec::new(),
        })
    }

    fn insert(&mut self, info: PassInfo, entry: Entry) -> &mut Self {
        self.entries.insert(info.name().to_owned(), (info, entry));
        self
    }

    fn entry(&self, name: &str) -> Result<&Entry> {
        self.entries.get(name).map(|(_, entry)| entry).ok_or_else(|| self.unknown(name))
    }

    pub(super) fn unknown(&self, name: &str) -> Error {
        let message = format!("'{name}' does not refer to a registered pass or pass pipeline");
        unknown_name(message, name, self.entries.keys().map(String::as_str))
    }

    pub(super) fn append(
        &self,
        pipeline: &mut Pipeline,
        name: &str,
        options: &str,
        nesting: Nesting,
        parser: PipelineParser,
    ) -> Result<()> {
        match (self.entry(name)?, options.trim()) {
            (Entry::Pass(make), _) => {
                let mut pass = make();
                Options::apply(&mut *pass, options, parser.deeper()?)?;
                pipeline.add_boxed(pass, nesting)
            }
            (Entry::Pipeline(build), "") => build(pipeline, self),
            (Entry::Pipeline(_), options) => {
                Err(no_such_option(options.split(['=', ' ']).next().unwrap_or(options), std::iter::empty()))
            }
        }
    }
}

/// Lists the passes with their options, as `--list-passes` does.
impl fmt::Display for PassRegistry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, lists_passes) in [("Passes", true), ("Pass Pipelines", false)] {
            let is_listed = |(_, entry): &&(PassInfo, Entry)| matches!(entry, Entry::Pass(_)) == lists_passes;
            for (index, (info, _)) in self.entries.values().filter(is_listed).enumerate() {
                if index == 0 {
                    writeln!(f, "{heading}:")?;
                }
                writeln!(f, "  --{:46} -   {}", info.name(), info.summary())?;
                for option in self.options(info.name()).unwrap_or_default() {
                    write!(
                        f,
                        "    --{:44} - {}",
                        format!("{}=<{}>", option.name(), option.type_name()),
                        option.help()
                    )?;
                    match option.value() {
                        "" => writeln!(f)?,
                        value => writeln!(f, " (default: {value})")?,
                    }
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for PassRegistry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.entries.keys()).finish()
    }
}

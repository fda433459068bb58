//! The options of the printer.

/// How IR is printed. Each option stands for one of `mlir-opt`'s printing flags, and has the same default.
///
/// ```
/// # use stratir_core::text::PrintOptions;
/// let options = PrintOptions::new().generic(true).elide_elements_above(Some(16));
/// assert!(options.is_generic());
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct PrintOptions {
    pub(crate) generic: bool,
    pub(crate) debug_info: bool,
    pub(crate) pretty_debug_info: bool,
    pub(crate) local_scope: bool,
    pub(crate) skip_regions: bool,
    pub(crate) value_users: bool,
    pub(crate) unique_ssa_ids: bool,
    pub(crate) name_location_as_prefix: bool,
    pub(crate) assume_verified: bool,
    pub(crate) elide_elements_above: Option<u64>,
    pub(crate) elide_resources_above: Option<u64>,
    pub(crate) hex_elements_above: Option<u64>,
}

macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident: $ty:ty;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $name(self, $name: $ty) -> Self {
            Self { $name, ..self }
        }
    )*};
}

impl PrintOptions {
    /// Custom syntax with aliases and no locations, and nothing elided.
    pub const fn new() -> Self {
        Self {
            generic: false,
            debug_info: false,
            pretty_debug_info: false,
            local_scope: false,
            skip_regions: false,
            value_users: false,
            unique_ssa_ids: false,
            name_location_as_prefix: false,
            assume_verified: false,
            elide_elements_above: None,
            elide_resources_above: None,
            hex_elements_above: Some(100),
        }
    }

    setters! {
        /// Prints every op in generic form.
        generic: bool;
        /// Prints the locations of ops and block arguments.
        debug_info: bool;
        /// Prints locations in a form that is easier to read, but does not parse.
        pretty_debug_info: bool;
        /// Uses no aliases, and looks no further out than the nearest op that is isolated from above.
        local_scope: bool;
        /// Prints `{...}` for each region.
        skip_regions: bool;
        /// Adds comments that list the users of each value.
        value_users: bool;
        /// Numbers values across all regions, instead of using the same numbers in sibling regions.
        unique_ssa_ids: bool;
        /// Names each value after the name in its location, if there is one.
        name_location_as_prefix: bool;
        /// Skips the verification that makes invalid IR fall back to generic form.
        /// Custom printers may panic if the IR is not in fact valid.
        assume_verified: bool;
        /// Leaves out the data of elements attributes with more elements than this, unless they are splats.
        elide_elements_above: Option<u64>;
        /// Leaves out resources whose text is longer than this.
        elide_resources_above: Option<u64>;
        /// Prints dense elements as one hexadecimal string if there are more than this; by default, 100.
        hex_elements_above: Option<u64>;
    }

    /// Whether every op is printed in generic form.
    pub fn is_generic(&self) -> bool {
        self.generic
    }
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self::new()
    }
}

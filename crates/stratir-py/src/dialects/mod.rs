//! What `stratir.dialects` makes its classes from.
//!
//! Python reads the tables of a dialect, and chooses names and the order of parameters. Making an op and reading its
//! parts then happen here, with no Python frame. Any `OpDef` will do, whether it was compiled or made at run time.

mod accessor;
mod attributes;
mod constructor;
mod special;
mod tables;

pub(crate) use tables::DialectTable;

use crate::prelude::*;

pub(crate) fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<accessor::Accessor>()?;
    module.add_class::<constructor::Constructor>()?;
    module.add_class::<tables::DialectTable>()?;
    module.add_class::<tables::EnumTable>()?;
    module.add_class::<tables::OpTable>()?;
    special::add_functions(module)
}

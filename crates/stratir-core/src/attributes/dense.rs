//! Dense, sparse and resource elements.

use crate::{Attribute, AttributeKind, Context, Result};

/// Checks elements of any kind, and interns them in canonical form.
pub(super) fn get(cx: &Context, kind: AttributeKind<'_>) -> Result<Attribute> {
    Ok(Attribute::intern(cx, kind))
}

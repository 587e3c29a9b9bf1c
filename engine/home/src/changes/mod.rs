//! Installing, updating, removing and undoing, in three stages.
//!
//! 1. A [`ChangeRequest`] gives a [`Plan`], which says what would change and what would break. It writes nothing.
//! 2. [`CheckedPlan::new`] downloads what the plan needs, and loads the games as they would be.
//! 3. [`CheckedPlan::apply`] changes the player's folder, wholly or not at all.

mod apply;
mod breakage;
mod checked;
mod from_files;
mod from_indexes;
mod from_list;
mod holdings;
mod mod_list;
mod plan;
mod reasons;
mod request;
mod resolver;
#[cfg(test)]
mod tests;

pub use self::{
    checked::CheckedPlan,
    mod_list::{LIST_EXTENSION, ListError, ModList},
    plan::{Plan, PlanError, Step},
    request::ChangeRequest,
};

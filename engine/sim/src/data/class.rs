//! How a snapshot keeps an object's metatable: by the name under which a module holds it.

use mlua::Table;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::lua::raw::{TableView, ValueView, view_tables};

/// Which of a class's tables an object has.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum ClassFace {
    /// The one that its module made.
    Own,
    /// The read-only copy that `require` gives other packs.
    Shared,
    /// An empty one, for a pack that could not `require` it.
    Hidden,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ClassRef {
    pub(crate) name: String,
    pub(crate) face: ClassFace,
    /// Play has made it its own `__index`, as `self.__index = self` in a constructor does. A new VM must do so too.
    pub(crate) gained_index: bool,
}

/// What an object's metatable is.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ObjectKind {
    pub(crate) class: ClassRef,
    /// The metatable is not the class itself, but a `{ __index = class }` of the object's own.
    pub(crate) is_indirect: bool,
}

struct KnownClass {
    reference: ClassRef,
    /// It had no `__index` when its module had run.
    lacked_index: bool,
}

/// The tables that have names, by address. Whoever adds one keeps it alive.
#[derive(Default)]
pub(crate) struct KnownClasses(FxHashMap<usize, KnownClass>);

impl KnownClasses {
    /// A table keeps the first name that it is given.
    pub(crate) fn add(&mut self, table: &Table, reference: ClassRef, lacked_index: bool) {
        self.0.entry(table.to_pointer().addr()).or_insert(KnownClass { reference, lacked_index });
    }

    pub(crate) fn name_at(&self, address: usize) -> Option<&str> {
        Some(&self.0.get(&address)?.reference.name)
    }

    /// None when no module holds it.
    pub(crate) fn kind_of(&self, metatable: &Table) -> Option<ObjectKind> {
        let lua = metatable.weak_lua().upgrade();
        view_tables(&lua, [metatable].into_iter(), |views| self.kind_in_view(views[0]))
    }

    pub(super) fn kind_in_view(&self, metatable: TableView) -> Option<ObjectKind> {
        if let Some(class) = self.reference_to(metatable) {
            return Some(ObjectKind { class, is_indirect: false });
        }
        if metatable.listed().next().is_some() || metatable.hashed().nth(1).is_some() {
            return None;
        }
        let class = self.reference_to(index_of(metatable)?)?;
        Some(ObjectKind { class, is_indirect: true })
    }

    fn reference_to(&self, table: TableView) -> Option<ClassRef> {
        let KnownClass { reference, lacked_index } = self.0.get(&table.address())?;
        let is_own_index = || index_of(table).is_some_and(|index| index.address() == table.address());
        let gained_index = reference.gained_index || *lacked_index && is_own_index();
        Some(ClassRef { gained_index, ..reference.clone() })
    }
}

fn index_of(metatable: TableView) -> Option<TableView> {
    metatable.hashed().find_map(|entry| match entry {
        (ValueView::Text(key), ValueView::Table(index)) if key.bytes() == b"__index" => Some(index),
        _ => None,
    })
}

//! Reads what each source file of a crate names and declares, leaving out its tests.

use std::{
    fs,
    path::{Path, PathBuf},
};

use syn::{Attribute, Item, ItemImpl, ItemUse, Type, UseTree, visit, visit::Visit};

#[derive(Default)]
pub(crate) struct SourceFile {
    /// Such as `["flow", "tick"]`. It is empty for the crate's root.
    pub(crate) module: Vec<String>,
    /// Each path that is imported or written out, as its segments.
    pub(crate) paths: Vec<Vec<String>>,
    /// The structs and enums that it declares.
    pub(crate) types: Vec<String>,
    /// The types that it gives methods of their own.
    pub(crate) implemented: Vec<String>,
}

pub(crate) fn engine() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("engine")
}

pub(crate) fn crates() -> Vec<String> {
    let folders = fs::read_dir(engine()).unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

pub(crate) fn read_crate(name: &str) -> Vec<SourceFile> {
    let mut files = Vec::new();
    read_folder(&engine().join(name).join("src"), &[], &mut files);
    assert!(!files.is_empty(), "`{name}` has no source");
    files
}

fn read_folder(folder: &Path, module: &[String], files: &mut Vec<SourceFile>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = module.to_vec();
        if !["lib", "main", "mod"].contains(&name) {
            module.push(name.into());
        }
        if name == "tests" {
            continue;
        }
        if path.is_dir() {
            read_folder(&path, &module, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(SourceFile::parse(module, &fs::read_to_string(&path).unwrap()));
        }
    }
}

impl SourceFile {
    pub(crate) fn parse(module: Vec<String>, text: &str) -> Self {
        let mut file = Self { module, ..Self::default() };
        file.visit_file(&syn::parse_file(text).unwrap());
        file
    }

    pub(crate) fn name(&self) -> String {
        self.module.join("::")
    }

    fn add_imports(&mut self, tree: &UseTree, prefix: &[String]) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_imports(&path.tree, &with(&path.ident)),
            UseTree::Name(name) => self.paths.push(with(&name.ident)),
            UseTree::Rename(rename) => self.paths.push(with(&rename.ident)),
            UseTree::Glob(_) => self.paths.push(prefix.to_vec()),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_imports(tree, prefix);
                }
            }
        }
    }
}

impl Visit<'_> for SourceFile {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.attrs.iter().any(is_for_tests) => return,
            Item::Struct(item) => self.types.push(item.ident.to_string()),
            Item::Enum(item) => self.types.push(item.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_imports(&item.tree, &[]);
    }

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        if let (None, Type::Path(own)) = (&item.trait_, &*item.self_ty) {
            self.implemented.extend(own.path.segments.last().map(|last| last.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let list = attribute.meta.require_list();
    list.is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string().contains("test"))
}

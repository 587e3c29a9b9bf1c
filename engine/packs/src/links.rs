//! Resolves the strings that name something: definitions, colours, files and scripts.

use std::sync::Arc;

use crate::{
    Link, Schema, Type, names,
    node::Data,
    problem::{excerpt, hint, nearest},
    reader::Reader,
    scope::Spot,
    slips,
};

pub(crate) const COLORS: &str = "base:colors";

impl Reader<'_, '_> {
    /// What `text`, written at `at`, stands for. `None` has been reported.
    pub(crate) fn link(&mut self, at: Spot, text: Arc<str>, schema: &Schema) -> Option<Data> {
        match &schema.link {
            _ if schema.lists(Type::Color) && text.starts_with('#') => self.color(at, &text),
            Some(Link::Ref(kind)) => {
                let kind = self.kinds.find(kind)?;
                let extensions = self.kinds[kind].file_extensions();
                let id = if text.contains(':') {
                    text.to_string()
                } else {
                    format!("{}:{text}", self.scope.id(at.pack()))
                };
                if extensions.contains(&names::extension(&text))
                    && !self.kinds[kind].ids.contains_key(id.as_str())
                {
                    return self.asset(at, &text, extensions).map(|name| Data::Text(name.into()));
                }
                self.reference(at, kind, &text).map(|(id, def)| Data::Ref(id, def))
            }
            Some(Link::Asset(extensions)) => {
                self.asset(at, &text, extensions).map(|name| Data::Text(name.into()))
            }
            Some(Link::Script(folder)) => self.script(at, &text, folder).map(|name| Data::Text(name.into())),
            None if schema.lists(Type::Color) && !schema.lists(Type::String) => self.color(at, &text),
            None => Some(Data::Text(text)),
        }
    }

    fn refuse<T>(&mut self, at: Spot, message: impl FnOnce() -> String) -> Option<T> {
        self.report.error_with(at, message);
        None
    }

    /// The pack that `written` belongs to, and the rest of it.
    fn owner<'w>(&mut self, at: Spot, written: &'w str) -> Option<(usize, &'w str)> {
        let Some((pack, rest)) = written.split_once(':') else { return Some((at.pack(), written)) };
        match self.scope.dependency(at.pack(), pack) {
            Ok(pack) => Some((pack, rest)),
            Err(reason) => self.refuse(at, || format!("`{}` cannot be used: {reason}", excerpt(written))),
        }
    }

    fn color(&mut self, at: Spot, text: &str) -> Option<Data> {
        if let Some(hex) = names::hex_color(text) {
            return Some(Data::Text(hex.into()));
        }
        match self.kinds.find(COLORS).filter(|_| !text.starts_with('#')) {
            Some(colors) => self.reference(at, colors, text).map(|(id, def)| Data::Color(id, def)),
            None => self.refuse(at, || {
                format!("`{}` is not a colour; write \"#rrggbb\" or \"#rrggbbaa\"", excerpt(text))
            }),
        }
    }

    fn reference(&mut self, at: Spot, kind: usize, written: &str) -> Option<(Arc<str>, usize)> {
        let found = self.definitions(at, &self.kinds[kind].family, written)?;
        let mut real = found.iter().copied().filter(|def| !self.defs[*def].is_abstract);
        match (real.next(), real.next()) {
            (None, _) => {
                self.refuse(at, || format!("`{written}` is abstract; only `extends` and patches can name it"))
            }
            (Some(first), Some(second)) if self.defs[first].kind != kind => {
                let [first, second] = [first, second].map(|def| self.kinds[self.defs[def].kind].name());
                self.refuse(at, || {
                    format!("`{written}` is in both `{first}` and `{second}`; rename one of them")
                })
            }
            (Some(def), _) => Some((self.defs[def].id.clone(), def)),
        }
    }

    /// The definitions that `written` names among the kinds `among`, in that order. There is at least one.
    pub(crate) fn definitions(&mut self, at: Spot, among: &[usize], written: &str) -> Option<Vec<usize>> {
        let (scope, kinds) = (self.scope, self.kinds);
        let (pack, bare) = self.owner(at, written)?;
        let id = scope.current_id(format!("{}:{bare}", scope.id(pack))).into_owned();
        let found: Vec<usize> =
            among.iter().filter_map(|kind| kinds[*kind].ids.get(id.as_str()).copied()).collect();
        if !found.is_empty() {
            return Some(found);
        }
        if self.report.is_full(at) || scope.may_be_unread(pack, bare) {
            return None;
        }
        let ids = || among.iter().flat_map(|kind| kinds[*kind].ids.keys()).map(|id| &**id);
        let closest =
            ids().find(|other| names::bare(other) == bare).or_else(|| nearest(&id, ids())).or_else(|| {
                let close = nearest(bare, ids().map(names::bare))?;
                ids().find(|other| names::bare(other) == close)
            });
        let hint = closest.map_or_else(String::new, |id| format!("; did you mean `{id}`?"));
        let kind = names::bare(kinds[among[0]].name());
        self.refuse(at, || format!("there is no `{}` in `{kind}`{hint}", excerpt(&id)))
    }

    fn asset(&mut self, at: Spot, written: &str, extensions: &[String]) -> Option<String> {
        let scope = self.scope;
        let outside = || format!("`{}` leads out of the pack; name a file within it", excerpt(written));
        if matches!(written.as_bytes(), [_, b':', b'/' | b'\\', ..]) {
            return self.refuse(at, outside);
        }
        if written.contains(char::is_control) {
            return self.refuse(at, || slips::BACKSLASH_ADVICE.to_owned());
        }
        let (pack, path) = self.owner(at, written)?;
        let folder = match written.contains(':') {
            true if path.starts_with("content/") || path.starts_with("content\\") => "",
            true => "content",
            false => scope.document(at).path.rsplit_once('/').map_or("", |(folder, _)| folder),
        };
        let Some(path) = names::join(folder, path) else { return self.refuse(at, outside) };
        let files = &scope.packs[pack];
        let Some(real) = files.real_path(&path) else {
            return self.refuse(at, || {
                let name = |path| std::path::Path::file_name(std::path::Path::new(path));
                let close = files
                    .paths()
                    .find(|other| name(*other) == name(&path))
                    .or_else(|| nearest(&path, files.paths()));
                let hint = close.map_or_else(String::new, |close| format!("; did you mean `{close}`?"));
                format!(
                    "there is no file `{}` (a path starts from the YAML file's folder){hint}",
                    excerpt(&path)
                )
            });
        };
        if !extensions.is_empty() && !extensions.contains(&names::extension(real)) {
            return self.refuse(at, || {
                format!("`{real}` is the wrong sort of file; use .{}", extensions.join(" or ."))
            });
        }
        if real != path || written.contains('\\') {
            let message = format!(
                "`{}` is taken to mean `{real}`; write it in the same case, with `/`",
                excerpt(written)
            );
            self.report.warning(at, message);
        }
        Some(format!("{}:{real}", scope.id(pack)))
    }

    fn script(&mut self, at: Spot, written: &str, folder: &str) -> Option<String> {
        let (pack, module) = self.owner(at, written)?;
        let files = &self.scope.packs[pack];
        let prefix = format!("scripts/{folder}/");
        let path = format!("{prefix}{}.lua", module.replace('.', "/"));
        if files.file(&path).is_some() {
            return Some(format!("{}:{}", files.id(), module.replace('/', ".")));
        }
        let scope = self.scope;
        self.refuse(at, || {
            let modules = files.paths().filter_map(|path| path.strip_prefix(&prefix)?.strip_suffix(".lua"));
            let hint = match scope.packs.iter().find(|other| other.file(&path).is_some()) {
                Some(other) => format!("; did you mean `{}:{module}`?", other.id()),
                None => hint(module, modules),
            };
            format!("there is no script `{}` in `{}`{hint}", excerpt(&path), files.id())
        })
    }
}

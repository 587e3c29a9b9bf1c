//! Resolves the strings that name something: definitions, colours, files and scripts.

use std::sync::Arc;

use crate::{
    Link, Schema, Type,
    hints::{excerpt, hint, nearest},
    names,
    node::NodeData,
    pack_index::PackIndex,
    reader::YamlReader,
    scope::Location,
    typos,
};

pub(crate) const COLORS: &str = "base:colors";

/// What `text`, written at `at`, stands for. `None` has been reported.
pub(crate) fn link(
    reader: &mut YamlReader,
    at: Location,
    text: Arc<str>,
    schema: &Schema,
) -> Option<NodeData> {
    match &schema.link {
        _ if schema.lists(Type::Color) && text.starts_with('#') => color(reader, at, &text),
        Some(Link::Ref(kind)) => {
            let kind = reader.kinds.find(kind)?;
            let extensions = reader.kinds[kind].file_extensions();
            let id = if text.contains(':') {
                text.to_string()
            } else {
                format!("{}:{text}", reader.scope.id(at.pack()))
            };
            if extensions.contains(&names::extension(&text))
                && !reader.kinds[kind].ids.contains_key(id.as_str())
            {
                return asset(reader, at, &text, extensions).map(|name| NodeData::Text(name.into()));
            }
            reference(reader, at, kind, &text).map(|(id, def)| NodeData::Ref(id, def))
        }
        Some(Link::Asset(extensions)) => {
            asset(reader, at, &text, extensions).map(|name| NodeData::Text(name.into()))
        }
        Some(Link::Script(folder)) => {
            script(reader, at, &text, folder).map(|name| NodeData::Text(name.into()))
        }
        None if schema.lists(Type::Color) && !schema.lists(Type::String) => color(reader, at, &text),
        None => Some(NodeData::Text(text)),
    }
}

fn refuse<T>(reader: &mut YamlReader, at: Location, message: impl FnOnce() -> String) -> Option<T> {
    reader.report.error_with(at, message);
    None
}

/// The pack that `written` belongs to, and the rest of it.
fn owner<'w>(reader: &mut YamlReader, at: Location, written: &'w str) -> Option<(PackIndex, &'w str)> {
    let Some((pack, rest)) = written.split_once(':') else { return Some((at.pack(), written)) };
    match reader.scope.dependency(at.pack(), pack) {
        Ok(pack) => Some((pack, rest)),
        Err(reason) => refuse(reader, at, || format!("`{}` cannot be used: {reason}", excerpt(written))),
    }
}

fn color(reader: &mut YamlReader, at: Location, text: &str) -> Option<NodeData> {
    if let Some(hex) = names::hex_color(text) {
        return Some(NodeData::Text(hex.into()));
    }
    match reader.kinds.find(COLORS) {
        Some(colors) if !text.starts_with('#') => {
            reference(reader, at, colors, text).map(|(id, def)| NodeData::Color(id, def))
        }
        _ => refuse(reader, at, || {
            format!("`{}` is not a colour; write \"#rrggbb\" or \"#rrggbbaa\"", excerpt(text))
        }),
    }
}

fn reference(reader: &mut YamlReader, at: Location, kind: usize, written: &str) -> Option<(Arc<str>, usize)> {
    let found = definitions(reader, at, &reader.kinds[kind].family, written)?;
    let mut real = found.iter().copied().filter(|def| !reader.defs[*def].is_abstract);
    match (real.next(), real.next()) {
        (None, _) => {
            refuse(reader, at, || format!("`{written}` is abstract; only `extends` and patches can name it"))
        }
        (Some(first), Some(second)) if reader.defs[first].kind != kind => {
            let [first, second] = [first, second].map(|def| reader.kinds[reader.defs[def].kind].name());
            refuse(reader, at, || {
                format!("`{written}` is in both `{first}` and `{second}`; rename one of them")
            })
        }
        (Some(def), _) => Some((reader.defs[def].id.clone(), def)),
    }
}

/// The definitions that `written` names among the kinds `among`, in that order. There is at least one.
pub(crate) fn definitions(
    reader: &mut YamlReader,
    at: Location,
    among: &[usize],
    written: &str,
) -> Option<Vec<usize>> {
    let scope = reader.scope;
    let kinds = reader.kinds;
    let (pack, bare) = owner(reader, at, written)?;
    let id = scope.current_id(format!("{}:{bare}", scope.id(pack))).into_owned();
    let found: Vec<usize> =
        among.iter().filter_map(|kind| kinds[*kind].ids.get(id.as_str()).copied()).collect();
    if !found.is_empty() {
        return Some(found);
    }
    if reader.report.is_full(at) || scope.may_be_unread(pack, bare) {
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
    refuse(reader, at, || format!("there is no `{}` in `{kind}`{hint}", excerpt(&id)))
}

fn asset(reader: &mut YamlReader, at: Location, written: &str, extensions: &[String]) -> Option<String> {
    let scope = reader.scope;
    let outside = || format!("`{}` leads out of the pack; name a file within it", excerpt(written));
    if matches!(written.as_bytes(), [_, b':', b'/' | b'\\', ..]) {
        return refuse(reader, at, outside);
    }
    if written.contains(char::is_control) {
        return refuse(reader, at, || typos::BACKSLASH_ADVICE.to_owned());
    }
    let (pack, path) = owner(reader, at, written)?;
    let folder = match written.contains(':') {
        true if path.starts_with("content/") || path.starts_with("content\\") => "",
        true => "content",
        false => scope.document(at).path.rsplit_once('/').map_or("", |(folder, _)| folder),
    };
    let Some(path) = names::join(folder, path) else { return refuse(reader, at, outside) };
    let files = scope.pack(pack);
    let Some(real) = files.real_path(&path) else {
        return refuse(reader, at, || {
            let name = |path| std::path::Path::file_name(std::path::Path::new(path));
            let close = files
                .paths()
                .find(|other| name(*other) == name(&path))
                .or_else(|| nearest(&path, files.paths()));
            let hint = close.map_or_else(String::new, |close| format!("; did you mean `{close}`?"));
            format!("there is no file `{}` (a path starts from the YAML file's folder){hint}", excerpt(&path))
        });
    };
    if !extensions.is_empty() && !extensions.contains(&names::extension(real)) {
        return refuse(reader, at, || {
            format!("`{real}` is the wrong sort of file; use .{}", extensions.join(" or ."))
        });
    }
    if real != path || written.contains('\\') {
        let message =
            format!("`{}` is taken to mean `{real}`; write it in the same case, with `/`", excerpt(written));
        reader.report.warning(at, message);
    }
    Some(format!("{}:{real}", scope.id(pack)))
}

fn script(reader: &mut YamlReader, at: Location, written: &str, folder: &str) -> Option<String> {
    let (pack, module) = owner(reader, at, written)?;
    let files = reader.scope.pack(pack);
    let prefix = format!("scripts/{folder}/");
    let path = format!("{prefix}{}.lua", module.replace('.', "/"));
    if files.file(&path).is_some() {
        return Some(format!("{}:{}", files.id(), module.replace('/', ".")));
    }
    let scope = reader.scope;
    refuse(reader, at, || {
        let modules = files.paths().filter_map(|path| path.strip_prefix(&prefix)?.strip_suffix(".lua"));
        let hint = match scope.packs().iter().find(|other| other.file(&path).is_some()) {
            Some(other) => format!("; did you mean `{}:{module}`?", other.id()),
            None => hint(module, modules),
        };
        format!("there is no script `{}` in `{}`{hint}", excerpt(&path), files.id())
    })
}

//! What lets an editor complete and check a pack: JSON Schemas, Lua stubs, and the settings that name them.

use coinop_packs::{Content, Pack};
use rust_embed::Embed;

use super::{Files, Templates, schema};
use crate::shipped::files_under;

/// The folder in a pack that belongs to `coinop refresh`. The settings in `templates/settings` name it too.
pub(crate) const GENERATED: &str = ".coinop-editor";

#[derive(Embed)]
#[folder = "engine/sim/api"]
struct ScriptApi;

#[derive(Embed)]
#[folder = "engine/testkit/api"]
struct TestApi;

/// All that goes in [`GENERATED`]. `pack` is one of those in `content`.
pub(crate) fn generated(content: &Content, pack: &Pack) -> Files {
    let mut files = Files::from([
        (".gitignore".into(), "# Written by `coinop refresh`, which replaces this whole folder.\n*\n".into()),
        (
            "plugin.lua".into(),
            include_str!("../../templates/editor/plugin.lua").replace("$id", pack.id()).into(),
        ),
        ("pack.schema.json".into(), include_str!("../../templates/editor/pack.schema.json").into()),
        ("content.schema.json".into(), format!("{:#}\n", schema::of_content(content, pack)).into()),
    ]);
    let stubs = files_under::<ScriptApi>("").chain(files_under::<TestApi>(""));
    files.extend(stubs.map(|(name, stub)| (format!("lua/api/{name}"), stub)));
    files.extend(dependencies(content, pack).flat_map(public_modules));
    files.into_iter().map(|(name, bytes)| (format!("{GENERATED}/{name}"), bytes)).collect()
}

/// These are the author's to change, once written.
pub(crate) fn settings() -> Files {
    files_under::<Templates>("settings/").map(|(name, bytes)| (format!(".{name}"), bytes)).collect()
}

/// Starts the manifest and each content file with a line that names its schema, which any editor with
/// yaml-language-server obeys.
pub(crate) fn name_schemas(pack: &Pack, files: &mut Files) {
    const LINE: &str = "# yaml-language-server: $schema=";
    for (path, bytes) in files {
        let schema = match path.to_lowercase().rsplit_once('.') {
            Some(("pack", "yaml" | "yml")) => "pack",
            Some((name, "yaml" | "yml")) if name.starts_with("content/") => "content",
            _ => continue,
        };
        if let Some(text) = pack.text(path).and_then(Result::ok).filter(|text| !text.contains(LINE)) {
            let up = "../".repeat(path.matches('/').count());
            *bytes = format!("{LINE}{up}{GENERATED}/{schema}.schema.json\n{text}").into();
        }
    }
}

/// The other packs whose things `pack` may name.
pub(super) fn dependencies<'c>(content: &'c Content, pack: &Pack) -> impl Iterator<Item = &'c Pack> {
    content.packs().iter().filter(|other| other.id() == "base" || pack.manifest().depends_on(other.id()))
}

/// A module's source is its own stub, once its bare `require`s cannot be taken for the author's modules.
fn public_modules(pack: &Pack) -> impl Iterator<Item = (String, Vec<u8>)> {
    pack.paths().filter_map(|path| {
        let module = path.strip_prefix("scripts/").filter(|module| module.ends_with(".lua"))?;
        if module.split(['/', '.']).any(|part| part == "internal") {
            return None;
        }
        let source = pack.text(path)?.ok()?;
        Some((format!("lua/packs/{}/{module}", pack.id()), qualify_requires(&source, pack.id()).into()))
    })
}

fn qualify_requires(source: &str, pack: &str) -> String {
    const CALL: &str = "require(\"";
    let mut parts = source.split(CALL);
    let head = parts.next().unwrap_or_default().to_owned();
    parts.fold(head, |text, rest| {
        let is_bare = rest.split_once('"').is_some_and(|(name, _)| !name.contains(':'));
        if is_bare { format!("{text}{CALL}{pack}:{rest}") } else { format!("{text}{CALL}{rest}") }
    })
}

//! `coinop translate`, which writes the template of a translation, and what `coinop check` says of a pack's words.

mod template;

use std::collections::BTreeSet;

use clap::Args;
use coinop_packs::{Pack, Problem, decode_text};
use coinop_platform::WriteError;
use coinop_sim::{
    Language, Program,
    language::{entries_of, missing_translations, translated_packs, translation_mistakes},
    undrawable_words,
};

use self::template::Template;
use super::{count, load, target::TargetPack};
use crate::{
    args::PackArgs,
    context::CommandContext,
    failure::CommandResult,
    finder::readable,
    terminal::{log, print},
};

#[derive(Args)]
pub(crate) struct TranslateArgs {
    #[command(flatten)]
    pack: PackArgs,
}

pub(crate) fn translate(args: &TranslateArgs, context: &CommandContext) -> CommandResult {
    let language = context.asked_language().ok_or("say which language it is for, as in `--language fr`")?;
    let TargetPack { pack, sources, .. } = TargetPack::find(&args.pack, context)?;
    let pack = readable(pack)?;
    let folder = pack.folder().ok_or_else(|| {
        format!(
            "`{}` is not a folder; to translate it, make a mod that requires it, and name that",
            pack.id()
        )
    })?;
    let program = load(&sources)?;
    let content = program.content();
    content
        .pack(pack.id())
        .ok_or_else(|| format!("`{}` does not load, so nothing was written", pack.id()))?;

    let path = format!("content/languages/{language}.yaml");
    let existing =
        pack.file(&path).map(|bytes| decode_text(bytes)).transpose().map_err(|error| error.message)?;
    let mut template = Template::new(content, pack.id(), &language, existing);
    let words = program.words(Some(&language));
    let is_its_business = |other: &&Pack| {
        other.id() == "base" || other.id() == pack.id() || pack.manifest().depends_on(other.id())
    };
    let mut left = 0;
    for other in content.packs().iter().rev().filter(is_its_business) {
        if other.id() != pack.id() && !words.has_description_of(other.manifest()) {
            template.add_manifest(other.manifest());
            left += 1;
        }
        for entry in entries_of(content, other.id()) {
            let fields = words.untranslated(&entry);
            if !fields.is_empty() {
                template.add(&entry, &fields);
                left += 1;
            }
        }
    }

    let file = folder.join(&path);
    let storage = &context.platform().storage;
    let unwritable = |source| WriteError { file: file.clone(), source };
    storage.make_folder(&folder.join("content/languages")).map_err(unwritable)?;
    storage.write_whole(&file, template.finish().as_bytes())?;
    print(format_args!("Wrote {}, with {} left to translate.", file.display(), count(left, "line")))
}

/// Mistakes in translations, and words that cannot be drawn. With a language, also what `pack` leaves untranslated.
pub(super) fn word_problems(program: &Program, pack: &Pack, language: Option<&Language>) -> Vec<Problem> {
    let content = program.content();
    let mut problems = translation_mistakes(content);
    problems.extend(undrawable_words(program));
    let missing = |language: &Language| -> Vec<Problem> {
        let packs = translated_packs(content, pack.id(), language);
        packs.iter().flat_map(|pack| missing_translations(content, pack, language)).collect()
    };
    match language {
        Some(language) => problems.extend(missing(language)),
        None => {
            for language in languages_of(program, pack) {
                let lacking = missing(&language).len();
                if lacking > 0 {
                    let texts = count(lacking, "text");
                    log(format_args!(
                        "note: `{language}` is missing {texts}; `--language {language}` lists them"
                    ));
                }
            }
        }
    }
    problems
}

/// Those that a pack has translations for.
fn languages_of(program: &Program, pack: &Pack) -> BTreeSet<Language> {
    let own = format!("{}:", pack.id());
    let translations =
        program.content().engine_defs("base:translations").filter(|(id, _)| id.starts_with(&own));
    translations.filter_map(|(_, def)| def["language"].as_str()?.parse().ok()).collect()
}

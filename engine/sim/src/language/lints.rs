//! What `coinop check` says of translations. All are warnings, and none shows in play: a translation that has fallen
//! behind its game must still load.

use std::collections::BTreeSet;

use coinop_packs::{Content, PatchAction, Problem, excerpt, hint};
use serde_json::Value;

use super::{
    FORMS, Language, STRINGS, TRANSLATIONS, Words,
    entries::{TranslatedEntry, Translation, entries_of, is_translatable},
    markup, owner, placeholders,
};

/// Wrong targets, placeholders, tags and plural forms in every translation, and wrong placeholders in patches to strings.
pub fn translation_mistakes(content: &Content) -> Vec<Problem> {
    let mut problems = Vec::new();
    for translation in Translation::all(content) {
        for entry in translation.entries(content) {
            for (field, message) in mistakes_in(content, &translation, &entry) {
                let path = format!("{}.{field}", entry.path);
                problems.push(content.locate(TRANSLATIONS, translation.id, &path, message).into_warning());
            }
        }
    }
    for (id, _) in content.defs(STRINGS) {
        problems.extend(mistakes_in_patches(content, id));
    }
    problems
}

/// A pack, and the other loaded packs of which it translates anything into this language.
pub fn translated_packs(content: &Content, pack: &str, language: &Language) -> Vec<String> {
    let mut ids = BTreeSet::from([pack.to_owned()]);
    for translation in Translation::all(content) {
        if translation.pack.id() == pack && language.distance_to(&translation.language).is_some() {
            ids.extend(translation.entries(content).iter().map(|entry| owner(&entry.id).to_owned()));
        }
    }
    content.packs().iter().map(|pack| pack.id().to_owned()).filter(|id| ids.contains(id)).collect()
}

/// A warning for each of a pack's strings and names that has no translation, at the line of its own words.
pub fn missing_translations(content: &Content, pack: &str, language: &Language) -> Vec<Problem> {
    let words = Words::new(content, Some(language));
    let mut problems = Vec::new();
    for entry in entries_of(content, pack) {
        let untranslated = words.untranslated(&entry);
        let Some(field) = entry.fields_with_letters().find(|field| untranslated.contains(field)) else {
            continue;
        };
        let what = match entry.kind.split_once(':') {
            Some((_, kind)) if !entry.is_string() => format!("the `{field}` of `{kind}/{}`", entry.id),
            _ => format!("the string `{}`", entry.id),
        };
        let message = format!("{what} is missing from the `{language}` translation");
        problems.push(content.locate(entry.kind, entry.id, field, message).into_warning());
    }
    problems.extend(missing_description(content, &words, pack, language));
    problems
}

/// A name often stays as it is, so only the description counts.
fn missing_description(content: &Content, words: &Words, pack: &str, language: &Language) -> Option<Problem> {
    let pack = content.pack(pack)?;
    let manifest = pack.manifest();
    if words.has_description_of(manifest) {
        return None;
    }
    let file = pack.paths().find(|path| ["pack.yaml", "pack.yml"].contains(path))?;
    let line = pack.text(file)?.ok()?.lines().position(|line| line.contains("description:")).unwrap_or(0);
    let message = format!(
        "the `description` is missing from the `{language}` translation; it goes under `translations` in this manifest, \
         or under `packs` in another pack's translation"
    );
    Some(Problem::warning(pack.id(), file, line as u32 + 1, message))
}

/// Each with the field that it is in, or an empty one.
fn mistakes_in(
    content: &Content,
    translation: &Translation,
    entry: &TranslatedEntry,
) -> Vec<(String, String)> {
    let Some((kind, own)) = entry.target else {
        return wrong_target(content, translation, entry)
            .map(|message| (String::new(), message))
            .into_iter()
            .collect();
    };
    let Some(declared) = content.kind(kind) else { return Vec::new() };
    let mut mistakes = Vec::new();
    for (field, text) in entry.fields {
        let text = text.as_str().unwrap_or_default();
        let mistake = if !is_translatable(declared, field) {
            let others =
                declared.fields().map(|(name, _)| name).filter(|name| is_translatable(declared, name));
            let hint = hint(field, others);
            Some(format!(
                "`{}` of `{}` is not cosmetic text, so it is not translated{hint}",
                excerpt(field),
                entry.id
            ))
        } else if kind == STRINGS && !translation.is_outdated(content, kind, &entry.id, field) {
            mistake_in_form(&translation.language, &entry.id, own, field, text)
                .or_else(|| mistake_in_tags(content, &entry.id, own, field, text))
        } else {
            None
        };
        mistakes.extend(mistake.map(|message| (field.clone(), message)));
    }
    if kind == STRINGS {
        mistakes
            .extend(missing_forms(&translation.language, entry, own).map(|message| (String::new(), message)));
    }
    mistakes
}

/// None for what belongs to an optional pack that is not loaded.
fn wrong_target(content: &Content, translation: &Translation, entry: &TranslatedEntry) -> Option<String> {
    let pack = owner(&entry.id);
    if content.pack(pack).is_none() {
        if translation.pack.manifest().depends_on(pack) {
            return None;
        }
        return Some(format!(
            "no pack `{}` is loaded for `{}`; if that is right, list it under `optional` in pack.yaml",
            excerpt(pack),
            excerpt(&entry.id)
        ));
    }
    let Some(kind) = content.kind_name(translation.pack.id(), entry.written_kind) else {
        let written = excerpt(entry.path.split_once('.').map_or("", |(_, key)| key));
        return Some(format!("`{written}` names no kind; write `KIND/ID`, as in `shop_items/hat`"));
    };
    let ids = content.kinds_extending(kind).flat_map(|kind| content.defs(kind)).map(|(id, _)| id);
    let bare_kind = kind.split_once(':').map_or(kind, |(_, name)| name);
    Some(format!("there is no `{}` among the `{bare_kind}`{}", excerpt(&entry.id), hint(&entry.id, ids)))
}

fn mistake_in_form(language: &Language, id: &str, own: &Value, form: &str, text: &str) -> Option<String> {
    let forms = language.plural_forms();
    if form != "zero" && !forms.contains(&form) {
        return Some(format!(
            "`{language}` has no plural form `{form}`; its forms are {}",
            listed(&forms, "`", "`")
        ));
    }
    let own_forms = FORMS.iter().filter_map(|form| Some((*form, own[form].as_str()?)));
    if let Some(message) = unknown_placeholder(id, text, &allowed_placeholders(own_forms)) {
        return Some(message);
    }
    // A form for one number can say it in words. Russian's `one` is also for 21.
    let is_for_many = form == "text" || language.counts_of(form).iter().any(|count| *count > 2);
    let given = placeholders::names(text);
    let needed = placeholders::names(own["text"].as_str()?);
    let lacking = needed.iter().find(|name| is_for_many && !given.contains(name))?;
    Some(format!("the `{form}` of `{id}` lacks the placeholder `{{{}}}`", excerpt(lacking)))
}

fn mistake_in_tags(content: &Content, id: &str, own: &Value, form: &str, text: &str) -> Option<String> {
    if !markup::is_rich(content, id) {
        return None;
    }
    markup::mistake_in_translation(content, id, own[form].as_str().or(own["text"].as_str())?, text)
}

fn missing_forms(language: &Language, entry: &TranslatedEntry, own: &Value) -> Option<String> {
    let has_forms = entry.fields.keys().any(|form| form != "text" && form != "zero");
    if !has_forms && !own["one"].is_string() {
        return None;
    }
    let is_lacking = |form: &&str| !entry.fields.contains_key(*form) && !language.counts_of(form).is_empty();
    let lacking: Vec<&str> = language.plural_forms().into_iter().filter(is_lacking).collect();
    let example = language.counts_of(lacking.first()?)[0];
    Some(format!(
        "`{}` lacks the plural form {} of `{language}`, so a count of {example} gets its `text`",
        entry.id,
        listed(&lacking, "`", "`")
    ))
}

/// A patch may leave a placeholder out, but a new one would never be filled in.
fn mistakes_in_patches(content: &Content, id: &str) -> Vec<Problem> {
    let is_patched =
        |form: &&str| content.last_writer(STRINGS, id, form).is_some_and(|pack| pack != owner(id));
    if !FORMS.iter().any(is_patched) {
        return Vec::new();
    }
    let mut fields = content.explain(STRINGS, id).unwrap_or_default();
    fields.retain(|field| FORMS.contains(&field.path.as_str()));
    let steps =
        || fields.iter().flat_map(|field| field.steps.iter().map(move |step| (field.path.as_str(), step)));
    let defined = steps().filter(|(_, step)| step.action == PatchAction::Define);
    let allowed = allowed_placeholders(defined.filter_map(|(form, step)| Some((form, step.value.as_str()?))));
    let patches = steps().filter(|(_, step)| step.action == PatchAction::Set);
    patches
        .filter_map(|(_, step)| {
            let message = unknown_placeholder(id, step.value.as_str()?, &allowed)?;
            Some(Problem::warning(&step.pack, step.source.file(), step.source.line(), message))
        })
        .collect()
}

/// Those of a string's own forms. One that has plural forms is given a `count`, whether it shows it or not.
fn allowed_placeholders<'a>(forms: impl Iterator<Item = (&'a str, &'a str)>) -> BTreeSet<String> {
    let mut allowed = BTreeSet::new();
    for (form, text) in forms {
        allowed.extend(placeholders::names(text));
        if form != "text" {
            allowed.insert("count".to_owned());
        }
    }
    allowed
}

fn unknown_placeholder(id: &str, text: &str, allowed: &BTreeSet<String>) -> Option<String> {
    let unknown = placeholders::names(text).into_iter().find(|name| !allowed.contains(name))?;
    let allowed: Vec<&str> = allowed.iter().map(String::as_str).collect();
    let has = if allowed.is_empty() { "none".to_owned() } else { listed(&allowed, "`{", "}`") };
    Some(format!("`{{{}}}` is not a placeholder of `{id}`, which has {has}", excerpt(&unknown)))
}

fn listed(names: &[&str], before: &str, after: &str) -> String {
    names.iter().map(|name| format!("{before}{name}{after}")).collect::<Vec<_>>().join(", ")
}

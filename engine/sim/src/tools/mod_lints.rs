//! Warnings about a mod that loads, but does not fit what was there before it.

use std::collections::{BTreeMap, BTreeSet};

use coinop_packs::{Content, Explained, ExplainedStep, PatchAction, Problem};
use coinop_world::SpriteShape;

use crate::{Program, prepare};

const SPRITES: &str = "base:sprites";
const ACTIONS: &str = "base:actions";
/// Sizes and proportions that differ by less than this share look the same.
const TOLERANCE: f32 = 0.01;

/// It loads the game once more for each mod that replaces a picture, so it is for `coinop check` and not for play.
pub fn lint_mods(program: &Program) -> Vec<Problem> {
    let mut warnings = replaced_pictures(program);
    warnings.extend(buttons_bound_twice(program));
    warnings
}

/// A sprite whose `file` or `sheet` a mod was the last to patch.
struct Replacement<'a> {
    id: &'a str,
    step: ExplainedStep,
    /// The fields of the sprite that the same mod has patched.
    patched: BTreeSet<String>,
}

fn replaced_pictures(program: &Program) -> Vec<Problem> {
    let content = program.content();
    let mut by_mod = BTreeMap::<String, Vec<Replacement>>::new();
    for replacement in content.defs(SPRITES).filter_map(|(id, _)| replacement_of(content, id)) {
        by_mod.entry(replacement.step.pack.clone()).or_default().push(replacement);
    }
    let mut warnings = Vec::new();
    for (position, pack) in content.mods().iter().enumerate() {
        let Some(replacements) = by_mod.get(pack.id()) else { continue };
        let earlier_mods = &content.mods()[..position];
        let before = prepare(&content.packs()[0], content.game(), earlier_mods, &|_| Vec::new());
        let Some(before) = before.program else { continue };
        for replacement in replacements {
            let old = before.catalog().sprite_shape(replacement.id);
            let new = program.catalog().sprite_shape(replacement.id);
            let message = old.zip(new).and_then(|(old, new)| misfit(replacement, &old, &new));
            warnings.extend(message.map(|message| warning_at(&replacement.step, message)));
        }
    }
    warnings
}

fn replacement_of<'a>(content: &Content, id: &'a str) -> Option<Replacement<'a>> {
    let mut patches = Vec::new();
    for Explained { path, steps, .. } in content.explain(SPRITES, id)? {
        let field = path.split('.').next().unwrap_or_default();
        let is_patch =
            |step: &ExplainedStep| !matches!(step.action, PatchAction::Define | PatchAction::Default);
        patches.extend(steps.into_iter().filter(is_patch).map(|step| (field.to_owned(), step)));
    }
    let of_picture = patches.iter().filter(|(field, _)| field == "file" || field == "sheet");
    let (_, step) = of_picture.max_by_key(|(field, step)| (content.position(&step.pack), field == "file"))?;
    let patched = patches.iter().filter(|(_, other)| other.pack == step.pack).map(|(field, _)| field.clone());
    Some(Replacement { id, step: step.clone(), patched: patched.collect() })
}

/// A mod that sets `size` or `animations` as well has thought of those.
fn misfit(replacement: &Replacement, old: &SpriteShape, new: &SpriteShape) -> Option<String> {
    let Replacement { id, patched, .. } = replacement;
    if new.frames < old.frames || new.frames > old.frames && !patched.contains("animations") {
        return Some(format!(
            "the sheet of `{id}` had {} frames, and now has {}; give the new picture the same frames",
            old.frames, new.frames
        ));
    }
    if let Some(lost) = old.animations.iter().find(|name| !new.animations.contains(name)) {
        return Some(format!(
            "`{id}` no longer has the animation `{lost}`; give the new picture one of that name"
        ));
    }
    let differs = |old: f32, new: f32| (new - old).abs() > old * TOLERANCE;
    let proportion = |[width, height]: [f32; 2]| width / height;
    let looks_other = differs(old.drawn_size[0], new.drawn_size[0])
        || differs(old.drawn_size[1], new.drawn_size[1])
        || differs(proportion(old.frame_size), proportion(new.frame_size));
    if !looks_other || patched.contains("size") {
        return None;
    }
    let in_words = |[width, height]: [f32; 2]| format!("{width}x{height}");
    let part = if new.frames > 1 {
        format!("each of the {} frames in the sheet", new.frames)
    } else {
        "the picture".into()
    };
    Some(format!(
        "{part} of `{id}` was {} pixels, and is now {}; draw it at the same size, or set its `size` too",
        in_words(old.frame_size),
        in_words(new.frame_size)
    ))
}

/// One pack may give a button to two actions, since its author knows of both.
fn buttons_bound_twice(program: &Program) -> Vec<Problem> {
    let content = program.content();
    let mut by_button = BTreeMap::<&str, Vec<(&str, ExplainedStep)>>::new();
    for (action, buttons) in program.actions() {
        let fields = content.explain(ACTIONS, action).unwrap_or_default();
        let Some(field) = fields.iter().find(|field| field.path == "buttons") else { continue };
        for button in buttons {
            // The first, since a patch that sets the whole list repeats the buttons that it keeps.
            if let Some(step) = field.steps.iter().find(|step| binds(step, button)) {
                by_button.entry(button).or_default().push((action, step.clone()));
            }
        }
    }
    let mut warnings = Vec::new();
    for (button, mut bindings) in by_button {
        bindings.sort_by_key(|(_, step)| content.position(&step.pack));
        let (first_action, first) = &bindings[0];
        for (action, step) in &bindings {
            let is_mod = content.mods().iter().any(|pack| pack.id() == step.pack);
            if is_mod && step.pack != first.pack && action != first_action {
                let message = format!(
                    "`{button}` is already bound to `{first_action}` ({}:{}), so it would also do `{action}`; choose a free button, or `remove` it there with a patch",
                    first.pack, first.source
                );
                warnings.push(warning_at(step, message));
            }
        }
    }
    warnings
}

fn binds(step: &ExplainedStep, button: &str) -> bool {
    // `before` and `after` hold their list under the entry that they name.
    let list = step.value.as_object().and_then(|by_anchor| by_anchor.values().next()).unwrap_or(&step.value);
    step.action != PatchAction::Remove
        && list.as_array().is_some_and(|list| list.iter().any(|it| it == button))
}

fn warning_at(step: &ExplainedStep, message: String) -> Problem {
    Problem::warning(&step.pack, step.source.file(), step.source.line(), message)
}

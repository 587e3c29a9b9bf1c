//! What all of the runtime's widgets share: a theme, words and icons from the game's packs, and art of their own.

use std::{mem, sync::Arc};

use coinop_draw::{DrawList, Drawing, Fonts, ImageFile, Images};
use coinop_home::{Sentence, brief};
use coinop_sim::{Language, Program, Sound, Words, language::fill_in};
use coinop_ui::Theme;

use super::{
    WidgetTree,
    view::{ButtonStyle, Icon, button},
    with_quotes,
};

/// Room for a translation with a long path and a reason in it.
const MAX_CHARACTERS: usize = 1000;
/// The error screen needs words when no pack has any.
const ERROR_SCREEN_WORDS: &str = include_str!("../../../../content/strings/problems.yaml");

/// The look of the runtime's widgets. A `&str` called `id` here names one of base's `runtime_` strings.
pub struct Interface {
    program: Option<Arc<Program>>,
    words: Arc<Words>,
    theme: Arc<Theme>,
    /// The size of the game's logical screen.
    screen: [f32; 2],
    /// Made when a widget first needs them, since most frames have none.
    art: Option<(Images, Fonts)>,
    sounds: Vec<Sound>,
}

impl Interface {
    pub(crate) fn new() -> Self {
        Self {
            program: None,
            words: Arc::default(),
            theme: Arc::default(),
            screen: DrawList::default().size,
            art: None,
            sounds: Vec::new(),
        }
    }

    /// Takes the theme, the words and the art from these packs.
    pub(crate) fn use_program(&mut self, program: &Arc<Program>, language: Option<&Language>) {
        self.words = program.words(language);
        if self.program.as_ref().is_none_or(|present| !Arc::ptr_eq(present, program)) {
            self.program = Some(program.clone());
            self.theme = Arc::new(program.interface_theme());
            self.art = None;
        }
    }

    pub(crate) fn set_screen(&mut self, size: [f32; 2]) {
        self.screen = size;
    }

    pub(crate) fn screen(&self) -> [f32; 2] {
        self.screen
    }

    /// It is another `Arc` after each change of the packs.
    pub(crate) fn theme(&self) -> &Arc<Theme> {
        &self.theme
    }

    /// The packs' words in the player's language.
    pub(crate) fn words(&self) -> &Words {
        &self.words
    }

    pub(crate) fn text(&self, id: &str) -> String {
        self.text_with(id, &[])
    }

    /// With its placeholders filled in.
    pub(crate) fn text_with(&self, id: &str, values: &[(&str, &str)]) -> String {
        let full_id = format!("base:runtime_{id}");
        let text =
            self.program.as_ref().and_then(|program| self.words.text(program.content(), &full_id, values));
        let text = match (text, error_screen_words(id)) {
            (Some(text), Some(_)) if !text.trim().is_empty() => Some(text),
            (_, Some(own)) => Some(fill_in(own, values)),
            (text, None) => text,
        };
        brief(text.as_deref().unwrap_or(id), MAX_CHARACTERS)
    }

    /// For words that have a `{reason}`.
    pub(crate) fn text_with_reason(&self, id: &str, reason: &str) -> String {
        self.text_with(id, &[("reason", &self.reason(reason))])
    }

    /// A message of the engine's, in the player's language where there is a translation of it.
    pub(crate) fn reason(&self, message: &str) -> String {
        match &self.program {
            Some(program) => with_quotes(&self.words.reason(program.content(), message)),
            None => with_quotes(message),
        }
    }

    pub(crate) fn sentence(&self, sentence: &Sentence) -> String {
        let mut values = sentence.values();
        let reason = values.iter().find(|(name, _)| *name == "reason").map(|(_, reason)| self.reason(reason));
        if let Some(reason) = &reason {
            values.insert(0, ("reason", reason));
        }
        with_quotes(&self.text_with(sentence.id, &values))
    }

    /// A button whose id is that of its words.
    pub(crate) fn button<A: Clone + 'static>(
        &self,
        id: &str,
        style: ButtonStyle,
        action: A,
    ) -> WidgetTree<A> {
        button(&self.text(id), style, action).id(id)
    }

    /// One of base's icons. None if a mod has deleted it.
    pub(crate) fn icon(&mut self, name: &str) -> Option<Icon> {
        let program = self.program.clone()?;
        let sprite = program.content().def("base:sprites", &format!("base:icon_{name}"))?;
        let (images, _) = self.art();
        let image = images.id(sprite["file"].as_str()?)?;
        Some(Icon { image, size: images.size(image) })
    }

    /// A picture from elsewhere. `name` must be one that no other picture has.
    pub(crate) fn picture(&mut self, name: &str, picture: &ImageFile) -> Icon {
        let (images, _) = self.art();
        let image = images.id(name).unwrap_or_else(|| images.insert(name, picture.clone()));
        Icon { image, size: images.size(image) }
    }

    pub(crate) fn fonts(&mut self) -> &mut Fonts {
        &mut self.art().1
    }

    /// A list of these widgets, with the art that it names.
    pub(crate) fn drawing<'a>(&'a mut self, list: &'a DrawList) -> Drawing<'a> {
        let (images, fonts) = self.art();
        Drawing { list, images, fonts }
    }

    pub(crate) fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        self.sounds.extend(sounds);
    }

    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        mem::take(&mut self.sounds)
    }

    fn art(&mut self) -> &mut (Images, Fonts) {
        self.art.get_or_insert_with(|| match &self.program {
            Some(program) => (program.images().clone(), program.new_fonts()),
            None => Default::default(),
        })
    }
}

/// That file has one string on each line.
fn error_screen_words(id: &str) -> Option<&'static str> {
    let text_on = |line: &'static str| line.strip_prefix("  runtime_")?.strip_prefix(id)?.strip_prefix(": ");
    Some(ERROR_SCREEN_WORDS.lines().find_map(text_on)?.trim_matches('"'))
}

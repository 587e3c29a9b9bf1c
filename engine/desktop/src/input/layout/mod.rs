//! What the keys are marked with in the player's layout. winit tells that only of a key that is pressed, so the
//! system is asked about the rest.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{collections::HashMap, sync::Arc};

use coinop_runtime::KeyLabels;
use winit::{
    event::WindowEvent,
    keyboard::{
        Key,
        KeyCode::{self, *},
        PhysicalKey,
    },
    platform::{modifier_supplement::KeyEventExtModifierSupplement, scancode::PhysicalKeyExtScancode},
    window::Window as NativeWindow,
};

use super::names;

/// The keys that layouts differ in, each with its usual label. Digits stay digits, also where they need Shift.
#[rustfmt::skip]
const USUAL_LABELS: &[(KeyCode, char)] = &[
    (KeyA, 'A'), (KeyB, 'B'), (KeyC, 'C'), (KeyD, 'D'), (KeyE, 'E'), (KeyF, 'F'), (KeyG, 'G'), (KeyH, 'H'),
    (KeyI, 'I'), (KeyJ, 'J'), (KeyK, 'K'), (KeyL, 'L'), (KeyM, 'M'), (KeyN, 'N'), (KeyO, 'O'), (KeyP, 'P'),
    (KeyQ, 'Q'), (KeyR, 'R'), (KeyS, 'S'), (KeyT, 'T'), (KeyU, 'U'), (KeyV, 'V'), (KeyW, 'W'), (KeyX, 'X'),
    (KeyY, 'Y'), (KeyZ, 'Z'), (Minus, '-'), (Equal, '='), (BracketLeft, '['), (BracketRight, ']'),
    (Backslash, '\\'), (Semicolon, ';'), (Quote, '\''), (Backquote, '`'), (Comma, ','), (Period, '.'),
    (Slash, '/'), (IntlBackslash, '<'),
];
/// The last of the Latin letters, with their accents. Keyboards for other scripts also carry the US marks.
const LAST_LATIN: char = '\u{2ff}';

#[derive(Default)]
pub(crate) struct KeyboardLayout {
    /// What each key types without Shift.
    characters: HashMap<KeyCode, char>,
}

impl KeyboardLayout {
    /// Gives the labels whenever the layout may have changed. Call it on the main thread.
    pub(crate) fn follow(&mut self, window: &Arc<NativeWindow>, event: &WindowEvent) -> Option<KeyLabels> {
        match event {
            WindowEvent::Focused(true) => self.read(window),
            // Switching layouts has no event of its own, but the next key then types something new.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                let PhysicalKey::Code(key) = event.physical_key else { return None };
                let Key::Character(text) = event.key_without_modifiers() else { return None };
                let character = text.chars().next()?;
                let is_labelled = USUAL_LABELS.iter().any(|(labelled, _)| *labelled == key);
                if !is_labelled || self.characters.get(&key) == Some(&character) {
                    return None;
                }
                self.read(window);
                self.characters.insert(key, character);
            }
            _ => return None,
        }
        Some(self.labels())
    }

    fn read(&mut self, window: &Arc<NativeWindow>) {
        let with_scancode = |(key, _): &(KeyCode, char)| Some((*key, key.to_scancode()?));
        let (keys, scancodes): (Vec<_>, Vec<_>) = USUAL_LABELS.iter().filter_map(with_scancode).unzip();
        if let Some(characters) = system::characters(window, &scancodes) {
            let known =
                keys.into_iter().zip(characters).filter_map(|(key, character)| Some((key, character?)));
            self.characters = known.collect();
        }
    }

    fn labels(&self) -> KeyLabels {
        let unusual_label = |&(key, usual): &(KeyCode, char)| {
            let label = label(*self.characters.get(&key)?)?;
            (label != usual).then_some((names::key(key)?, label))
        };
        USUAL_LABELS.iter().filter_map(unusual_label).collect()
    }
}

/// None for a character that makes no label.
fn label(character: char) -> Option<char> {
    if character > LAST_LATIN || character.is_control() || character.is_whitespace() {
        return None;
    }
    // The capital of `ß` is two letters, that of `µ` is Greek, and that of `ı` would be a second `I`.
    let capital = character.to_uppercase().next()?;
    let is_plain_pair = capital.to_lowercase().eq([character]);
    Some(if is_plain_pair { capital } else { character })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels_of(characters: &[(KeyCode, char)]) -> Vec<(&'static str, char)> {
        let layout = KeyboardLayout { characters: characters.iter().copied().collect() };
        layout.labels().into_iter().collect()
    }

    #[test]
    fn only_a_key_that_differs_from_a_us_one_has_a_label() {
        let french = [(KeyW, 'z'), (KeyE, 'e'), (Semicolon, 'm'), (Quote, 'ù'), (Digit1, '&')];
        assert_eq!(labels_of(&french), [("quote", 'Ù'), ("semicolon", 'M'), ("w", 'Z')]);
    }

    #[test]
    fn a_letter_with_no_capital_of_its_own_stays_small() {
        assert_eq!(labels_of(&[(Minus, 'ß'), (KeyI, 'ı')]), [("i", 'ı'), ("minus", 'ß')]);
    }

    #[test]
    fn the_letters_of_another_script_keep_their_latin_labels() {
        assert_eq!(labels_of(&[(KeyW, 'ц'), (Slash, '.')]), [("slash", '.')]);
    }
}

//! The text in which notes are written: `C4 E4:2 . | C4+E4+G4 - x..x riff+5*2`.

use std::collections::BTreeMap;

use crate::limits::{MAX_CHORD_NOTES, MAX_NOTES, MAX_STEPS};

const LOUD: f32 = 1.4;
const SOFT: f32 = 0.5;
/// C0 to B9, as MIDI numbers.
const KEYS: std::ops::RangeInclusive<i32> = 12..=131;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Note {
    pub(crate) start: u32,
    pub(crate) steps: u32,
    /// A MIDI number; none for a drum hit, which leaves each layer at its own `note`.
    pub(crate) key: Option<i32>,
    pub(crate) level: f32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Pattern {
    pub(crate) steps: u32,
    pub(crate) notes: Vec<Note>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NotationError {
    #[error(
        "`{0}` is not a note; write a capital A to G, then # or b if needed, then the octave: C4, F#3, Bb5"
    )]
    NotANote(String),
    #[error(
        "`{0}` cannot name a pattern; start with a small letter, go on with letters, digits and _, and use more \
         than x and o"
    )]
    BadPatternName(String),
    #[error("bar line {index} comes {count} steps into a bar of {steps} steps")]
    MisplacedBarLine { index: usize, count: u32, steps: u32 },
    #[error("there are more than {MAX_NOTES} notes in all")]
    TooManyNotes,
    #[error("there are more than {MAX_STEPS} steps")]
    TooManySteps,
    #[error("there is nothing to play; write notes such as `C4 E4 G4`, or `.` for a rest")]
    Empty,
    #[error("the chord `{0}` has more than {MAX_CHORD_NOTES} notes")]
    ChordTooLarge(String),
    #[error("`{name}` is neither a note such as C4 nor one of the patterns: {known}")]
    UnknownPattern { name: String, known: String },
    #[error("`{word}` needs semitones, as in `{name}+5`")]
    BadShift { word: String, name: String },
    #[error("`{0}` goes outside the notes C0 to B9")]
    OutOfRange(String),
    #[error("in `{word}`, a whole number from 1 to {MAX_STEPS} must follow the `{mark}`")]
    BadCount { word: String, mark: char },
}

/// The MIDI number of a name such as `C4`, `F#3` or `Bb5`.
pub(crate) fn key(name: &str) -> Option<i32> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let degree = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'A')?))?;
    Some((char::from(octave).to_digit(10)? as i32 + 1) * 12 + degree + shift)
}

pub(crate) fn hertz(key: i32) -> f32 {
    440.0 * libm::exp2f((key - 69) as f32 / 12.0)
}

fn is_drumming(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|mark| "xXo.-".contains(mark))
}

/// Reads the lines of one definition, which share its named patterns and its allowance of notes.
#[derive(Default)]
pub(crate) struct Notation {
    /// Steps between bar lines, where there is a metre to check them against.
    bar: Option<u32>,
    patterns: BTreeMap<String, Pattern>,
    notes: usize,
}

impl Notation {
    pub(crate) fn with_bar(steps: u32) -> Self {
        Self { bar: Some(steps), ..Self::default() }
    }

    /// Reads named patterns. They cannot name each other, so there are no cycles. An error comes with the name.
    pub(crate) fn define<'a>(
        &mut self,
        texts: &'a BTreeMap<String, String>,
    ) -> Result<(), (&'a str, NotationError)> {
        let mut patterns = BTreeMap::new();
        for (name, text) in texts {
            let plain = name.starts_with(|first: char| first.is_ascii_lowercase())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            if !plain || is_drumming(name) {
                return Err((name, NotationError::BadPatternName(name.clone())));
            }
            patterns.insert(name.clone(), self.read(text).map_err(|error| (name.as_str(), error))?);
        }
        self.patterns = patterns;
        Ok(())
    }

    pub(crate) fn read(&mut self, text: &str) -> Result<Pattern, NotationError> {
        let mut line = Pattern::default();
        for (index, bar) in text.split('|').enumerate() {
            if let Some(steps) = self.bar.filter(|&steps| !line.steps.is_multiple_of(steps)) {
                let count = line.steps % steps;
                return Err(NotationError::MisplacedBarLine { index, count, steps });
            }
            for word in bar.split_whitespace() {
                let (word, times) = counted(word, '*')?;
                for _ in 0..times {
                    let before = line.notes.len();
                    self.word(word, &mut line)?;
                    self.notes += line.notes.len() - before;
                    if self.notes > MAX_NOTES {
                        return Err(NotationError::TooManyNotes);
                    }
                }
            }
        }
        if line.steps == 0 {
            return Err(NotationError::Empty);
        }
        Ok(line)
    }

    fn word(&self, word: &str, line: &mut Pattern) -> Result<(), NotationError> {
        let (body, steps) = counted(word, ':')?;
        if is_drumming(body) {
            return body.chars().try_for_each(|mark| match mark {
                '.' => line.advance(steps),
                '-' => line.hold(steps),
                'X' => line.strike(&[None], steps, LOUD),
                'o' => line.strike(&[None], steps, SOFT),
                _ => line.strike(&[None], steps, 1.0),
            });
        }
        if !self.patterns.is_empty() && word.starts_with(|first: char| first.is_ascii_lowercase()) {
            return self.pattern(word, line);
        }
        let (chord, level) = match (body.strip_suffix('!'), body.strip_suffix('?')) {
            (Some(chord), _) => (chord, LOUD),
            (_, Some(chord)) => (chord, SOFT),
            _ => (body, 1.0),
        };
        let keys: Vec<_> = chord.split('+').map(key).collect();
        if keys.contains(&None) {
            return Err(NotationError::NotANote(word.to_owned()));
        }
        if keys.len() > MAX_CHORD_NOTES {
            return Err(NotationError::ChordTooLarge(chord.to_owned()));
        }
        line.strike(&keys, steps, level)
    }

    fn pattern(&self, word: &str, line: &mut Pattern) -> Result<(), NotationError> {
        let (name, shift) = word.find(['+', '-']).map_or((word, "0"), |at| word.split_at(at));
        let Some(pattern) = self.patterns.get(name) else {
            let known = self.patterns.keys().cloned().collect::<Vec<_>>().join(", ");
            return Err(NotationError::UnknownPattern { name: name.to_owned(), known });
        };
        let shift: i8 = shift
            .parse()
            .map_err(|_| NotationError::BadShift { word: word.to_owned(), name: name.to_owned() })?;
        for note in &pattern.notes {
            let key = note.key.map(|key| key + i32::from(shift));
            if key.is_some_and(|key| !KEYS.contains(&key)) {
                return Err(NotationError::OutOfRange(word.to_owned()));
            }
            line.notes.push(Note { start: line.steps + note.start, key, ..*note });
        }
        line.advance(pattern.steps)
    }
}

/// Splits `C4:3` into `C4` and 3. Without the mark the count is 1.
fn counted(word: &str, mark: char) -> Result<(&str, u32), NotationError> {
    let Some((body, count)) = word.rsplit_once(mark) else { return Ok((word, 1)) };
    match count.parse() {
        Ok(count @ 1..=MAX_STEPS) => Ok((body, count)),
        _ => Err(NotationError::BadCount { word: word.to_owned(), mark }),
    }
}

impl Pattern {
    fn advance(&mut self, steps: u32) -> Result<(), NotationError> {
        self.steps += steps;
        if self.steps > MAX_STEPS { Err(NotationError::TooManySteps) } else { Ok(()) }
    }

    fn strike(&mut self, keys: &[Option<i32>], steps: u32, level: f32) -> Result<(), NotationError> {
        self.notes.extend(keys.iter().map(|&key| Note { start: self.steps, steps, key, level }));
        self.advance(steps)
    }

    fn hold(&mut self, steps: u32) -> Result<(), NotationError> {
        let now = self.steps;
        for note in self.notes.iter_mut().rev().take_while(|note| note.start + note.steps == now) {
            note.steps += steps;
        }
        self.advance(steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each note's start, steps and key, with 0 for a drum hit.
    fn notes(text: &str) -> Vec<(u32, u32, i32)> {
        let mut notation = Notation::with_bar(4);
        notation.define(&[("riff".into(), "C4 x".into())].into()).unwrap();
        let line = notation.read(text).unwrap();
        line.notes.iter().map(|note| (note.start, note.steps, note.key.unwrap_or(0))).collect()
    }

    #[test]
    fn names_give_midi_numbers() {
        assert_eq!(["C4", "A4", "F#3", "Bb5", "C0"].map(key), [60, 69, 54, 82, 12].map(Some));
        assert_eq!(["c4", "H4", "C", "C44", "é", ""].map(key), [None; 6]);
    }

    #[test]
    fn holds_lengthen_a_whole_chord_but_not_a_rest() {
        assert_eq!(notes("D4 C4+E4:2 - | . - G4"), [(0, 1, 62), (1, 3, 60), (1, 3, 64), (6, 1, 67)]);
    }

    #[test]
    fn drum_marks_need_no_spaces() {
        assert_eq!(notes("X.o-*2"), [(0, 1, 0), (2, 2, 0), (4, 1, 0), (6, 2, 0)]);
    }

    #[test]
    fn patterns_repeat_and_transpose() {
        assert_eq!(
            notes("riff-2 riff+5*2"),
            [(0, 1, 58), (1, 1, 0), (2, 1, 65), (3, 1, 0), (4, 1, 65), (5, 1, 0)]
        );
    }

    #[test]
    fn accents_set_the_level() {
        let line = Notation::default().read("C4! C4 C4?:2 Xxo").unwrap();
        let levels: Vec<f32> = line.notes.iter().map(|note| note.level).collect();
        assert_eq!(levels, [LOUD, 1.0, SOFT, LOUD, 1.0, SOFT]);
    }
}

//! Reads one line of the `coinop sim` language.

use std::path::PathBuf;

use coinop_packs::{DefName, EditReach, FieldEdit};
use coinop_sim::{BUTTONS, Date, Input, InputEvent, InputSource, NotADate, STICKS};

const MAX_WAIT_SECONDS: f64 = 86_400.0;
const MAX_COORDINATE: f64 = 1e9;
const MAX_PADS: u8 = 16;

const EDIT_USAGE: &str = "edit [--parent] [--aliases] KIND/ID FIELD VALUE";
const USAGES: [&str; 22] = [
    "wait SECONDS",
    "press BUTTON [X Y]",
    "release BUTTON [X Y]",
    "tap BUTTON [X Y]",
    "move X Y",
    "wheel DY",
    "axis NAME VALUE",
    "type TEXT",
    "blur",
    "unplug PAD",
    "plug PAD",
    "click TEXT",
    "drop FILE",
    "date YYYY-MM-DD",
    "reload",
    EDIT_USAGE,
    "undo",
    "rewind SECONDS",
    "scrub SECONDS",
    "redo",
    "screenshot FILE [WIDTH HEIGHT]",
    "look",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Wait(f64),
    Send(Vec<InputEvent>),
    Click(String),
    Drop(PathBuf),
    Date(Date),
    Reload,
    Edit(FieldEdit),
    Undo,
    Rewind(f64),
    Scrub(f64),
    Redo,
    Screenshot(PathBuf, Option<[u32; 2]>),
    Look,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadCommand {
    #[error("write it as `{0}`")]
    Usage(String),
    #[error("unknown {what} `{name}`; did you mean `{nearest}`?")]
    Unknown { what: &'static str, name: String, nearest: String },
    #[error("`{word}` is not a number from {least} to {most}")]
    NotANumber { word: String, least: f64, most: f64 },
    #[error("`{0}` is not a size in pixels")]
    NotASize(String),
    #[error("`{0}` is not a pad's number; they go from 1 to {MAX_PADS}")]
    NotAPad(String),
    #[error(
        "`{0}` is not on a pad, so it takes no number; a player's keys are those that the actions give them"
    )]
    NotOnAPad(String),
    #[error(transparent)]
    NotADate(#[from] NotADate),
}

impl Command {
    /// None for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, BadCommand> {
        let line = line.trim_start_matches('\u{feff}').trim_start().trim_end_matches(['\r', '\n']);
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let text;
        let arguments = match name {
            _ if name.is_empty() || name.starts_with('#') => return Ok(None),
            // Lua tests share the other commands, and must not be able to write to a pack.
            "edit" => return parse_edit(rest).map(|edit| Some(Self::Edit(edit))),
            "type" | "click" | "drop" | "screenshot" if !rest.is_empty() => {
                let (rest, size) = if name == "screenshot" { split_size(rest) } else { (rest, Vec::new()) };
                text = unquote(rest.trim())
                    .unwrap_or_else(|| if name == "type" { rest } else { rest.trim() }.into());
                [vec![&*text], size].concat()
            }
            _ => rest.split_whitespace().take_while(|word| !word.starts_with('#')).collect(),
        };
        Self::new(name, &arguments).map(Some)
    }

    pub(crate) fn new(name: &str, arguments: &[&str]) -> Result<Self, BadCommand> {
        let send = |input: Input| Self::Send(vec![input.into()]);
        Ok(match (name, arguments) {
            ("wait", [seconds]) => Self::Wait(number(seconds, 0.0, MAX_WAIT_SECONDS)?),
            ("press" | "release" | "tap", [button, place @ ..]) if matches!(place.len(), 0 | 2) => {
                let (source, button) = on_device("button", button, BUTTONS)?;
                let at = if let [x, y] = place { Some(point(x, y)?) } else { None };
                let press = InputEvent { source, input: Input::Press { button: button.clone(), at } };
                let release = InputEvent { source, input: Input::Release { button, at } };
                Self::Send(match name {
                    "press" => vec![press],
                    "release" => vec![release],
                    _ => vec![press, release],
                })
            }
            ("move", [x, y]) => send(Input::Move { at: point(x, y)? }),
            ("wheel", [dy]) => send(Input::Wheel { dy: number(dy, -MAX_COORDINATE, MAX_COORDINATE)? as f32 }),
            ("axis", [name, value]) => {
                let (source, name) = on_device("axis", name, STICKS)?;
                let input = Input::Axis { name, value: number(value, -1.0, 1.0)? as f32 };
                Self::Send(vec![InputEvent { source, input }])
            }
            ("unplug", [number]) => {
                Self::Send(vec![InputEvent { source: pad(number)?, input: Input::Unplug }])
            }
            ("plug", [number]) => Self::Send(vec![InputEvent { source: pad(number)?, input: Input::Plug }]),
            ("type", [text]) => send(Input::Text { text: text.to_string() }),
            ("blur", []) => send(Input::Blur),
            ("click", [text]) if !text.is_empty() => Self::Click(text.to_string()),
            ("drop", [file]) => Self::Drop(file.into()),
            ("date", [date]) => Self::Date(date.parse()?),
            ("reload", []) => Self::Reload,
            ("undo", []) => Self::Undo,
            ("rewind", [seconds]) => Self::Rewind(number(seconds, 0.0, MAX_COORDINATE)?),
            ("scrub", [seconds]) => Self::Scrub(number(seconds, -MAX_COORDINATE, MAX_COORDINATE)?),
            ("redo", []) => Self::Redo,
            ("screenshot", [file]) => Self::Screenshot(file.into(), None),
            ("screenshot", [file, width, height]) => {
                Self::Screenshot(file.into(), Some([side(width)?, side(height)?]))
            }
            ("look", []) => Self::Look,
            _ => {
                let names = USAGES.map(|usage| usage.split(' ').next().unwrap_or(usage));
                known("command", name, &names)?;
                let usage =
                    names.iter().zip(USAGES).find_map(|(other, usage)| (*other == name).then_some(usage));
                return Err(BadCommand::Usage(usage.unwrap_or(name).into()));
            }
        })
    }
}

fn known(what: &'static str, name: &str, names: &[&str]) -> Result<String, BadCommand> {
    if names.contains(&name) {
        return Ok(name.into());
    }
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    let nearest = names.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    Err(BadCommand::Unknown { what, name: name.into(), nearest: nearest.unwrap_or(&name).to_string() })
}

/// Reads a button or a stick, which may follow its pad's number as in `2:pad_south`.
fn on_device(what: &'static str, word: &str, names: &[&str]) -> Result<(InputSource, String), BadCommand> {
    let Some((number, name)) = word.split_once(':') else {
        return Ok((InputSource::of_button(word), known(what, word, names)?));
    };
    let name = known(what, name, names)?;
    match InputSource::of_button(&name) {
        InputSource::Pad(_) => Ok((pad(number)?, name)),
        _ => Err(BadCommand::NotOnAPad(name)),
    }
}

fn pad(word: &str) -> Result<InputSource, BadCommand> {
    match word.parse() {
        Ok(number @ 1..=MAX_PADS) => Ok(InputSource::Pad(number - 1)),
        _ => Err(BadCommand::NotAPad(word.into())),
    }
}

fn number(word: &str, least: f64, most: f64) -> Result<f64, BadCommand> {
    let number = word.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| BadCommand::NotANumber { word: word.into(), least, most })
}

fn point(x: &str, y: &str) -> Result<[f32; 2], BadCommand> {
    let coordinate = |word| number(word, -MAX_COORDINATE, MAX_COORDINATE).map(|number| number as f32);
    Ok([coordinate(x)?, coordinate(y)?])
}

fn side(word: &str) -> Result<u32, BadCommand> {
    word.parse().ok().filter(|&side| side > 0).ok_or_else(|| BadCommand::NotASize(word.into()))
}

/// Text in double quotes has JSON's escapes, unless they make no sense, as in a Windows path.
fn unquote(text: &str) -> Option<String> {
    let inside = text.strip_prefix('"')?.strip_suffix('"')?;
    Some(serde_json::from_str(text).unwrap_or_else(|_| inside.into()))
}

/// The value is all the rest of the line.
fn parse_edit(text: &str) -> Result<FieldEdit, BadCommand> {
    let usage = || BadCommand::Usage(EDIT_USAGE.into());
    let mut reach = EditReach::default();
    let mut rest = text;
    let def = loop {
        let word;
        (word, rest) = rest.trim_start().split_once(char::is_whitespace).ok_or_else(usage)?;
        match word {
            "--parent" => reach.parent = true,
            "--aliases" => reach.aliases = true,
            _ => break word,
        }
    };
    let (kind, id) = def.split_once('/').ok_or_else(usage)?;
    let (path, value) = rest.trim().split_once(char::is_whitespace).ok_or_else(usage)?;
    let def = DefName { kind: kind.into(), id: id.into() };
    Ok(FieldEdit { def, path: path.into(), value: value.trim().into(), reach })
}

/// Takes two numbers off the end of a file's name, which may have spaces.
fn split_size(text: &str) -> (&str, Vec<&str>) {
    fn last_number(text: &str) -> Option<(&str, &str)> {
        text.trim_end().rsplit_once(char::is_whitespace).filter(|(_, word)| word.parse::<f64>().is_ok())
    }
    let split = last_number(text).and_then(|(rest, height)| Some((last_number(rest)?, height)));
    split.map_or((text, Vec::new()), |((file, width), height)| (file, vec![width, height]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Command {
        Command::parse(line).unwrap().unwrap()
    }

    #[test]
    fn blank_lines_and_comments_are_skipped() {
        for line in ["", " \t\r", "# wait 1", "  #look"] {
            assert_eq!(Command::parse(line), Ok(None));
        }
        assert_eq!(parse("  wait  0.5 # half a second\r"), Command::Wait(0.5));
    }

    #[test]
    fn text_is_quoted_or_bare() {
        let typed = |text: &str| Command::Send(vec![Input::Text { text: text.into() }.into()]);
        assert_eq!(parse("type Zoë #1 "), typed("Zoë #1 "));
        assert_eq!(parse(r#"type " say \"hi\"""#), typed(" say \"hi\""));
        assert_eq!(parse("click  Play Again "), Command::Click("Play Again".into()));
        assert_eq!(parse("click \"Play Again\""), Command::Click("Play Again".into()));
        assert_eq!(parse("screenshot my shot.png"), Command::Screenshot("my shot.png".into(), None));
        assert_eq!(
            parse("screenshot \"a 1.png\" 64 32"),
            Command::Screenshot("a 1.png".into(), Some([64, 32]))
        );
    }

    #[test]
    fn a_tap_is_a_press_and_a_release() {
        let button = String::from("mouse_left");
        let at = Some([1.0, 2.5]);
        let events =
            vec![Input::Press { button: button.clone(), at }.into(), Input::Release { button, at }.into()];
        assert_eq!(parse("tap mouse_left 1 2.5"), Command::Send(events));
    }

    #[test]
    fn a_mistake_is_named_with_its_remedy() {
        for (line, remedy) in [
            ("tap spcae", "did you mean `space`"),
            ("tap Escape", "did you mean `escape`"),
            ("wiat 1", "did you mean `wait`"),
            ("axis pad_lft_x 1", "did you mean `pad_left_x`"),
            ("tap 2:pad_suoth", "did you mean `pad_south`"),
            ("tap 0:pad_south", "from 1 to 16"),
            ("unplug two", "not a pad's number"),
            ("press 2:space", "not on a pad"),
            ("tap a 1", "`tap BUTTON [X Y]`"),
            ("click", "`click TEXT`"),
            ("edit rules/main step", "KIND/ID FIELD VALUE`"),
            ("edit main step 1", "KIND/ID FIELD VALUE`"),
            ("edit --parnet rules/main step 1", "[--parent]"),
            ("date 2027-02-30", "is not a date"),
            ("wait -1", "from 0 to"),
            ("wait NaN", "from 0 to"),
            ("move inf 0", "not a number"),
            ("screenshot a.png 0 10", "not a size"),
        ] {
            let error = Command::parse(line).unwrap_err().to_string();
            assert!(error.contains(remedy), "{line}: {error}");
        }
    }
}

//! Shows a fatal error to a player who has started the program from an icon.
//!
//! A second process shows it. The one that failed may have no window left to open, and it still ends at once with its
//! status, so that a script whose output goes to a file never waits for a click.

use std::{
    env,
    process::{Command, ExitCode, Stdio},
};

use coinop_desktop::{has_display, show_message_box};

use crate::{streams, terminal};

/// With the title and the text after it, these are the second process's arguments.
const FLAG: &str = "--message-box";
/// So that the box fits on a small screen.
const MAX_CHARACTERS: usize = 1000;

/// `name` is that of the game or the program.
pub(crate) fn show_unless_read(name: &str, text: &str) {
    if streams::have_a_reader() || !has_display() {
        return;
    }
    let Ok(program) = env::current_exe() else { return };
    let mut command = Command::new(program);
    command.args([FLAG, &format!("{} cannot go on", shortened(name)), &as_a_sentence(shortened(text))]);
    // The message has gone to standard error too, which is all that can be done if this fails.
    let _ = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
}

/// In that second process, shows the box and gives the status.
pub(crate) fn show_if_asked() -> Option<ExitCode> {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let [flag, title, text] = &words[..] else { return None };
    if flag != FLAG {
        return None;
    }
    let shown = show_message_box(&title.to_string_lossy(), &text.to_string_lossy());
    Some(if shown.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn shortened(text: &str) -> String {
    let text = terminal::without_control_codes(text);
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// On a terminal it follows `error:`. A file's name at its start is left as it is.
fn as_a_sentence(mut text: String) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    if !first_word.is_empty() && first_word.bytes().all(|letter| letter.is_ascii_lowercase()) {
        text[..1].make_ascii_uppercase();
    }
    text
}

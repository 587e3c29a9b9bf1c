//! Text that comes from clients, on its way to a board or to the operator's terminal.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Whether it would turn round or break the text that follows it, or give a terminal an order.
pub(crate) fn is_disruptive(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// An error may quote what a client sent, as the message of a panic can, so it is escaped.
pub(crate) fn log_error(error: impl Display) {
    let _ = writeln!(io::stderr(), "error: {}", escape_for_terminal(&error.to_string()));
}

fn escape_for_terminal(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if is_disruptive(letter) {
            escaped.extend(letter.escape_default());
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_logged_error_is_one_line_that_gives_the_terminal_no_orders() {
        assert_eq!(escape_for_terminal("Zoë\u{1b}[2J\n\u{202e}'x'"), r"Zoë\u{1b}[2J\n\u{202e}'x'");
    }
}

//! Splits Lua into words, strings and single marks: just enough to tell code from strings and comments.

pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// In bytes.
    pub(super) start: usize,
    pub(super) line: u32,
}

pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let length = if let Some(comment) = rest.strip_prefix("--") {
            2 + long_bracket(comment).unwrap_or_else(|| comment.find('\n').unwrap_or(comment.len()))
        } else if matches!(first, '"' | '\'' | '`') {
            quoted(rest, first)
        } else if is_word(first) {
            rest.find(|c| !is_word(c)).unwrap_or(rest.len())
        } else {
            long_bracket(rest).unwrap_or(first.len_utf8())
        };
        let text = &rest[..length];
        if !first.is_whitespace() && !text.starts_with("--") {
            tokens.push(Token { text, start, line });
        }
        line += text.matches('\n').count() as u32;
        start += length;
    }
    tokens
}

/// The length of the `[==[ ... ]==]` that starts `text`, if one does.
fn long_bracket(text: &str) -> Option<usize> {
    let inner = text.strip_prefix('[')?;
    let level = inner.len() - inner.trim_start_matches('=').len();
    let body = inner[level..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    Some(body.find(&close).map_or(text.len(), |end| end + 2 * close.len()))
}

fn quoted(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let closes = |&(_, c): &(usize, char)| {
        let closes = c == quote && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    };
    text.char_indices().skip(1).find(closes).map_or(text.len(), |(at, _)| at + 1)
}

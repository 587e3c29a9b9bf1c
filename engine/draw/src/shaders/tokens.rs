//! Splits WGSL into words, numbers and signs, without its comments.

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// In bytes.
    pub(super) at: usize,
}

impl Token<'_> {
    pub(super) fn is_word(self) -> bool {
        self.text.starts_with(|first: char| is_in_word(first) && !first.is_ascii_digit())
    }
}

/// The error is where a comment starts that never ends.
pub(super) fn tokens(source: &str) -> Result<Vec<Token<'_>>, usize> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let length_while = |test: fn(char) -> bool| rest.find(|next| !test(next)).unwrap_or(rest.len());
        if rest.starts_with("//") {
            at += length_while(|next| !ends_line(next));
        } else if rest.starts_with("/*") {
            at += comment_length(rest).ok_or(at)?;
        } else if is_blank(first) {
            at += first.len_utf8();
        } else {
            let length = match first {
                '0'..='9' => length_while(|next| next.is_ascii_digit() || next == '.'),
                _ if is_in_word(first) => length_while(is_in_word),
                _ => 1,
            };
            tokens.push(Token { text: &rest[..length], at });
            at += length;
        }
    }
    Ok(tokens)
}

/// Comments nest.
fn comment_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut at = 0;
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
        if depth == 0 {
            return Some(at);
        }
    }
}

fn ends_line(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_blank(character: char) -> bool {
    ends_line(character) || matches!(character, ' ' | '\t' | '\u{200e}' | '\u{200f}')
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || !character.is_ascii() && !is_blank(character)
}

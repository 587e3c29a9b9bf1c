//! Turns a script's text into bytecode, with errors that name their cause.

#[cfg(test)]
mod same_bits;

use mlua::{Error, chunk::Compiler};

use super::lexer::{Token, tokens};

/// Luau assumes that these never change or that they are its own, unless it is told otherwise.
const CHANGING_GLOBALS: &[&str] =
    &["state", "save", "defs", "packs", "next", "pairs", "buffer", "vector", "integer", "typeof", "rawlen"];

/// Luau would call its own versions of these directly, though the sandbox replaces them or leaves them out.
#[rustfmt::skip]
const REPLACED_BUILTINS: &[&str] = &[
    "math.sin", "math.cos", "math.tan", "math.asin", "math.acos", "math.atan", "math.atan2",
    "math.sinh", "math.cosh", "math.tanh", "math.exp", "math.log", "math.log10", "math.pow", "math.lerp",
    "math.isnan", "math.isinf", "math.isfinite", "setmetatable", "tostring",
];

/// Luau's quick versions of these leave it to the processor what whole number NaN or a huge number becomes. Its
/// ordinary ones give what x86 does, so they are the only ones that other processors get.
#[rustfmt::skip]
const X86_BUILTINS: &[&str] = &[
    "bit32.arshift", "bit32.band", "bit32.bnot", "bit32.bor", "bit32.btest", "bit32.bxor", "bit32.byteswap",
    "bit32.countlz", "bit32.countrz", "bit32.extract", "bit32.lrotate", "bit32.lshift", "bit32.replace",
    "bit32.rrotate", "bit32.rshift", "math.ldexp", "string.byte", "string.char", "string.sub",
];

/// The global through which every `for ... in` passes.
pub(super) const LOOP_GUARD: &str = "__in_order";

pub(crate) struct SyntaxError {
    pub(crate) line: u32,
    pub(crate) message: String,
}

pub(crate) fn compile(source: &str) -> Result<Vec<u8>, SyntaxError> {
    compile_without(source, if cfg!(target_arch = "x86_64") { &[] } else { X86_BUILTINS })
}

fn compile_without(source: &str, builtins: &[&str]) -> Result<Vec<u8>, SyntaxError> {
    let compiler = Compiler::new()
        .set_optimization_level(2)
        // Keeps the names of locals, so that state hidden in one can be named.
        .set_debug_level(2)
        .set_mutable_globals(CHANGING_GLOBALS.iter().copied())
        .set_disabled_builtins(REPLACED_BUILTINS.iter().chain(builtins).copied());
    let tokens = tokens(source);
    compiler.compile(guard_loops(source, &tokens)).map_err(|error| {
        // The guards' brackets would only confuse a message.
        let error = compiler.compile(source).err().unwrap_or(error);
        let text = if let Error::SyntaxError { message, .. } = error { message } else { error.to_string() };
        let (line, message) = text.trim_start_matches(':').split_once(": ").unwrap_or(("1", &text));
        let line = line.parse().unwrap_or(1);
        SyntaxError { line, message: dialect_hint(&tokens, line).unwrap_or(message).to_owned() }
    })
}

/// Luau lets `for k, v in t do` walk a table in an order that differs between processes. So what follows each
/// `in` is wrapped in a call that puts `pairs` in its place. Lines keep their numbers.
fn guard_loops(source: &str, tokens: &[Token]) -> String {
    let mut insertions = Vec::new();
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.text == "in") {
        let header = &tokens[index + 1..];
        let Some(length) = header_length(header) else { continue };
        if !is_plain_ipairs(&header[..length]) {
            insertions.push((token.start + token.text.len(), format!(" {LOOP_GUARD}(")));
            insertions.push((header[length].start, ") ".to_owned()));
        }
    }
    insertions.sort();
    let mut guarded = String::with_capacity(source.len());
    let mut copied = 0;
    for (at, text) in insertions {
        guarded += &source[copied..at];
        guarded += &text;
        copied = at;
    }
    guarded + &source[copied..]
}

/// How many tokens come before the loop's own `do`.
fn header_length(tokens: &[Token]) -> Option<usize> {
    let mut blocks = 0;
    tokens.iter().position(|token| {
        match token.text {
            "do" if blocks == 0 => return true,
            "function" | "do" | "repeat" => blocks += 1,
            "if" if blocks > 0 => blocks += 1,
            "end" | "until" => blocks -= 1,
            _ => {}
        }
        false
    })
}

/// `ipairs(...)` and nothing more is ordered already, and Luau has a fast path for it.
fn is_plain_ipairs(header: &[Token]) -> bool {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        depth == 0
    };
    match header {
        [name, call @ ..] if name.text == "ipairs" => {
            call.iter().position(closes) == call.len().checked_sub(1)
        }
        _ => false,
    }
}

/// What to write instead, when the failing line holds something from another dialect of Lua.
fn dialect_hint(tokens: &[Token], line: u32) -> Option<&'static str> {
    let texts: Vec<&str> = tokens.iter().filter(|token| token.line == line).map(|token| token.text).collect();
    (0..texts.len()).find_map(|at| match texts[at..] {
        ["goto", ..] | [":", ":", _, ":", ":", ..] => {
            Some("there is no `goto` or label here; use `if`, `break` or a function with `return`")
        }
        ["<", "const" | "close", ">", ..] => Some("there is no `<const>` or `<close>` here; write a plain `local`"),
        ["&", "&", ..] | ["|", "|", ..] => Some("write `and` for `&&`, and `or` for `||`"),
        ["!", "=", ..] => Some("write `~=` for `!=`"),
        ["~", "=", ..] => None,
        ["&" | "|" | "~", ..] | ["<", "<", ..] | [">", ">", ..] => Some(
            "there are no bitwise operators here; use `bit32.band`, `bor`, `bxor`, `bnot`, `lshift` or `rshift`",
        ),
        ["\u{201c}" | "\u{201d}" | "\u{2018}" | "\u{2019}", ..] => Some("write straight quotes, not curly ones"),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guarded(source: &str) -> String {
        guard_loops(source, &tokens(source))
    }

    #[test]
    fn guards_every_loop_but_a_plain_ipairs() {
        assert_eq!(guarded("for k in t do end"), "for k in __in_order( t ) do end");
        assert_eq!(guarded("for k in ipairs(f(t)) do end"), "for k in ipairs(f(t)) do end");
        assert_eq!(
            guarded("for k in ipairs(t) and t do end"),
            "for k in __in_order( ipairs(t) and t ) do end"
        );
    }

    #[test]
    fn finds_the_end_of_a_header_that_holds_a_loop() {
        assert_eq!(
            guarded("for a in function() for b in t do end end do end"),
            "for a in __in_order( function() for b in __in_order( t ) do end end ) do end"
        );
    }

    #[test]
    fn leaves_strings_and_comments_alone() {
        let source = "x = 'in \\' do' .. [=[ in ]] do ]=] -- in t do\n--[[ in\ndo ]] y = \"in do\"";
        assert_eq!(guarded(source), source);
    }

    #[test]
    fn says_what_to_write_for_another_dialect() {
        for (source, line, hint) in [
            ("local a\ngoto done", 2, "`break`"),
            ("local a = 1 & 2", 1, "bit32.band"),
            ("\n\nlocal a <const> = 1", 3, "plain `local`"),
            ("for k in t do\nlocal = end", 2, "Expected identifier"),
        ] {
            let error = compile(source).err().unwrap();
            assert_eq!(error.line, line, "{source}");
            assert!(error.message.contains(hint), "{}", error.message);
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::tests::seeded())]
        #[test]
        fn no_text_panics(source in "(for|in|do|end|ipairs|function|--|[\\[\\]=()'\"`\\\\é \\n]){0,24}") {
            let lines = source.matches('\n').count();
            assert_eq!(guarded(&source).matches('\n').count(), lines);
            let _ = compile(&source);
        }
    }
}

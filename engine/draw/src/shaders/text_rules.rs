//! What a shader's text may not hold. These rules come before the compiler, which would write out a huge constant
//! in full, and follows a long expression by recursion.

use std::mem;

use super::{
    MAX_SHADER_ARRAY, MAX_SHADER_CHAIN,
    tokens::{Token, tokens},
};

/// Every name in the wrapper that authors may not use starts with this.
const OWN_PREFIX: &str = "coinop_";

/// The byte at which something is wrong, and what.
pub(super) type Refusal = (usize, String);

/// Gives the name of each function, with the byte where it starts.
pub(super) fn check(source: &str) -> Result<Vec<(&str, usize)>, Refusal> {
    let tokens = tokens(source).map_err(|at| (at, "this comment is never closed".to_owned()))?;
    check_brackets(&tokens)?;
    check_chains(&tokens)?;
    for (index, token) in tokens.iter().enumerate() {
        let later = &tokens[index + 1..];
        let refusal = match token.text {
            "@" => Some("a shader has no `@` attributes; write `fn shade(pixel: Pixel) -> vec4f`".into()),
            "alias" | "override" | "enable" | "requires" | "diagnostic" => {
                Some(format!("a shader cannot use `{}`", token.text))
            }
            "var" if text(later, 0) == "<" && !["private", "function"].contains(&text(later, 1)) => Some(
                "a shader has no bindings of its own; list `params` and `pictures` in its definition".into(),
            ),
            "array" => array_refusal(later, &tokens),
            "struct" => struct_refusal(later),
            name if name.starts_with(OWN_PREFIX) => Some(format!("no name may start with `{OWN_PREFIX}`")),
            _ => None,
        };
        if let Some(message) = refusal {
            return Err((token.at, message));
        }
    }
    let functions = tokens.windows(2).filter(|pair| pair[0].text == "fn");
    Ok(functions.map(|pair| (pair[1].text, pair[0].at)).collect())
}

fn text<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// The compiler would find one that is left open only in the wrapper, which follows the author's text.
fn check_brackets(tokens: &[Token]) -> Result<(), Refusal> {
    let mut open: Vec<Token> = Vec::new();
    for &token in tokens {
        match (token.text, open.last().map(|last| last.text)) {
            ("{" | "(" | "[", _) => open.push(token),
            ("}", Some("{")) | (")", Some("(")) | ("]", Some("[")) => {
                open.pop();
            }
            ("}", Some(_)) => break,
            ("}" | ")" | "]", _) => return Err((token.at, format!("this `{}` closes nothing", token.text))),
            _ => {}
        }
    }
    open.last().map_or(Ok(()), |last| Err((last.at, format!("this `{}` is never closed", last.text))))
}

/// The operators within one pair of round brackets.
#[derive(Clone, Copy, Default)]
struct Chain {
    /// Since the last comma, and the most between any two.
    present: usize,
    longest: usize,
    /// A comma between `<` and `>` may be part of a type, and then ends nothing.
    open_angles: usize,
}

fn check_chains(tokens: &[Token]) -> Result<(), Refusal> {
    let mut outer: Vec<Chain> = Vec::new();
    let mut chain = Chain::default();
    let mut branches = 0;
    for token in tokens {
        match token.text {
            "fn" => branches = 0,
            "if" | "switch" => branches += 1,
            ";" | "{" | "}" => chain = Chain::default(),
            "," if chain.open_angles == 0 => chain.present = 0,
            "(" => outer.push(mem::take(&mut chain)),
            ")" => {
                let inner = mem::replace(&mut chain, outer.pop().unwrap_or_default());
                chain.present += inner.longest + 1;
            }
            sign if "+-*/%&|^<>=!~.[".contains(sign) => chain.present += 1,
            _ => {}
        }
        match token.text {
            "<" => chain.open_angles += 1,
            ">" => chain.open_angles = chain.open_angles.saturating_sub(1),
            _ => {}
        }
        chain.longest = chain.longest.max(chain.present);
        if chain.longest + outer.len() > MAX_SHADER_CHAIN {
            let message =
                format!("a statement has at most {MAX_SHADER_CHAIN} operators; split it with `let`");
            return Err((token.at, message));
        }
        if branches > MAX_SHADER_CHAIN {
            return Err((
                token.at,
                format!("a function has at most {MAX_SHADER_CHAIN} `if`s and `switch`es"),
            ));
        }
    }
    Ok(())
}

fn is_number_or_vector(name: &str) -> bool {
    let is_vector =
        matches!(name.as_bytes(), [b'v', b'e', b'c', b'2'..=b'4'] | [b'v', b'e', b'c', b'2'..=b'4', _]);
    is_vector || ["f32", "i32", "u32", "bool"].contains(&name)
}

/// `later` follow the word `array`.
fn array_refusal(later: &[Token], all: &[Token]) -> Option<String> {
    let comma = if text(later, 2) == "<" { 5 } else { 2 };
    let end = if text(later, comma + 2) == "u" { comma + 3 } else { comma + 2 };
    let is_plain = text(later, 0) == "<"
        && is_number_or_vector(text(later, 1))
        && text(later, comma) == ","
        && text(later, end) == ">";
    if is_plain && is_short_length(text(later, comma + 1), all) {
        return None;
    }
    Some(format!(
        "an array holds at most {MAX_SHADER_ARRAY} numbers or vectors, and is written with its type and length, as in \
         `array<vec2f, 8>`"
    ))
}

/// It is a small number, or the name only of constants that are one.
fn is_short_length(length: &str, tokens: &[Token]) -> bool {
    let is_small = |digits: &str| digits.parse().is_ok_and(|count: usize| count <= MAX_SHADER_ARRAY);
    if is_small(length) {
        return true;
    }
    let mut values = Vec::new();
    for (index, pair) in tokens.windows(2).enumerate() {
        if pair[0].text == "const" && pair[1].text == length {
            let value = tokens[index..].iter().map(|token| token.text).skip_while(|text| *text != "=");
            values.push(value.skip(1).take_while(|text| *text != ";").take(3).collect::<Vec<_>>());
        }
    }
    !values.is_empty()
        && values.iter().all(|value| matches!(value[..], [digits] | [digits, "u" | "i"] if is_small(digits)))
}

/// `later` follow the word `struct`.
fn struct_refusal(later: &[Token]) -> Option<String> {
    if is_number_or_vector(text(later, 0)) {
        return Some(format!("`{}` is the name of one of WGSL's own types", text(later, 0)));
    }
    let body = later.split(|token| token.text == "}").next().unwrap_or_default();
    let types: Vec<Token> = body.windows(2).filter(|pair| pair[0].text == ":").map(|pair| pair[1]).collect();
    let is_flat = types.iter().all(|name| !name.is_word() || is_number_or_vector(name.text));
    (!is_flat || types.len() > MAX_SHADER_ARRAY)
        .then(|| format!("a `struct` holds at most {MAX_SHADER_ARRAY} numbers or vectors, and nothing else"))
}

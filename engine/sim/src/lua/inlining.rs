//! Finds the calls that the compiler has left off the stack.
//!
//! Luau copies a small local function's code into its callers, and keeps only the lines of that code. Compiling
//! without this would be slower, and would change how constants are rounded. So the way from the function that is on
//! the stack to the line that it is running is worked out from the script's text.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::lexer::{Token, tokens};

/// Luau's own limit on copies within copies.
const MAX_DEPTH: usize = 5;
/// Luau copies no function that is nearly this long.
const MAX_INLINED_TOKENS: usize = 400;
/// A call that could be on more lines than this is not worth naming.
const MAX_POSSIBLE_LINES: usize = 6;

/// An `if` after one of these is an expression, which has no `end`.
const BEFORE_EXPRESSION: [&str; 22] = [
    "=", "(", "[", "{", ",", "+", "-", "*", "/", "%", "^", "<", ">", "return", "and", "or", "not", "in",
    "if", "elseif", "while", "until",
];

/// A function's name is cut to this many characters.
const MAX_NAME_CHARS: usize = 80;

struct ScriptFunction {
    name: String,
    lines: RangeInclusive<u32>,
    first_token: usize,
    is_local: bool,
    is_short: bool,
}

/// Both functions are places in [`LocalCalls::functions`].
struct LocalCall {
    caller: usize,
    callee: usize,
    line: u32,
}

/// A script's functions, and where it calls the local ones.
pub(crate) struct LocalCalls {
    /// In the order in which they start. The first is the script itself.
    functions: Vec<ScriptFunction>,
    calls: Vec<LocalCall>,
}

impl LocalCalls {
    pub(crate) fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let script = ScriptFunction {
            name: "(top level)".into(),
            lines: 1..=u32::MAX,
            first_token: 0,
            is_local: false,
            is_short: false,
        };
        let mut functions = vec![script];
        let mut calls = Vec::new();
        let mut by_name = FxHashMap::default();
        // For each open block, the function that it is in, and whether it is that function's body.
        let mut blocks = vec![(0, false)];
        let mut open_expressions = 0;
        let mut follows_branch = false;
        for (index, token) in tokens.iter().enumerate() {
            let before = index.checked_sub(1).map_or("", |before| tokens[before].text);
            let current = blocks.last().map_or(0, |block| block.0);
            let is_expression = follows_branch || BEFORE_EXPRESSION.contains(&before);
            follows_branch = open_expressions > 0 && matches!(token.text, "then" | "else");
            match token.text {
                "function" => {
                    let name = local_name(&tokens, index);
                    by_name.extend(name.map(|name| (name, functions.len())));
                    blocks.push((functions.len(), true));
                    let lines = token.line..=u32::MAX;
                    functions.push(ScriptFunction {
                        name: written_name(&tokens, index),
                        lines,
                        first_token: index,
                        is_local: name.is_some(),
                        is_short: false,
                    });
                }
                "if" if is_expression => open_expressions += 1,
                "else" if open_expressions > 0 => open_expressions -= 1,
                "if" | "do" => blocks.push((current, false)),
                "end" => {
                    if let Some((_, true)) = blocks.pop() {
                        let function = &mut functions[current];
                        function.lines = *function.lines.start()..=token.line;
                        function.is_short = index - function.first_token <= MAX_INLINED_TOKENS;
                    }
                }
                name if is_call(&tokens, index) => {
                    calls.extend(by_name.get(name).map(|&callee| LocalCall {
                        caller: current,
                        callee,
                        line: token.line,
                    }));
                }
                _ => {}
            }
        }
        Self { functions, calls }
    }

    /// The calls by which the function that starts on `function_line` came to run `line`, from the innermost outwards.
    /// Each is its line, or the several lines that it could be on.
    pub(crate) fn inlined(&self, function_line: u32, line: u32) -> Vec<Vec<u32>> {
        let is_on_stack = |index: usize| *self.functions[index].lines.start() == function_line;
        let Some(mut callee) = self.inlined_at(function_line, line) else { return Vec::new() };
        let mut is_reached: Vec<bool> = (0..self.functions.len()).map(is_on_stack).collect();
        for _ in 0..MAX_DEPTH {
            for call in &self.calls {
                is_reached[call.callee] |= is_reached[call.caller] && self.functions[call.callee].is_short;
            }
        }
        let mut steps = Vec::new();
        while steps.len() < MAX_DEPTH {
            let leads_there =
                |call: &&LocalCall| call.callee == callee && call.caller != callee && is_reached[call.caller];
            let possible: Vec<&LocalCall> = self.calls.iter().filter(leads_there).collect();
            let mut lines: Vec<u32> = possible.iter().map(|call| call.line).collect();
            lines.dedup();
            if lines.is_empty() || lines.len() > MAX_POSSIBLE_LINES {
                break;
            }
            steps.push(lines);
            callee = possible[0].caller;
            if is_on_stack(callee) || possible.iter().any(|call| call.caller != callee) {
                break;
            }
        }
        steps
    }

    /// The name and the first line of the function that starts on `function_line`, and then of each inlined one by
    /// which it came to run `line`.
    pub(crate) fn functions_at(&self, function_line: u32, line: u32) -> impl Iterator<Item = (&str, u32)> {
        let mut inner_first = Vec::from_iter(self.inlined_at(function_line, line));
        for lines in self.inlined(function_line, line) {
            let caller = self.inlined_at(function_line, lines[0]);
            if lines.iter().all(|line| self.inlined_at(function_line, *line) == caller) {
                inner_first.extend(caller);
            }
        }
        inner_first
            .push(self.functions.iter().rposition(|it| *it.lines.start() == function_line).unwrap_or(0));
        let functions = inner_first.into_iter().rev().map(|index| &self.functions[index]);
        functions.map(|function| (function.name.as_str(), *function.lines.start()))
    }

    /// The local function that holds `line`, unless that is the one on the stack or lies round it.
    fn inlined_at(&self, function_line: u32, line: u32) -> Option<usize> {
        let innermost = self.functions.iter().rposition(|it| it.is_local && it.lines.contains(&line))?;
        (!self.functions[innermost].lines.contains(&function_line)).then_some(innermost)
    }
}

/// The `a.b` of `function a.b` or `a.b = function`, where `index` is that of the word `function`.
fn written_name(tokens: &[Token], index: usize) -> String {
    let mut parts = name_parts(tokens[index + 1..].iter());
    if let [before @ .., sign] = &tokens[..index]
        && parts.is_empty()
        && sign.text == "="
    {
        parts = name_parts(before.iter().rev());
        parts.reverse();
    }
    if parts.is_empty() {
        return "(anonymous)".into();
    }
    parts.into_iter().flat_map(str::chars).take(MAX_NAME_CHARS).collect()
}

/// The words at the start of `tokens` that are joined by dots or colons, with those marks.
fn name_parts<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> Vec<&'a str> {
    let belongs = |(place, token): &(usize, &Token)| match place % 2 {
        0 => token.text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_'),
        _ => matches!(token.text, "." | ":"),
    };
    tokens.enumerate().take_while(belongs).map(|(_, token)| token.text).collect()
}

/// The name in `local function name` or `local name = function`, where `index` is that of the word `function`.
fn local_name<'a>(tokens: &[Token<'a>], index: usize) -> Option<&'a str> {
    match &tokens[..index] {
        [.., local] if local.text == "local" => Some(tokens.get(index + 1)?.text),
        [.., local, name, sign] if local.text == "local" && sign.text == "=" => Some(name.text),
        _ => None,
    }
}

fn is_call(tokens: &[Token], index: usize) -> bool {
    let is_field_or_definition = match &tokens[..index] {
        [.., first, second] if first.text == "." && second.text == "." => false,
        [.., before] => matches!(before.text, "." | ":" | "function"),
        [] => false,
    };
    !is_field_or_definition
        && tokens.get(index + 1).is_some_and(|next| next.text.starts_with(['(', '{', '"', '\'']))
}

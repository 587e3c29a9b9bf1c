//! The line that declares a local or a module's field. Bytecode keeps their names, but not their lines.

/// `used_at` is the first line of a function that uses it.
pub(super) fn of_local(source: &str, name: &str, used_at: u32) -> u32 {
    let lines: Vec<(u32, &str)> = code(source).take(used_at as usize).collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let deepest = lines.last().map_or(0, |(_, line)| indent(line));
    let declares = |line: &str| {
        let mut names = line.split("local ").skip(1).filter_map(|rest| rest.split(['=', '(']).next());
        names.any(|names| has_word(names, name))
    };
    let backwards = || lines.iter().rev();
    // A local of the same name in an earlier function is further in than this function is.
    let found = backwards().find(|(_, line)| indent(line) <= deepest && declares(line));
    // It may be a parameter, or a loop's variable.
    let found = found.or_else(|| backwards().find(|(_, line)| has_word(line, name)));
    found.map_or(used_at, |(number, _)| *number)
}

/// The first line that assigns to it, or else that names it.
pub(super) fn of_field(source: &str, name: &str) -> u32 {
    let assigns = |line: &str| {
        let mut ends = words(line, name).map(|at| line[at + name.len()..].trim_start());
        !line.contains(&format!("local {name} "))
            && ends.any(|end| end.starts_with('=') && !end.starts_with("=="))
    };
    let found = code(source).find(|(_, line)| assigns(line));
    found.or_else(|| code(source).find(|(_, line)| has_word(line, name))).map_or(1, |(number, _)| number)
}

/// Each line with its number, and without its comment.
fn code(source: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(source.lines().map(|line| line.split("--").next().unwrap_or(line)))
}

fn has_word(text: &str, word: &str) -> bool {
    words(text, word).next().is_some()
}

/// Where a word stands on its own.
fn words<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let starts = text.match_indices(word).map(|(at, _)| at);
    starts.filter(move |at| {
        !text[..*at].ends_with(is_in_a_name) && !text[at + word.len()..].starts_with(is_in_a_name)
    })
}

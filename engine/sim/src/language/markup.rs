//! The tags in rich text. Words are parsed before any value is filled in, so no value can be taken for a tag.

use coinop_draw::{Color, MAX_TEXT_SPANS};
use coinop_packs::{Content, Problem, excerpt, hint};

use super::{FORMS, STRINGS, owner, placeholders};

/// Each may start a span, and the text may start with one more.
pub(crate) const MAX_TAGS: usize = MAX_TEXT_SPANS - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tag {
    Bold,
    Color,
    Font,
    Icon,
    Weight,
}

/// With how each is written.
const TAGS: [(Tag, &str, &str); 5] = [
    (Tag::Bold, "b", "[b]"),
    (Tag::Color, "color", "[color=gold]"),
    (Tag::Font, "font", "[font=pixel]"),
    (Tag::Icon, "icon", "[icon=coin]"),
    (Tag::Weight, "weight", "[weight=300]"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Piece<'a> {
    Words(&'a str),
    /// With what follows its `=`. An icon is never closed.
    Open(Tag, &'a str),
    /// Of the last tag that is still open.
    Close,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum MarkupError {
    #[error("`[{0}` has no `]`; write `[[` for a bracket")]
    Unfinished(String),
    #[error(
        "`[{0}]` is not a tag; the tags are `b`, `color`, `font`, `icon` and `weight`, and `[[` is a bracket"
    )]
    Unknown(String),
    #[error("`[{written}]` is written as in `{example}`")]
    Miswritten { written: String, example: &'static str },
    #[error("`[/{0}]` does not close the last tag that is open")]
    NotOpen(String),
    #[error("`[{0}]` is never closed; write `[/{0}]`")]
    NotClosed(&'static str),
    #[error("a weight is a number from 100 to 900, not `{0}`")]
    Weight(String),
    #[error("a text has at most {MAX_TAGS} tags")]
    TooManyTags,
}

pub(crate) fn parse(markup: &str) -> Result<Vec<Piece<'_>>, MarkupError> {
    let mut pieces = Vec::new();
    let mut open = Vec::new();
    let mut tags = 0;
    let mut rest = markup;
    while let Some((before, after)) = rest.split_once('[') {
        if let Some(after) = after.strip_prefix('[') {
            pieces.push(Piece::Words(&rest[..=before.len()]));
            rest = after;
            continue;
        }
        let written;
        (written, rest) = after.split_once(']').ok_or_else(|| MarkupError::Unfinished(excerpt(after)))?;
        pieces.extend([Piece::Words(before), tag(written, &mut open)?]);
        tags += 1;
        if tags > MAX_TAGS {
            return Err(MarkupError::TooManyTags);
        }
    }
    pieces.push(Piece::Words(rest));
    open.pop().map_or(Ok(pieces), |name| Err(MarkupError::NotClosed(name)))
}

/// `open` has the names of the tags that are open.
fn tag<'a>(written: &'a str, open: &mut Vec<&'static str>) -> Result<Piece<'a>, MarkupError> {
    if let Some(name) = written.strip_prefix('/') {
        let closed = open.pop_if(|last| *last == name);
        return closed.map(|_| Piece::Close).ok_or_else(|| MarkupError::NotOpen(excerpt(name)));
    }
    let (name, argument) = written.split_once('=').unwrap_or((written, ""));
    let Some(&(tag, name, example)) = TAGS.iter().find(|(_, known, _)| *known == name) else {
        return Err(MarkupError::Unknown(excerpt(written)));
    };
    if argument.is_empty() != (tag == Tag::Bold) {
        return Err(MarkupError::Miswritten { written: excerpt(written), example });
    }
    if tag != Tag::Icon {
        open.push(name);
    }
    Ok(Piece::Open(tag, argument))
}

pub(crate) fn weight(written: &str) -> Result<u16, MarkupError> {
    let weight = written.parse().ok().filter(|weight| (100..=900).contains(weight));
    weight.ok_or_else(|| MarkupError::Weight(excerpt(written)))
}

/// Markup that cannot be parsed stays as it is.
pub(crate) fn without_tags(markup: &str) -> String {
    let Ok(pieces) = parse(markup) else { return markup.to_owned() };
    pieces.iter().map(|piece| if let Piece::Words(words) = piece { *words } else { "" }).collect()
}

/// Whether one of the `strings` holds tags.
pub(crate) fn is_rich(content: &Content, id: &str) -> bool {
    content.engine_view(STRINGS, id).is_some_and(|def| def["rich"] == true)
}

/// A warning for each mistake in the packs' own rich strings.
pub(crate) fn markup_mistakes(content: &Content) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (id, def) in content.engine_defs(STRINGS).filter(|(_, def)| def["rich"] == true) {
        for form in FORMS {
            let message = def[form].as_str().and_then(|markup| mistake_in(content, id, markup));
            problems.extend(message.map(|message| content.locate(STRINGS, id, form, message).into_warning()));
        }
    }
    problems
}

/// What is wrong with the tags in a translation of a rich string, whose own words are `own`.
pub(super) fn mistake_in_translation(content: &Content, id: &str, own: &str, markup: &str) -> Option<String> {
    if let Some(message) = mistake_in(content, id, markup) {
        return Some(message);
    }
    // Emphasis may differ between languages, but an icon says something that the words do not.
    let pieces = parse(markup).ok()?;
    parse(own).ok()?.into_iter().find_map(|piece| match piece {
        Piece::Open(Tag::Icon, icon) if !pieces.contains(&piece) => {
            Some(format!("this translation of `{id}` lacks `[icon={}]`", excerpt(icon)))
        }
        _ => None,
    })
}

/// A bare name in a tag belongs to the string's pack, whoever has written the words.
fn mistake_in(content: &Content, id: &str, markup: &str) -> Option<String> {
    let mistake = match parse(markup) {
        Err(error) => error.to_string(),
        Ok(pieces) => pieces.into_iter().find_map(|piece| match piece {
            Piece::Open(tag, argument) if placeholders::names(argument).is_empty() => {
                wrong_argument(content, owner(id), tag, argument)
            }
            _ => None,
        })?,
    };
    Some(format!("`{id}` is shown as plain text, because {mistake}"))
}

fn wrong_argument(content: &Content, pack: &str, tag: Tag, argument: &str) -> Option<String> {
    let kind = match tag {
        Tag::Bold => return None,
        Tag::Weight => return weight(argument).err().map(|error| error.to_string()),
        Tag::Color if argument.starts_with('#') => {
            return argument.parse::<Color>().err().map(|it| it.to_string());
        }
        Tag::Color => "colors",
        Tag::Font => "fonts",
        Tag::Icon => "sprites",
    };
    let id = content.current_id(if argument.contains(':') {
        argument.into()
    } else {
        format!("{pack}:{argument}")
    });
    let full_kind = format!("base:{kind}");
    if content.def(&full_kind, &id).is_some() {
        return None;
    }
    let hint = hint(&id, content.defs(&full_kind).map(|(id, _)| id));
    Some(format!("`{}` is not among the `{kind}`{hint}", excerpt(&id)))
}

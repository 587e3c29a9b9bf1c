//! Turns markup and its values into text with spans, by finding the colours, fonts and icons that it names.

use std::convert::Infallible;

use coinop_draw::{Icon, MAX_TEXT_BYTES, TextSpan};
use serde::Serialize;

use super::{LookupError, Program};
use crate::{
    Words,
    language::{
        markup::{self, MarkupError, Piece, Tag},
        placeholders,
    },
    limits::MAX_NAME_BYTES,
    pack_index::PackIndex,
};

const BOLD: u16 = 800;

#[derive(Debug, Default, Serialize)]
pub(crate) struct RichText {
    pub(crate) text: String,
    pub(crate) spans: Vec<TextSpan>,
    /// Of what was read to make it, which may be far longer.
    #[serde(skip)]
    pub(crate) markup_bytes: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RichTextError {
    #[error("rich text has either an `id` or `markup`, and may have `values`")]
    Shape,
    #[error("the markup is over the limit of {MAX_TEXT_BYTES} bytes")]
    TooLong,
    #[error("a name in a tag is at most {MAX_NAME_BYTES} bytes long")]
    LongName,
    #[error(transparent)]
    Markup(#[from] MarkupError),
    #[error(transparent)]
    Lookup(#[from] LookupError),
}

/// The table by which a script asks for rich text.
pub(crate) struct RichSource<'a> {
    /// The pack whose file wrote it.
    pub(crate) pack: PackIndex,
    pub(crate) id: Option<&'a str>,
    pub(crate) markup: Option<&'a str>,
    pub(crate) value_of: &'a dyn Fn(&str) -> Option<String>,
}

impl RichSource<'_> {
    pub(crate) const FIELDS: [&'static str; 3] = ["id", "markup", "values"];

    /// A mistake in one of the `strings` is no error, since a translation or a cosmetic mod may have made it.
    pub(crate) fn read(&self, program: &Program, words: &Words) -> Result<RichText, RichTextError> {
        let id = match (self.id, self.markup) {
            (None, Some(markup)) if markup.len() > MAX_TEXT_BYTES => return Err(RichTextError::TooLong),
            (None, Some(markup)) => return self.styled(program, self.pack, markup),
            (Some(id), None) => program.resolve("strings", self.pack, id)?,
            _ => return Err(RichTextError::Shape),
        };
        let count = (self.value_of)("count").and_then(|count| count.parse().ok());
        let template = words.template(program.content(), &id, count).unwrap_or_default();
        let template = &template[..template.floor_char_boundary(MAX_TEXT_BYTES)];
        if !markup::is_rich(program.content(), &id) {
            return Ok(self.plain(template));
        }
        let owner = id.split_once(':').and_then(|(pack, _)| program.index(pack)).unwrap_or(self.pack);
        let plain =
            |_| RichText { markup_bytes: template.len(), ..self.plain(&markup::without_tags(template)) };
        Ok(self.styled(program, owner, template).unwrap_or_else(plain))
    }

    fn plain(&self, template: &str) -> RichText {
        let mut plain = RichText { markup_bytes: template.len(), ..RichText::default() };
        self.fill_in(template, &mut plain.text);
        plain
    }

    /// Bare names in the tags are those of `owner`.
    fn styled(&self, program: &Program, owner: PackIndex, markup: &str) -> Result<RichText, RichTextError> {
        let mut rich = RichText { markup_bytes: markup.len(), ..RichText::default() };
        let mut look = TextSpan::default();
        let mut outer_looks = Vec::new();
        for piece in markup::parse(markup)? {
            let start = rich.text.len();
            match piece {
                Piece::Words(words) => {
                    self.fill_in(words, &mut rich.text);
                    rich.end_span(start, &look);
                }
                Piece::Open(tag, argument) => {
                    let mut name = String::new();
                    self.fill_in(argument, &mut name);
                    let inner = within_tag(program, owner, look.clone(), tag, &name)?;
                    if tag == Tag::Icon {
                        rich.text.push(Icon::CHARACTER);
                        rich.end_span(start, &inner);
                    } else {
                        outer_looks.push(std::mem::replace(&mut look, inner));
                    }
                }
                Piece::Close => look = outer_looks.pop().unwrap_or_default(),
            }
        }
        Ok(rich)
    }

    /// It stops once the text is too long to be drawn.
    fn fill_in(&self, template: &str, text: &mut String) {
        let mut pieces =
            placeholders::pieces(template, |name| Ok::<_, Infallible>((self.value_of)(name))).flatten();
        while text.len() <= MAX_TEXT_BYTES
            && let Some(piece) = pieces.next()
        {
            *text += &piece;
        }
    }
}

impl RichText {
    /// Gives a look to the text from the byte `start` on.
    fn end_span(&mut self, start: usize, look: &TextSpan) {
        let end = self.text.len();
        if start == end || *look == TextSpan::default() {
            return;
        }
        match self.spans.last_mut() {
            Some(last)
                if last.range.end == start
                    && *last == (TextSpan { range: last.range.clone(), ..look.clone() }) =>
            {
                last.range.end = end;
            }
            _ => self.spans.push(TextSpan { range: start..end, ..look.clone() }),
        }
    }
}

fn within_tag(
    program: &Program,
    owner: PackIndex,
    mut look: TextSpan,
    tag: Tag,
    name: &str,
) -> Result<TextSpan, RichTextError> {
    if name.len() > MAX_NAME_BYTES {
        return Err(RichTextError::LongName);
    }
    match tag {
        Tag::Bold => look.weight = Some(BOLD),
        Tag::Weight => look.weight = Some(markup::weight(name)?),
        Tag::Color => look.color = Some(program.color(owner, name)?),
        Tag::Font => look.font = Some(program.resolve("fonts", owner, name)?.into()),
        Tag::Icon => {
            let sprite = program.catalog().sprite(&program.def_id(owner, name));
            let sprite = sprite.ok_or_else(|| program.missing("sprites", owner, name))?;
            let (image, cell, size) = program.catalog().sprite_look(sprite, 0);
            look.icon = Some(Icon { image, cell, size });
        }
    }
    Ok(look)
}

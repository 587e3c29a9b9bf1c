use super::*;
use crate::{Align, Cell, Color, ImageId, Rect, Text, TextSpan};

fn width(fonts: &mut Fonts, text: &str) -> f32 {
    fonts.measure(text, &TextStyle::default())[0]
}

#[test]
fn every_digit_is_as_wide_as_every_other() {
    let fonts = &mut Fonts::new();
    assert_eq!(width(fonts, "Score: 111"), width(fonts, "Score: 408"));
    assert!(width(fonts, "iii") < width(fonts, "mmm"));
}

#[test]
fn weight_and_spacing_widen_text() {
    let fonts = &mut Fonts::new();
    let plain = width(fonts, "Play");
    assert!(fonts.measure("Play", &TextStyle { weight: 900, ..TextStyle::default() })[0] > plain);
    let spaced = fonts.measure("Play", &TextStyle { spacing: 5.0, ..TextStyle::default() })[0];
    assert!((spaced - plain - 15.0).abs() < 0.01);
}

#[test]
fn text_wraps_within_its_width_but_not_at_its_own() {
    let fonts = &mut Fonts::new();
    let text = "one two three four";
    let wrapped = |wrap| TextStyle { wrap: Some(wrap), spacing: 1.0, ..TextStyle::default() };
    let whole = fonts.measure(text, &wrapped(1e6));
    assert_eq!(fonts.measure(text, &wrapped(whole[0])), whole);
    let [width, height] = fonts.measure(text, &wrapped(whole[0] - 1.0));
    assert!(width < whole[0] - 1.0);
    assert_eq!((whole[1], height), (30.0, 60.0));
    assert_eq!(fonts.measure("", &TextStyle::default()), [0.0, 30.0]);
}

#[test]
fn a_short_line_lines_up_with_the_longest() {
    let fonts = &mut Fonts::new();
    let spare = width(fonts, "mmmm") - width(fonts, "m");
    for (align, share) in [(Align::Left, 0.0), (Align::Center, 0.5), (Align::Right, 1.0)] {
        let layout = fonts.shape("m\nmmmm", &TextStyle { align, ..TextStyle::default() });
        assert!((layout.glyphs[0].position[0] - spare * share).abs() < 0.01);
    }
}

#[test]
fn carets_stand_between_characters_and_never_before_an_accent() {
    let fonts = &mut Fonts::new();
    let text = "é->e\u{301} ";
    let carets = fonts.carets(text, &TextStyle::default());
    assert_eq!(carets.iter().map(|caret| caret.0).collect::<Vec<_>>(), [0, 2, 3, 4, 7, 8]);
    assert!(carets.is_sorted_by(|a, b| a.1 < b.1));
    assert!((carets[5].1 - width(fonts, text)).abs() < 0.01);
    assert_eq!(fonts.carets("", &TextStyle::default()), [(0, 0.0)]);
    assert!(fonts.carets("אבג", &TextStyle::default()).is_sorted_by(|a, b| a.1 > b.1));
}

#[test]
fn a_character_that_the_face_lacks_comes_from_the_fallback() {
    let layout = Fonts::new().shape("a♞", &TextStyle::default());
    assert_ne!(layout.glyphs[0].id.font, layout.glyphs[1].id.font);
    assert_ne!(layout.glyphs[1].id.index, 0);
}

#[test]
fn chinese_japanese_and_korean_have_glyphs_at_every_weight() {
    let fonts = &mut Fonts::new();
    for weight in [100, 400, 500, 700, 900] {
        let layout =
            fonts.shape("Zoë 日本 한글 简體 かなカナー。", &TextStyle { weight, ..TextStyle::default() });
        assert!(layout.glyphs.iter().all(|glyph| glyph.id.index != 0), "{weight}");
    }
    assert_eq!(width(fonts, "日本"), 48.0);
}

#[test]
fn an_added_font_is_used_by_name_and_can_be_replaced() {
    let fonts = &mut Fonts::new();
    let style = TextStyle { font: Some("p:mono".into()), weight: 800, ..TextStyle::default() };
    let is_mono = |fonts: &mut Fonts| fonts.measure("iii", &style) == fonts.measure("mmm", &style);
    assert!(!is_mono(fonts));
    fonts.add("p:mono", &dejavu::sans_mono::regular().into()).unwrap();
    assert!(is_mono(fonts));
    assert!(fonts.add("p:mono", &dejavu::serif::regular()[..100].into()).is_err());
    assert!(is_mono(fonts));
    fonts.add("p:mono", &dejavu::serif::regular().into()).unwrap();
    assert!(!is_mono(fonts));
}

#[test]
fn odd_numbers_and_characters_give_finite_sizes() {
    let fonts = &mut Fonts::new();
    for odd in [f32::NAN, f32::INFINITY, -1e30, 1e30, 0.0] {
        let style = TextStyle { size: odd, spacing: odd, wrap: Some(odd), weight: 0, ..TextStyle::default() };
        for text in ["a b", "a\u{2029}א\u{1c}b\u{85}ב\0\r\n\t"] {
            assert!(fonts.measure(text, &style).iter().all(|side| side.is_finite() && *side >= 0.0));
            assert_eq!(fonts.carets(text, &style).last().unwrap().0, text.len());
        }
    }
}

#[test]
fn the_cache_is_bounded_and_keeps_what_is_in_use() {
    let fonts = &mut Fonts::new();
    let style = TextStyle::default();
    let kept = fonts.shape("kept", &style);
    let dropped = fonts.shape("dropped", &style);
    for count in 0..14 {
        fonts.shape(&format!("{count} {}", "abcdefg ".repeat(2000)), &style);
        assert!(Arc::ptr_eq(&kept, &fonts.shape("kept", &style)));
    }
    assert!(!Arc::ptr_eq(&dropped, &fonts.shape("dropped", &style)));
}

#[test]
fn an_outline_reaches_past_the_letter_and_a_space_has_no_image() {
    let fonts = &mut Fonts::new();
    let layout = fonts.shape("H ", &TextStyle::default());
    let style = GlyphStyle { size: 40.0, quarters: 0, outline: 0.0, hollow: false };
    let letter = fonts.rasterize(layout.glyphs[0].id, style).unwrap();
    let outline = fonts.rasterize(layout.glyphs[0].id, GlyphStyle { outline: 4.0, ..style }).unwrap();
    assert!(outline.bitmap.width >= letter.bitmap.width + 8 && outline.offset[1] <= letter.offset[1] - 4);
    assert_eq!(fonts.rasterize(layout.glyphs[1].id, style), None);
}

#[test]
fn a_frame_of_more_text_than_the_cache_usually_holds_is_laid_out_once() {
    let fonts = &mut Fonts::new();
    let style = TextStyle::default();
    let texts: Vec<String> = (0..16).map(|count| format!("{count} {}", "abcdefg ".repeat(2000))).collect();
    fonts.make_room(texts.iter().map(|text| Fonts::cached_bytes(text)).sum());
    let layouts: Vec<_> = texts.iter().map(|text| fonts.shape(text, &style)).collect();
    assert!(texts.iter().zip(&layouts).all(|(text, layout)| Arc::ptr_eq(layout, &fonts.shape(text, &style))));
}

#[test]
fn text_within_the_limits_is_laid_out_whole_and_other_text_is_refused() {
    let fonts = &mut Fonts::new();
    let longest = "x".repeat(MAX_TEXT_BYTES);
    assert_eq!(fonts.check_text(&longest), Ok(()));
    assert_eq!(fonts.shape(&longest, &TextStyle::default()).glyphs.len(), MAX_TEXT_BYTES);
    assert!(fonts.check_text(&(longest + "x")).unwrap_err().to_string().contains("the limit is 65536"));
    assert_eq!(fonts.check_text(&"1 ".repeat(13_000)), Ok(()));
    assert!(fonts.check_text(&"1 ".repeat(14_000)).unwrap_err().to_string().contains("limit of 0.5 s"));
    assert_eq!(fonts.measure("", &TextStyle { size: 8000.0, ..TextStyle::default() })[1], 10_000.0);
}

#[test]
fn a_font_may_be_as_large_as_the_limit() {
    let mut bytes = dejavu::sans_mono::regular().to_vec();
    bytes.resize(MAX_FONT_BYTES, 0);
    assert_eq!(Fonts::new().add("p:a", &bytes.as_slice().into()), Ok(()));
    bytes.push(0);
    assert!(Fonts::new().add("p:a", &bytes.into()).unwrap_err().to_string().contains("32 MiB"));
}

fn placed(text: &str, style: TextStyle) -> Text {
    let [position, anchor] = [[0.0; 2]; 2];
    Text {
        text: text.into(),
        style,
        position,
        anchor,
        color: Color::WHITE,
        outline_width: 0.0,
        outline: Color::BLACK,
    }
}

fn sprites(fonts: &mut Fonts, text: &Text) -> Vec<Rect> {
    let sprites = fonts.shape(&text.text, &text.style).sprites(text, 1.0).into_iter();
    let rect = |[x, y]: [f32; 2], [w, h]: [f32; 2]| Rect::new(x - w / 2.0, y - h / 2.0, w, h);
    sprites.map(|sprite| rect(sprite.center, sprite.size)).collect()
}

/// With an icon twice as wide as it is high for each `@`.
fn with_icons(text: &str, mut style: TextStyle) -> Text {
    let text = text.replace('@', "\u{fffc}");
    let icon = Some(Icon { image: ImageId(0), cell: Cell::WHOLE, size: [10.0, 5.0] });
    let span =
        |(at, found): (usize, &str)| TextSpan { range: at..at + found.len(), icon, ..TextSpan::default() };
    style.spans = text.match_indices(Icon::CHARACTER).map(span).collect();
    placed(&text, style)
}

/// Its letters are 4 by 6, and move the pen by 5. `A` before `V` moves it by 3.
fn with_pixel_font() -> (Fonts, TextStyle) {
    let glyph =
        BitmapGlyph { image: ImageId(0), origin: [0; 2], size: [4, 6], offset: [0.0, 1.0], advance: 5.0 };
    let font = BitmapFont {
        size: 8.0,
        line_height: 9.0,
        baseline: 7.0,
        glyphs: "AV->אב\u{e000}".chars().map(|character| (character, glyph)).collect(),
        kerning: [(('A', 'V'), -2.0)].into_iter().collect(),
    };
    let mut fonts = Fonts::new();
    fonts.add_bitmap("pixel", font.into());
    (fonts, TextStyle { font: Some("pixel".into()), size: 8.0, pixel: Some(1.0), ..TextStyle::default() })
}

#[test]
fn a_weight_covers_its_span_and_no_more_and_a_colour_moves_nothing() {
    let fonts = &mut Fonts::new();
    let spanned = |span| TextStyle { spans: vec![span], ..TextStyle::default() };
    let bold = spanned(TextSpan { range: 3..5, weight: Some(800), ..TextSpan::default() });
    let weights: Vec<u16> =
        fonts.shape("x\na1bc", &bold).glyphs.iter().map(|glyph| glyph.id.weight).collect();
    assert_eq!(weights, [500, 500, 800, 800, 500]);
    let bold = spanned(TextSpan { range: 0..2, weight: Some(800), ..TextSpan::default() });
    let weights: Vec<u16> = fonts.shape("Hi!", &bold).glyphs.iter().map(|glyph| glyph.id.weight).collect();
    assert_eq!(weights, [800, 800, 500]);
    let red = spanned(TextSpan { range: 1..2, color: Some(Color::BLACK), ..TextSpan::default() });
    assert_eq!(fonts.shape("AVA", &red), fonts.shape("AVA", &TextStyle::default()));
}

#[test]
fn an_icon_sits_on_its_line_and_wraps_and_changes_direction_with_it() {
    let fonts = &mut Fonts::new();
    let before = width(fonts, "mm");
    let [icon] = sprites(fonts, &with_icons("mm@", TextStyle::default()))[..] else { panic!() };
    assert!((icon.x - before).abs() < 0.01);
    assert_eq!([icon.y, icon.w, icon.h], [3.0, 48.0, 24.0]);
    let wrapped = with_icons("mm @", TextStyle { wrap: Some(before + 40.0), ..TextStyle::default() });
    assert_eq!(sprites(fonts, &wrapped), [Rect::new(0.0, 33.0, 48.0, 24.0)]);
    assert!(sprites(fonts, &with_icons("שלום @", TextStyle::default()))[0].x.abs() < 0.01);
}

#[test]
fn revealing_goes_by_grapheme_in_reading_order() {
    let shown = |text: &str, reveal: f32| {
        let text = placed(text, TextStyle { reveal, ..TextStyle::default() });
        text.text[..text.revealed_bytes()].to_owned()
    };
    let shares = [f32::NAN, -1.0, 0.32, 1.0 / 3.0, 2.0 / 3.0, 0.99, f32::INFINITY];
    let expected = ["", "", "", "e\u{301}", "e\u{301}🇫🇷", "e\u{301}🇫🇷", "e\u{301}🇫🇷!"];
    assert_eq!(shares.map(|share| shown("e\u{301}🇫🇷!", share)), expected);
    for letters in 0..70 {
        assert_eq!(shown(&"a".repeat(70), letters as f32 / 70.0).len(), letters);
    }
    let (fonts, style) = &mut with_pixel_font();
    let first = sprites(fonts, &placed("אב", TextStyle { reveal: 0.5, ..style.clone() }));
    assert_eq!(first, [Rect::new(5.0, 1.0, 4.0, 6.0)]);
}

#[test]
fn a_bitmap_font_has_its_own_advances_kerning_and_lines() {
    let (fonts, style) = &mut with_pixel_font();
    let lefts =
        |fonts: &mut Fonts, text: &Text| sprites(fonts, text).iter().map(|it| it.x).collect::<Vec<_>>();
    // The built-in font would make one arrow of the last two.
    assert_eq!(lefts(fonts, &placed("AVA ->", style.clone())), [0.0, 3.0, 8.0, 16.0, 21.0]);
    assert_eq!(fonts.measure("AV AV", &TextStyle { wrap: Some(15.0), ..style.clone() }), [8.0, 18.0]);
    let carets = fonts.carets("AV", style);
    assert_eq!(carets, [(0, 0.0), (1, 3.0), (2, 8.0)]);
    let centred = placed("AA\nA", TextStyle { align: Align::Center, ..style.clone() });
    assert_eq!(lefts(fonts, &Text { anchor: [0.25, 0.0], ..centred }), [-3.0, 2.0, 0.0]);
}

#[test]
fn a_bitmap_font_keeps_to_whole_pixels_only_in_pixel_art() {
    let (fonts, style) = &mut with_pixel_font();
    let mut measure = |size, pixel| fonts.measure("A", &TextStyle { size, pixel, ..style.clone() });
    assert_eq!(measure(1.0, Some(1.0)), [5.0, 9.0]);
    assert_eq!(measure(22.0, Some(1.0)), [15.0, 27.0]);
    assert_eq!(measure(22.0, Some(4.0)), [20.0, 36.0]);
    assert_eq!(measure(12.0, None), [7.5, 13.5]);
}

#[test]
fn what_a_bitmap_font_lacks_is_drawn_in_the_built_in_one_on_the_same_baseline() {
    let (fonts, style) = &mut with_pixel_font();
    let layout = fonts.shape("Az", style);
    assert_eq!(layout.glyphs.iter().map(|glyph| glyph.position).collect::<Vec<_>>(), [[5.0, 7.0]]);
    assert_eq!(fonts.missing_character("\u{e000}", ["pixel"]), None);
    assert_eq!(fonts.missing_character("\u{e000}\u{10fff0}", ["pixel"]), Some('\u{10fff0}'));
}

use super::*;
use crate::Align;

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

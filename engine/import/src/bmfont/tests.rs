use super::*;

const TEXT: &str = r#"info face="Two words" size=-8 bold=0 charset="" padding=0,0,0,0
common lineHeight=10 base=7 scaleW=32 scaleH=8 pages=1 packed=0
page id=0 file="my font.png"
chars count=2
char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0 chnl=15
char id=34   letter=""" x=1     y=2     width=3     height=4     xoffset=-1    yoffset=1     xadvance=5     page=0  chnl=15
kerning first=34  second=34  amount=-2
"#;

const XML: &str = r#"<?xml version="1.0"?>
<font><info face="Two words" size="8"/><common lineHeight="10" base='7'/>
  <pages><page id="0" file="my font.png" /></pages>
  <chars count="1">
    <char letter="<" id="34" x="1" y="2" width="3" height="4"
      xoffset="-1" yoffset="1" xadvance="5" page="0"/>
  </chars>
  <kernings><kerning first="34" second="34" amount="-2"/></kernings>
</font>"#;

fn binary() -> Vec<u8> {
    let words = |words: &[i16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let blocks = [
        words(&[-8, 0, 0, 0, 0, 0, 0, 0]),
        words(&[10, 7, 32, 8, 1, 0, 0, 0]),
        b"my font.png\0".to_vec(),
        words(&[34, 0, 1, 2, 3, 4, -1, 1, 5, 15 << 8]),
        words(&[34, 0, 34, 0, -2]),
    ];
    let mut file = b"BMF\x03".to_vec();
    for (kind, block) in (1..).zip(blocks) {
        file.extend([&[kind], &(block.len() as u32).to_le_bytes()[..], &block].concat());
    }
    file
}

fn read(bytes: &[u8]) -> Result<BmFont, ImportError> {
    BmFont::read("a.fnt", bytes, || Ok(String::from_utf8_lossy(bytes).into()))
}

#[test]
fn the_three_forms_give_the_same_font() {
    for (bytes, page_line, line) in [(TEXT.as_bytes(), 3, 6), (XML.as_bytes(), 3, 5), (&binary(), 1, 1)] {
        let letter = FontLetter {
            character: '"',
            page: 0,
            origin: [1, 2],
            size: [3, 4],
            offset: [-1.0, 1.0],
            advance: 5.0,
            line,
        };
        let font = BmFont {
            size: 8.0,
            line_height: 10.0,
            base: 7.0,
            pages: vec![FontPage { id: 0, file: "my font.png".into(), line: page_line }],
            letters: vec![letter],
            kerning: vec![(('"', '"'), -2.0)],
        };
        assert_eq!(read(bytes), Ok(font));
    }
}

#[test]
fn a_mistake_has_its_line() {
    for (from, to, message) in [
        ("xadvance=5", "xadvance=wide", "a.fnt:6: `xadvance` must be a number, not `wide`"),
        ("width=3", "width=1e9", "a.fnt:6: `width` is over the limit"),
        ("y=2", "", "a.fnt:6: this `char` has no `y`"),
        ("page id=0", "page id=1", "a.fnt:6: there is no `page` with the id 0"),
        ("packed=0", "packed=1", "a.fnt:2: this font has its letters packed"),
        ("common", "rare", "a.fnt:1: this is not a BMFont file"),
    ] {
        let error = read(TEXT.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_read_or_refused() {
    for whole in [TEXT.as_bytes(), XML.as_bytes(), &binary()] {
        let read_whole = (0..=whole.len()).filter(|end| read(&whole[..*end]).is_ok()).count();
        assert!((1..whole.len() / 2).contains(&read_whole));
    }
}

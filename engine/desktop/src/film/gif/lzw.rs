//! GIF's compression, with some freedom: where another index would look nearly the same and carries a known string on,
//! it is taken instead. The `gif` crate's encoder can only compress exactly what it is given.

/// Of an index.
const INDEX_BITS: u8 = 8;
/// A code has at most 12 bits.
const CODES: usize = 1 << 12;
const CLEAR: u16 = 1 << INDEX_BITS;
const END: u16 = CLEAR + 1;

/// The pixels to compress, by their place in the frame.
pub(super) trait Pixels {
    fn count(&self) -> usize;

    /// The index to use where there is no string to carry on.
    fn first_choice(&self, place: usize) -> u8;

    /// How badly an index would look there, or None if it must not be used.
    fn error(&self, place: usize, index: u8) -> Option<f32>;
}

pub(super) struct Compressed {
    /// As `gif::Encoder::write_lzw_pre_encoded_frame` takes it.
    pub(super) data: Vec<u8>,
    /// What a decoder gets from that.
    pub(super) indices: Vec<u8>,
}

pub(super) fn compress(pixels: &impl Pixels) -> Compressed {
    let mut strings = Strings::new();
    let mut out = CodeWriter { data: vec![INDEX_BITS], pending: 0, pending_bits: 0 };
    let mut indices = Vec::with_capacity(pixels.count());
    out.write(CLEAR, strings.code_bits());
    while indices.len() < pixels.count() {
        let first = pixels.first_choice(indices.len());
        let alone = Match { code: first.into(), end: indices.len() + 1, error: 0.0 };
        let Match { code, end, .. } = strings.longest(alone, pixels);
        indices.resize(end, first);
        strings.spell(code, &mut indices);
        out.write(code, strings.code_bits());
        if strings.is_full() {
            out.write(CLEAR, strings.code_bits());
            strings.clear();
        } else {
            // After the last string the decoder still counts one more, which may widen the code for the end.
            let next = if indices.len() < pixels.count() { pixels.first_choice(indices.len()) } else { 0 };
            strings.add(code, next);
        }
    }
    out.write(END, strings.code_bits());
    Compressed { data: out.finish(), indices }
}

/// The strings that have a code.
struct Strings {
    /// For each code, the codes of the strings that are one index longer.
    longer: Vec<Vec<u16>>,
    /// For each code after [`END`], the code of the string that is one index shorter, and that index.
    parts: Vec<(u16, u8)>,
    last_code: u16,
}

/// A string that will do for some pixels.
#[derive(Clone, Copy)]
struct Match {
    code: u16,
    /// The place after its last pixel.
    end: usize,
    error: f32,
}

impl Strings {
    fn new() -> Self {
        Self { longer: vec![Vec::new(); CODES], parts: vec![(0, 0); CODES], last_code: END }
    }

    fn clear(&mut self) {
        for codes in &mut self.longer {
            codes.clear();
        }
        self.last_code = END;
    }

    fn code_bits(&self) -> u32 {
        self.last_code.ilog2() + 1
    }

    fn is_full(&self) -> bool {
        usize::from(self.last_code) + 1 == CODES
    }

    fn add(&mut self, code: u16, index: u8) {
        self.last_code += 1;
        self.longer[usize::from(code)].push(self.last_code);
        self.parts[usize::from(self.last_code)] = (code, index);
    }

    /// The longest string that begins with this one and will do; of several, the one that looks best.
    fn longest(&self, start: Match, pixels: &impl Pixels) -> Match {
        let mut best = start;
        if start.end == pixels.count() {
            return best;
        }
        for &code in &self.longer[usize::from(start.code)] {
            let Some(error) = pixels.error(start.end, self.parts[usize::from(code)].1) else { continue };
            let found = self.longest(Match { code, end: start.end + 1, error: start.error + error }, pixels);
            if found.end > best.end || found.end == best.end && found.error < best.error {
                best = found;
            }
        }
        best
    }

    /// Writes all of a string but its first index over the end of `indices`.
    fn spell(&self, mut code: u16, indices: &mut [u8]) {
        for index in indices.iter_mut().rev() {
            if code < CLEAR {
                return;
            }
            (code, *index) = self.parts[usize::from(code)];
        }
    }
}

/// Packs codes into bytes, the lowest bit first.
struct CodeWriter {
    data: Vec<u8>,
    pending: u32,
    pending_bits: u32,
}

impl CodeWriter {
    fn write(&mut self, code: u16, bits: u32) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += bits;
        while self.pending_bits >= u8::BITS {
            self.data.push(self.pending as u8);
            self.pending >>= u8::BITS;
            self.pending_bits -= u8::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        if self.pending_bits > 0 {
            self.data.push(self.pending as u8);
        }
        self.data
    }
}

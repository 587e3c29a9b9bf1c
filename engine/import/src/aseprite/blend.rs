//! Aseprite's blend modes, on straight RGBA. They round as it does, so that a frame has the same bytes as its export.

pub(super) type Rgba = [u8; 4];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
}

impl BlendMode {
    /// By its number in a file.
    pub(super) fn numbered(number: u16) -> Option<Self> {
        use BlendMode::*;
        #[rustfmt::skip]
        let all = [
            Normal, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight, SoftLight, Difference,
            Exclusion, Hue, Saturation, Color, Luminosity, Addition, Subtract, Divide,
        ];
        all.get(usize::from(number)).copied()
    }

    #[inline]
    pub(super) fn blend(self, back: Rgba, source: Rgba, opacity: u8) -> Rgba {
        let plain = over(back, source, opacity);
        if self == Self::Normal || back[3] == 0 || source[3] == 0 {
            return plain;
        }
        // The mode counts for as much as there is behind to blend with.
        let [r, g, b] = self.mix(back, source);
        let blended = over(back, [r, g, b, source[3]], opacity);
        let behind = i32::from(back[3]);
        let covered = times(behind, times(source[3].into(), opacity.into()));
        towards(towards(plain, blended, behind), blended, covered)
    }

    fn mix(self, back: Rgba, source: Rgba) -> [u8; 3] {
        let shares = |color: Rgba| [0, 1, 2].map(|part| f64::from(color[part]) / 255.0);
        let b = shares(back);
        let s = shares(source);
        let mixed = match self {
            Self::Hue => with_luminosity(with_saturation(s, saturation(b)), luminosity(b)),
            Self::Saturation => with_luminosity(with_saturation(b, saturation(s)), luminosity(b)),
            Self::Color => with_luminosity(s, luminosity(b)),
            Self::Luminosity => with_luminosity(b, luminosity(s)),
            _ => return [0, 1, 2].map(|part| self.mix_channel(back[part].into(), source[part].into()) as u8),
        };
        mixed.map(|share| (share * 255.0) as u8)
    }

    fn mix_channel(self, b: i32, s: i32) -> i32 {
        let screen = |b, s| b + s - times(b, s);
        let hard_light = |b, s| if s < 128 { times(b, s * 2) } else { screen(b, s * 2 - 255) };
        let divide = |a, b| match a {
            0 => 0,
            _ if a >= b => 255,
            _ => (a * 255 + b / 2) / b,
        };
        match self {
            Self::Multiply => times(b, s),
            Self::Screen => screen(b, s),
            Self::Overlay => hard_light(s, b),
            Self::Darken => b.min(s),
            Self::Lighten => b.max(s),
            Self::ColorDodge => divide(b, 255 - s),
            Self::ColorBurn => 255 - divide(255 - b, s),
            Self::HardLight => hard_light(b, s),
            Self::SoftLight => (soft_light(f64::from(b) / 255.0, f64::from(s) / 255.0) * 255.0 + 0.5) as i32,
            Self::Difference => (b - s).abs(),
            Self::Exclusion => b + s - 2 * times(b, s),
            Self::Addition => (b + s).min(255),
            Self::Subtract => (b - s).max(0),
            Self::Divide => divide(b, s),
            Self::Normal | Self::Hue | Self::Saturation | Self::Color | Self::Luminosity => s,
        }
    }
}

/// The product of two fractions of 255.
#[inline]
pub(super) fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    ((product >> 8) + product) >> 8
}

#[inline]
fn over(back: Rgba, source: Rgba, opacity: u8) -> Rgba {
    let cover = times(source[3].into(), opacity.into());
    if back[3] == 0 || cover == 255 {
        return [source[0], source[1], source[2], cover as u8];
    }
    let alpha = cover + i32::from(back[3]) - times(back[3].into(), cover);
    let part =
        |i: usize| (i32::from(back[i]) + (i32::from(source[i]) - i32::from(back[i])) * cover / alpha) as u8;
    [part(0), part(1), part(2), alpha as u8]
}

/// `share` is of 255.
fn towards(from: Rgba, to: Rgba, share: i32) -> Rgba {
    [0, 1, 2, 3].map(|i| (i32::from(from[i]) + times(i32::from(to[i]) - i32::from(from[i]), share)) as u8)
}

fn soft_light(b: f64, s: f64) -> f64 {
    if s <= 0.5 {
        return b - (1.0 - 2.0 * s) * b * (1.0 - b);
    }
    let lit = if b <= 0.25 { ((16.0 * b - 12.0) * b + 4.0) * b } else { b.sqrt() };
    b + (2.0 * s - 1.0) * (lit - b)
}

fn luminosity([r, g, b]: [f64; 3]) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn extremes([r, g, b]: [f64; 3]) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn saturation(color: [f64; 3]) -> f64 {
    let (least, most) = extremes(color);
    most - least
}

/// Aseprite picks the least, middle and greatest channel each by itself. Where two are equal it may pick one twice, and
/// then the other keeps its value.
fn with_saturation(mut color: [f64; 3], wanted: f64) -> [f64; 3] {
    let lesser = |a: usize, b: usize| if color[a] < color[b] { a } else { b };
    let greater = |a: usize, b: usize| if color[a] > color[b] { a } else { b };
    let least = lesser(0, lesser(1, 2));
    let most = greater(0, greater(1, 2));
    let middle = match (color[0] > color[1], color[1] > color[2]) {
        (true, true) | (false, false) => 1,
        (true, false) => lesser(2, 0),
        (false, true) => greater(2, 0),
    };
    let range = color[most] - color[least];
    color[middle] = if range > 0.0 { (color[middle] - color[least]) * wanted / range } else { 0.0 };
    color[most] = if range > 0.0 { wanted } else { 0.0 };
    color[least] = 0.0;
    color
}

fn with_luminosity(color: [f64; 3], wanted: f64) -> [f64; 3] {
    let shift = wanted - luminosity(color);
    let mut color = color.map(|part| part + shift);
    let middle = luminosity(color);
    let (least, most) = extremes(color);
    if least < 0.0 {
        color = color.map(|part| middle + (part - middle) * middle / (middle - least));
    }
    if most > 1.0 {
        color = color.map(|part| middle + (part - middle) * (1.0 - middle) / (most - middle));
    }
    color
}

//! Chooses a GIF's colours, and stands in for the others with a fixed pattern of the two that lie round each.
//! Spreading errors from pixel to pixel would make still parts of the picture shimmer, and so defeat differencing.

pub(super) type Rgb = [u8; 3];

/// One index is left to mean "unchanged".
pub(super) const MAX_COLORS: usize = 255;
/// How much the eye minds an error in each channel.
const WEIGHTS: [f32; 3] = [0.3, 0.5, 0.2];
const REFINEMENTS: usize = 2;
/// Colours that are further apart than this would look like grain, and are not mixed.
const MAX_MIXED_DISTANCE: f32 = 17.0;
const HISTOGRAM_BITS: usize = 6;
const CACHE_BITS: u32 = 18;
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// A colour that the pictures hold, and how much it matters.
#[derive(Clone, Copy)]
pub(super) struct ColorSample {
    color: [f32; 3],
    weight: f32,
}

pub(super) fn sample_colors(pixels: impl Iterator<Item = Rgb>) -> Vec<ColorSample> {
    let mut bins = vec![[0_u64; 4]; 1 << (3 * HISTOGRAM_BITS)];
    for [r, g, b] in pixels {
        let place = [r, g, b]
            .iter()
            .fold(0, |place, &part| place << HISTOGRAM_BITS | usize::from(part) >> (8 - HISTOGRAM_BITS));
        for (sum, part) in bins[place].iter_mut().zip([r, g, b, 1]) {
            *sum += u64::from(part);
        }
    }
    // Less than in proportion, so that a small bright thing keeps its colours against a wide sky.
    let sample = |&[r, g, b, count]: &[u64; 4]| ColorSample {
        color: [r, g, b].map(|sum| sum as f32 / count as f32),
        weight: (count as f32).powf(0.85),
    };
    bins.iter().filter(|bin| bin[3] > 0).map(sample).collect()
}

/// Two indices, and how many sixteenths of the pixels take the second.
#[derive(Clone, Copy)]
struct Dither([u8; 2], u8);

pub(super) struct GifPalette {
    pub(super) colors: Vec<Rgb>,
    cache: Vec<Option<(Rgb, Dither)>>,
}

impl GifPalette {
    /// Halves the group with the greatest error until there are enough, and then moves each colour to the
    /// middle of the samples that are nearest to it.
    pub(super) fn new(samples: &[ColorSample]) -> Self {
        let group = |samples: Vec<ColorSample>| (spread(&samples), samples);
        let mut groups = vec![group(samples.to_vec())];
        while groups.len() < MAX_COLORS {
            let error = |index: &usize| groups[*index].0.iter().sum::<f32>();
            let splittable = (0..groups.len()).filter(|index| groups[*index].1.len() > 1);
            let Some(worst) = splittable.max_by(|a, b| error(a).total_cmp(&error(b))) else { break };
            let (errors, mut low) = groups.swap_remove(worst);
            let axis = (0..3).max_by(|a, b| errors[*a].total_cmp(&errors[*b])).unwrap_or(0);
            low.sort_by(|a, b| a.color[axis].total_cmp(&b.color[axis]));
            let middle = mean(&low)[axis];
            let high =
                low.split_off(low.partition_point(|it| it.color[axis] <= middle).clamp(1, low.len() - 1));
            groups.extend([group(low), group(high)]);
        }
        let rounded = |samples: &[ColorSample]| mean(samples).map(|part| part.round() as u8);
        let colors = groups.iter().map(|(_, samples)| rounded(samples)).collect();
        let mut palette = Self { colors, cache: vec![None; 1 << CACHE_BITS] };
        for _ in 0..REFINEMENTS {
            let mut near = vec![Vec::new(); palette.colors.len()];
            for sample in samples.iter() {
                near[palette.nearest(sample.color)].push(*sample);
            }
            for (color, samples) in palette.colors.iter_mut().zip(near).filter(|(_, it)| !it.is_empty()) {
                *color = rounded(&samples);
            }
        }
        palette
    }

    /// The mean squared error that these samples would suffer.
    pub(super) fn error(&self, samples: &[ColorSample]) -> f32 {
        let error = |it: &ColorSample| it.weight * distance(it.color, self.color(self.nearest(it.color)));
        samples.iter().map(error).sum::<f32>() / samples.iter().map(|it| it.weight).sum::<f32>()
    }

    /// Always the same for the same colour in the same place.
    pub(super) fn index(&mut self, color: Rgb, x: usize, y: usize) -> u8 {
        let key = u32::from_le_bytes([color[0], color[1], color[2], 0]);
        let slot = (key.wrapping_mul(0x9e37_79b1) >> (32 - CACHE_BITS)) as usize;
        let Dither(pair, share) = match self.cache[slot] {
            Some((cached, mix)) if cached == color => mix,
            _ => {
                let mix = self.mix(color.map(f32::from));
                self.cache[slot].insert((color, mix)).1
            }
        };
        pair[usize::from(BAYER[y % 4][x % 4] < share)]
    }

    fn mix(&self, wanted: [f32; 3]) -> Dither {
        let first = self.nearest(wanted);
        let near = self.color(first);
        let gap = difference(wanted, near);
        // The gain is how much of the error goes, less a little for the grain that takes its place.
        let with = |second: usize| {
            let step = difference(self.color(second), near);
            let length = dot(step, step);
            let share = dot(gap, step) / length;
            let gain = share * share * length - 0.07 * share * length;
            (length <= MAX_MIXED_DISTANCE.powi(2) && share > 0.0 && gain > 0.5)
                .then_some((gain, second, share))
        };
        let best = (0..self.colors.len()).filter_map(with).max_by(|a, b| a.0.total_cmp(&b.0));
        let (_, second, share) = best.unwrap_or((0.0, first, 0.0));
        Dither([first as u8, second as u8], (share * 16.0).round() as u8)
    }

    fn nearest(&self, wanted: [f32; 3]) -> usize {
        let distances = self.colors.iter().map(|color| distance(wanted, color.map(f32::from)));
        distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    fn color(&self, index: usize) -> [f32; 3] {
        self.colors[index].map(f32::from)
    }
}

/// How different two colours look, squared.
pub(super) fn squared_error(a: Rgb, b: Rgb) -> f32 {
    distance(a.map(f32::from), b.map(f32::from))
}

fn mean(samples: &[ColorSample]) -> [f32; 3] {
    let weight: f32 = samples.iter().map(|it| it.weight).sum();
    [0, 1, 2].map(|axis| samples.iter().map(|it| it.color[axis] * it.weight).sum::<f32>() / weight)
}

/// The error along each axis, were the samples all to take their mean.
fn spread(samples: &[ColorSample]) -> [f32; 3] {
    let middle = mean(samples);
    let error =
        |axis: usize, it: &ColorSample| (it.color[axis] - middle[axis]).powi(2) * it.weight * WEIGHTS[axis];
    [0, 1, 2].map(|axis| samples.iter().map(|it| error(axis, it)).sum())
}

fn difference(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] * WEIGHTS[0] + a[1] * b[1] * WEIGHTS[1] + a[2] * b[2] * WEIGHTS[2]
}

/// Squared.
fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    dot(difference(a, b), difference(a, b))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mean of what stands in for a colour, over one tile of the pattern.
    fn seen(palette: &mut GifPalette, color: Rgb) -> [f32; 3] {
        let tile: Vec<u8> = (0..16).map(|place| palette.index(color, place % 4, place / 4)).collect();
        [0, 1, 2].map(|axis| tile.iter().map(|it| palette.color(usize::from(*it))[axis]).sum::<f32>() / 16.0)
    }

    #[test]
    fn a_few_flat_colours_are_kept_exactly() {
        let colors = [[255, 0, 0], [12, 34, 56], [250, 251, 252]];
        let mut palette = GifPalette::new(&sample_colors(colors.into_iter()));
        for color in colors {
            assert_eq!(seen(&mut palette, color), color.map(f32::from));
        }
    }

    #[test]
    fn a_ramp_between_two_colours_of_the_palette_has_no_step() {
        let mut palette = GifPalette::new(&sample_colors([[100; 3], [116; 3]].into_iter()));
        for grey in 100..=116 {
            assert!((seen(&mut palette, [grey; 3])[1] - f32::from(grey)).abs() <= 1.0, "{grey}");
        }
    }

    #[test]
    fn a_small_bright_thing_keeps_its_colour_among_thousands() {
        let sky = (0..=255).flat_map(|blue| (0..=255).map(move |green| [0, green, blue]));
        let palette = GifPalette::new(&sample_colors(sky.chain([[255, 200, 0]; 20])));
        assert_eq!(palette.colors.len(), MAX_COLORS);
        assert!(palette.colors.contains(&[255, 200, 0]));
    }
}

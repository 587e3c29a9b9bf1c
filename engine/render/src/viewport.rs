//! Fits the logical screen into a window or an image.

/// Where the logical screen lies in the target: as large as fits, centred, with bars round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Physical pixels to a logical one; always above zero.
    pub scale: f32,
    /// The top left corner, in whole physical pixels.
    pub origin: [f32; 2],
    /// In whole physical pixels.
    pub size: [f32; 2],
}

impl Viewport {
    /// With `pixel_art` the scale is a whole number, unless the target is smaller than the logical screen.
    pub fn fit(logical: [f32; 2], target: [u32; 2], pixel_art: bool) -> Self {
        let target = target.map(|side| side.max(1) as f32);
        let logical =
            if logical.iter().all(|side| side.is_finite() && *side >= 1.0) { logical } else { target };
        let scale = (target[0] / logical[0]).min(target[1] / logical[1]);
        let scale = if pixel_art && scale >= 1.0 { scale.floor() } else { scale };
        let size = [0, 1].map(|axis| (logical[axis] * scale).round().clamp(1.0, target[axis]));
        Self { scale, origin: [0, 1].map(|axis| ((target[axis] - size[axis]) / 2.0).floor()), size }
    }

    /// A point on the bars maps to one outside the logical screen.
    pub fn to_logical(&self, physical: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (physical[axis] - self.origin[axis]) / self.scale)
    }

    pub fn to_physical(&self, logical: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| logical[axis] * self.scale + self.origin[axis])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_target_gets_bars_at_the_sides() {
        let viewport = Viewport::fit([100.0, 50.0], [400, 100], false);
        assert_eq!(viewport, Viewport { scale: 2.0, origin: [100.0, 0.0], size: [200.0, 100.0] });
        assert_eq!(viewport.to_physical([10.0, 10.0]), [120.0, 20.0]);
        assert_eq!(viewport.to_logical([120.0, 20.0]), [10.0, 10.0]);
    }

    #[test]
    fn pixel_art_scales_by_whole_numbers_while_it_fits() {
        assert_eq!(Viewport::fit([320.0, 180.0], [1270, 720], true).scale, 3.0);
        assert_eq!(Viewport::fit([320.0, 180.0], [160, 720], true).scale, 0.5);
    }

    #[test]
    fn empty_sizes_still_map_to_finite_points() {
        for (logical, target) in [([0.0, f32::NAN], [64, 64]), ([1280.0, 720.0], [0, 0])] {
            assert!(
                Viewport::fit(logical, target, true).to_logical([5.0, 5.0]).iter().all(|x| x.is_finite())
            );
        }
    }
}

//! Bounds all that the shaders of one frame can do, however large the window is. A system resets a graphics card that
//! spends two seconds on one frame.

use coinop_draw::{
    Payer,
    shaders::{MAX_FRAME_SHADER_WORK, MAX_LOOP_WORK},
};
use rustc_hash::FxHashMap;

use super::ShaderUse;

/// Of the work outside loops.
#[derive(Default)]
pub(crate) struct WorkBudget {
    spent: f64,
}

impl WorkBudget {
    /// Whether there is room for so many operations. If so they are taken.
    pub(crate) fn spend(&mut self, operations: f64) -> bool {
        let fits = self.spent + operations <= MAX_FRAME_SHADER_WORK;
        if fits {
            self.spent += operations;
        }
        fits
    }
}

/// What the loops of one pixel may do, for each payer whose shaders have any. Each payer has an equal share.
pub(crate) fn loop_work(uses: &[ShaderUse]) -> FxHashMap<Payer, f32> {
    let mut pixels: FxHashMap<Payer, f64> = FxHashMap::default();
    for used in uses.iter().filter(|used| used.work().is_some_and(|work| work.loops > 0)) {
        *pixels.entry(used.payer).or_default() += used.pixels;
    }
    let share = MAX_FRAME_SHADER_WORK / pixels.len() as f64;
    pixels
        .into_iter()
        .map(|(payer, pixels)| (payer, (share / pixels).min(MAX_LOOP_WORK.into()) as f32))
        .collect()
}

#[cfg(test)]
mod tests {
    use coinop_draw::shaders::{Margin, Shader, ShaderStage, ShaderSteps, Shading};

    use super::*;

    fn looping(payer: usize, pixels: f64) -> ShaderUse {
        let text = "fn shade(pixel: Pixel) -> vec4f { loop {} return pixel.color; }".into();
        let shader =
            Shader::new(text, Vec::new(), Vec::new(), Margin::Fixed(0.0), ShaderSteps::NONE, Payer(0));
        ShaderUse {
            shading: Shading::new(shader),
            stage: ShaderStage::Shade,
            prepared: None,
            pictures: Default::default(),
            nearest: false,
            payer: Payer(payer),
            pixels,
        }
    }

    #[test]
    fn a_payer_that_loops_over_many_pixels_shortens_only_its_own_loops() {
        let work = loop_work(&[looping(1, 1e6), looping(2, 1e7), looping(2, 1e7)]);
        assert_eq!([work[&Payer(1)], work[&Payer(2)]], [16_384.0, 1000.0]);
    }

    #[test]
    fn work_that_does_not_fit_leaves_room_for_less() {
        let mut budget = WorkBudget::default();
        assert_eq!(
            [3e10, 3e10, 1e10, 1.0].map(|operations| budget.spend(operations)),
            [true, false, true, false]
        );
    }
}

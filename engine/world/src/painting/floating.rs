//! Words and numbers that rise from a point and fade.

use std::collections::{BTreeMap, VecDeque};

use coinop_draw::{Blend, Payer, Pen, Text};

use super::{painter::WorldPainter, quota::Quota};
use crate::limits::{MAX_FLOATING_BYTES, MAX_FLOATING_SECONDS, MAX_FLOATING_TEXTS};

/// The share of its life for which a text is opaque.
const OPAQUE_SHARE: f32 = 0.6;
/// Steps of the golden ratio put texts that come together far apart.
const SPREAD_STEP: f32 = 0.618_034;

#[derive(Clone, Debug, PartialEq)]
pub struct FloatingText {
    /// Where it starts.
    pub text: Text,
    /// How far up it goes.
    pub rise: f32,
    /// It drifts sideways by up to this much, either way.
    pub spread: f32,
    pub seconds: f32,
    pub layer: i32,
    pub payer: Payer,
}

#[derive(Clone, Debug)]
struct Floating {
    source: FloatingText,
    drift: f32,
    age: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct FloatingTexts {
    /// The oldest first.
    by_payer: BTreeMap<Payer, VecDeque<Floating>>,
    living: Quota,
    /// Where the last one drifted to, from 0 for the left to 1 for the right.
    last_side: f32,
}

impl FloatingTexts {
    pub(super) fn add(&mut self, mut source: FloatingText) {
        let [x, y] = source.text.position;
        if ![x, y, source.rise, source.spread].iter().all(|number| number.is_finite())
            || source.seconds.is_nan()
        {
            return;
        }
        source.seconds = source.seconds.clamp(f32::EPSILON, MAX_FLOATING_SECONDS);
        let Text { text, style, .. } = &mut source.text;
        text.truncate(text.floor_char_boundary(MAX_FLOATING_BYTES));
        text.shrink_to_fit();
        style.spans.retain(|span| span.range.start < text.len());
        style.spans.shrink_to_fit();

        let own = self.by_payer.entry(source.payer).or_default();
        if self.living.room(source.payer, MAX_FLOATING_TEXTS) > 0 {
            self.living.add(source.payer, 1);
        } else if own.pop_front().is_none() {
            return;
        }
        self.last_side = (self.last_side + SPREAD_STEP).fract();
        own.push_back(Floating { drift: source.spread * (self.last_side * 2.0 - 1.0), source, age: 0.0 });
    }

    pub(super) fn step(&mut self, dt: f64) {
        self.living.clear();
        self.by_payer.retain(|&payer, own| {
            own.retain_mut(|floating| {
                floating.age += dt as f32;
                floating.age < floating.source.seconds
            });
            self.living.add(payer, own.len());
            !own.is_empty()
        });
    }

    pub(super) fn draw(&self, painter: &mut WorldPainter) {
        for Floating { source, drift, age } in self.by_payer.values().flatten() {
            let share = (age - painter.lag as f32).max(0.0) / source.seconds;
            let eased = 1.0 - (1.0 - share).powi(3);
            let [x, y] = source.text.position;
            let position = [x + drift * eased, y - source.rise * eased];
            let pen = painter.pen(source.layer, Blend::Normal, source.payer);
            let alpha = pen.alpha * ((1.0 - share) / (1.0 - OPAQUE_SHARE)).min(1.0);
            painter.list.text(&Pen { alpha, ..pen }, Text { position, ..source.text.clone() });
        }
    }
}

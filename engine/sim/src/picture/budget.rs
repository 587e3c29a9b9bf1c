//! Keeps a frame that would freeze the window from the renderer, and stops a mod that keeps every frame slow.

use coinop_draw::{CostMeter, DrawCost, DrawList, Fonts, Images, Payers, Rendered};

use crate::{
    budget::Shares,
    drawing_limits::{
        MAX_GAME_FIRST_SECONDS, MAX_GAME_FRAME_SECONDS, MAX_MOD_FIRST_SECONDS, MAX_MOD_FRAME_SECONDS,
        MAX_MOD_RASTER_BYTES, MAX_SLOW_SECONDS, SLOW_FRAME_SECONDS,
    },
    pack_index::{AsPayer, PackIndex},
};

/// What each frame gives back of the time for pictures that have never been drawn.
const FIRST_SECONDS_REGAINED: f64 = 0.004;
/// When the mods' part is estimated at less than this, a slow frame is slow for some other reason.
const MIN_SLOWING_SECONDS: f64 = 0.035;
/// The most that one frame counts as, since the window may have been hidden or the machine asleep.
const MAX_COUNTED_SECONDS: f64 = 0.55;
/// A quick frame makes up for this many seconds of slow ones.
const SLOW_SECONDS_FORGIVEN: f64 = 0.01;
const ADVICE: &str = "draw less text, or fewer, smaller or simpler pictures, shapes and shaders";

/// The pack to blame, and what to say.
pub(super) type Overrun = (PackIndex, String);

/// The game's, or that of all the mods.
struct FrameAccount {
    are_mods: bool,
    max_seconds: f64,
    max_first_seconds: f64,
    first_seconds_left: f64,
}

impl FrameAccount {
    fn new(are_mods: bool, max_seconds: f64, max_first_seconds: f64) -> Self {
        Self { are_mods, max_seconds, max_first_seconds, first_seconds_left: max_first_seconds }
    }

    fn own<'a>(&self, costs: &'a [DrawCost]) -> impl Iterator<Item = (PackIndex, &'a DrawCost)> + use<'a> {
        let are_mods = self.are_mods;
        (0..).map(PackIndex::new).zip(costs).filter(move |(pack, _)| pack.is_mod() == are_mods)
    }

    fn first_seconds(&self, costs: &[DrawCost]) -> f64 {
        self.own(costs).map(|(_, cost)| cost.first_work).sum()
    }

    /// The seconds of each pack that count towards the limit.
    fn seconds(&self, costs: &[DrawCost], with_fill: bool) -> Shares {
        let first = self.first_seconds(costs);
        let counted =
            if first > self.first_seconds_left { 1.0 - self.first_seconds_left / first } else { 0.0 };
        let mut shares = Shares::default();
        for (pack, cost) in self.own(costs) {
            shares.add(pack, cost.work + cost.first_work * counted + if with_fill { cost.fill } else { 0.0 });
        }
        shares
    }

    fn overrun(&self, costs: &[DrawCost]) -> Option<Overrun> {
        let seconds = self.seconds(costs, true);
        if seconds.total() <= self.max_seconds {
            return None;
        }
        let whose = if self.are_mods { "mods" } else { "a game" };
        let mut message =
            format!("drawing one frame would take over the limit of {} s for {whose}", self.max_seconds);
        if self.first_seconds(costs) > self.first_seconds_left {
            message += &format!(", and of {} s more for new pictures", self.max_first_seconds);
        }
        Some((seconds.largest(), format!("{message}; {ADVICE}")))
    }

    fn end_frame(&mut self, costs: &[DrawCost]) {
        let left = (self.first_seconds_left - self.first_seconds(costs)).max(0.0);
        self.first_seconds_left = self.max_first_seconds.min(left + FIRST_SECONDS_REGAINED);
    }
}

pub(super) struct FrameBudget {
    meter: CostMeter,
    game: FrameAccount,
    mods: FrameAccount,
    /// For how long the mods have kept frames slow.
    slow_seconds: f64,
}

impl FrameBudget {
    pub(super) fn new(payers: Payers) -> Self {
        Self {
            meter: CostMeter::new(payers),
            game: FrameAccount::new(false, MAX_GAME_FRAME_SECONDS, MAX_GAME_FIRST_SECONDS),
            mods: FrameAccount::new(true, MAX_MOD_FRAME_SECONDS, MAX_MOD_FIRST_SECONDS),
            slow_seconds: 0.0,
        }
    }

    /// Leaves out of the list whoever is over a limit. `listing` is the seconds that each pack's part took to list, and
    /// `dt` those since the last frame.
    pub(super) fn weigh(
        &mut self,
        list: &mut DrawList,
        images: &Images,
        fonts: &mut Fonts,
        listing: &Shares,
        is_off: &dyn Fn(PackIndex) -> bool,
        dt: f32,
    ) -> Option<Overrun> {
        self.meter.weigh(list, images, fonts);
        for (pack, seconds) in listing.iter() {
            self.meter.add_work(pack.payer(), seconds);
        }
        let mut overrun = self.trim(list, is_off);
        self.meter.weigh_glyphs(list, images, fonts);
        overrun = overrun.or(self.trim(list, is_off));

        // `dt` stands still during a stall or a pause, so a window's own measure is better.
        let real_seconds = images.take_rendered().map(|rendered| match rendered {
            Rendered::Live(seconds) => seconds,
            // Time between two screenshots may only have been waited, so no more counts than drawing could take.
            Rendered::Still => self.mods.seconds(self.meter.costs(), true).total().min(dt.into()),
        });
        if let Some((pack, message)) = self.slowdown(real_seconds) {
            self.meter.leave_out(pack.payer(), list);
            if overrun.is_none() && !is_off(pack) {
                overrun = Some((pack, message));
            }
        }
        self.game.end_frame(self.meter.costs());
        self.mods.end_frame(self.meter.costs());
        overrun
    }

    /// Leaves packs out until the frame is within the limits, and gives the first of them that is not off.
    fn trim(&mut self, list: &mut DrawList, is_off: &dyn Fn(PackIndex) -> bool) -> Option<Overrun> {
        // The patches and pictures of a mod outlast its scripts. It has been named already, so the game plays on.
        for pack in
            (0..self.meter.costs().len()).map(PackIndex::new).filter(|pack| pack.is_mod() && is_off(*pack))
        {
            let cost = self.meter.costs()[pack.position()];
            if cost.work + cost.fill > MIN_SLOWING_SECONDS {
                self.meter.leave_out(pack.payer(), list);
            }
        }
        let mut first = None;
        for _ in 0..self.meter.costs().len() {
            let Some((pack, message)) = self.overrun() else { break };
            self.meter.leave_out(pack.payer(), list);
            if first.is_none() && !is_off(pack) {
                first = Some((pack, message));
            }
        }
        first
    }

    fn overrun(&self) -> Option<Overrun> {
        let costs = self.meter.costs();
        self.mods.overrun(costs).or_else(|| self.too_many_pixels()).or_else(|| self.game.overrun(costs))
    }

    fn too_many_pixels(&self) -> Option<Overrun> {
        let mut bytes = Shares::default();
        for (pack, cost) in self.mods.own(self.meter.costs()) {
            bytes.add(pack, cost.bytes as f64);
        }
        if bytes.total() <= MAX_MOD_RASTER_BYTES as f64 {
            return None;
        }
        let message = format!(
            "the pictures and letters in one frame would take over the limit of {} MiB for mods; draw fewer or \
             smaller ones",
            MAX_MOD_RASTER_BYTES >> 20
        );
        Some((bytes.largest(), message))
    }

    /// `real_seconds` is how long the last frame took, if it was rendered. Only that shows whether filling is slow
    /// here, as a graphics card does in a moment what takes a software rasteriser long.
    fn slowdown(&mut self, real_seconds: Option<f64>) -> Option<Overrun> {
        let costs = self.meter.costs();
        let mut shares = self.mods.seconds(costs, false);
        let mut seconds = shares.total();
        if let Some(real) = real_seconds {
            let with_fill = self.mods.seconds(costs, true);
            let estimate = with_fill.total();
            let is_theirs = estimate > self.game.seconds(costs, true).total().max(MIN_SLOWING_SECONDS);
            if is_theirs && real > seconds {
                seconds = real.min(MAX_COUNTED_SECONDS);
                shares = with_fill;
            }
        }
        if seconds < SLOW_FRAME_SECONDS {
            self.slow_seconds = (self.slow_seconds - SLOW_SECONDS_FORGIVEN).max(0.0);
            return None;
        }
        self.slow_seconds += seconds;
        if self.slow_seconds <= MAX_SLOW_SECONDS {
            return None;
        }
        self.slow_seconds = 0.0;
        let message = format!(
            "its drawing has kept the game under {} frames a second for over the limit of \
             {MAX_SLOW_SECONDS} s; {ADVICE}",
            1.0 / SLOW_FRAME_SECONDS
        );
        Some((shares.largest(), message))
    }
}

//! One sound that has a handle: its volume, pitch and pan as they change, and its place in the world.

use super::stack::SceneStack;
use crate::{Mix, Program};

/// The pan at the screen's edge. A sound in one ear alone is tiring on headphones.
const EDGE_PAN: f64 = 0.8;

#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) point: [f64; 2],
    /// The number of the entity that it follows. `point` is then where that was last seen.
    pub(crate) entity: Option<u64>,
}

/// What a script has given. The rest stays as it is.
#[derive(Clone, Copy, Default)]
pub(crate) struct VoiceChange {
    pub(crate) volume: Option<f64>,
    pub(crate) pitch: Option<f64>,
    pub(crate) pan: Option<f64>,
    pub(crate) place: Option<Place>,
    pub(crate) range: Option<f64>,
    /// The seconds that volume, pitch and pan take to get there.
    pub(crate) fade: f64,
}

/// A value on its way to another. Its times are a voice's age.
#[derive(Clone, Copy)]
struct Ramp {
    from: f64,
    to: f64,
    start: f64,
    seconds: f64,
}

impl Ramp {
    fn steady(value: f64) -> Self {
        Self { from: value, to: value, start: 0.0, seconds: 0.0 }
    }

    fn at(self, age: f64) -> f64 {
        if age >= self.start + self.seconds {
            return self.to;
        }
        self.from + (self.to - self.from) * (age - self.start) / self.seconds
    }

    fn head_for(&mut self, to: f64, age: f64, seconds: f64) {
        *self = Self { from: self.at(age), to, start: age, seconds };
    }
}

/// What a place does to a sound.
#[derive(Clone, Copy)]
struct Bearing {
    /// From 0, out of range, to 1.
    nearness: f64,
    pan: f64,
}

#[derive(Clone)]
pub(super) struct Voice {
    pub(super) handle: u64,
    /// The serial of the scene that it was started in.
    pub(super) scene: u32,
    age: f64,
    volume: Ramp,
    pitch: Ramp,
    pan: Ramp,
    /// From 0 to 1. It fades the sound in and out, whatever its volume does meanwhile.
    level: Ramp,
    place: Option<Place>,
    range: Option<f64>,
    /// As it last was, for a sound that outlasts its scene.
    bearing: Bearing,
    is_stopping: bool,
    is_changed: bool,
}

impl Voice {
    pub(super) fn new(handle: u64, scene: u32, options: VoiceChange) -> Self {
        Self {
            handle,
            scene,
            age: 0.0,
            volume: Ramp::steady(options.volume.unwrap_or(1.0)),
            pitch: Ramp::steady(options.pitch.unwrap_or(1.0)),
            pan: Ramp::steady(options.pan.unwrap_or(0.0)),
            level: Ramp { from: 0.0, to: 1.0, start: 0.0, seconds: options.fade },
            place: options.place,
            range: options.range,
            bearing: Bearing { nearness: 1.0, pan: 0.0 },
            is_stopping: false,
            is_changed: options.place.is_some() || options.fade > 0.0,
        }
    }

    pub(super) fn change(&mut self, change: VoiceChange) {
        let ramps =
            [(&mut self.volume, change.volume), (&mut self.pitch, change.pitch), (&mut self.pan, change.pan)];
        for (ramp, value) in ramps {
            // A script that sets the same value in every tick must not keep putting the end of its fade off.
            if let Some(value) = value
                && (value != ramp.to || change.fade == 0.0)
            {
                ramp.head_for(value, self.age, change.fade);
            }
        }
        self.place = change.place.or(self.place);
        self.range = change.range.or(self.range);
        self.is_changed = true;
    }

    /// A second stop can only bring the end nearer.
    pub(super) fn stop(&mut self, fade: f64) {
        if !self.is_stopping || self.age + fade < self.level.start + self.level.seconds {
            self.level.head_for(0.0, self.age, fade);
        }
        self.is_stopping = true;
        self.is_changed = true;
    }

    pub(super) fn pass_time(&mut self, seconds: f64, scenes: &SceneStack, program: &Program) {
        self.age += seconds;
        self.place = self.present_place(scenes, program);
        self.bearing = self.present_bearing(scenes, program);
    }

    pub(super) fn age(&self) -> f64 {
        self.age
    }

    pub(super) fn pitch(&self) -> f64 {
        self.pitch.at(self.age)
    }

    /// Whether it is heard in any other way than it began.
    pub(super) fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// Whether it has been stopped, and has faded out.
    pub(super) fn is_over(&self) -> bool {
        self.is_stopping && self.level.at(self.age) == 0.0
    }

    pub(super) fn has_lost_its_entity(&self, scenes: &SceneStack) -> bool {
        self.place
            .and_then(|place| place.entity)
            .is_some_and(|number| scenes.entity_numbered(number).is_none())
    }

    pub(super) fn is_in_range(&self, scenes: &SceneStack, program: &Program) -> bool {
        self.present_bearing(scenes, program).nearness > 0.0
    }

    /// `ahead` is the seconds since the last tick.
    pub(super) fn mix(&self, ahead: f64, scenes: &SceneStack, program: &Program) -> Mix {
        let age = self.age + ahead;
        let bearing = self.present_bearing(scenes, program);
        Mix {
            volume: self.volume.at(age) * self.level.at(age) * bearing.nearness,
            pitch: self.pitch.at(age),
            pan: (self.pan.at(age) + bearing.pan).clamp(-1.0, 1.0),
        }
    }

    fn present_place(&self, scenes: &SceneStack, program: &Program) -> Option<Place> {
        let place = self.place?;
        let entity = place.entity.and_then(|number| scenes.entity_numbered(number));
        let point =
            entity.and_then(|entity| scenes.get(entity.scene).world().position(program.catalog(), entity.id));
        Some(Place { point: point.unwrap_or(place.point), ..place })
    }

    fn present_bearing(&self, scenes: &SceneStack, program: &Program) -> Bearing {
        let Some(Place { point, .. }) = self.present_place(scenes, program) else { return self.bearing };
        let Some(scene) = scenes.find(self.scene) else { return self.bearing };
        let camera = scenes.get(scene).world().camera();
        let screen = program.screen();
        let distance = (point[0] - camera.x).hypot(point[1] - camera.y);
        let nearness = 1.0 - distance / self.range.unwrap_or(screen[0] / camera.zoom);
        let side = camera.to_screen(point, screen)[0] / screen[0] * 2.0 - 1.0;
        if nearness > 0.0 && side.is_finite() {
            Bearing { nearness, pan: side.clamp(-1.0, 1.0) * EDGE_PAN }
        } else {
            Bearing { nearness: 0.0, pan: 0.0 }
        }
    }
}

//! The camera: which part of the world the screen shows.

use serde::{Deserialize, Serialize};

use crate::{
    limits::MAX_ZOOM,
    math::{Bounds, Vec2, clamp_finite, shortest_turn, vec2},
    revision::Revision,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The point of the world at the centre of the screen.
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
    /// Degrees clockwise, which makes the world seem to turn the other way.
    pub angle: f64,
}

impl Camera {
    /// The camera under which world and screen coordinates are the same.
    pub fn identity(screen: [f64; 2]) -> Self {
        Self { x: screen[0] / 2.0, y: screen[1] / 2.0, zoom: 1.0, angle: 0.0 }
    }

    pub fn to_screen(self, point: [f64; 2], screen: [f64; 2]) -> [f64; 2] {
        let seen = (Vec2::from(point) - self.center()).turned_back(Vec2::towards(self.angle));
        (Vec2::from(screen) * 0.5 + seen * self.zoom).into()
    }

    pub fn to_world(self, point: [f64; 2], screen: [f64; 2]) -> [f64; 2] {
        let seen = (Vec2::from(point) - Vec2::from(screen) * 0.5) * (1.0 / self.zoom);
        (self.center() + seen.turned(Vec2::towards(self.angle))).into()
    }

    fn center(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The upright box of the world that holds all that the screen shows.
    pub(crate) fn bounds(self, screen: Vec2) -> Bounds {
        let half = screen * (0.5 / self.zoom);
        let turn = Vec2::towards(self.angle).abs();
        Bounds::around(self.center(), vec2(half.dot(turn), half.x * turn.y + half.y * turn.x))
    }

    /// How far from its position something with this parallax factor appears.
    pub(crate) fn parallax_shift(self, screen: Vec2, parallax: f64) -> Vec2 {
        (self.center() - screen * 0.5) * (1.0 - parallax)
    }
}

/// A world's camera, and the screen that it fills.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CameraView {
    camera: Camera,
    screen: Vec2,
    revision: Revision,
    /// The camera at the ends of the last two steps; nothing after a jump.
    #[serde(skip)]
    track: Option<[Camera; 2]>,
}

impl CameraView {
    pub(crate) fn new(screen: Vec2, revision: Revision) -> Self {
        Self { camera: Camera::identity(screen.into()), screen, revision, track: None }
    }

    /// Whether something with this parallax factor is fixed to a screen that is zoomed or turned. On any other, a
    /// shift is enough to fix it.
    fn is_fixed(&self, parallax: f64) -> bool {
        parallax == 0.0
            && (self.camera.zoom != 1.0 || self.camera.angle != 0.0)
            && self.revision.has_fixed_entities()
    }

    /// The part of the world that shows, and how far from its position something with this parallax factor lies in it.
    pub(crate) fn view_for(&self, parallax: f64) -> (Bounds, Vec2) {
        if self.is_fixed(parallax) {
            return (Bounds { min: Vec2::ZERO, max: self.screen }, Vec2::ZERO);
        }
        (self.camera.bounds(self.screen), self.camera.parallax_shift(self.screen, parallax))
    }

    /// A point of the world as those things see it, before their shift.
    pub(crate) fn point_for(&self, parallax: f64, point: Vec2) -> Vec2 {
        if self.is_fixed(parallax) {
            self.camera.to_screen(point.into(), self.screen.into()).into()
        } else {
            point
        }
    }

    /// How far down the screen one of those things is, when it stands at a point.
    pub(crate) fn screen_y(&self, parallax: f64, point: Vec2) -> f64 {
        if self.is_fixed(parallax) {
            return point.y;
        }
        let shifted = point + self.camera.parallax_shift(self.screen, parallax);
        self.camera.to_screen(shifted.into(), self.screen.into())[1]
    }

    pub(crate) fn break_track(&mut self) {
        self.track = None;
    }

    pub(crate) fn camera(&self) -> Camera {
        self.camera
    }

    pub(crate) fn set_camera(&mut self, camera: Camera) {
        let old = self.camera;
        self.camera = Camera {
            x: clamp_finite(camera.x, old.x),
            y: clamp_finite(camera.y, old.y),
            zoom: clamp_finite(camera.zoom, old.zoom).clamp(1.0 / MAX_ZOOM, MAX_ZOOM),
            angle: clamp_finite(camera.angle, old.angle),
        };
    }

    pub(crate) fn drawn_camera(&self, blend: f32) -> Camera {
        let Some([from, to]) = self.track else { return self.camera };
        let blend = clamp_finite(blend.into(), 1.0).clamp(0.0, 1.0);
        Camera {
            x: from.x + (to.x - from.x) * blend,
            y: from.y + (to.y - from.y) * blend,
            zoom: from.zoom + (to.zoom - from.zoom) * blend,
            angle: to.angle - shortest_turn(to.angle - from.angle) * (1.0 - blend),
        }
    }

    /// When the screen changes size, the camera keeps its top left corner.
    pub(crate) fn step(&mut self, screen: [f64; 2]) {
        let screen = Vec2::checked(screen).map_or(self.screen, Vec2::abs);
        let shift = (screen - self.screen) * 0.5;
        self.screen = screen;
        self.camera.x += shift.x;
        self.camera.y += shift.y;
        self.track = Some([self.track.map_or(self.camera, |[_, last]| last), self.camera]);
    }
}

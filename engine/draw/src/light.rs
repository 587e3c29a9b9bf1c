//! A light, with the walls that stop it.

use crate::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub center: [f32; 2],
    pub radius: f32,
    pub color: Color,
    /// Multiplies its brightness, which falls from 1 at the centre to 0 at the radius.
    pub intensity: f32,
    /// How far it reaches into a wall.
    pub depth: f32,
    /// The unit vector along the middle of its beam.
    pub direction: [f32; 2],
    /// How wide the beam is, in radians. A full turn lights every way.
    pub spread: f32,
    /// Clockwise all the way round. Each reaches to where the next starts, which is at most [`Self::MAX_SECTOR`] on.
    pub sectors: Vec<LightSector>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightSector {
    /// A unit vector.
    pub start: [f32; 2],
    /// The wall is the points whose dot product with this is 1, measured from the light. Zero where there is none.
    pub wall: [f32; 2],
}

impl Light {
    /// A sixteenth of a turn, in radians.
    pub const MAX_SECTOR: f32 = std::f32::consts::FRAC_PI_8;
}

//! Rectangles and views, in logical pixels with the origin at the top left.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn center(self) -> [f32; 2] {
        [self.x + self.w / 2.0, self.y + self.h / 2.0]
    }

    pub fn contains(self, [x, y]: [f32; 2]) -> bool {
        x >= self.x && x < self.x + self.w && y >= self.y && y < self.y + self.h
    }

    /// The part in both rectangles; it has no area when they are apart.
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = (self.x + self.w).min(other.x + other.w);
        let bottom = (self.y + self.h).min(other.y + other.h);
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }
}

/// Places a batch on the screen: a point is scaled, then turned, then moved by `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub offset: [f32; 2],
    pub scale: f32,
    /// Radians, clockwise.
    pub angle: f32,
}

impl View {
    pub const IDENTITY: Self = Self { offset: [0.0; 2], scale: 1.0, angle: 0.0 };

    /// Scales about a point that stays where it is.
    pub fn zoom_about([x, y]: [f32; 2], scale: f32) -> Self {
        Self { offset: [x * (1.0 - scale), y * (1.0 - scale)], scale, angle: 0.0 }
    }

    pub fn apply(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let (sin, cos) = libm::sincosf(self.angle);
        [self.offset[0] + (x * cos - y * sin) * self.scale, self.offset[1] + (x * sin + y * cos) * self.scale]
    }

    /// This view, seen through `outer`.
    pub fn then(self, outer: Self) -> Self {
        Self {
            offset: outer.apply(self.offset),
            scale: self.scale * outer.scale,
            angle: self.angle + outer.angle,
        }
    }
}

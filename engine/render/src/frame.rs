//! A frame as the shaders read it: instances in physical pixels, and the draw calls that cover them.
//!
//! The mixed shader draws anything, so shapes, text and a few sprites can alternate within one call. Many
//! sprites, or anything that fills much of the screen, are worth a call of their own with a simpler shader.

use std::ops::Range;

use crate::{
    atlas::PageId,
    instances::{InstanceKind, Mixed, Quad, QuadKind, Shaded},
    shading::ShaderUse,
    sheets::SheetId,
};

/// Of each type, in one frame; more would pass the largest buffer that every driver allows.
const MAX_INSTANCES: usize = 2_000_000;
/// Up to this many sprites in a row stay in the mixed shader.
const FEW_SPRITES: usize = 64;
/// Sprites that cover more than this share of the screen are large.
const LARGE_SPRITE_SHARE: f32 = 0.1;
/// The same for shapes, which gain more by leaving the mixed shader.
const LARGE_SHAPE_SHARE: f32 = 0.03;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Shader {
    Sprites,
    /// Takes the nearest texel, and stretches the picture of an upright sprite to whole pixels.
    GridSprites,
    /// Reads the picture only at each quad's corners, and shades evenly between them.
    Gradients,
    Mixed,
    /// Rectangles and circles. This and the rest read [`Mixed`] instances of some kinds only.
    RoundedRect,
    /// Rectangles with no rounded corners, outline, blur or radial gradient.
    PlainRect,
    /// Rings and arcs.
    Band,
    /// [`InstanceKind::Corners`].
    Triangles,
    /// Sectors of lights, which use the fields of [`Mixed`] in their own way.
    Lights,
    /// The one at this index of [`GpuFrame::shader_uses`], which reads [`Shaded`] instances.
    Authored(usize),
}

impl Shader {
    pub(crate) fn reads_quads(self) -> bool {
        matches!(self, Self::Sprites | Self::GridSprites | Self::Gradients)
    }
}

/// How a run of sprites reads its pictures.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextureFilter {
    Smooth,
    Nearest,
    /// Each texel lies exactly on a pixel, so both give the same picture.
    Either,
}

/// The settings that cannot change within a draw call.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct DrawState {
    /// Left, top, right and bottom.
    pub(crate) scissor: [u32; 4],
    pub(crate) multiply: bool,
}

pub(crate) struct DrawCall {
    pub(crate) shader: Shader,
    pub(crate) state: DrawState,
    pub(crate) page: Option<PageId>,
    pub(crate) instances: Range<usize>,
}

pub(crate) struct Pass {
    /// None for the frame's own target.
    pub(crate) sheet: Option<SheetId>,
    pub(crate) size: [u32; 2],
    /// Its calls last until those of the next pass.
    pub(crate) first_call: usize,
}

/// All that chooses a call's pipeline.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PipelineKey {
    pub(crate) shader: Shader,
    pub(crate) multiply: bool,
    /// No sprite is tinted, faded or flashing, which spares a software rasteriser a quarter of its work.
    pub(crate) plain: bool,
}

impl PipelineKey {
    /// Every key that a call can have in a game without lights, with the commonest first.
    pub(crate) fn usual() -> Vec<Self> {
        use Shader::*;
        let mut keys = Vec::new();
        for multiply in [false, true] {
            for shader in [Mixed, RoundedRect, PlainRect, Gradients, Band, Triangles] {
                keys.push(Self { shader, multiply, plain: false });
            }
            for shader in [Sprites, GridSprites] {
                for plain in [true, false] {
                    keys.push(Self { shader, multiply, plain });
                }
            }
        }
        keys
    }

    pub(crate) const LIGHTS: Self = Self { shader: Shader::Lights, multiply: false, plain: false };
}

#[derive(Default)]
pub(crate) struct GpuFrame {
    pub(crate) quads: Vec<Quad>,
    pub(crate) mixed: Vec<Mixed>,
    pub(crate) shaded: Vec<Shaded>,
    pub(crate) shader_uses: Vec<ShaderUse>,
    pub(crate) calls: Vec<DrawCall>,
    /// Each reads only from those after it, so they run from the last to the first.
    pub(crate) passes: Vec<Pass>,
    /// Where those of the present pass start.
    first_call: usize,
    first_mixed: usize,
    /// How many sprites end `mixed`.
    trailing_sprites: usize,
    /// In physical pixels.
    screen_area: f32,
    /// The scissor of a pen with no clip.
    unclipped: [u32; 4],
}

impl GpuFrame {
    /// `screen_area` is in physical pixels.
    pub(crate) fn begin(&mut self, screen_area: f32) {
        self.screen_area = screen_area;
        self.quads.clear();
        self.mixed.clear();
        self.shaded.clear();
        self.shader_uses.clear();
        self.calls.clear();
        self.passes.clear();
    }

    /// `unclipped` is all of the target that may be drawn on.
    pub(crate) fn begin_pass(&mut self, sheet: Option<SheetId>, size: [u32; 2], unclipped: [u32; 4]) {
        self.unclipped = unclipped;
        self.first_call = self.calls.len();
        self.first_mixed = self.mixed.len();
        self.trailing_sprites = 0;
        self.passes.push(Pass { sheet, size, first_call: self.first_call });
    }

    pub(crate) fn is_large_sprite(&self, area: f32) -> bool {
        area > self.screen_area * LARGE_SPRITE_SHARE
    }

    /// `simple` if a shape of this many pixels is worth a draw call, or else the mixed shader.
    pub(crate) fn shader_for(&self, area: f32, simple: Shader) -> Shader {
        if area > self.screen_area * LARGE_SHAPE_SHARE { simple } else { Shader::Mixed }
    }

    pub(crate) fn push(&mut self, shader: Shader, state: DrawState, page: Option<PageId>, instance: Mixed) {
        let start = self.mixed.len();
        if start < MAX_INSTANCES {
            self.mixed.push(instance);
            self.trailing_sprites = 0;
            self.assign_mixed_call(shader, state, page, start);
        }
    }

    pub(crate) fn push_light(&mut self, scissor: [u32; 4], sector: Mixed) {
        let start = self.mixed.len();
        if start < MAX_INSTANCES {
            self.mixed.push(sector);
            self.assign_call(Shader::Lights, DrawState { scissor, multiply: false }, None, start..start + 1);
        }
    }

    /// `source` is the page of what is shaded.
    pub(crate) fn push_shaded(&mut self, used: ShaderUse, multiply: bool, source: PageId, instance: Shaded) {
        if !self.shader_uses.last_mut().is_some_and(|last| last.take_in(&used)) {
            self.shader_uses.push(used);
        }
        let shader = Shader::Authored(self.shader_uses.len() - 1);
        let state = DrawState { scissor: self.unclipped, multiply };
        self.shaded.push(instance);
        self.assign_call(shader, state, Some(source), self.shaded.len() - 1..self.shaded.len());
    }

    /// Finds a draw call for the quads from `start` on, which all read `page`.
    pub(crate) fn finish_sprites(
        &mut self,
        state: DrawState,
        page: PageId,
        start: usize,
        filter: TextureFilter,
    ) {
        self.quads.truncate(MAX_INSTANCES);
        let page = Some(page);
        let run = &self.quads[start..];
        if run.is_empty() {
            return;
        }
        let shader = self.sprite_shader(filter, state, page);
        let stays_mixed = !self.joins(shader, state, page)
            && self.trailing_sprites + run.len() <= FEW_SPRITES
            && self.mixed.len() < MAX_INSTANCES
            && !self.is_large_sprite(run.iter().map(|quad| (quad.size[0] * quad.size[1]).abs()).sum());
        if stays_mixed {
            let first = self.mixed.len();
            let kind =
                if filter == TextureFilter::Nearest { InstanceKind::Nearest } else { InstanceKind::Smooth };
            self.trailing_sprites += run.len();
            self.mixed.extend(self.quads.drain(start..).map(|quad| Mixed::textured(&quad, kind)));
            self.assign_mixed_call(Shader::Mixed, state, page, first);
        } else {
            self.assign_call(shader, state, page, start..self.quads.len());
        }
    }

    /// The centre and size of each sprite of this pass whose edges go on whole pixels.
    pub(crate) fn upright_sprites(&self) -> impl Iterator<Item = ([f32; 2], [f32; 2])> {
        let in_quad_calls = self.calls[self.first_call..]
            .iter()
            .filter(|call| call.shader.reads_quads())
            .flat_map(|call| &self.quads[call.instances.clone()])
            .filter(|quad| quad.effects.kind != QuadKind::Free as u8)
            .map(|quad| (quad.center, quad.size));
        self.mixed[self.first_mixed..].iter().filter_map(Mixed::upright_texture).chain(in_quad_calls)
    }

    pub(crate) fn pipeline_key(&self, call: &DrawCall) -> PipelineKey {
        PipelineKey {
            shader: call.shader,
            multiply: call.state.multiply,
            plain: matches!(call.shader, Shader::Sprites | Shader::GridSprites)
                && self.quads[call.instances.clone()].iter().all(Quad::is_plain),
        }
    }

    /// Adds quads that all read `page`.
    pub(crate) fn extend(
        &mut self,
        shader: Shader,
        state: DrawState,
        page: PageId,
        quads: impl Iterator<Item = Quad>,
    ) {
        let start = self.quads.len();
        self.quads.extend(quads.take(MAX_INSTANCES.saturating_sub(start)));
        if self.quads.len() > start {
            self.assign_call(shader, state, Some(page), start..self.quads.len());
        }
    }

    /// Not filtering is quicker on a software rasteriser, but is not worth ending a draw call for.
    pub(crate) fn sprite_shader(
        &self,
        filter: TextureFilter,
        state: DrawState,
        page: Option<PageId>,
    ) -> Shader {
        match filter {
            TextureFilter::Smooth => Shader::Sprites,
            TextureFilter::Either if self.joins(Shader::Sprites, state, page) => Shader::Sprites,
            TextureFilter::Either | TextureFilter::Nearest => Shader::GridSprites,
        }
    }

    /// Whether instances with these settings would be part of the last draw call.
    pub(crate) fn joins(&self, shader: Shader, state: DrawState, page: Option<PageId>) -> bool {
        self.calls[self.first_call..].last().is_some_and(|call| call.accepts(shader, state, page))
    }

    /// Most things lie wholly inside their widget's clip, which is then not worth ending a draw call for.
    fn assign_mixed_call(
        &mut self,
        shader: Shader,
        mut state: DrawState,
        page: Option<PageId>,
        start: usize,
    ) {
        let within =
            |instance: &Mixed| instance.lies_within(state.scissor) && instance.lies_within(self.unclipped);
        if state.scissor != self.unclipped
            && !self.joins(shader, state, page)
            && self.mixed[start..].iter().all(within)
        {
            state.scissor = self.unclipped;
        }
        self.assign_call(shader, state, page, start..self.mixed.len());
    }

    fn assign_call(
        &mut self,
        shader: Shader,
        state: DrawState,
        page: Option<PageId>,
        instances: Range<usize>,
    ) {
        match self.calls[self.first_call..].last_mut() {
            Some(call) if call.accepts(shader, state, page) => {
                call.page = call.page.or(page);
                call.instances.end = instances.end;
            }
            _ => self.calls.push(DrawCall { shader, state, page, instances }),
        }
    }
}

impl DrawCall {
    fn accepts(&self, shader: Shader, state: DrawState, page: Option<PageId>) -> bool {
        self.shader == shader && self.state == state && self.page.zip(page).is_none_or(|(a, b)| a == b)
    }
}

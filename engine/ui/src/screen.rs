//! The two values that a caller keeps for each screen: its layout, and the player's state in it.

use coinop_draw::{DrawList, Fonts, Pen};
use serde::{Deserialize, Serialize};

use crate::event::{Response, WidgetInput};
use crate::interaction::Interaction;
use crate::motion::Motion;
use crate::paint::{self, DrawCanvas};
use crate::theme::Theme;
use crate::tree::LayoutTree;
use crate::visible::{self, WidgetInfo};
use crate::widget::Widget;
use crate::{builder, focus, input};

/// A tree of widgets with its boxes worked out.
#[derive(Clone, Debug)]
pub struct Layout {
    widget: Widget,
    tree: LayoutTree,
}

impl Layout {
    /// Lays out a tree whose root fills a screen of this size.
    pub fn new(widget: Widget, size: [f32; 2], theme: &Theme, fonts: &mut Fonts) -> Self {
        let tree = builder::build(&widget, size, theme, fonts);
        Self { widget, tree }
    }

    /// The same, but mirrored if it is for a language that is written from right to left.
    pub fn in_direction(self, is_right_to_left: bool) -> Self {
        if is_right_to_left { Self { tree: self.tree.mirrored(), ..self } } else { self }
    }

    /// The tree that was laid out, to compare with the next one.
    pub fn widget(&self) -> &Widget {
        &self.widget
    }

    /// Without one, no state that has settled on it is [editing](UiState::editing).
    pub fn has_text_field(&self) -> bool {
        self.tree.has_text_field
    }

    /// Draws the screen, `dt` seconds after its last frame; with `dt` 0 everything is shown at rest.
    /// `canvas` is called for each canvas in view with its handler, its box, and a pen that clips to the box.
    #[expect(clippy::too_many_arguments, reason = "each has a different owner")]
    pub fn draw(
        &self,
        state: &UiState,
        motion: &mut Motion,
        theme: &Theme,
        fonts: &mut Fonts,
        dt: f32,
        pen: &Pen,
        list: &mut DrawList,
        canvas: &mut DrawCanvas,
    ) {
        paint::draw(&self.tree, &state.0, motion, theme, fonts, dt, pen, list, canvas);
    }
}

/// What a screen remembers from one tree to the next. It is part of the game's state: snapshots hold it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UiState(Interaction);

impl UiState {
    /// Repairs focus and scrolling for a tree. Call it each time the screen's function has run, even if the tree
    /// is the same, and not between inputs otherwise: it forgets the values reported since the last tree.
    ///
    /// Without `take_focus`, keys and pads reach the game unless a dialog, dropdown or text field is in use.
    pub fn settle(&mut self, layout: &Layout, take_focus: bool) {
        let tree = &layout.tree;
        self.0.fit_to(tree, take_focus);
        focus::repair_focus(&mut self.0, tree);
        if self.0.pointer.is_some() {
            self.0.update_hover(tree, &self.0.places(tree));
        } else {
            self.0.hover = None;
        }
    }

    pub fn input(
        &mut self,
        layout: &Layout,
        theme: &Theme,
        fonts: &mut Fonts,
        input: WidgetInput,
    ) -> Response {
        input::handle(&mut self.0, &layout.tree, theme, fonts, layout.tree.mirror.input(input))
    }

    /// Whether a text field has the keyboard.
    pub fn editing(&self) -> bool {
        self.0.editing()
    }

    /// Whether a press at this point belongs to the screen and not to the game.
    pub fn covers(&self, layout: &Layout, point: [f32; 2]) -> bool {
        self.0.covers(&layout.tree, layout.tree.mirror.point(point))
    }

    /// The widgets in view, in the order of the tree. Boxes and images are listed only when they have an id.
    pub fn visible(&self, layout: &Layout) -> Vec<WidgetInfo> {
        visible::visible(&self.0, &layout.tree)
    }
}

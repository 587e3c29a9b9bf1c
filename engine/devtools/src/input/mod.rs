//! Decides whether an event is the game's or the overlay's, and turns the overlay's into egui's.

mod queue;
#[cfg(test)]
mod tests;

use coinop_render::Viewport;
use coinop_runtime::KeyLabels;
use coinop_sim::{HeldInput, Input, InputEvent, InputSource};
use egui::{
    ImeEvent, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, vec2,
};

use self::queue::InputQueue;

/// It opens and closes the overlay.
pub const OVERLAY_KEY: &str = "f1";
/// In points. A pointer that has moved less has only clicked.
const MIN_DRAG: f32 = 5.0;
const POINTER_BUTTONS: [(&str, PointerButton); 4] = [
    ("mouse_left", PointerButton::Primary),
    ("touch", PointerButton::Primary),
    ("mouse_right", PointerButton::Secondary),
    ("mouse_middle", PointerButton::Middle),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Recipient {
    Game,
    Panels,
    /// It opens or closes the overlay.
    Toggle,
}

/// What a key of the overlay, or a click on the game, asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OverlayAction {
    Prompt,
    PlayOrPause,
    Step(i64),
    /// By so many seconds.
    Jump(i64),
    NextSpeed,
    /// The entity at this point of the logical screen.
    Select([f32; 2]),
    /// The pointer is this far across the logical screen from where it selected, and still down.
    Drag([f32; 2]),
    Drop,
    /// Calls off whatever is being dragged.
    Cancel,
    Undo,
}

pub(crate) struct OverlayInput {
    /// Physical pixels to one of egui's points, in the last frame.
    scale: f32,
    /// Where in the window the game was in that frame.
    game_area: Option<Viewport>,
    is_typing: bool,
    /// A click on the game selects an entity.
    click_selects: bool,
    modifiers: Modifiers,
    key_labels: KeyLabels,
    /// What egui was last told that the input method is composing.
    composition: String,
    /// In physical pixels.
    pointer: [f32; 2],
    selection_drag: Option<SelectionDrag>,
    /// Buttons whose press the game did not get. Nor does it get their release.
    taken: HeldInput,
    queue: InputQueue,
}

/// From a press that selects until its release.
struct SelectionDrag {
    /// In physical pixels.
    start: Pos2,
    has_moved: bool,
}

impl Default for OverlayInput {
    fn default() -> Self {
        Self {
            scale: 1.0,
            game_area: None,
            is_typing: false,
            click_selects: false,
            modifiers: Modifiers::NONE,
            key_labels: KeyLabels::new(),
            composition: String::new(),
            pointer: [0.0; 2],
            selection_drag: None,
            taken: HeldInput::default(),
            queue: InputQueue::default(),
        }
    }
}

impl OverlayInput {
    /// Input is routed by what the player last saw.
    pub(crate) fn note_frame(&mut self, scale: f32, game_area: Viewport, is_typing: bool) {
        self.scale = scale;
        self.game_area = Some(game_area);
        self.is_typing = is_typing || self.queue.has_action(OverlayAction::Prompt);
    }

    pub(crate) fn set_click_selects(&mut self, click_selects: bool) {
        self.click_selects = click_selects;
    }

    pub(crate) fn set_key_labels(&mut self, labels: &KeyLabels) {
        self.key_labels.clone_from(labels);
    }

    pub(crate) fn compose(&mut self, text: &str) {
        if self.is_typing && self.composition != text {
            self.composition = text.into();
            self.queue.add_event(egui::Event::Ime(ImeEvent::Preedit {
                text: text.into(),
                active_range_chars: None,
            }));
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.is_typing
    }

    /// One frame's share.
    pub(crate) fn take(&mut self) -> (Vec<egui::Event>, Vec<OverlayAction>) {
        self.queue.take()
    }

    /// `viewport` is what the event's position was worked out from. The position is moved to where the game now shows.
    pub(crate) fn route(&mut self, event: &mut InputEvent, viewport: Viewport, is_open: bool) -> Recipient {
        self.note_modifiers(&event.input);
        if let Input::Move { at } | Input::Press { at: Some(at), .. } | Input::Release { at: Some(at), .. } =
            &mut event.input
        {
            self.pointer = viewport.to_physical(*at);
            if is_open && let Some(game) = self.game_area {
                *at = game.to_logical(self.pointer);
            }
        }
        let is_claimed = is_open && self.feed(event);
        let is_taken = match &event.input {
            Input::Press { button, .. } if button == OVERLAY_KEY => {
                self.taken.note(event);
                self.is_typing = false;
                self.selection_drag = None;
                self.queue.drop_actions();
                return Recipient::Toggle;
            }
            Input::Press { .. } if is_claimed => {
                self.taken.note(event);
                true
            }
            Input::Repeat { button } => self.taken.holds(button),
            Input::Release { button, .. } => self.taken.forget(button),
            Input::Blur => {
                self.taken.note(event);
                false
            }
            _ => is_claimed,
        };
        if is_taken { Recipient::Panels } else { Recipient::Game }
    }

    /// Tells the open overlay of an event, and says whether that wants it for itself.
    fn feed(&mut self, event: &InputEvent) -> bool {
        if let InputSource::Pad(_) = event.source {
            return false;
        }
        match &event.input {
            Input::Move { .. } => {
                self.queue.add_event(egui::Event::PointerMoved(self.pointer_in_points()));
                self.drag_selection();
                self.point_on_game().is_none() || self.is_dragging()
            }
            // No release will come.
            Input::Blur if self.is_dragging() => {
                self.queue.add_action(OverlayAction::Cancel);
                self.click(PointerButton::Primary, false);
                false
            }
            Input::Wheel { dy } => {
                self.queue.add_event(egui::Event::MouseWheel {
                    unit: MouseWheelUnit::Line,
                    delta: vec2(0.0, -dy),
                    phase: TouchPhase::Move,
                    source: MouseWheelSource::Unknown,
                    modifiers: self.modifiers,
                });
                self.point_on_game().is_none()
            }
            Input::Text { text } if self.is_typing => {
                // The text takes the place of whatever was being composed.
                self.compose("");
                self.queue.add_event(egui::Event::Text(text.clone()));
                true
            }
            Input::Press { button: name, .. } | Input::Release { button: name, .. } => {
                let pressed = matches!(event.input, Input::Press { .. });
                match POINTER_BUTTONS.iter().find(|(known, _)| known == name) {
                    Some(&(_, button)) => self.click(button, pressed),
                    None => self.key(name, pressed, false),
                }
            }
            Input::Repeat { button } => self.key(button, true, true),
            _ => false,
        }
    }

    fn is_dragging(&self) -> bool {
        POINTER_BUTTONS.iter().any(|(name, _)| self.taken.holds(name))
    }

    fn drag_selection(&mut self) {
        let (Some(drag), Some(game)) = (&mut self.selection_drag, self.game_area) else { return };
        let distance = Pos2::from(self.pointer) - drag.start;
        drag.has_moved |= distance.length() >= MIN_DRAG * self.scale;
        if drag.has_moved {
            self.queue.add_action(OverlayAction::Drag((distance / game.scale).into()));
        }
    }

    fn click(&mut self, button: PointerButton, pressed: bool) -> bool {
        let modifiers = self.modifiers;
        if !pressed && self.selection_drag.take().is_some() {
            self.queue.add_action(OverlayAction::Drop);
        }
        let on_game = self.point_on_game();
        let selects = self.click_selects || modifiers.command;
        if let Some(point) = on_game
            && selects
            && pressed
        {
            self.queue.add_action(OverlayAction::Select(point));
            if button == PointerButton::Primary {
                self.selection_drag = Some(SelectionDrag { start: self.pointer.into(), has_moved: false });
            }
        }
        let pos = self.pointer_in_points();
        self.queue.add_event(egui::Event::ModifiersChanged(modifiers));
        self.queue.add_event(egui::Event::PointerButton { pos, button, pressed, modifiers });
        on_game.is_none() || selects
    }

    fn key(&mut self, name: &str, pressed: bool, repeat: bool) -> bool {
        let modifiers = self.modifiers;
        // A shortcut goes by the letter on its key, wherever the layout has that.
        let marked = self.key_labels.get(name).map(|label| label.to_lowercase().to_string());
        let name = marked.as_deref().unwrap_or(name);
        let travel = |by| if modifiers.shift { OverlayAction::Jump(by) } else { OverlayAction::Step(by) };
        let action = match name {
            "f2" if !repeat => Some(OverlayAction::Prompt),
            "f7" => Some(travel(-1)),
            "f8" if !repeat => Some(OverlayAction::PlayOrPause),
            "f9" => Some(travel(1)),
            "f3" if !repeat => Some(OverlayAction::NextSpeed),
            "escape" if self.is_dragging() => Some(OverlayAction::Cancel),
            "z" if modifiers.command && !repeat && !self.is_typing => Some(OverlayAction::Undo),
            _ => None,
        };
        if pressed && let Some(action) = action {
            // What is typed straight after it must not reach the game, however slow the frame.
            self.is_typing |= action == OverlayAction::Prompt;
            self.queue.add_action(action);
            return true;
        }
        if !self.is_typing {
            return false;
        }
        self.queue.add_event(egui::Event::ModifiersChanged(modifiers));
        let event = match (name, pressed && modifiers.command) {
            ("c", true) => Some(egui::Event::Copy),
            ("x", true) => Some(egui::Event::Cut),
            ("v", true) => Some(egui::Event::Paste(String::new())),
            _ => {
                key(name).map(|key| egui::Event::Key { key, physical_key: None, pressed, repeat, modifiers })
            }
        };
        if let Some(event) = event {
            self.queue.add_event(event);
        }
        true
    }

    fn note_modifiers(&mut self, event: &Input) {
        let (button, down) = match event {
            Input::Press { button, .. } => (button, true),
            Input::Release { button, .. } => (button, false),
            Input::Blur => {
                self.modifiers = Modifiers::NONE;
                return;
            }
            _ => return,
        };
        match button.as_str() {
            "left_shift" | "right_shift" => self.modifiers.shift = down,
            "left_ctrl" | "right_ctrl" => self.modifiers.ctrl = down,
            // This is Cmd on a Mac.
            "left_super" | "right_super" => self.modifiers.mac_cmd = down,
            _ => {}
        }
        self.modifiers.command = self.modifiers.ctrl || self.modifiers.mac_cmd;
    }

    fn pointer_in_points(&self) -> Pos2 {
        Pos2::from(self.pointer) / self.scale
    }

    fn point_on_game(&self) -> Option<[f32; 2]> {
        let game = self.game_area?;
        let is_within =
            |axis: usize| (0.0..game.size[axis]).contains(&(self.pointer[axis] - game.origin[axis]));
        (is_within(0) && is_within(1)).then(|| game.to_logical(self.pointer))
    }
}

/// egui's names are ours in camel case.
fn key(name: &str) -> Option<Key> {
    let capitalised = |word: &str| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + rest
    };
    Key::from_name(&name.split('_').map(capitalised).collect::<String>())
}

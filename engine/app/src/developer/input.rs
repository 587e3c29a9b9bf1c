//! Decides whether an event is the game's or the overlay's, and turns the overlay's into egui's.

use std::{collections::BTreeSet, mem};

use coinop_render::Viewport;
use coinop_sim::Input;
use egui::{Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, vec2};

const TOGGLE: &str = "f1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Game,
    Overlay,
    Toggle,
}

/// What a key of the overlay, or a click on the game, asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    Prompt,
    PlayOrPause,
    Step(i64),
    /// By so many seconds.
    Jump(i64),
    NextSpeed,
    /// The entity at this point of the logical screen.
    Choose([f32; 2]),
}

/// How things stood in the last frame.
pub(super) struct Scene {
    /// Physical pixels to one of egui's points.
    pub(super) scale: f32,
    /// Where in the window the game is.
    pub(super) game: Option<Viewport>,
    pub(super) typing: bool,
    /// A click on the game chooses an entity.
    pub(super) choosing: bool,
}

impl Default for Scene {
    fn default() -> Self {
        Self { scale: 1.0, game: None, typing: false, choosing: false }
    }
}

#[derive(Default)]
pub(super) struct Router {
    pub(super) scene: Scene,
    modifiers: Modifiers,
    /// In physical pixels.
    pointer: [f32; 2],
    /// Buttons whose press the game did not get. Nor does it get their release.
    taken: BTreeSet<String>,
    events: Vec<egui::Event>,
    orders: Vec<Order>,
}

impl Router {
    /// One frame's share. egui acts on a click or on Enter at the end of a frame, so what follows one waits.
    pub(super) fn take(&mut self) -> (Vec<egui::Event>, Vec<Order>) {
        use egui::Event::{Key as Stroke, PointerButton as Click};
        let acts = |event: &_| matches!(event, Click { .. } | Stroke { key: Key::Enter, pressed: true, .. });
        let count = self.events.iter().position(acts).map_or(self.events.len(), |index| index + 1);
        (self.events.drain(..count).collect(), mem::take(&mut self.orders))
    }

    /// `placed` is the viewport that the event's place was worked out by.
    pub(super) fn route(&mut self, event: &mut Input, placed: Viewport, open: bool) -> Verdict {
        self.note_modifiers(event);
        if let Input::Move { at } | Input::Press { at: Some(at), .. } | Input::Release { at: Some(at), .. } =
            event
        {
            self.pointer = placed.to_physical(*at);
            if let Some(game) = self.scene.game.filter(|_| open) {
                *at = game.to_logical(self.pointer);
            }
        }
        let claimed = open && self.feed(event);
        let is_ours = match &*event {
            Input::Press { button, .. } if button == TOGGLE => {
                self.taken.insert(button.clone());
                self.scene.typing = false;
                return Verdict::Toggle;
            }
            Input::Press { button, .. } => {
                if claimed {
                    self.taken.insert(button.clone());
                }
                claimed
            }
            Input::Repeat { button } => self.taken.contains(button),
            Input::Release { button, .. } => self.taken.remove(button),
            Input::Blur => {
                self.taken.clear();
                false
            }
            _ => claimed,
        };
        if is_ours { Verdict::Overlay } else { Verdict::Game }
    }

    /// Tells the open overlay of an event, and says whether that wants it for itself.
    fn feed(&mut self, event: &Input) -> bool {
        let (pos, modifiers) = (Pos2::from(self.pointer) / self.scene.scale, self.modifiers);
        let on_game = self.point_on_game();
        match event {
            Input::Move { .. } => {
                self.events.push(egui::Event::PointerMoved(pos));
                on_game.is_none() || self.taken.iter().any(|name| pointer_button(name).is_some())
            }
            Input::Wheel { dy } => {
                let (unit, phase, source) =
                    (MouseWheelUnit::Line, TouchPhase::Move, MouseWheelSource::Unknown);
                self.events.push(egui::Event::MouseWheel {
                    unit,
                    delta: vec2(0.0, -dy),
                    phase,
                    source,
                    modifiers,
                });
                on_game.is_none()
            }
            Input::Text { text } if self.scene.typing => {
                self.events.push(egui::Event::Text(text.clone()));
                true
            }
            Input::Press { button: name, .. } | Input::Release { button: name, .. } => {
                let pressed = matches!(event, Input::Press { .. });
                let Some(button) = pointer_button(name) else { return self.key(name, pressed, false) };
                self.events.push(egui::Event::ModifiersChanged(modifiers));
                self.events.push(egui::Event::PointerButton { pos, button, pressed, modifiers });
                let chosen = on_game.filter(|_| self.scene.choosing || modifiers.ctrl);
                self.orders.extend(chosen.filter(|_| pressed).map(Order::Choose));
                on_game.is_none() || chosen.is_some()
            }
            Input::Repeat { button } => self.key(button, true, true),
            _ => false,
        }
    }

    fn key(&mut self, name: &str, pressed: bool, repeat: bool) -> bool {
        let modifiers = self.modifiers;
        let travel = |by| if modifiers.shift { Order::Jump(by) } else { Order::Step(by) };
        let order = match name {
            "f2" if !repeat => Some(Order::Prompt),
            "f7" => Some(travel(-1)),
            "f8" if !repeat => Some(Order::PlayOrPause),
            "f9" => Some(travel(1)),
            "f3" if !repeat => Some(Order::NextSpeed),
            _ => None,
        };
        if let Some(order) = order.filter(|_| pressed) {
            // What is typed straight after it must not reach the game, however slow the frame.
            self.scene.typing |= order == Order::Prompt;
            self.orders.push(order);
            return true;
        }
        if !self.scene.typing || name.starts_with("pad_") {
            return false;
        }
        self.events.push(egui::Event::ModifiersChanged(modifiers));
        self.events.extend(match (name, pressed && modifiers.ctrl) {
            ("c", true) => Some(egui::Event::Copy),
            ("x", true) => Some(egui::Event::Cut),
            ("v", true) => Some(egui::Event::Paste(String::new())),
            _ => {
                key(name).map(|key| egui::Event::Key { key, physical_key: None, pressed, repeat, modifiers })
            }
        });
        true
    }

    fn note_modifiers(&mut self, event: &Input) {
        let (button, down) = match event {
            Input::Press { button, .. } => (button, true),
            Input::Release { button, .. } => (button, false),
            Input::Blur => return self.modifiers = Modifiers::NONE,
            _ => return,
        };
        match button.as_str() {
            "left_shift" | "right_shift" => self.modifiers.shift = down,
            "left_ctrl" | "right_ctrl" => (self.modifiers.ctrl, self.modifiers.command) = (down, down),
            _ => {}
        }
    }

    fn point_on_game(&self) -> Option<[f32; 2]> {
        let game = self.scene.game?;
        let is_within =
            |axis: usize| (0.0..game.size[axis]).contains(&(self.pointer[axis] - game.origin[axis]));
        (is_within(0) && is_within(1)).then(|| game.to_logical(self.pointer))
    }
}

fn pointer_button(name: &str) -> Option<PointerButton> {
    match name {
        "mouse_left" | "touch" => Some(PointerButton::Primary),
        "mouse_right" => Some(PointerButton::Secondary),
        "mouse_middle" => Some(PointerButton::Middle),
        _ => None,
    }
}

/// egui's names are ours in camel case.
fn key(name: &str) -> Option<Key> {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    Key::from_name(&name.split('_').map(capitalised).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Viewport = Viewport { scale: 1.0, origin: [0.0; 2], size: [200.0, 100.0] };

    /// With the game at half its size, in the top left corner.
    fn docked() -> Router {
        let game = Viewport { scale: 0.5, origin: [0.0; 2], size: [100.0, 50.0] };
        Router { scene: Scene { game: Some(game), ..Scene::default() }, ..Router::default() }
    }

    fn press(button: &str, at: Option<[f32; 2]>) -> Input {
        Input::Press { button: button.into(), at }
    }

    fn release(button: &str, at: Option<[f32; 2]>) -> Input {
        Input::Release { button: button.into(), at }
    }

    fn heard(router: &mut Router, open: bool, mut events: Vec<Input>) -> Vec<Input> {
        events.retain_mut(|event| router.route(event, WINDOW, open) == Verdict::Game);
        events
    }

    #[test]
    fn a_click_on_the_shrunken_game_lands_and_a_drag_from_a_panel_does_not() {
        let (mut router, on_game, on_panel) = (docked(), [20.0, 10.0], [150.0, 10.0]);
        let drag = vec![
            press("mouse_left", Some(on_panel)),
            Input::Move { at: on_game },
            release("mouse_left", Some(on_game)),
            press("mouse_left", Some(on_game)),
        ];
        assert_eq!(heard(&mut router, true, drag), [press("mouse_left", Some([40.0, 20.0]))]);
    }

    #[test]
    fn a_click_chooses_while_time_is_held() {
        let mut router = docked();
        router.scene.choosing = true;
        assert_eq!(heard(&mut router, true, vec![press("mouse_left", Some([20.0, 10.0]))]), []);
        assert_eq!(router.take().1, [Order::Choose([40.0, 20.0])]);
    }

    #[test]
    fn typing_takes_every_key_but_the_release_of_one_that_the_game_holds() {
        let text = Input::Text { text: "a".into() };
        let events = vec![press("up", None), press("f2", None), text, press("a", None), release("up", None)];
        let mut router = docked();
        assert_eq!(heard(&mut router, true, events), [press("up", None), release("up", None)]);
        assert_eq!(heard(&mut router, false, vec![release("a", None)]), []);
    }

    #[test]
    fn a_closed_overlay_takes_only_its_own_key() {
        let events = vec![press("f8", None), press("mouse_left", Some([150.0, 10.0]))];
        let mut router = docked();
        assert_eq!(heard(&mut router, false, events.clone()), events);
        assert_eq!(router.route(&mut press("f1", None), WINDOW, false), Verdict::Toggle);
        assert_eq!(router.take(), (Vec::new(), Vec::new()));
    }
}

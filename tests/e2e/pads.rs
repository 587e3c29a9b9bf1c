//! Pads, from gilrs's events to the rules of the shipped games.

use std::time::{Duration, Instant};

use coinop_desktop::Pads;
use coinop_platform::memory::MemoryPlatform;
use coinop_runtime::{LaunchOptions, Reach, Runtime, RuntimeOptions};
use coinop_sim::{Input, InputEvent, InputSource, Look};
use coinop_timeline::{Micros, silent_printer};
use gilrs::{Axis, Button, EventType};

use crate::support::{game_sources, on_big_stack, pack_at, repository};

/// gilrs's ids: a pad, the copy of it that Steam Input makes, and some other joystick.
const PAD: usize = 4;
const COPY: usize = 1;
const OTHER: usize = 7;

struct PadPlay {
    runtime: Runtime,
    pads: Pads,
    clock: Instant,
}

fn down(button: Button) -> EventType {
    EventType::ButtonPressed(button, button.to_nec().unwrap())
}

fn up(button: Button) -> EventType {
    EventType::ButtonReleased(button, button.to_nec().unwrap())
}

/// Coinop never reads the code.
fn lean(axis: Axis, value: f32) -> EventType {
    EventType::AxisChanged(axis, value, Button::LeftThumb.to_nec().unwrap())
}

impl PadPlay {
    /// Starts a run from the game's menu.
    fn start(game: &str) -> Self {
        let options = RuntimeOptions {
            platform: MemoryPlatform::new().platform(),
            launch: LaunchOptions::default(),
            reach: Reach::Nothing,
            print: silent_printer(),
        };
        let sources = game_sources(pack_at(&repository().join("games").join(game)), Vec::new());
        let mut play =
            Self { runtime: Runtime::new(sources, options), pads: Pads::default(), clock: Instant::now() };
        play.wait(1000);
        play.tap(PAD);
        play.wait(500);
        assert_eq!(play.scene(), format!("{game}:play"));
        play
    }

    /// Gives what the game is sent.
    fn send(&mut self, pad: usize, event: EventType) -> Vec<Input> {
        let events = self.pads.translate(pad, event, self.clock);
        for event in &events {
            self.runtime.send(event.clone());
        }
        events.into_iter().map(|event| event.input).collect()
    }

    fn tap(&mut self, pad: usize) {
        self.send(pad, down(Button::South));
        self.send(pad, up(Button::South));
    }

    fn wait(&mut self, millis: u64) {
        self.clock += Duration::from_millis(millis);
        self.runtime.advance_to(self.runtime.now() + Micros(millis * 1000));
    }

    fn look(&mut self) -> Look {
        self.runtime
            .with_game(|game| game.with_timeline(|timeline| timeline.sim_mut().look().unwrap()))
            .unwrap()
    }

    fn scene(&mut self) -> String {
        self.look().scene.unwrap()
    }

    fn lives(&mut self) -> u64 {
        self.wait(100);
        self.look().state["tap-the-dot"]["lives"].as_u64().unwrap()
    }
}

#[test]
fn a_pad_that_is_shown_twice_costs_one_life_for_one_miss() {
    on_big_stack(|| {
        let mut play = PadPlay::start("tap-the-dot");
        play.tap(PAD);
        let lives = play.lives();
        for change in [down, up] {
            for pad in [PAD, COPY] {
                play.send(pad, change(Button::South));
                play.wait(4);
            }
            play.wait(50);
        }
        assert_eq!(play.lives(), lives - 1);

        // The system may hand over all of one pad's events before the other's.
        play.tap(COPY);
        play.wait(4);
        play.tap(PAD);
        assert_eq!(play.lives(), lives - 2);

        play.tap(PAD);
        play.wait(4);
        play.tap(PAD);
        assert_eq!(play.lives(), lives - 4);
    });
}

#[test]
fn only_the_pad_in_the_players_hands_pauses_the_game_when_it_goes() {
    on_big_stack(|| {
        let mut play = PadPlay::start("duck");
        play.send(OTHER, EventType::Connected);
        play.send(OTHER, lean(Axis::LeftStickX, 0.1));
        assert_eq!(
            play.send(OTHER, EventType::Disconnected),
            [Input::Axis { name: "pad_left_x".into(), value: 0.0 }]
        );
        play.wait(100);
        assert_eq!(play.scene(), "duck:play");

        play.send(PAD, down(Button::South));
        play.send(PAD, EventType::Disconnected);
        play.wait(500);
        assert_eq!(play.scene(), "duck:pause");
        play.send(PAD, EventType::Connected);
        play.tap(PAD);
        play.wait(100);
        assert_eq!(play.scene(), "duck:play");
    });
}

#[test]
fn a_pad_that_was_put_down_long_ago_switches_itself_off_unnoticed() {
    on_big_stack(|| {
        let mut play = PadPlay::start("tap-the-dot");
        play.wait(61_000);
        assert_eq!(play.send(PAD, EventType::Disconnected), []);
    });
}

#[test]
fn a_stick_flies_the_duck_up_however_another_pads_trembles() {
    on_big_stack(|| {
        let mut play = PadPlay::start("duck");
        let height = |play: &mut PadPlay| {
            let entities = serde_json::to_value(play.look().entities).unwrap();
            let is_duck = |entity: &&serde_json::Value| entity["def"] == "duck:player";
            -entities.as_array().unwrap().iter().find(is_duck).unwrap()["y"].as_f64().unwrap()
        };
        let before = height(&mut play);
        play.send(PAD, lean(Axis::LeftStickY, 1.0));
        assert_eq!(play.send(OTHER, lean(Axis::LeftStickY, -0.1)), []);
        play.wait(500);
        assert!(height(&mut play) > before + 100.0);
    });
}

#[test]
fn a_joystick_whose_switch_and_throttle_stay_put_does_not_block_a_pad() {
    on_big_stack(|| {
        let mut play = PadPlay::start("tap-the-dot");
        play.send(OTHER, down(Button::South));
        play.send(OTHER, lean(Axis::LeftStickX, -1.0));
        let lives = play.lives();
        play.tap(PAD);
        assert_eq!(play.lives(), lives - 1);
        for value in [0.7, 0.0] {
            let leaning = Input::Axis { name: "pad_left_x".into(), value };
            assert_eq!(play.send(PAD, lean(Axis::LeftStickX, value)), [leaning]);
        }
    });
}

#[test]
fn a_trigger_is_a_button_and_an_axis() {
    let mut pads = Pads::default();
    let now = Instant::now();
    let trigger = Button::RightTrigger2;
    let pulled = pads.translate(PAD, EventType::ButtonChanged(trigger, 0.8, trigger.to_nec().unwrap()), now);
    assert_eq!(pulled[0].input, Input::Axis { name: "pad_right_trigger".into(), value: 0.8 });
    let pressed = pads.translate(PAD, down(trigger), now);
    assert_eq!(pressed[0].input, Input::Press { button: "pad_right_trigger".into(), at: None });

    pads.translate(OTHER, down(Button::North), now);
    assert_eq!(pads.id_of(0), Some(OTHER), "the pad that was used last is the one that rumbles");
}

/// The pads of a game for four.
struct Party {
    pads: Pads,
    clock: Instant,
}

impl Party {
    fn new() -> Self {
        let mut pads = Pads::default();
        pads.set_players(4);
        Self { pads, clock: Instant::now() }
    }

    /// Gives the number that the game knows the pad by, if it hears of this.
    fn send(&mut self, millis_later: u64, pad: usize, event: EventType) -> Option<(u8, Input)> {
        self.clock += Duration::from_millis(millis_later);
        match self.pads.translate(pad, event, self.clock).pop()? {
            InputEvent { source: InputSource::Pad(number), input } => Some((number, input)),
            other => panic!("{other:?}"),
        }
    }

    fn press(&mut self, millis_later: u64, pad: usize) -> Option<u8> {
        Some(self.send(millis_later, pad, down(Button::South))?.0)
    }
}

#[test]
fn two_players_who_press_together_both_count_and_an_idle_pad_is_nobodys() {
    let mut party = Party::new();
    assert_eq!(party.send(0, COPY, EventType::Connected), None);
    assert_eq!(party.send(0, COPY, lean(Axis::LeftStickX, 0.1)), None);
    for _ in 0..5 {
        assert_eq!([party.press(200, OTHER), party.press(0, PAD)], [Some(0), Some(1)]);
    }
    assert_eq!([0, 1, 2].map(|number| party.pads.id_of(number)), [Some(OTHER), Some(PAD), None]);
}

#[test]
fn a_pad_that_comes_back_has_its_number_again_and_so_has_a_spare() {
    let mut party = Party::new();
    party.press(0, PAD);
    party.press(0, OTHER);
    assert_eq!(party.send(0, PAD, EventType::Disconnected), Some((0, Input::Unplug)));
    assert_eq!(party.send(0, OTHER, EventType::Disconnected), Some((1, Input::Unplug)));
    assert_eq!(party.send(0, OTHER, EventType::Connected), Some((1, Input::Plug)));
    let spare = 9;
    assert_eq!([spare, PAD, OTHER].map(|pad| party.press(500, pad)), [Some(0), Some(2), Some(1)]);
}

#[test]
fn steam_inputs_copy_of_a_pad_is_no_second_player() {
    let mut party = Party::new();
    party.pads.note_virtual(COPY);
    assert_eq!([party.press(0, PAD), party.press(4, COPY), party.press(4, OTHER)], [Some(0), None, Some(1)]);
    for _ in 0..5 {
        assert_eq!([party.press(200, COPY), party.press(4, PAD)], [None, Some(0)]);
    }
    // It was somebody else's after all.
    assert_eq!([COPY; 3].map(|pad| party.press(500, pad)), [None, None, Some(2)]);
}

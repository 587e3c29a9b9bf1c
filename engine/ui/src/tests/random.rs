//! Any trees, with any input between them.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;

fn tree() -> impl Strategy<Value = Value> {
    let leaves = select(vec![
        button("Go"),
        with(label("some words to wrap"), "wrap", true),
        leaf("toggle", json!({"text": "On"})),
        leaf("slider", json!({"min": 1, "max": 1})),
        leaf("slider", json!({"step": 0.3})),
        leaf("dropdown", json!({"options": (0..12).collect::<Vec<_>>()})),
        leaf("dropdown", json!({"options": ["a"]})),
        leaf("dropdown", json!({"options": []})),
        leaf("tabs", json!({"options": ["a", "b"], "value": "b"})),
        leaf("tabs", json!({"options": []})),
        leaf("text_field", json!({"value": "é日 שלום", "on_change": {"handler": 1}})),
        leaf("progress", json!({"max": 0})),
    ]);
    let extras = || {
        let choices = json!([
            ["id", "same"], ["id", "same"], ["focus", true], ["enabled", false], ["focusable", false], ["grow", 1],
            ["width", 0], ["width", "100000%"], ["height", 90], ["height", 0], ["padding", 100_000], ["margin", -40],
            ["left", 30], ["on_hover", {"handler": 2}],
        ]);
        prop::collection::vec(select(choices.as_array().unwrap().clone()), 0..2)
    };
    let dress = |widget, extras: Vec<Value>| {
        extras.iter().fold(widget, |widget, extra| with(widget, extra[0].as_str().unwrap(), extra[1].clone()))
    };
    (leaves, extras()).prop_map(move |(widget, extras)| dress(widget, extras)).prop_recursive(
        4,
        40,
        8,
        move |inner| {
            let kinds = select(vec![
                "column", "row", "stack", "panel", "grid", "scroll", "scroll", "dialog", "button",
            ]);
            (kinds, prop::collection::vec(inner, 0..8), extras())
                .prop_map(move |(kind, children, extras)| dress(widget(kind, json!({}), children), extras))
        },
    )
}

fn input() -> impl Strategy<Value = WidgetInput> {
    use Nav::*;
    let number = || prop_oneof![20 => -20f32..740.0, 1 => select(vec![f32::NAN, f32::INFINITY, f32::MIN])];
    let nav = || select(vec![Up, Down, Left, Right, Next, Previous, Accept, Accept, Cancel]);
    prop_oneof![
        [number(), number()].prop_map(WidgetInput::Move),
        [number(), number()].prop_map(WidgetInput::Down),
        [number(), number()].prop_map(WidgetInput::Up),
        number().prop_map(WidgetInput::Wheel),
        nav().prop_map(WidgetInput::Nav),
        nav().prop_map(WidgetInput::Pad),
        select(vec![Edit::Backspace, Edit::Delete, Edit::Home, Edit::End]).prop_map(WidgetInput::Edit),
        select(vec![WidgetInput::Text("a".into()), WidgetInput::Text("\u{301}".into()), WidgetInput::Blur]),
    ]
}

#[test]
fn settling_is_idempotent_and_a_restored_state_behaves_the_same() {
    let config =
        Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let round = (tree(), any::<bool>(), prop::collection::vec(input(), 0..25));
    let screen = RefCell::new(TestScreen::menu(column([])));
    let result = TestRunner::new(config).run(&prop::collection::vec(round, 1..5), |rounds| {
        let screen = &mut *screen.borrow_mut();
        screen.state = UiState::default();
        for (tree, take_focus, inputs) in rounds {
            screen.take_focus = take_focus;
            screen.rebuild(tree);
            for input in inputs {
                let mut copy: UiState = postcard::from_bytes(&postcard::to_stdvec(&screen.state)?)?;
                let response = copy.input(&screen.layout, &screen.theme, &mut screen.fonts, input.clone());
                prop_assert_eq!(response, screen.send(input));
                prop_assert_eq!(&copy, &screen.state);
                copy.settle(&screen.layout, take_focus);
                let once = copy.clone();
                copy.settle(&screen.layout, take_focus);
                prop_assert_eq!(copy, once);
                let shapes = screen.draw(0.016).shapes;
                prop_assert!(shapes.iter().flat_map(|shape| shape.center).all(f32::is_finite));
                prop_assert!(screen.visible().iter().flat_map(|info| info.rect).all(f32::is_finite));
            }
        }
        Ok(())
    });
    result.unwrap();
}

//! A reply reaches the scripts of the game that asked, as an event that a recording keeps.

use std::panic::{AssertUnwindSafe, catch_unwind};

use coinop_sim::{Request, RequestId, RequestKind};
use coinop_timeline::{Playback, Recording, silent_printer};
use serde::Serialize;
use serde_json::json;

use super::*;
use crate::{
    context::Context,
    layers::dialogs::{Buttons, Choice, Prompt},
    services::{
        Services,
        answer::{Answer, Unanswered},
    },
};

const MAIN: &str = "return { on = { answered = function(reply) state.reply = reply end } }";

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Double {
    number: u32,
}

impl RequestKind for Double {
    const NAME: &str = "double";
    const REPLY_EVENT: Option<&str> = Some("game:answered");
}

async fn double(Double { number }: Double, context: Context) -> Answer<u32> {
    let question = Prompt { title: "link", lines: Vec::new(), buttons: Buttons::CancelOr("open") };
    let choice = context.open(question)?.action().await?;
    if choice == Choice::Agree { Ok(2 * number) } else { Err(Unanswered::Cancelled) }
}

/// Asks for twice 21, lets `meanwhile` deal with the dialog, and gives the game that has gone on from there.
fn ask(meanwhile: fn(&mut Playing)) -> Playing {
    let files = [("scripts/main.lua", MAIN), ("content/events.yaml", "events: {answered: {}}")];
    let mut playing = Playing::new(game_with("", &files));
    let context = playing.runtime.context().clone();
    let mut services = Services::default();
    services.add(double);
    services.start(&Request::new(RequestId(5), Double { number: 21 }), &context);
    meanwhile(&mut playing);
    services.poll(&context);
    playing.wait(0.1);
    playing
}

#[test]
fn a_reply_names_its_request_and_survives_in_a_recording() {
    with_stack(|| {
        let mut playing = ask(|playing| _ = playing.click("Open"));
        assert_eq!(playing.state()["reply"], json!({"request": 5, "status": "done", "value": 42}));
        let recording =
            playing.runtime.with_game(|game| game.record(|it| it.since_launch())).unwrap().unwrap();
        let recording = Recording::from_bytes(&recording.to_bytes().unwrap()).unwrap();
        let game = playing.runtime.game();
        let playback =
            Playback::new(recording, game.program().unwrap().clone(), game.watchdog(), silent_printer());
        playback.unwrap().verify().unwrap();
    });
}

#[test]
fn a_request_that_the_player_turns_down_is_answered_too() {
    with_stack(|| {
        let mut playing = ask(|playing| _ = playing.tap("escape"));
        assert_eq!(playing.state()["reply"], json!({"request": 5, "status": "cancelled"}));
    });
}

#[test]
fn a_game_that_has_restarted_hears_no_reply_to_the_last_ones_request() {
    with_stack(|| {
        let mut playing = ask(|playing| playing.runtime.with_game(Game::restart));
        assert_eq!(playing.state(), json!({}));
    });
}

#[test]
fn a_service_that_panics_leaves_no_dialog_and_does_not_panic_again() {
    async fn broken(_: Double, context: Context) -> Answer {
        let _dialog = context.open(Prompt { title: "link", lines: Vec::new(), buttons: Buttons::Ok })?;
        panic!("a bug");
    }
    with_stack(|| {
        let playing = Playing::new(game(WALKER));
        let context = playing.runtime.context();
        let mut services = Services::default();
        services.add(broken);
        let request = Request::new(RequestId(1), Double { number: 1 });
        catch_unwind(AssertUnwindSafe(|| services.start(&request, context))).unwrap_err();
        services.poll(context);
        assert!(!playing.runtime.is_covered());
    });
}

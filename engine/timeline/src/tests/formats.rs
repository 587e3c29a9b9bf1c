//! The bytes of recordings, which every later version must read.

use std::{fs, io::Read};

use coinop_sim::{
    Delivery, Device, Event, GameCard, InputEvent, InputSource, LogEntry, Logged, Player, PlayerStatus,
    Reply, RequestId, RunLog, Signal, Timed,
};
use flate2::read::ZlibDecoder;

use super::*;
use crate::format::{Checkpoint, LaunchLog};

/// Checks that it comes back as it was, and gives what follows the header, unpacked.
fn stored_input(recording: &Recording) -> Vec<u8> {
    let bytes = recording.to_bytes().unwrap();
    assert_eq!(Recording::from_bytes(&bytes).unwrap(), *recording);
    let header_length = bytes.iter().position(|byte| *byte == b'\n').unwrap() + 1;
    let mut input = Vec::new();
    ZlibDecoder::new(&bytes[header_length..]).read_to_end(&mut input).unwrap();
    input
}

#[test]
fn every_kept_file_opens_and_is_written_again_byte_for_byte() {
    let mut count = 0;
    for folder in ["", "0.1.0/recordings", "0.1.0/replays"] {
        for entry in fs::read_dir(repository().join("tests/formats").join(folder)).unwrap() {
            let file = entry.unwrap().path();
            if file.extension().is_some_and(|extension| extension == "replay") {
                let bytes = fs::read(&file).unwrap();
                let recording = Recording::from_bytes(&bytes).unwrap();
                let written = recording.to_bytes().unwrap();
                assert_eq!(Recording::from_bytes(&written).unwrap(), recording);
                // That file is from before a start had `versions`.
                assert!(written == bytes || file.ends_with("recording-1.replay"), "{}", file.display());
                count += 1;
            }
        }
    }
    assert!(count >= 13, "{count}");
}

#[test]
fn a_start_and_each_kind_of_event_have_their_bytes() {
    let reply = |request, event: &str| Event::Reply(Reply { request, event: event.into(), data: json!([1]) });
    let on_pad = |pad, input| Event::Input(InputEvent { source: InputSource::Pad(pad), input });
    let events: [(Event, &[u8]); 18] = [
        (Input::Press { button: "a".into(), at: Some([0.0, 2.0]) }.into(), b"\0\x01a\x01\0\0\0\0\0\0\0\x40"),
        (release("a").into(), b"\x01\x01a\0"),
        (Input::Repeat { button: "a".into() }.into(), b"\x02\x01a"),
        (Input::Move { at: [0.0, 2.0] }.into(), b"\x03\0\0\0\0\0\0\0\x40"),
        (Input::Wheel { dy: 2.0 }.into(), b"\x04\0\0\0\x40"),
        (Input::Axis { name: "x".into(), value: 2.0 }.into(), b"\x05\x01x\0\0\0\x40"),
        (Input::Text { text: "hi".into() }.into(), b"\x06\x02hi"),
        (Input::Blur.into(), b"\x07"),
        (Event::SwitchOff { pack: "m".into() }, b"\x08\x01m"),
        (reply(None, Reply::SERVER_CHANGED), b"\x09\x03[1]"),
        (reply(None, "base:x"), b"\x0a\0\x06base:x\x03[1]"),
        (reply(Some(RequestId(5)), "base:x"), b"\x0a\x01\x05\x06base:x\x03[1]"),
        (Event::Language("fr".parse().ok()), b"\x0b\x01\x02fr"),
        (on_pad(3, Input::Press { button: "a".into(), at: None }), b"\x0c\x03\0\x01a\0"),
        (on_pad(3, release("a")), b"\x0c\x03\x01\x01a\0"),
        (on_pad(3, Input::Axis { name: "x".into(), value: 2.0 }), b"\x0c\x03\x02\x01x\0\0\0\x40"),
        (on_pad(0, Input::Unplug), b"\x0c\0\x03"),
        (on_pad(3, Input::Plug), b"\x0c\x03\x04"),
    ];
    let card = GameCard { id: "g".into(), picture: Some(("p".into(), [9].into())), ..GameCard::default() };
    let log = LaunchLog {
        start: Start {
            seed: 7,
            save: [("g".into(), json!({"best": 3}).into())].into(),
            versions: [("g".into(), "1.2.3".parse().unwrap())].into(),
            point: Some("boss".into()),
            off: vec!["m".into()],
            games: Some(vec![card]),
            ..Start::default()
        },
        events: events
            .iter()
            .map(|(event, _)| (Tick(1), Timed { micros: 2, event: event.clone() }))
            .collect(),
        checkpoints: vec![Checkpoint { tick: Tick::FIRST, hash: 3 }],
    };
    let start = concat!(
        r#"{"seed":7,"save":{"g":{"best":3}},"versions":{"g":"1.2.3"},"point":"boss","off":["m"],"#,
        r#""games":[{"id":"g","name":"","description":"","color":null,"picture":["p",[9]]}]}"#,
    );
    let mut expected = postcard::to_stdvec(start).unwrap();
    expected.push(events.len() as u8);
    for (_, bytes) in events {
        expected.extend([b"\x01\x02", bytes].concat());
    }
    expected.extend(b"\x02\0\x03\x04\x05");
    with_stack(move || {
        let end = Checkpoint { tick: Tick(4), hash: 5 };
        assert_eq!(
            stored_input(&Recording::of_launch(&program("return {}"), log, end, Micros::ZERO)),
            expected
        );
    });
}

#[test]
fn a_run_and_each_kind_of_entry_have_their_bytes() {
    let pointer = [0.0, 2.0];
    let input = |signal, bytes: &[u8]| {
        (
            Logged::Input(Delivery { micros: 2, pointer, player: Player::FIRST, signal }),
            [b"\0\x02\0\0\0\0\0\0\0\x40", bytes].concat(),
        )
    };
    let seconds = |signal| Delivery { micros: 2, pointer, player: Player(1), signal };
    let hold = seconds(Signal::Hold { button: "a".into(), actions: vec!["go".into()] });
    let on_keys = PlayerStatus { device: Device::Keys(Player(1)), is_connected: true };
    let unplugged = PlayerStatus { device: Device::Pad(3), is_connected: false };
    let entries = [
        input(Signal::Press { button: "a".into(), actions: vec!["go".into()] }, b"\0\x01a\x01\x02go"),
        input(Signal::Release { button: "a".into() }, b"\x01\x01a"),
        input(Signal::Move, b"\x02"),
        input(Signal::Wheel(2.0), b"\x03\0\0\0\x40"),
        input(Signal::Axis { name: "x".into(), value: 2.0 }, b"\x04\x01x\0\0\0\x40"),
        input(Signal::Text("hi".into()), b"\x05\x02hi"),
        input(Signal::Blur, b"\x06"),
        (Logged::Widget { key: "k".into(), value: "1".into(), micros: 2 }, b"\x01\x01k\x011\x02".into()),
        (Logged::Cover, b"\x02".into()),
        (
            Logged::Resume { result: "1".into(), pointer, missed: Vec::new() },
            b"\x03\x011\0\0\0\0\0\0\0\x40".into(),
        ),
        (Logged::SwitchOff("m".into()), b"\x04\x01m".into()),
        (
            Logged::Input(seconds(Signal::Status(Some(on_keys)))),
            b"\x05\x02\0\0\0\0\0\0\0\x40\x01\x08\x01\0\x01\x01".into(),
        ),
        (
            Logged::Resume { result: "1".into(), pointer, missed: vec![hold] },
            b"\x06\x011\0\0\0\0\0\0\0\x40\x01\x02\0\0\0\0\0\0\0\x40\x01\x07\x01a\x01\x02go".into(),
        ),
    ];
    let log = RunLog {
        scene: "g:s".into(),
        seed: 7,
        ticks: 4,
        options: "{}".into(),
        pointer,
        off: vec!["m".into()],
        players: vec![Some(unplugged), None],
        entries: entries.iter().map(|(what, _)| LogEntry { tick: 1, what: what.clone() }).collect(),
        result: Some("[3]".into()),
    };
    let mut expected = b"\x03g:s\x07\x04\x02{}\0\0\0\0\0\0\0\x40\x01\x01m\x0e".to_vec();
    expected.extend(b"\0\x07\x02\x01\x01\x03\0\0");
    for (_, bytes) in entries {
        expected.push(1);
        expected.extend(bytes);
    }
    expected.extend(b"\x01\x03[3]");
    with_stack(move || {
        assert_eq!(stored_input(&Recording::of_run(&program("return {}"), log.into())), expected)
    });
}

#[test]
fn a_file_that_is_foreign_newer_cut_short_too_large_or_inconsistent_is_refused() {
    let bytes = fs::read(repository().join("tests/formats/recording-1.replay")).unwrap();
    assert!(matches!(Recording::from_bytes(b"{}\n"), Err(RecordingError::Foreign)));
    assert!(matches!(Recording::from_bytes(&bytes[..bytes.len() - 9]), Err(RecordingError::Damaged(_))));
    assert!(matches!(Recording::from_bytes_within(&bytes, 9), Err(RecordingError::TooLarge(_))));

    let mut header = serde_json::to_value(Header::from_bytes(&bytes).unwrap()).unwrap();
    header["version"] = json!(3);
    assert!(matches!(Recording::from_bytes(header.to_string().as_bytes()), Err(RecordingError::Newer(3))));

    let mut recording = Recording::from_bytes(&bytes).unwrap();
    recording.header.ticks += 1;
    assert!(matches!(Recording::from_bytes(&recording.to_bytes().unwrap()), Err(RecordingError::Damaged(_))));
}

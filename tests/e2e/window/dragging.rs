//! Drops a file on a window as a file manager does, by the XDND protocol.

use std::path::Path;

use x11rb::{
    COPY_DEPTH_FROM_PARENT, CURRENT_TIME,
    connection::Connection,
    protocol::{
        Event,
        xproto::{
            ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
            SelectionNotifyEvent, WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

use super::{TestDisplay, test_display::poll};

const XDND_VERSION: u32 = 5;

/// `window` is an id as xdotool prints it.
pub(super) fn drop_file(display: &TestDisplay, window: &str, file: &Path) {
    let x11 = display.connect();
    let target: u32 = window.parse().unwrap();
    let atom = |name: &str| x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let source = x11.generate_id().unwrap();
    let root = x11.setup().roots[0].root;
    let class = WindowClass::INPUT_ONLY;
    x11.create_window(COPY_DEPTH_FROM_PARENT, source, root, 0, 0, 1, 1, 0, class, 0, &Default::default())
        .unwrap();
    x11.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME).unwrap();
    let send = |name: &str, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, target, atom(name), data);
        x11.send_event(false, target, EventMask::NO_EVENT, message).unwrap();
        x11.flush().unwrap();
    };
    send("XdndEnter", [source, XDND_VERSION << 24, atom("text/uri-list"), 0, 0]);
    send("XdndPosition", [source, 0, 100 << 16 | 100, CURRENT_TIME, atom("XdndActionCopy")]);

    let request = poll(|| match x11.poll_for_event().unwrap()? {
        Event::SelectionRequest(request) => Some(request),
        _ => None,
    });
    let request = request.expect("the window asks for the file");
    let list = format!("file://{}\r\n", file.display());
    x11.change_property8(
        PropMode::REPLACE,
        request.requestor,
        request.property,
        request.target,
        list.as_bytes(),
    )
    .unwrap();
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: request.requestor,
        selection: request.selection,
        target: request.target,
        property: request.property,
    };
    x11.send_event(false, request.requestor, EventMask::NO_EVENT, answer).unwrap();
    send("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
    let finished = atom("XdndFinished");
    let has_finished = |event| matches!(event, Event::ClientMessage(message) if message.type_ == finished);
    poll(|| has_finished(x11.poll_for_event().unwrap()?).then_some(())).expect("the window takes the file");
}

//! The desktop's portal and screen saver, played by the test on a message bus of its own.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use dbus::{
    Message,
    arg::Variant,
    blocking::{Connection, stdintf::org_freedesktop_dbus::RequestNameReply},
    channel::Channel,
};

use super::{
    App, TestDisplay,
    test_display::{ROOT, copy},
};

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const CHOSEN: u32 = 0;
const CANCELLED: u32 = 1;
/// It starts no service by itself.
const BUS_CONFIG: &str = "<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context='default'>\
    <allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/></policy></busconfig>";

struct TestBus {
    daemon: Child,
    address: String,
    connection: Connection,
}

impl TestBus {
    fn serving(name: &str, display: &TestDisplay) -> Self {
        fs::write(display.path("bus.conf"), BUS_CONFIG).unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--nofork", "--print-address", "--config-file"]).arg(display.path("bus.conf"));
        let mut daemon = daemon
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("`make test` installs dbus-daemon");
        let address = BufReader::new(daemon.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let mut channel = Channel::open_private(&address).unwrap();
        channel.register().unwrap();
        let connection = Connection::from(channel);
        assert_eq!(
            connection.request_name(name, false, false, true).unwrap(),
            RequestNameReply::PrimaryOwner
        );
        Self { daemon, address, connection }
    }

    fn play_comet<'a>(&self, display: &'a TestDisplay) -> App<'a> {
        copy(&Path::new(ROOT).join("tests/fixtures/comet"), &display.path("comet"));
        let mut command = display.command(&["play", "./comet"]);
        // With no PATH there is no zenity either.
        let mut app = display.spawn(command.env("DBUS_SESSION_BUS_ADDRESS", &self.address).env("PATH", ""));
        app.wait_for_line("started with 0");
        app.focus("Comet");
        app
    }

    /// Waits for a call of this method. `meanwhile` runs each time that none has come.
    fn call(&self, app: &App, method: &str, meanwhile: impl Fn()) -> Message {
        app.until(method, || {
            let message = self.connection.channel().blocking_pop_message(Duration::from_millis(500)).unwrap();
            if message.is_none() {
                meanwhile();
            }
            message.filter(|message| message.member().as_deref() == Some(method))
        })
    }

    fn send(&self, message: Message) {
        self.connection.channel().send(message).unwrap();
        self.connection.channel().flush();
    }

    /// Presses Enter until a dialog to save a file is asked for, and answers at once. Gives the dialog's parent.
    fn answer_dialog(&self, display: &TestDisplay, app: &App, response: u32, file: &str) -> String {
        let question = self.call(app, "Get", || display.key("Return"));
        self.send(question.method_return().append1(Variant(4_u32)));
        let dialog = self.call(app, "SaveFile", || {});
        let (parent, _title, options): (String, String, dbus::arg::PropMap) = dialog.read3().unwrap();
        let token = dbus::arg::prop_cast::<String>(&options, "handle_token").unwrap();
        let caller = dialog.sender().unwrap().trim_start_matches(':').replace('.', "_");
        let request = dbus::Path::from(format!("/org/freedesktop/portal/desktop/request/{caller}/{token}"));
        self.send(dialog.method_return().append1(&request));
        let results =
            HashMap::from([("uris", Variant(vec![format!("file://{}", display.path(file).display())]))]);
        let signal = Message::signal(&request, &"org.freedesktop.portal.Request".into(), &"Response".into());
        self.send(signal.append2(response, results));
        parent
    }
}

impl Drop for TestBus {
    fn drop(&mut self) {
        super::test_display::signal(&self.daemon, "TERM");
        let _ = self.daemon.wait();
    }
}

fn move_to_export(display: &TestDisplay) {
    display.xdotool(&["key", "Down", "Down", "Down", "Down"]).unwrap();
}

#[test]
fn the_file_dialog_belongs_to_the_window_and_a_quick_cancel_is_a_cancel() {
    let display = TestDisplay::new();
    let bus = TestBus::serving(PORTAL, &display);
    let app = bus.play_comet(&display);
    let window: u32 = app.focus("Comet").parse().unwrap();
    move_to_export(&display);
    let parent = bus.answer_dialog(&display, &app, CANCELLED, "unwanted.json");
    assert_eq!(
        u32::from_str_radix(parent.trim_start_matches("x11:").trim_start_matches("0x"), 16),
        Ok(window)
    );
    bus.answer_dialog(&display, &app, CHOSEN, "wanted.json");
    app.until("the chosen file", || display.path("wanted.json").exists().then_some(()));
    assert!(!display.path("unwanted.json").exists() && !display.path("home/exports").exists());
}

#[test]
fn the_screen_saver_is_held_off_and_with_no_portal_a_save_goes_to_the_players_folder() {
    let display = TestDisplay::new();
    let bus = TestBus::serving("org.freedesktop.ScreenSaver", &display);
    let app = bus.play_comet(&display);
    let inhibit = bus.call(&app, "Inhibit", || {});
    assert_eq!(inhibit.read1::<&str>().unwrap(), "Coinop");
    bus.send(inhibit.method_return().append1(1_u32));

    move_to_export(&display);
    display.key("Return");
    app.until("the export", || display.path("home/exports/comet-save-1.json").exists().then_some(()));
}

//! sway with no screen, and a keyboard for it that sends real key codes under a real layout.

use std::{
    fs::{self, File},
    os::{
        fd::AsFd,
        unix::{
            fs::{MetadataExt, chown},
            net::UnixStream,
            process::CommandExt,
        },
    },
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;
use wayland_client::{
    Connection, Dispatch, QueueHandle, delegate_noop,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_keyboard::KeymapFormat,
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
    },
};
use wayland_protocols_misc::{
    zwp_input_method_v2::client::{
        zwp_input_method_manager_v2::ZwpInputMethodManagerV2,
        zwp_input_method_v2::{self, ZwpInputMethodV2},
    },
    zwp_virtual_keyboard_v1::client::{
        zwp_virtual_keyboard_manager_v1::ZwpVirtualKeyboardManagerV1,
        zwp_virtual_keyboard_v1::ZwpVirtualKeyboardV1,
    },
};

use super::Helper;
use crate::{support::output_of, window::test_display::poll};

const CONFIG: &str = "output HEADLESS-1 resolution 1280x720\ndefault_border none\nxwayland disable\n";
const NOBODY: u32 = 65_534;

pub(super) struct Compositor {
    queue: wayland_client::EventQueue<InputMethodState>,
    state: InputMethodState,
    keyboard: ZwpVirtualKeyboardV1,
    input_method: ZwpInputMethodV2,
    _server: Helper,
    folder: TempDir,
}

/// What the compositor has told the input method.
#[derive(Default)]
struct InputMethodState {
    is_active: bool,
    /// How many batches of news it has had. Each request must quote this.
    serial: u32,
}

impl Compositor {
    pub(super) fn start(layout: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("config"), CONFIG).unwrap();
        let mut sway = Command::new("sway");
        sway.arg("--config")
            .arg(folder.path().join("config"))
            .env_clear()
            .env("XDG_RUNTIME_DIR", folder.path());
        sway.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman").stderr(Stdio::null());
        // sway is not to be run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let server = Helper(sway.spawn().unwrap());
        let socket =
            poll(|| UnixStream::connect(folder.path().join("wayland-1")).ok()).expect("sway did not start");

        let (globals, mut queue) = registry_queue_init(&Connection::from_socket(socket).unwrap()).unwrap();
        let handle = queue.handle();
        let seat: WlSeat = globals.bind(&handle, 1..=1, ()).unwrap();
        let keyboards: ZwpVirtualKeyboardManagerV1 = globals.bind(&handle, 1..=1, ()).unwrap();
        let input_methods: ZwpInputMethodManagerV2 = globals.bind(&handle, 1..=1, ()).unwrap();
        let keyboard = keyboards.create_virtual_keyboard(&seat, &handle, ());
        let input_method = input_methods.get_input_method(&seat, &handle, ());
        let keymap = format!(
            "xkb_keymap {{ xkb_keycodes {{ include \"evdev\" }}; xkb_types {{ include \"complete\" }}; \
             xkb_compat {{ include \"complete\" }}; xkb_symbols {{ include \"pc+{layout}\" }}; }};\0"
        );
        fs::write(folder.path().join("keymap"), &keymap).unwrap();
        let file = File::open(folder.path().join("keymap")).unwrap();
        keyboard.keymap(KeymapFormat::XkbV1.into(), file.as_fd(), keymap.len() as u32);
        // A keyboard becomes the seat's own when it first does something.
        keyboard.modifiers(0, 0, 0, 0);
        let mut state = InputMethodState::default();
        queue.roundtrip(&mut state).unwrap();
        Self { queue, state, keyboard, input_method, _server: server, folder }
    }

    pub(super) fn show_here<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("WAYLAND_DISPLAY", self.folder.path().join("wayland-1"))
    }

    /// Presses and releases the key with this code of the kernel's.
    pub(super) fn key(&mut self, code: u32) {
        self.keyboard.key(0, code, 1);
        self.keyboard.key(0, code, 0);
        self.synchronise();
    }

    /// Whether a text field has asked for the input method.
    pub(super) fn wants_text(&mut self) -> bool {
        self.synchronise();
        self.state.is_active
    }

    pub(super) fn compose(&mut self, text: &str) {
        self.synchronise();
        self.input_method.set_preedit_string(text.into(), text.len() as i32, text.len() as i32);
        self.input_method.commit(self.state.serial);
        self.synchronise();
    }

    pub(super) fn enter(&mut self, text: &str) {
        self.synchronise();
        self.input_method.commit_string(text.into());
        self.input_method.commit(self.state.serial);
        self.synchronise();
    }

    /// Runs `swaymsg`, and gives its answer.
    pub(super) fn message(&self, args: &[&str]) -> String {
        let files = fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let socket: Vec<PathBuf> =
            files.filter(|file| file.extension().is_some_and(|it| it == "sock")).collect();
        output_of(Command::new("swaymsg").arg("--socket").args(socket).args(args))
    }

    /// Red, green and blue, from the top left.
    pub(super) fn pixels(&self) -> Vec<[u8; 3]> {
        let picture = self.show_here(Command::new("grim").args(["-t", "ppm", "-"])).output().unwrap().stdout;
        picture[picture.len() - 1280 * 720 * 3..].as_chunks().0.to_vec()
    }

    pub(super) fn clipboard(&self) -> String {
        let pasted = self.show_here(Command::new("wl-paste").arg("--no-newline")).output().unwrap();
        String::from_utf8(pasted.stdout).unwrap()
    }

    fn synchronise(&mut self) {
        self.queue.roundtrip(&mut self.state).unwrap();
    }
}

impl Dispatch<ZwpInputMethodV2, ()> for InputMethodState {
    fn event(
        state: &mut Self,
        _: &ZwpInputMethodV2,
        event: zwp_input_method_v2::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            zwp_input_method_v2::Event::Activate => state.is_active = true,
            zwp_input_method_v2::Event::Deactivate => state.is_active = false,
            zwp_input_method_v2::Event::Done => state.serial += 1,
            _ => {}
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for InputMethodState {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(InputMethodState: ignore WlSeat);
delegate_noop!(InputMethodState: ZwpInputMethodManagerV2);
delegate_noop!(InputMethodState: ZwpVirtualKeyboardManagerV1);
delegate_noop!(InputMethodState: ZwpVirtualKeyboardV1);

//! Requests to the Wayland compositor, on the connection that winit has made for the window.

#![expect(unsafe_code)]

use std::{ffi::CString, fs::File, os::unix::fs::FileExt, ptr, sync::Arc};

use wayland_client::{
    Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum,
    backend::{Backend, ObjectId},
    delegate_noop,
    globals::{GlobalList, GlobalListContents, registry_queue_init},
    protocol::{
        wl_keyboard::{self, WlKeyboard},
        wl_registry::{self, WlRegistry},
        wl_seat::{self, WlSeat},
        wl_surface::WlSurface,
    },
};
use wayland_protocols::wp::idle_inhibit::zv1::client::{
    zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1, zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1,
};
use winit::{
    raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle},
    window::Window,
};
use xkbcommon_dl::{xkb_context_flags, xkb_keymap_compile_flags, xkb_keymap_format};

/// The first version of a seat that can be released.
const SEAT_VERSION: u32 = 5;

pub(crate) struct WaylandWindow {
    queue: EventQueue<KeyboardState>,
    globals: GlobalList,
    surface: WlSurface,
    connection: Connection,
    /// It owns the display and the surface that the other fields use, so it is dropped last.
    _window: Arc<Window>,
}

/// The screen stays on for as long as this lives and the window shows.
pub(crate) struct IdleInhibition {
    inhibitor: ZwpIdleInhibitorV1,
    window: WaylandWindow,
}

/// What a compositor tells of a seat and its keyboard.
#[derive(Default)]
struct KeyboardState {
    has_keyboard: bool,
    keymap: Option<CString>,
    /// Only a window that has the focus is told.
    layout: u32,
}

impl WaylandWindow {
    /// None under X11.
    pub(crate) fn of(window: &Arc<Window>) -> Option<Self> {
        let RawDisplayHandle::Wayland(display) = window.display_handle().ok()?.as_raw() else { return None };
        let RawWindowHandle::Wayland(handle) = window.window_handle().ok()?.as_raw() else { return None };
        // SAFETY: both pointers are valid for as long as the window lives, and `Self` keeps that alive.
        let (backend, id) = unsafe {
            let id = ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast()).ok()?;
            (Backend::from_foreign_display(display.display.as_ptr().cast()), id)
        };
        let connection = Connection::from_backend(backend);
        let surface = WlSurface::from_id(&connection, id).ok()?;
        let (globals, queue) = registry_queue_init(&connection).ok()?;
        Some(Self { queue, globals, surface, connection, _window: window.clone() })
    }

    /// None if the compositor lacks the protocol.
    pub(crate) fn inhibit_idling(self) -> Option<IdleInhibition> {
        let manager: ZwpIdleInhibitManagerV1 = self.globals.bind(&self.queue.handle(), 1..=1, ()).ok()?;
        let inhibitor = manager.create_inhibitor(&self.surface, &self.queue.handle(), ());
        manager.destroy();
        self.connection.flush().ok()?;
        Some(IdleInhibition { inhibitor, window: self })
    }

    /// The symbol that each of these keys has without Shift.
    pub(crate) fn key_symbols(mut self, keycodes: &[u32]) -> Option<Vec<Option<u32>>> {
        let seat: WlSeat = self.globals.bind(&self.queue.handle(), SEAT_VERSION..=SEAT_VERSION, ()).ok()?;
        let mut state = KeyboardState::default();
        // To ask a seat for a keyboard that it lacks would end the connection.
        if self.queue.roundtrip(&mut state).is_ok() && state.has_keyboard {
            let keyboard = seat.get_keyboard(&self.queue.handle(), ());
            // After a failure there is no keymap.
            let _ = self.queue.roundtrip(&mut state);
            keyboard.release();
        }
        seat.release();
        state.symbols(keycodes)
    }
}

impl Drop for IdleInhibition {
    fn drop(&mut self) {
        self.inhibitor.destroy();
        let _ = self.window.connection.flush();
    }
}

impl KeyboardState {
    fn symbols(&self, keycodes: &[u32]) -> Option<Vec<Option<u32>>> {
        let text = self.keymap.as_ref()?;
        let xkb = xkbcommon_dl::xkbcommon_option()?;
        // SAFETY: the text ends in NUL, neither object is used if it is null or once it is freed, and a symbol is read
        // only when the library has said that there is one.
        unsafe {
            let context = (xkb.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES);
            if context.is_null() {
                return None;
            }
            let format = xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
            let flags = xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
            let keymap = (xkb.xkb_keymap_new_from_string)(context, text.as_ptr(), format, flags);
            (xkb.xkb_context_unref)(context);
            if keymap.is_null() {
                return None;
            }
            let symbol = |keycode: &u32| {
                let mut symbols = ptr::null();
                let count =
                    (xkb.xkb_keymap_key_get_syms_by_level)(keymap, *keycode, self.layout, 0, &mut symbols);
                (count > 0).then(|| *symbols)
            };
            let symbols = keycodes.iter().map(symbol).collect();
            (xkb.xkb_keymap_unref)(keymap);
            Some(symbols)
        }
    }
}

impl Dispatch<WlSeat, ()> for KeyboardState {
    fn event(
        state: &mut Self,
        _: &WlSeat,
        event: wl_seat::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(capabilities) } = event {
            state.has_keyboard = capabilities.contains(wl_seat::Capability::Keyboard);
        }
    }
}

impl Dispatch<WlKeyboard, ()> for KeyboardState {
    fn event(
        state: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_keyboard::Event::Keymap { fd, size, .. } => {
                let mut text = vec![0; size as usize];
                if File::from(fd).read_exact_at(&mut text, 0).is_ok() {
                    text.retain(|byte| *byte != 0);
                    state.keymap = CString::new(text).ok();
                }
            }
            wl_keyboard::Event::Modifiers { group, .. } => state.layout = group,
            _ => {}
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for KeyboardState {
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

delegate_noop!(KeyboardState: ZwpIdleInhibitManagerV1);
delegate_noop!(KeyboardState: ZwpIdleInhibitorV1);

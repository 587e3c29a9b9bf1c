//! The main thread: opens the window, then stamps each event and sends it on. It never waits for the game.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Instant,
};

use coinop_render::{Screen, WindowSurface};
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize, Size},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, DeviceEvents, EventLoopProxy},
    window::{Window as NativeWindow, WindowId},
};

use super::{Window, display};
use crate::{
    Log, WindowError,
    input::{Devices, WindowMessage, pads},
    shutdown,
};

pub const WINDOW_SIZE: [u32; 2] = [1280, 720];

#[derive(Clone, Copy, PartialEq)]
pub enum WindowPurpose {
    /// [`WINDOW_SIZE`] in the desktop's units, if that fits, and in step with the display.
    Play,
    /// Exactly [`WINDOW_SIZE`] pixels, drawn as fast as possible.
    Measure,
}

/// A window that is being opened. The graphics driver takes as long to start as a game does, so they do it at once.
pub struct OpeningWindow(Receiver<Result<Window, WindowError>>);

impl OpeningWindow {
    pub fn wait(self) -> Result<Window, WindowError> {
        self.0.recv().unwrap_or(Err(WindowError::NeverOpened))
    }
}

/// Opens a window, and keeps it open until `work`, which runs on the game's thread, returns. Call it on the main
/// thread. From then on, a signal only asks the window to close.
pub fn open_window<E: From<WindowError> + Send + 'static>(
    purpose: WindowPurpose,
    log: &'static dyn Log,
    work: impl FnOnce(OpeningWindow) -> Result<(), E> + Send + 'static,
) -> Result<(), E> {
    if !display::has_display() {
        return Err(WindowError::NoDisplay.into());
    }
    shutdown::listen(shutdown::MAX_CLOSING_TIME, log).map_err(WindowError::from)?;
    let (opened, opening) = mpsc::channel();
    let (connected, proxy) = mpsc::channel();
    let game_thread =
        thread::Builder::new().name("game".into()).stack_size(coinop_sim::STACK_BYTES).spawn(move || {
            let _exit = ExitOnDrop(proxy);
            work(OpeningWindow(opening))
        });
    let game_thread = game_thread.map_err(WindowError::from)?;

    let mut forwarder = EventForwarder { purpose, log, opened: Some(opened), open: None };
    // winit can panic when another program destroys the window. The game still gets to save.
    let forwarded = panic::catch_unwind(AssertUnwindSafe(|| forwarder.run(connected)));
    shutdown::request();
    let never_opened = forwarder.opened.take().is_some();
    let worked = game_thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
    // Without a window the game's thread only knows that none came, and this one knows why.
    if worked.is_err() && !never_opened {
        return worked;
    }
    forwarded.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    worked
}

struct EventForwarder {
    purpose: WindowPurpose,
    log: &'static dyn Log,
    opened: Option<Sender<Result<Window, WindowError>>>,
    open: Option<OpenWindow>,
}

struct OpenWindow {
    /// Held so that the window is dropped on the thread that made it.
    _native: Arc<NativeWindow>,
    messages: Sender<WindowMessage>,
    devices: Devices,
}

/// Ends the event loop when the game's thread ends, however it does.
struct ExitOnDrop(Receiver<EventLoopProxy<()>>);

impl Drop for ExitOnDrop {
    fn drop(&mut self) {
        if let Ok(proxy) = self.0.recv() {
            // The event loop may have ended already.
            let _ = proxy.send_event(());
        }
    }
}

impl EventForwarder {
    fn run(&mut self, connected: Sender<EventLoopProxy<()>>) -> Result<(), WindowError> {
        let event_loop = display::connect()?;
        event_loop.listen_device_events(DeviceEvents::Never);
        connected.send(event_loop.create_proxy()).map_err(|_| WindowError::NeverOpened)?;
        Ok(event_loop.run_app(self)?)
    }

    fn create_window(&mut self, event_loop: &ActiveEventLoop) -> Result<Window, WindowError> {
        let playing = self.purpose == WindowPurpose::Play;
        let size =
            if playing { fitting_size(event_loop) } else { PhysicalSize::<u32>::from(WINDOW_SIZE).into() };
        let attributes = NativeWindow::default_attributes().with_title("Coinop").with_inner_size(size);
        // A desktop finds the program's entry by this name, on Wayland and on X11.
        #[cfg(target_os = "linux")]
        let attributes = {
            let program = std::env::args_os().next().map(std::path::PathBuf::from).unwrap_or_default();
            let name = program.file_name().unwrap_or_default().to_string_lossy().into_owned();
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &name, &name)
        };
        let native = Arc::new(event_loop.create_window(attributes.with_resizable(playing))?);
        let surface = WindowSurface::for_window(native.clone())?;
        #[cfg(target_os = "linux")]
        super::focus::take_if_unmanaged(&native);
        let (messages, inbox) = mpsc::channel();
        if playing {
            pads::listen(messages.clone(), self.log);
        }
        let screen = Screen::new(surface, playing)?;
        self.open = Some(OpenWindow { _native: native.clone(), messages, devices: Devices::default() });
        Ok(Window::new(native, screen, inbox))
    }
}

fn fitting_size(event_loop: &ActiveEventLoop) -> Size {
    let [width, height] = WINDOW_SIZE.map(f64::from);
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let share = room.map_or(1.0, |room| (room.width / width).min(room.height / height).clamp(0.25, 1.0));
    LogicalSize::new(width * share, height * share).into()
}

impl ApplicationHandler for EventForwarder {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(opened) = self.opened.take() {
            // The game's thread may have failed already.
            let _ = opened.send(self.create_window(event_loop));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let now = Instant::now();
        let Some(open) = &mut self.open else { return };
        let about_the_window = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                shutdown::request();
                None
            }
            WindowEvent::DroppedFile(ref file) => Some(WindowMessage::Dropped(file.clone())),
            WindowEvent::Resized(size) => Some(WindowMessage::Resized(size.into())),
            WindowEvent::Focused(focused) => Some(WindowMessage::Focused(focused)),
            WindowEvent::Occluded(occluded) => Some(WindowMessage::Occluded(occluded)),
            _ => None,
        };
        for message in open.devices.translate(now, event).into_iter().chain(about_the_window) {
            // The game's thread may have just ended.
            let _ = open.messages.send(message);
        }
    }
}

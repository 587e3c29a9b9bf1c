//! The main thread: opens the window, then stamps each event and sends it on. It never waits for the game.

use std::{
    convert::Infallible,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    thread,
    time::Instant,
};

use coinop_platform::Desktop;
use coinop_render::Pacing;
use winit::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, DeviceEvents},
    window::{Window as NativeWindow, WindowId},
};

use super::{WINDOW_SIZE, Window, display, graphics::Graphics, placement};
use crate::{
    Log, WindowError,
    input::{Devices, KeyboardLayout, Monitor, WindowMessage, pads},
    main_thread::{MainThread, MainThreadEvent},
    shutdown,
    system_desktop::SystemDesktop,
};

#[derive(Clone, Copy, PartialEq)]
pub enum WindowPurpose {
    /// [`WINDOW_SIZE`] in the desktop's units, if that fits, and in step with the display.
    Play,
    /// Exactly [`WINDOW_SIZE`] pixels, drawn as fast as possible.
    Measure,
}

/// A window that is being opened. The graphics driver takes as long to start as a game does, so they do it at once.
pub struct OpeningWindow {
    opened: Receiver<Result<Window, WindowError>>,
    main_thread: MainThread,
}

impl OpeningWindow {
    /// The system's clipboard and browser, and its dialogs over this window.
    pub fn desktop(&self) -> Arc<dyn Desktop> {
        Arc::new(SystemDesktop::new(self.main_thread.clone()))
    }

    pub fn wait(self) -> Result<Window, WindowError> {
        self.opened.recv().unwrap_or(Err(WindowError::NeverOpened))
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
    #[cfg(windows)]
    shutdown::catch_signing_out().map_err(WindowError::from)?;
    let main_thread = MainThread::default();
    let (opened, opening) = mpsc::channel();
    let (running, game_ended) = mpsc::channel();
    let opening = OpeningWindow { opened: opening, main_thread: main_thread.clone() };
    let exit = ExitOnDrop { main_thread: main_thread.clone(), _running: running };
    let game_thread =
        thread::Builder::new().name("game".into()).stack_size(coinop_sim::STACK_BYTES).spawn(move || {
            let _exit = exit;
            work(opening)
        });
    let game_thread = game_thread.map_err(WindowError::from)?;

    let mut forwarder =
        EventForwarder { purpose, log, main_thread, game_ended, opened: Some(opened), open: None };
    // winit can panic when another program destroys the window. The game still gets to save.
    let forwarded = panic::catch_unwind(AssertUnwindSafe(|| forwarder.run()));
    forwarder.main_thread.set_event_loop(None);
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
    main_thread: MainThread,
    /// Nothing is ever sent. It closes when the game's thread ends.
    game_ended: Receiver<Infallible>,
    opened: Option<Sender<Result<Window, WindowError>>>,
    open: Option<OpenWindow>,
}

struct OpenWindow {
    /// Also held so that the window is dropped on the thread that made it.
    native: Arc<NativeWindow>,
    messages: Sender<WindowMessage>,
    redraws: SyncSender<()>,
    devices: Devices,
    layout: KeyboardLayout,
}

/// Ends the event loop when the game's thread ends, however it does.
struct ExitOnDrop {
    main_thread: MainThread,
    _running: Sender<Infallible>,
}

impl Drop for ExitOnDrop {
    fn drop(&mut self) {
        self.main_thread.send(MainThreadEvent::GameEnded);
    }
}

impl EventForwarder {
    fn run(&mut self) -> Result<(), WindowError> {
        #[cfg(target_os = "linux")]
        if !display::is_wayland() {
            crate::linux::disconnection::catch();
        }
        let event_loop = display::connect()?;
        event_loop.listen_device_events(DeviceEvents::Never);
        self.main_thread.set_event_loop(Some(event_loop.create_proxy()));
        Ok(event_loop.run_app(self)?)
    }

    fn create_window(&mut self, event_loop: &ActiveEventLoop) -> Result<Window, WindowError> {
        let playing = self.purpose == WindowPurpose::Play;
        let attributes = NativeWindow::default_attributes().with_title("Coinop").with_resizable(playing);
        let attributes = if playing {
            placement::fit(attributes, event_loop)
        } else {
            attributes.with_inner_size(PhysicalSize::<u32>::from(WINDOW_SIZE))
        };
        // A desktop finds the program's entry by this name, on Wayland and on X11.
        #[cfg(target_os = "linux")]
        let attributes = {
            let program = std::env::args_os().next().map(std::path::PathBuf::from).unwrap_or_default();
            let name = program.file_name().unwrap_or_default().to_string_lossy().into_owned();
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &name, &name)
        };
        let native = Arc::new(event_loop.create_window(attributes)?);
        let (messages, inbox) = mpsc::channel();
        if playing {
            pads::listen(messages.clone(), self.log);
        }
        let (redraws, redraw_inbox) = mpsc::sync_channel(1);
        let graphics = Graphics::open(native.clone(), self.pacing(), self.main_thread.clone(), redraw_inbox)?;
        #[cfg(target_os = "linux")]
        crate::linux::x11::take_focus_if_unmanaged(&native);
        self.open = Some(OpenWindow {
            native: native.clone(),
            messages,
            redraws,
            devices: Devices::default(),
            layout: KeyboardLayout::default(),
        });
        Ok(Window::new(native, graphics, self.main_thread.clone(), inbox))
    }

    fn pacing(&self) -> Pacing {
        match self.purpose {
            WindowPurpose::Measure => Pacing::Unpaced,
            WindowPurpose::Play if cfg!(target_os = "linux") && display::is_wayland() => Pacing::Compositor,
            WindowPurpose::Play => Pacing::Vsync,
        }
    }
}

impl ApplicationHandler<MainThreadEvent> for EventForwarder {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(opened) = self.opened.take() {
            // The game's thread may have failed already.
            let _ = opened.send(self.create_window(event_loop));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: MainThreadEvent) {
        match (event, &self.open) {
            (MainThreadEvent::GameEnded, _) => event_loop.exit(),
            // Once the program is ending, the window may have been destroyed.
            (MainThreadEvent::Run(work), Some(open)) if !shutdown::is_requested() => work(&open.native),
            (MainThreadEvent::Run(_), _) => {}
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(open) = &mut self.open {
            open.forward(event);
        }
    }

    /// After Cmd+Q, macOS ends the program as soon as this returns, so the game must write its files first. The wait
    /// has the limit that [`shutdown`] sets on every ending.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        shutdown::request();
        if self.open.is_some() {
            let _ = self.game_ended.recv();
            self.log.flush();
        }
    }
}

impl OpenWindow {
    fn forward(&mut self, event: WindowEvent) {
        let now = Instant::now();
        let labels = self.layout.follow(&self.native, &event).map(WindowMessage::KeyLabels);
        let about_the_window = self.news_of_window(&event);
        for message in labels.into_iter().chain(self.devices.translate(now, event)).chain(about_the_window) {
            // The game's thread may have just ended.
            let _ = self.messages.send(message);
        }
    }

    fn news_of_window(&self, event: &WindowEvent) -> Vec<WindowMessage> {
        let monitor = || WindowMessage::Monitor(Monitor::of(&self.native));
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => shutdown::request(),
            // One that is waiting says all that there is to say.
            WindowEvent::RedrawRequested => _ = self.redraws.try_send(()),
            WindowEvent::DroppedFile(file) => return vec![WindowMessage::Dropped(file.clone())],
            WindowEvent::Resized(size) => return vec![WindowMessage::Resized((*size).into()), monitor()],
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => return vec![monitor()],
            // On Wayland a window never moves, and is on no monitor until it has shown a frame.
            WindowEvent::Focused(focused) => return vec![WindowMessage::Focused(*focused), monitor()],
            WindowEvent::Occluded(occluded) => return vec![WindowMessage::Occluded(*occluded)],
            _ => {}
        }
        Vec::new()
    }
}

//! The main thread: opens the window, then stamps each event and sends it on. It never waits for the game.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Instant,
};

use coinop_render::{Screen, Target};
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize, Size},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, DeviceEvents, EventLoopProxy},
    window::{Window, WindowId},
};

use super::{Message, Stage, devices::Devices, display, pads};
use crate::{
    commands::{Outcome, STACK_BYTES},
    ending,
};

pub(crate) const SIZE: [u32; 2] = [1280, 720];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// [`SIZE`] in the desktop's units, if that fits, and in step with the display.
    Play,
    /// Exactly [`SIZE`] pixels, drawn as fast as possible.
    Measure,
}

/// A window that is being opened. The graphics driver takes as long to start as a game does, so they do it at once.
pub(crate) struct Opening(Receiver<Outcome<Stage>>);

impl Opening {
    pub(crate) fn wait(self) -> Outcome<Stage> {
        self.0.recv().unwrap_or_else(|_| Err("cannot open a window".into()))
    }
}

/// Opens a window, and keeps it open until `work`, which runs on another thread, returns.
pub(crate) fn open(purpose: Purpose, work: impl FnOnce(Opening) -> Outcome + Send + 'static) -> Outcome {
    display::check()?;
    let closing = ending::listen(ending::MAX_CLOSING_TIME)?;
    let ((opened, opening), (connected, proxy)) = (mpsc::channel(), mpsc::channel());
    let thread = thread::Builder::new().name("game".into()).stack_size(STACK_BYTES).spawn(move || {
        let _finished = Finished(proxy);
        work(Opening(opening))
    })?;
    let mut pump = Pump { purpose, opened: Some(opened), closing, running: None };
    // winit can panic when another program destroys the window. The game still gets to save.
    let pumped = panic::catch_unwind(AssertUnwindSafe(|| pump.run(connected)));
    pump.closing.store(true, Relaxed);
    let never_opened = pump.opened.take().is_some();
    let worked = thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
    let pumped = || pumped.unwrap_or_else(|panic| panic::resume_unwind(panic));
    if never_opened { pumped().and(worked) } else { worked.and_then(|()| pumped()) }
}

struct Pump {
    purpose: Purpose,
    opened: Option<Sender<Outcome<Stage>>>,
    closing: Arc<AtomicBool>,
    running: Option<Running>,
}

struct Running {
    /// Held so that the window is dropped on the thread that made it.
    _window: Arc<Window>,
    messages: Sender<Message>,
    devices: Devices,
}

/// Ends the event loop when the game's thread ends, however it does.
struct Finished(Receiver<EventLoopProxy<()>>);

impl Drop for Finished {
    fn drop(&mut self) {
        let _ = self.0.recv().map(|proxy| proxy.send_event(()));
    }
}

impl Pump {
    fn run(&mut self, connected: Sender<EventLoopProxy<()>>) -> Outcome {
        let event_loop = display::connect()?;
        event_loop.listen_device_events(DeviceEvents::Never);
        connected.send(event_loop.create_proxy())?;
        Ok(event_loop.run_app(self)?)
    }

    fn start(&mut self, event_loop: &ActiveEventLoop) -> Outcome<Stage> {
        let playing = self.purpose == Purpose::Play;
        let size = if playing { fitting_size(event_loop) } else { PhysicalSize::<u32>::from(SIZE).into() };
        let attributes = Window::default_attributes().with_title("Coinop").with_inner_size(size);
        // A desktop finds the program's entry by this name, on Wayland and on X11.
        #[cfg(target_os = "linux")]
        let attributes = {
            let program = std::env::args_os().next().map(std::path::PathBuf::from).unwrap_or_default();
            let name = program.file_name().unwrap_or_default().to_string_lossy().into_owned();
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &name, &name)
        };
        let window = event_loop.create_window(attributes.with_resizable(playing));
        let window = Arc::new(window.map_err(|error| format!("cannot open a window: {error}"))?);
        let target = Target::for_window(window.clone())?;
        #[cfg(target_os = "linux")]
        super::focus::take_if_unmanaged(&window);
        let (messages, inbox) = mpsc::channel();
        if playing {
            pads::listen(messages.clone());
        }
        let (size, screen) = (window.inner_size().into(), Screen::new(target, playing)?);
        self.running = Some(Running { _window: window.clone(), messages, devices: Devices::default() });
        Ok(Stage::new(window, size, screen, inbox, self.closing.clone()))
    }
}

fn fitting_size(event_loop: &ActiveEventLoop) -> Size {
    let [width, height] = SIZE.map(f64::from);
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let share = room.map_or(1.0, |room| (room.width / width).min(room.height / height).clamp(0.25, 1.0));
    LogicalSize::new(width * share, height * share).into()
}

impl ApplicationHandler for Pump {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(opened) = self.opened.take() {
            // The game's thread may have failed already.
            let _ = opened.send(self.start(event_loop));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let now = Instant::now();
        let Some(running) = &mut self.running else { return };
        let about_the_window = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return self.closing.store(true, Relaxed),
            WindowEvent::DroppedFile(ref file) => Some(Message::Dropped(file.clone())),
            WindowEvent::Resized(size) => Some(Message::Resized(size.into())),
            WindowEvent::Focused(focused) => Some(Message::Focused(focused)),
            WindowEvent::Occluded(occluded) => Some(Message::Occluded(occluded)),
            _ => None,
        };
        for message in running.devices.translate(now, event).into_iter().chain(about_the_window) {
            // The game's thread may have just ended.
            let _ = running.messages.send(message);
        }
    }
}

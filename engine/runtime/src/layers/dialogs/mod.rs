//! The runtime's dialogs. One takes input at a time, and the game waits for as long as any is open.

mod prompt;

use std::{
    cell::{RefCell, RefMut},
    collections::VecDeque,
    future::{self, Future},
    pin::pin,
    rc::{Rc, Weak},
    task::Poll,
};

use coinop_draw::DrawList;
use coinop_sim::{Cursor, InputEvent, Presentation, WidgetControls};
use coinop_timeline::Micros;
use coinop_ui::{Motion, WidgetInfo, WidgetInput};

pub(crate) use self::prompt::{Buttons, Choice, Line, Prompt, card};
use crate::{
    Frame, Game, Interface, Layer, LayerContext, Mode, Routing,
    widgets::{Panel, WidgetTree},
};

/// Further dialogs are refused, as when a whole folder's files are dropped on the window.
pub(crate) const MAX_DIALOGS: usize = 8;

/// What a dialog holds. Its view is made again for each frame, so it follows changes and reloads.
pub(crate) trait DialogContent: 'static {
    /// What the player can do in it.
    type Action;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Self::Action>;
}

/// The runtime has closed a dialog or had no room for it, as when the game restarts.
#[derive(Debug)]
pub(crate) struct Dismissed;

/// A service's hold on its dialog. Dropping it closes the dialog.
pub(crate) struct Dialog<C: DialogContent>(Rc<RefCell<OpenDialog<C>>>);

/// Which of two things that were waited for came first.
pub(crate) enum First<A, T> {
    Action(A),
    Done(T),
}

struct OpenDialog<C: DialogContent> {
    content: C,
    panel: Panel<C::Action>,
    actions: VecDeque<C::Action>,
    is_dismissed: bool,
    /// Some for a dialog that shows in front of another, and so moves on its own.
    own_motion: Option<Motion>,
}

/// An [`OpenDialog`] with any content.
trait AnyDialog {
    fn lay_out(&mut self, interface: &mut Interface);
    fn input(&mut self, input: WidgetInput, interface: &mut Interface);
    fn draw(&mut self, list: &mut DrawList, motion: &mut Motion, dt: f32, interface: &mut Interface);
    fn widgets(&mut self, interface: &mut Interface) -> Vec<WidgetInfo>;
    fn is_typing(&self) -> bool;
    fn is_in_front(&self) -> bool;
    fn dismiss(&mut self);
}

#[derive(Default)]
pub(crate) struct DialogLayer {
    /// The first that is still open shows, and the others wait their turn.
    queue: Vec<Weak<RefCell<dyn AnyDialog>>>,
    controls: WidgetControls,
    /// One for them all, so that the game does not flash between a dialog and the next.
    motion: Motion,
}

impl<C: DialogContent> Dialog<C> {
    /// Let go of it before the next `await`.
    pub(crate) fn content(&self) -> RefMut<'_, C> {
        RefMut::map(self.0.borrow_mut(), |dialog| &mut dialog.content)
    }

    /// For content that has become something else altogether.
    pub(crate) fn reset_focus(&self) {
        self.0.borrow_mut().panel.clear();
    }

    /// Drops what the player did while nothing was listening.
    pub(crate) fn forget_actions(&self) {
        self.0.borrow_mut().actions.clear();
    }

    /// Waits for the player.
    pub(crate) async fn action(&self) -> Result<C::Action, Dismissed> {
        future::poll_fn(|_| {
            let mut dialog = self.0.borrow_mut();
            if dialog.is_dismissed {
                return Poll::Ready(Err(Dismissed));
            }
            dialog.actions.pop_front().map_or(Poll::Pending, |action| Poll::Ready(Ok(action)))
        })
        .await
    }

    /// Waits for the player or for some work. The work is dropped if the player comes first.
    pub(crate) async fn action_or<T>(
        &self,
        work: impl Future<Output = T>,
    ) -> Result<First<C::Action, T>, Dismissed> {
        let mut action = pin!(self.action());
        let mut work = pin!(work);
        future::poll_fn(|task| match action.as_mut().poll(task) {
            Poll::Ready(action) => Poll::Ready(action.map(First::Action)),
            Poll::Pending => work.as_mut().poll(task).map(|result| Ok(First::Done(result))),
        })
        .await
    }
}

impl<C: DialogContent> AnyDialog for OpenDialog<C> {
    fn lay_out(&mut self, interface: &mut Interface) {
        self.panel.show(self.content.view(interface), true, interface);
    }

    fn input(&mut self, input: WidgetInput, interface: &mut Interface) {
        self.actions.extend(self.panel.input(input, interface));
    }

    fn draw(&mut self, list: &mut DrawList, motion: &mut Motion, dt: f32, interface: &mut Interface) {
        self.lay_out(interface);
        self.panel.draw(list, self.own_motion.as_mut().unwrap_or(motion), dt, interface);
    }

    fn widgets(&mut self, interface: &mut Interface) -> Vec<WidgetInfo> {
        self.lay_out(interface);
        self.panel.widgets()
    }

    fn is_typing(&self) -> bool {
        self.panel.is_typing()
    }

    fn is_in_front(&self) -> bool {
        self.own_motion.is_some()
    }

    fn dismiss(&mut self) {
        self.is_dismissed = true;
    }
}

impl DialogLayer {
    pub(crate) fn open<C: DialogContent>(&mut self, content: C) -> Result<Dialog<C>, Dismissed> {
        self.queue.retain(|dialog| dialog.strong_count() > 0);
        if self.queue.len() >= MAX_DIALOGS {
            return Err(Dismissed);
        }
        let dialog = OpenDialog {
            content,
            panel: Panel::new(),
            actions: VecDeque::new(),
            is_dismissed: false,
            own_motion: None,
        };
        let dialog = Rc::new(RefCell::new(dialog));
        self.queue.push(Rc::downgrade(&dialog) as Weak<RefCell<dyn AnyDialog>>);
        Ok(Dialog(dialog))
    }

    /// For a dialog that another leads to, and that goes back to it.
    pub(crate) fn open_in_front<C: DialogContent>(&mut self, content: C) -> Result<Dialog<C>, Dismissed> {
        let dialog = self.open(content)?;
        if self.queue.len() > 1 {
            dialog.0.borrow_mut().own_motion = Some(Motion::default());
            self.queue.rotate_right(1);
        }
        Ok(dialog)
    }

    pub(crate) fn dismiss_all(&mut self) {
        for dialog in self.queue.drain(..).filter_map(|dialog| dialog.upgrade()) {
            dialog.borrow_mut().dismiss();
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.shown().is_some()
    }

    fn shown(&self) -> Option<Rc<RefCell<dyn AnyDialog>>> {
        self.queue.iter().find_map(Weak::upgrade)
    }
}

impl Layer for DialogLayer {
    fn mode(&self, _: &Game) -> Mode {
        if self.is_open() { Mode::Modal } else { Mode::Passive }
    }

    fn input(&mut self, _: Micros, event: &mut InputEvent, context: &mut LayerContext) -> Routing {
        // A dialog that has not been drawn yet may have a text field that takes the keyboard.
        if let Some(dialog) = self.shown() {
            dialog.borrow_mut().lay_out(context.interface);
        }
        self.controls.set_source(event.source);
        // Also with no dialog open, so that it knows where the pointer is and whether Shift is down.
        let input = self.controls.translate(&event.input, self.is_typing(context.game));
        let Some(dialog) = self.shown() else { return Routing::PassedOn };
        if let Some(input) = input {
            dialog.borrow_mut().input(input, context.interface);
        }
        Routing::Taken
    }

    fn draw(&mut self, frame: &mut Frame, dt: f32, context: &mut LayerContext) {
        let open: Vec<_> = self.queue.iter().filter_map(Weak::upgrade).collect();
        let in_front = open.iter().take_while(|dialog| dialog.borrow().is_in_front()).count();
        for dialog in open.iter().take(in_front + 1).rev() {
            dialog.borrow_mut().draw(&mut frame.widgets, &mut self.motion, dt, context.interface);
        }
    }

    fn widgets(&mut self, context: &mut LayerContext) -> Vec<WidgetInfo> {
        self.shown().map(|dialog| dialog.borrow_mut().widgets(context.interface)).unwrap_or_default()
    }

    fn is_typing(&self, _: &Game) -> bool {
        self.shown().is_some_and(|dialog| dialog.borrow().is_typing())
    }

    fn present(&self, presentation: &mut Presentation, _: &Game) {
        if self.is_open() {
            presentation.cursor = Cursor::System;
            presentation.soundscape.speed = 0.0;
        }
    }
}

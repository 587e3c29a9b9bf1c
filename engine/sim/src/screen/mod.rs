//! A scene's widgets: built by its `screen` handlers when they are needed, and offered input before its rules are.

mod blame;
mod tree;

use std::rc::Rc;

use coinop_ui::{Layout, MAX_WIDGETS, UiState, Widget, WidgetInfo, WidgetInput};
use mlua::{Function, Value};
use serde_json::{Value as Json, json};

use self::tree::{Sizes, too_many_widgets};
use crate::{
    Result, Sound,
    data::from_json,
    game::Game,
    lua::{Handlers, Hook, Phase, raw::Outline},
    random::Stream,
    run_log::Logged,
};

#[derive(Default)]
pub(crate) struct Screen {
    /// The game's ticks and calls when it was built. It stands until one of them changes.
    built: (u64, u64),
    /// The tree and its layout, unless there are no widgets.
    shown: Option<Rc<(Json, Layout)>>,
    /// Of what the handlers returned. Most ticks return the same again, and so need not be read.
    outline: Option<Outline>,
    pub(crate) handlers: Vec<WidgetHandler>,
}

pub(crate) struct WidgetHandler {
    /// Names it in a run's log: the widget's id, or else its place in the tree, and the property.
    key: Rc<str>,
    pub(crate) pack: usize,
    pub(crate) function: Function,
}

impl Screen {
    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.shown.as_ref().map(|shown| &shown.1)
    }

    /// The same widgets with the functions of a newer tree, if that differs in nothing else.
    fn again(&self, newer: &Outline) -> Option<Self> {
        let outline = self.outline.as_ref().filter(|outline| outline.bytes == newer.bytes)?;
        let handlers = self.handlers.iter().map(|handler| {
            let function = newer.function(outline.number_of(&handler.function)?).ok()?;
            Some(WidgetHandler { key: handler.key.clone(), pack: handler.pack, function })
        });
        Some(Self {
            shown: self.shown.clone(),
            handlers: handlers.collect::<Option<_>>()?,
            ..Self::default()
        })
    }
}

impl Game {
    pub(crate) fn screen(&self, stage: usize) -> Result<Rc<Screen>> {
        let last = self.stage(stage).screen.clone();
        let screen = self.renew_screen(stage, Hook::Screen, last)?;
        self.stage(stage).screen = Some(screen.clone());
        Ok(screen)
    }

    /// What the `notice` handlers show over every scene. It is never offered input.
    pub(crate) fn notices(&self) -> Result<Rc<Screen>> {
        let notices = self.renew_screen(self.home(), Hook::Notice, self.notices.take())?;
        self.notices.set(Some(notices.clone()));
        Ok(notices)
    }

    fn renew_screen(&self, stage: usize, hook: Hook, last: Option<Rc<Screen>>) -> Result<Rc<Screen>> {
        let built = (self.core.borrow().ticks, self.calls.get());
        if let Some(screen) = last.as_ref().filter(|screen| screen.built == built) {
            return Ok(screen.clone());
        }
        // Input is tested against this tree, so even its cosmetic randomness must not depend on the frame rate.
        let random = self.cosmetic_random.replace(Stream::new(built.0));
        let screen =
            self.read_only(Phase::Reading, || self.on_stage(stage, || self.build_screen(stage, hook, last)));
        self.cosmetic_random.replace(random);
        Ok(Rc::new(Screen { built, ..screen? }))
    }

    fn build_screen(&self, stage: usize, hook: Hook, last: Option<Rc<Screen>>) -> Result<Screen> {
        let scene = self.scene_handlers(stage).filter(|_| hook == Hook::Screen);
        let scene = scene.map(|scene| (self.scene_account(stage, &scene), scene));
        let mains = if stage == self.home() { self.mains() } else { Vec::new() };
        let (mut roots, listed) = (Vec::new(), self.lua().create_table()?);
        for (account, module) in scene.into_iter().chain(mains.into_iter().map(|main| (main.pack, main))) {
            let Some(screen) = module.get(hook) else { continue };
            let root = self.call(account, screen, ())?;
            if !matches!(root, Value::Nil | Value::Boolean(false)) {
                listed.raw_push(account)?;
                listed.raw_push(&root)?;
                roots.push((account, module, root));
            }
        }
        if roots.is_empty() {
            return Ok(Screen::default());
        }
        let outline = Outline::of(&self.lua(), &listed, &self.kit.widget_metatable)?;
        let again = last.as_ref().zip(outline.as_ref()).and_then(|(last, outline)| last.again(outline));
        let read = || {
            let mut sizes = Sizes::default();
            (self.read_screen(hook, roots, last, &mut sizes), sizes)
        };
        let screen = match again {
            Some(screen) => screen,
            None => self.charged(read, |(_, sizes)| sizes.work.clone())?.0?,
        };
        Ok(Screen { outline, ..screen })
    }

    /// Each of `roots` is what a module's handler returned, after the pack that answers for it.
    fn read_screen(
        &self,
        hook: Hook,
        roots: Vec<(usize, Rc<Handlers>, Value)>,
        last: Option<Rc<Screen>>,
        sizes: &mut Sizes,
    ) -> Result<Screen> {
        let (mut handlers, mut parts) = (Vec::new(), Vec::new());
        for (account, module, root) in roots {
            let tree = self.read_tree(&root, account, &mut handlers, sizes)?;
            if sizes.widgets.total() > MAX_WIDGETS as f64 {
                return Err(self.blame_largest(&sizes.widgets, &too_many_widgets()));
            }
            let tree = tree.map_err(|message| self.blame_widget(account, &module, hook, &message))?;
            parts.push((account, module, tree));
        }
        let tree = match &parts[..] {
            [(_, _, tree)] => tree.clone(),
            _ => {
                json!({"type": "stack", "children": parts.iter().map(|part| filling(&part.2)).collect::<Vec<_>>()})
            }
        };
        if let Some(shown) = last.and_then(|last| last.shown.clone()).filter(|shown| shown.0 == tree) {
            return Ok(Screen { shown: Some(shown), handlers, ..Screen::default() });
        }
        let widget = Widget::from_json(tree.clone()).map_err(|message| {
            let wrong = parts.iter().find(|part| Widget::from_json(part.2.clone()).is_err());
            match wrong {
                Some((account, module, _)) => self.blame_widget(*account, module, hook, &message),
                None => self.blame_largest(&sizes.widgets, &message),
            }
        })?;
        let fonts = &mut self.art.borrow_mut().fonts;
        let layout = Layout::new(widget, self.to_widgets(self.program.size()), &self.program.theme, fonts);
        Ok(Screen { shown: Some(Rc::new((tree, layout))), handlers, ..Screen::default() })
    }

    /// The state of a scene's widgets, fitted to their present tree. Only input stores it, so that looking at a
    /// screen changes nothing.
    pub(crate) fn widget_state(&self, stage: usize, layout: &Layout) -> UiState {
        let is_menu = self.stage(stage).scene.name.is_some() && self.run_stage() != Some(stage);
        let take_focus = self.scene_handlers(stage).and_then(|scene| scene.focus).unwrap_or(is_menu);
        let mut state = self.stage(stage).scene.widgets.clone();
        state.settle(layout, take_focus);
        state
    }

    pub(crate) fn ask_widgets<T: Default>(&self, ask: impl FnOnce(&UiState, &Layout) -> T) -> Result<T> {
        let screen = self.screen(self.top())?;
        Ok(screen
            .layout()
            .map(|layout| ask(&self.widget_state(self.top(), layout), layout))
            .unwrap_or_default())
    }

    pub(crate) fn to_widgets(&self, point: [f32; 2]) -> [f32; 2] {
        point.map(|side| side / self.program.widget_scale())
    }

    pub(crate) fn visible_widgets(&self) -> Result<Vec<WidgetInfo>> {
        let mut widgets = self.ask_widgets(|state, layout| state.visible(layout))?;
        let notices = self.notices()?;
        widgets.extend(notices.layout().into_iter().flat_map(|layout| UiState::default().visible(layout)));
        widgets
            .iter_mut()
            .flat_map(|widget| &mut widget.rect)
            .for_each(|side| *side *= self.program.widget_scale());
        Ok(widgets)
    }

    pub(crate) fn widgets_cover(&self, point: [f32; 2]) -> Result<bool> {
        self.ask_widgets(|state, layout| state.covers(layout, self.to_widgets(point)))
    }

    pub(crate) fn is_editing(&self) -> Result<bool> {
        self.ask_widgets(|state, _| state.editing())
    }

    pub(crate) fn blur_widgets(&self) -> Result<()> {
        // A replay's log already holds the calls that this led to.
        if self.replaying.get() == crate::flow::Replaying::No {
            self.offer(WidgetInput::Blur, 0).map(drop)
        } else {
            Ok(())
        }
    }

    /// Gives input to the top scene's widgets, and says whether they took it.
    pub(crate) fn offer(&self, input: WidgetInput, micros: u32) -> Result<bool> {
        let top = self.top();
        let screen = self.screen(top)?;
        let Some(layout) = screen.layout() else { return Ok(false) };
        let mut state = self.widget_state(top, layout);
        let is_deliberate =
            !matches!(input, WidgetInput::Move(_) | WidgetInput::Wheel(_) | WidgetInput::Blur);
        let response = state.input(layout, &self.program.theme, &mut self.art.borrow_mut().fonts, input);
        self.stage(top).scene.widgets = state;
        for id in response.sounds {
            self.play(Sound { id, volume: 1.0, pitch: 1.0, pan: 0.0 });
        }
        if is_deliberate && !response.calls.is_empty() {
            let mut core = self.core.borrow_mut();
            core.consent = Some((core.ticks, Default::default()));
        }
        for call in response.calls {
            if let Some(handler) = screen.handlers.get(call.handler as usize) {
                self.note_if_playing(Logged::Widget {
                    key: handler.key.to_string(),
                    value: call.value.to_string(),
                    micros,
                });
                self.activate(handler, &call.value, micros)?;
            }
        }
        Ok(response.taken)
    }

    pub(crate) fn activate_by_key(&self, key: &str, value: &Json, micros: u32) -> Result<()> {
        let screen = self.screen(self.top())?;
        let handler = screen.handlers.iter().find(|handler| *handler.key == *key);
        handler.map_or(Ok(()), |handler| self.activate(handler, value, micros))
    }

    fn activate(&self, handler: &WidgetHandler, value: &Json, micros: u32) -> Result<()> {
        self.ahead.set(f64::from(micros) / 1e6);
        let value = from_json(&self.lua(), value)?;
        self.on_stage(self.top(), || self.call(handler.pack, &handler.function, value))?;
        self.pull()
    }
}

/// A tree that fills the screen as a child, as it would as the root.
fn filling(tree: &Json) -> Json {
    let mut tree = tree.clone();
    if let Some(properties) = tree.as_object_mut().filter(|tree| tree["type"] != "dialog") {
        for side in ["width", "height"] {
            properties.entry(side).or_insert_with(|| "100%".into());
        }
    }
    tree
}

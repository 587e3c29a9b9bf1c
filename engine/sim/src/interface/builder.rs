//! Runs the `screen` or `notice` handlers, and lays out what they return.

use std::{cell::OnceCell, rc::Rc, slice, sync::Arc};

use coinop_ui::{Layout, MAX_WIDGETS, parse_screen};
use mlua::{Error, Value};
use serde_json::{Value as Json, json};

use super::{
    screen::WidgetScreen,
    tree::{TreeError, TreeSizes, TreeSources, read_tree},
};
use crate::{
    Program, Result,
    art::Art,
    budget::{Accounts, Budget, Faults},
    lua::raw::{self, Outline, StackFrame},
    pack_index::PackIndex,
    sandbox::{Definitions, HandlerName, Handlers, Registry, Sandbox, Vm},
    scripts::{Calls, Scripts},
    state::{GameState, Runs, SceneStack},
};

/// How far below the start of a widget its wrong property is looked for.
const MAX_WIDGET_LINES: usize = 20;

/// A handler that gives widgets.
struct Provider {
    /// The pack that answers for them.
    account: PackIndex,
    module: Rc<Handlers>,
    handler_name: HandlerName,
}

pub(crate) struct ScreenBuilder {
    program: Arc<Program>,
    faults: Rc<Faults>,
    accounts: Rc<Accounts>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    calls: Rc<Calls>,
    art: Rc<Art>,
    definitions: Rc<Definitions>,
}

impl ScreenBuilder {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        art: &Rc<Art>,
    ) -> Self {
        Self {
            program: program.clone(),
            faults: budget.faults.clone(),
            accounts: budget.accounts.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            calls: scripts.calls.clone(),
            art: art.clone(),
            definitions: sandbox.definitions.clone(),
        }
    }

    /// `last` is what it gave the time before, of which as much as possible is used again.
    pub(super) fn build(
        &self,
        scene: usize,
        handler_name: HandlerName,
        last: Option<&WidgetScreen>,
    ) -> Result<WidgetScreen> {
        let mut roots = Vec::new();
        let listed = self.vm.new_table()?;
        for provider in self.providers(scene, handler_name) {
            let root = self.run(&provider)?;
            if !matches!(root, Value::Nil | Value::Boolean(false)) {
                listed.raw_push(provider.account.position())?;
                listed.raw_push(&root)?;
                roots.push((provider, root));
            }
        }
        if roots.is_empty() {
            return Ok(WidgetScreen::default());
        }
        let outline = Outline::of(
            &self.vm.lua(),
            &listed,
            self.vm.prelude().widget_metatable(),
            last.and_then(WidgetScreen::outline),
        )?;
        let read = || {
            let mut sizes = TreeSizes::default();
            (self.read(roots, last, &mut sizes), sizes)
        };
        let screen =
            match last.zip(outline.as_ref()).and_then(|(last, outline)| last.with_functions_of(outline)) {
                Some(screen) => screen,
                None => self.accounts.charged(read, |(_, sizes)| sizes.work.clone())?.0?,
            };
        Ok(screen.with_outline(outline))
    }

    fn providers(&self, scene: usize, handler_name: HandlerName) -> Vec<Provider> {
        let mut providers = Vec::new();
        if handler_name == HandlerName::Screen
            && let Some(module) = self.scenes.handlers(scene)
        {
            providers.push(Provider { account: self.scenes.account(scene, &module), module, handler_name });
        }
        if scene == self.runs.main_scene() {
            let mains = self.registry.mains().into_iter();
            providers.extend(mains.map(|module| Provider { account: module.pack, module, handler_name }));
        }
        providers
    }

    fn sources(&self) -> TreeSources<'_> {
        TreeSources { program: &self.program, art: &self.art, words: self.definitions.words() }
    }

    fn run(&self, provider: &Provider) -> Result<Value> {
        let Some(handler) = provider.module.get(provider.handler_name) else { return Ok(Value::Nil) };
        self.calls.call(provider.account, handler, ())
    }

    fn read(
        &self,
        roots: Vec<(Provider, Value)>,
        last: Option<&WidgetScreen>,
        sizes: &mut TreeSizes,
    ) -> Result<WidgetScreen> {
        let mut handlers = Vec::new();
        let mut providers = Vec::new();
        let mut trees = Vec::new();
        for (provider, root) in roots {
            let tree = read_tree(self.sources(), &self.vm, &root, provider.account, &mut handlers, sizes)?;
            if sizes.widgets.total() > MAX_WIDGETS as f64 {
                return Err(self.faults.blame_largest(&sizes.widgets, &TreeError::TooLarge.to_string()));
            }
            let tree = tree.map_err(|error| self.blame(&provider, &error.to_string()))?;
            providers.push(provider);
            trees.push(tree);
        }
        let tree = if trees.len() == 1 { trees.remove(0) } else { stacked(trees) };
        if let Some(laid_out) = last.and_then(|last| last.laid_out_if(&tree)) {
            return Ok(WidgetScreen::new(laid_out, handlers));
        }
        let widget = parse_screen(&tree).map_err(|error| {
            let message = error.to_string();
            let parts = match tree["children"].as_array() {
                Some(children) if providers.len() > 1 => children,
                _ => slice::from_ref(&tree),
            };
            match providers.iter().zip(parts).find(|(_, part)| parse_screen(part).is_err()) {
                Some((provider, _)) => self.blame(provider, &message),
                None => self.faults.blame_largest(&sizes.widgets, &message),
            }
        })?;
        let size = self.program.to_widgets(self.program.size());
        let layout = Layout::new(widget, size, self.program.theme(), &mut self.art.fonts())
            .in_direction(self.definitions.words().is_right_to_left());
        Ok(WidgetScreen::new(Rc::new((tree, layout)), handlers))
    }

    /// Raises the fault of a wrong widget, at the line that made it if that can be found.
    fn blame(&self, provider: &Provider, message: &str) -> Error {
        let Provider { account, module, .. } = provider;
        let Ok(Some((file, line))) = self.first_wrong_widget(provider) else {
            return self.faults.fail_at(*account, module.pack, &module.file, 0, message);
        };
        let text = self.program.source(module.pack, &file);
        let below = || text.lines().skip(line.saturating_sub(1) as usize).take(MAX_WIDGET_LINES);
        // The last name that the message quotes before any advice is the most exact.
        let quoted = message.split(';').next().unwrap_or_default().split('`').skip(1).step_by(2);
        let further = quoted.filter_map(|name| below().position(|line| line.contains(name))).last();
        self.faults.fail_at(*account, module.pack, &file, line + further.unwrap_or(0) as u32, message)
    }

    /// Its file and line, in the module's own pack. Widgets are checked together, long after each was made, so the
    /// handler runs once more, with each checked as it is made.
    fn first_wrong_widget(&self, provider: &Provider) -> Result<Option<(String, u32)>> {
        let found = OnceCell::new();
        let own = format!("{}:", self.program.id(provider.module.pack));
        let is_wrong = |widget: &Value| -> Result<bool> {
            let mut sizes = TreeSizes::default();
            let tree =
                read_tree(self.sources(), &self.vm, widget, provider.account, &mut Vec::new(), &mut sizes)?;
            Ok(!tree.is_ok_and(|tree| parse_screen(&tree).is_ok()))
        };
        self.vm.lua().scope(|scope| {
            let inspector = scope.create_function(|lua, widget: Value| {
                if found.get().is_none() && is_wrong(&widget)? {
                    let place =
                        |frame: &StackFrame| Some((frame.chunk.strip_prefix(&own)?.to_owned(), frame.line));
                    found.get_or_init(|| raw::frames(lua).iter().find_map(place));
                }
                Ok(())
            })?;
            self.vm.prelude().inspect_widgets(Some(inspector))?;
            let ran = self.run(provider);
            self.vm.prelude().inspect_widgets(None).and(ran)
        })?;
        Ok(found.into_inner().flatten())
    }
}

fn stacked(trees: Vec<Json>) -> Json {
    let mut stack = json!({"type": "stack"});
    stack["children"] = trees.into_iter().map(filling).collect();
    stack
}

/// A tree that fills the screen as a child, as it would as the root.
fn filling(mut tree: Json) -> Json {
    if let Some(properties) = tree.as_object_mut().filter(|tree| tree["type"] != "dialog") {
        for side in ["width", "height"] {
            properties.entry(side).or_insert_with(|| "100%".into());
        }
    }
    tree
}

//! Finds the line that made a wrong widget. Widgets are checked together, long after each was made, so the
//! handler runs once more, with each checked as it is made.

use std::cell::OnceCell;

use coinop_packs::Problem;
use coinop_ui::Widget;
use mlua::{Error, Value};

use crate::{
    Result,
    game::Game,
    lua::{Handlers, Hook, raw},
};

/// How far below the start of a widget its wrong property is looked for.
const LONGEST_WIDGET: usize = 20;

impl Game {
    pub(super) fn blame_widget(&self, account: usize, module: &Handlers, hook: Hook, message: &str) -> Error {
        let Ok(Some((file, line))) = self.first_wrong_widget(account, module, hook) else {
            return self.blame(account, module, message);
        };
        let text = self.program.pack(module.pack).text(&file).and_then(|text| text.ok()).unwrap_or_default();
        let below = || text.lines().skip(line.saturating_sub(1) as usize).take(LONGEST_WIDGET);
        // The last name that the message quotes before any advice is the most exact.
        let quoted = message.split(';').next().unwrap_or_default().split('`').skip(1).step_by(2);
        let further = quoted.filter_map(|name| below().position(|line| line.contains(name))).last();
        let line = line + further.unwrap_or(0) as u32;
        self.warden.fail(account, Problem::error(self.program.id(module.pack), &file, line, message));
        Error::runtime(message)
    }

    /// Its file and line, in the module's own pack.
    fn first_wrong_widget(
        &self,
        account: usize,
        module: &Handlers,
        hook: Hook,
    ) -> Result<Option<(String, u32)>> {
        let (found, own) = (OnceCell::new(), format!("{}:", self.program.id(module.pack)));
        let is_wrong = |widget: &Value| -> Result<bool> {
            let tree = self.read_tree(widget, account, &mut Vec::new(), &mut Default::default())?;
            Ok(tree.and_then(Widget::from_json).is_err())
        };
        self.lua().scope(|scope| {
            self.kit.inspect_widgets.call::<()>(scope.create_function(|lua, widget: Value| {
                if found.get().is_none() && is_wrong(&widget)? {
                    let place =
                        |frame: &raw::Frame| Some((frame.chunk.strip_prefix(&own)?.to_owned(), frame.line));
                    found.get_or_init(|| raw::frames(lua).iter().find_map(place));
                }
                Ok(())
            })?)?;
            let ran = module.get(hook).map(|screen| self.call(account, screen, ()));
            self.kit.inspect_widgets.call::<()>(Value::Nil).and(ran.transpose())
        })?;
        Ok(found.into_inner().flatten())
    }
}

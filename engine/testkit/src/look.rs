//! What the `look` command answers with.

use coinop_platform::memory::MemoryDesktop;
use coinop_runtime::Runtime;
use coinop_sim::{Look, Sim};
use coinop_timeline::{Timeline, hex};
use serde_json::{Value, json};

/// All of it but the sounds. A game with no `desktop` asks for nothing, and so has no notices, clipboard or links.
pub(crate) fn look(runtime: &mut Runtime, desktop: Option<&MemoryDesktop>) -> Value {
    let mut look = match runtime.with_game(|game| game.with_timeline(look_at_game)).flatten() {
        Some(look) => json!({
            "scene": look.scene, "data": look.data, "hash": hex(look.hash), "state": look.state, "save": look.save,
            "entities": look.entities, "widgets": look.widgets,
        }),
        None => json!({"scene": null, "hash": null, "state": {}, "save": {}, "entities": []}),
    };
    if runtime.game().is_stopped() || runtime.is_covered() {
        look["widgets"] = json!(runtime.widgets());
    }
    let (viewer, watched) = runtime.look_at_replay().unzip();
    if let Some(watched) = watched.flatten() {
        look["scene"] = json!(watched.scene);
        look["state"] = json!(watched.state);
        look["entities"] = json!(watched.entities);
    }
    look["replay"] = json!(viewer);
    if let Some(desktop) = desktop {
        look["notices"] = json!(runtime.notices());
        look["clipboard"] = json!(desktop.clipboard());
        look["links"] = json!(desktop.links());
    }
    look["time"] = runtime.game().now().seconds().into();
    look["music"] = runtime.presentation().music.into();
    look["problems"] = json!(runtime.game().report().all());
    look
}

/// Without its widgets, if its `screen` fails.
fn look_at_game(timeline: &mut Timeline) -> Option<Look> {
    timeline.inspect(Sim::look).or_else(|_| timeline.sim_mut().look_without_widgets()).ok()
}

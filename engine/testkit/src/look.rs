//! What the `look` command answers with.

use coinop_platform::memory::MemoryDesktop;
use coinop_runtime::Runtime;
use coinop_sim::{Look, Rumble, Sim};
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
    let soundscape = runtime.presentation().soundscape;
    look["music"] = json!(soundscape.music.as_ref().map(|music| &music.id));
    look["music_time"] = json!(soundscape.music.map(|music| music.time));
    look["loops"] = json!(soundscape.loops);
    let rumble = runtime.rumble();
    if !rumble.is_empty() {
        look["rumble"] = rumble.iter().map(describe_rumble).collect();
    }
    look["problems"] = json!(runtime.game().report().all());
    look
}

fn describe_rumble(rumble: &Rumble) -> Value {
    let rounded = |speed: f32| (f64::from(speed) * 1000.0).round() / 1000.0;
    json!({"pad": rumble.pad + 1, "strong": rounded(rumble.strong), "weak": rounded(rumble.weak)})
}

/// Without its widgets, if its `screen` fails.
fn look_at_game(timeline: &mut Timeline) -> Option<Look> {
    timeline.inspect(Sim::look).or_else(|_| timeline.sim_mut().look_without_widgets()).ok()
}

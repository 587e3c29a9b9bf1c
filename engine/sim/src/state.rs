//! The native half of a game's state. With the Lua tables, it is all that a snapshot holds and a hash covers.

use std::collections::{BTreeMap, BTreeSet};

use coinop_ui::UiState;
use coinop_world::World;
use serde::{Deserialize, Serialize};

use crate::{Presentation, WidgetControls, overrides::Overrides, random::Streams, spawners::Spawners};

#[derive(Serialize, Deserialize)]
pub(crate) struct Core {
    pub(crate) ticks: u64,
    /// The serial of the newest scene.
    pub(crate) serial: u32,
    /// For all that is not a run.
    pub(crate) streams: Streams,
    /// The latest run, finished or not.
    pub(crate) run: Option<Run>,
    pub(crate) controls: WidgetControls,
    /// The actions that have been bound to other buttons than their definition's.
    pub(crate) bindings: BTreeMap<String, Vec<String>>,
    pub(crate) presentation: Presentation,
    /// The tick in which the player last used a widget, and the requests that have been made since.
    pub(crate) consent: Option<(u64, BTreeSet<String>)>,
    pub(crate) off: BTreeSet<String>,
    /// The packs whose `start` has run.
    pub(crate) started: BTreeSet<String>,
    pub(crate) overrides: Overrides,
    /// The mods whose entities, timers or settings were taken away. Each starts again if it comes back.
    pub(crate) withdrawn: BTreeSet<String>,
    /// The first scene that the game opened, and its data as JSON.
    pub(crate) first_scene: Option<(String, String)>,
    /// The mod that closed the lowest scene, if it was a mod that last did so.
    pub(crate) first_scene_closer: Option<String>,
}

impl Core {
    pub(crate) fn new(seed: u64, screen: [f32; 2]) -> Self {
        let mut controls = WidgetControls::default();
        controls.set_pointer(screen.map(|side| side / 2.0));
        Self {
            ticks: 0,
            serial: 0,
            streams: Streams::new(seed),
            run: None,
            controls,
            bindings: BTreeMap::new(),
            presentation: Presentation::default(),
            consent: None,
            off: BTreeSet::new(),
            started: BTreeSet::new(),
            overrides: Overrides::default(),
            withdrawn: BTreeSet::new(),
            first_scene: None,
            first_scene_closer: None,
        }
    }

    pub(crate) fn active_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.active)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) active: bool,
    /// The scene that it began in.
    pub(crate) first_scene: String,
    /// The serial of the scene that it is in now.
    pub(crate) serial: u32,
    pub(crate) seed: u64,
    /// As JSON.
    pub(crate) options: String,
    pub(crate) ticks: u64,
    pub(crate) streams: Streams,
    /// Where the pointer was, and which mods were off, when it began.
    pub(crate) pointer: [f32; 2],
    pub(crate) off: Vec<String>,
    /// The bytes of the results that each mod has put in its log.
    pub(crate) logged: BTreeMap<String, usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Scene {
    /// Rises with each scene that is entered. The root scene, which is always at the bottom, has 0.
    pub(crate) serial: u32,
    pub(crate) name: Option<String>,
    /// The mod that opened it, and answers for it.
    pub(crate) patron: Option<String>,
    pub(crate) ticks: u64,
    pub(crate) world: World,
    pub(crate) widgets: UiState,
    pub(crate) received: Received,
    /// What each timer or tween will call, by its id.
    pub(crate) callbacks: BTreeMap<u64, Callback>,
    pub(crate) spawners: Spawners,
    /// The mod that started each tween on another pack's entity, by the tween's id.
    pub(crate) tweeners: BTreeMap<u64, String>,
}

/// What a scene knows of the controls, from the events that reached it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Received {
    /// Each button that is down, and the actions that it was bound to when it was pressed.
    pub(crate) held: BTreeMap<String, Vec<String>>,
    pub(crate) sticks: BTreeMap<String, f32>,
    pub(crate) pointer: [f32; 2],
}

impl Received {
    pub(crate) fn holds(&self, action: &str) -> bool {
        self.held.values().flatten().any(|held| held == action)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Callback {
    pub(crate) handler: String,
    /// The pack that asked for it.
    pub(crate) pack: String,
}

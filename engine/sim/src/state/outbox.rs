//! Collects sounds, requests and ended runs until the front end takes them.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    rc::Rc,
};

use mlua::Error;
use serde::{Deserialize, Serialize};

use super::{clock::GameClock, runs::Runs};
use crate::{
    Output, Request, RequestId, RequestKind, Result, Sound, Tick,
    budget::{Budget, Execution},
};

/// Far more than can be heard. While so many wait for the front end, only a sound that is not among them is added.
const MAX_WAITING_SOUNDS: usize = 256;
/// Past this many, that is so only for the game's sounds.
const MAX_DIFFERENT_SOUNDS: usize = 1024;
/// How long after a widget was used a request is still the player's doing.
const MAX_SECONDS_AFTER_USE: f64 = 2.0;

/// The player's last use of a widget. The order of the fields is that of a snapshot's bytes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct WidgetUse {
    at: Tick,
    /// The kinds of request that have been made since.
    asked: BTreeSet<String>,
}

pub(crate) struct Outbox {
    execution: Rc<Execution>,
    clock: Rc<GameClock>,
    runs: Rc<Runs>,
    output: RefCell<Output>,
    requests_in_step: Cell<u16>,
    widget_use: RefCell<Option<WidgetUse>>,
}

impl Outbox {
    pub(super) fn new(budget: &Budget, clock: &Rc<GameClock>, runs: &Rc<Runs>) -> Self {
        Self {
            execution: budget.execution.clone(),
            clock: clock.clone(),
            runs: runs.clone(),
            output: RefCell::default(),
            requests_in_step: Cell::new(0),
            widget_use: RefCell::default(),
        }
    }

    pub(crate) fn begin_step(&self) {
        self.requests_in_step.set(0);
    }

    pub(crate) fn take(&self) -> Output {
        self.output.take()
    }

    /// Puts what another game had not handed over yet in front.
    pub(crate) fn prepend(&self, mut earlier: Output) {
        earlier.extend(self.take());
        self.output.replace(earlier);
    }

    pub(crate) fn play(&self, sound: Sound) {
        let sounds = &mut self.output.borrow_mut().sounds;
        let has_room = sounds.len() < MAX_DIFFERENT_SOUNDS || !self.execution.running().is_mod();
        if sounds.len() < MAX_WAITING_SOUNDS || (has_room && sounds.iter().all(|other| other.id != sound.id))
        {
            sounds.push(sound);
        }
    }

    /// `result` is JSON, and None for a run that was given up.
    pub(crate) fn end_run(&self, result: Option<String>) {
        self.output.borrow_mut().runs.extend(self.runs.end(result));
    }

    /// A request that is just like one which has not been taken yet is dropped.
    pub(crate) fn request<K: RequestKind>(&self, arguments: K) {
        let requests = &mut self.output.borrow_mut().requests;
        if requests.iter().any(|earlier| earlier.get() == Some(&arguments)) {
            return;
        }
        let id = RequestId::new(self.clock.now(), self.requests_in_step.get());
        self.requests_in_step.update(|count| count.wrapping_add(1));
        requests.push(Request::new(id, arguments));
    }

    /// For a request that the player must have asked for. One use of a widget allows each `kind` once, and a replay
    /// makes none.
    pub(crate) fn request_for_player(&self, kind: &str, request: impl RequestKind) -> Result<()> {
        if self.runs.is_replaying() {
            return Ok(());
        }
        let is_first = match self.widget_use.borrow_mut().as_mut() {
            Some(last) if self.clock.seconds_since(last.at) <= MAX_SECONDS_AFTER_USE => {
                last.asked.insert(kind.to_owned())
            }
            _ => return Err(Error::runtime("the player must ask for this: call it from a widget's handler")),
        };
        if is_first {
            self.request(request);
        }
        Ok(())
    }

    pub(crate) fn note_widget_use(&self) {
        self.widget_use.replace(Some(WidgetUse { at: self.clock.now(), asked: BTreeSet::new() }));
    }

    pub(crate) fn stored(&self) -> Option<WidgetUse> {
        self.widget_use.borrow().clone()
    }

    pub(crate) fn restore(&self, widget_use: Option<WidgetUse>) {
        self.widget_use.replace(widget_use);
    }
}

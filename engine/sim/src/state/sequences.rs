//! A scene's sequences: what is left of each, and which step comes next. Whoever asks carries that step out.
//!
//! Each list of steps is a branch with a time of its own: the moment at which its last step was due to end, and not
//! that of the tick which noticed. So waits do not drift, and branches take their turns in the order of their times.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    mem,
};

use coinop_world::{TIME_SLACK, TweenTiming};
use serde::{Deserialize, Serialize};

use super::number_tweens::Slot;

/// What a `wait_for` waits for, by its full id.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Cue {
    /// With the player who must press it, unless any may.
    Action(String, Option<u8>),
    Event(String),
}

/// Lua values wait in a list of the sequence's own, and a step has their places in it.
#[derive(Serialize, Deserialize)]
pub(crate) enum Step {
    Wait(f64),
    Call {
        handler: String,
        data: usize,
    },
    Tween(TweenStep),
    WaitFor(Cue),
    /// The indices of its branches.
    Parallel(Vec<usize>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct TweenStep {
    /// The camera's place is empty.
    pub(crate) target: usize,
    pub(crate) ends: Vec<(Slot, f64)>,
    pub(crate) timing: TweenTiming,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Branch {
    /// Those that have not begun.
    steps: VecDeque<Step>,
    parent: Option<usize>,
    /// On the world's clock.
    time: f64,
    /// How many branches of its present step are unfinished.
    open: usize,
    /// The scoped ids of its present step's tweens.
    tweens: Vec<u64>,
    cue: Option<Cue>,
}

impl Branch {
    pub(crate) fn new(parent: Option<usize>, steps: Vec<Step>) -> Self {
        Self { steps: steps.into(), parent, ..Self::default() }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Sequence {
    /// The pack that answers for it.
    pack: String,
    /// What it counts towards that pack's limit.
    size: usize,
    /// The first is the sequence's own list.
    branches: Vec<Branch>,
    /// The branches that wait only for their time, by its bits, which are in order since no time is negative.
    queue: BTreeSet<(u64, usize)>,
    is_skipped: bool,
}

impl Sequence {
    pub(crate) fn new(pack: String, size: usize, branches: Vec<Branch>) -> Self {
        Self { pack, size, branches, queue: BTreeSet::new(), is_skipped: false }
    }

    fn schedule(&mut self, branch: usize, time: f64) {
        self.branches[branch].time = time;
        self.queue.insert((time.to_bits(), branch));
    }

    /// The time and the index of the branch whose turn it is.
    fn due(&self, now: f64) -> Option<(f64, usize)> {
        let &(bits, branch) = self.queue.first()?;
        let time = f64::from_bits(bits);
        (self.is_skipped || time <= now + TIME_SLACK).then_some((time, branch))
    }
}

/// What a sequence needs done before it can go on.
pub(crate) enum Task {
    Call {
        handler: String,
        data: usize,
    },
    /// Answer it with [`Sequences::note_tweens`].
    Tween {
        branch: usize,
        step: TweenStep,
        began: f64,
    },
    /// Those of these tweens that are still running must land on their ends.
    Land {
        tweens: Vec<u64>,
        is_skipped: bool,
    },
    End,
}

/// One `wait_for` that is under way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Waiter {
    pub(crate) sequence: u64,
    branch: usize,
    /// Tells it from the branch's later waits.
    steps_left: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Sequences {
    by_id: BTreeMap<u64, Sequence>,
    waiters: BTreeMap<Cue, BTreeSet<Waiter>>,
    /// The sizes of each pack's, added up.
    held: BTreeMap<String, usize>,
}

impl Sequences {
    /// None once it is over.
    pub(crate) fn pack_of(&self, id: u64) -> Option<&str> {
        Some(&self.by_id.get(&id)?.pack)
    }

    pub(crate) fn held(&self) -> &BTreeMap<String, usize> {
        &self.held
    }

    pub(super) fn of_pack(&self, pack: &str) -> Vec<u64> {
        self.by_id.iter().filter(|(_, sequence)| sequence.pack == pack).map(|(id, _)| *id).collect()
    }

    pub(super) fn add(&mut self, id: u64, mut sequence: Sequence, now: f64) {
        sequence.schedule(0, now);
        *self.held.entry(sequence.pack.clone()).or_default() += sequence.size;
        self.by_id.insert(id, sequence);
    }

    /// Gives the tweens that it had under way.
    pub(super) fn remove(&mut self, id: u64) -> Vec<u64> {
        for waiter in self.waiters_in(id) {
            self.stop_waiting(waiter);
        }
        let Some(sequence) = self.by_id.remove(&id) else { return Vec::new() };
        if let Some(size) = self.held.get_mut(&sequence.pack) {
            *size -= sequence.size;
            if *size == 0 {
                self.held.remove(&sequence.pack);
            }
        }
        sequence.branches.into_iter().flat_map(|branch| branch.tweens).collect()
    }

    /// Those that can go on, the longest due first.
    pub(crate) fn due(&self, now: f64) -> Vec<u64> {
        let with_time = |(id, sequence): (&u64, &Sequence)| Some((sequence.due(now)?.0.to_bits(), *id));
        let mut due: Vec<(u64, u64)> = self.by_id.iter().filter_map(with_time).collect();
        due.sort_unstable();
        due.into_iter().map(|(_, id)| id).collect()
    }

    /// Oldest first, and each once, however many of the actions it would take.
    pub(crate) fn waiting_for_press(&self, actions: &[String], player: u8) -> Vec<Waiter> {
        if self.waiters.is_empty() {
            return Vec::new();
        }
        let cues_of =
            |action: &String| [None, Some(player)].map(|player| Cue::Action(action.clone(), player));
        let waiters = actions.iter().flat_map(cues_of).filter_map(|cue| self.waiters.get(&cue)).flatten();
        BTreeSet::from_iter(waiters.copied()).into_iter().collect()
    }

    /// Oldest first.
    pub(crate) fn waiting_for_event(&self, event: &str) -> Vec<Waiter> {
        if self.waiters.is_empty() {
            return Vec::new();
        }
        self.waiters.get(&Cue::Event(event.to_owned())).into_iter().flatten().copied().collect()
    }

    /// Ends a wait, unless it has ended already.
    pub(crate) fn wake(&mut self, waiter: Waiter, now: f64) {
        if self.stop_waiting(waiter)
            && let Some(sequence) = self.by_id.get_mut(&waiter.sequence)
        {
            sequence.schedule(waiter.branch, now);
        }
    }

    /// From now on all its steps are due, and it waits for nothing.
    pub(crate) fn skip(&mut self, id: u64, now: f64) {
        for waiter in self.waiters_in(id) {
            self.wake(waiter, now);
        }
        if let Some(sequence) = self.by_id.get_mut(&id) {
            sequence.is_skipped = true;
        }
    }

    pub(crate) fn note_tweens(&mut self, id: u64, branch: usize, tweens: Vec<u64>) {
        if let Some(sequence) = self.by_id.get_mut(&id) {
            sequence.branches[branch].tweens = tweens;
        }
    }

    /// Moves a sequence on as far as its next task. None when it has to wait, or is over.
    pub(crate) fn next_task(&mut self, id: u64, now: f64) -> Option<Task> {
        let sequence = self.by_id.get_mut(&id)?;
        loop {
            let (time, index) = sequence.due(now)?;
            let branch = &mut sequence.branches[index];
            if !branch.tweens.is_empty() {
                return Some(Task::Land {
                    tweens: mem::take(&mut branch.tweens),
                    is_skipped: sequence.is_skipped,
                });
            }
            sequence.queue.pop_first();
            match branch.steps.pop_front() {
                Some(Step::Wait(seconds)) => sequence.schedule(index, time + seconds),
                Some(Step::Call { handler, data }) => {
                    sequence.schedule(index, time);
                    return Some(Task::Call { handler, data });
                }
                Some(Step::Tween(step)) => {
                    sequence.schedule(index, time + step.timing.seconds);
                    return Some(Task::Tween { branch: index, step, began: time });
                }
                Some(Step::WaitFor(_)) if sequence.is_skipped => sequence.schedule(index, time),
                Some(Step::WaitFor(cue)) => {
                    let waiter = Waiter { sequence: id, branch: index, steps_left: branch.steps.len() };
                    self.waiters.entry(cue.clone()).or_default().insert(waiter);
                    branch.cue = Some(cue);
                }
                Some(Step::Parallel(children)) if children.is_empty() => sequence.schedule(index, time),
                Some(Step::Parallel(children)) => {
                    branch.open = children.len();
                    for child in children {
                        sequence.schedule(child, time);
                    }
                }
                None => {
                    let Some(parent) = branch.parent else { return Some(Task::End) };
                    sequence.branches[parent].open -= 1;
                    if sequence.branches[parent].open == 0 {
                        sequence.schedule(parent, time);
                    }
                }
            }
        }
    }

    fn waiters_in(&self, id: u64) -> Vec<Waiter> {
        let branches =
            self.by_id.get(&id).into_iter().flat_map(|sequence| sequence.branches.iter().enumerate());
        branches
            .filter(|(_, branch)| branch.cue.is_some())
            .map(|(index, branch)| Waiter { sequence: id, branch: index, steps_left: branch.steps.len() })
            .collect()
    }

    /// Says whether it was still waiting.
    fn stop_waiting(&mut self, waiter: Waiter) -> bool {
        let Some(sequence) = self.by_id.get_mut(&waiter.sequence) else { return false };
        let branch = &mut sequence.branches[waiter.branch];
        if branch.steps.len() != waiter.steps_left {
            return false;
        }
        let Some(cue) = branch.cue.take() else { return false };
        if let Some(waiters) = self.waiters.get_mut(&cue) {
            waiters.remove(&waiter);
            if waiters.is_empty() {
                self.waiters.remove(&cue);
            }
        }
        true
    }
}

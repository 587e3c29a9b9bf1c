//! Turns a snapshot's copy of the state into bytes and a hash, in steps that each take no longer than the copy did.

use std::{mem, sync::Arc};

use serde::Serialize;

use super::snapshot::{Encoded, Form, Snapshot, length_of};
use crate::data::hash_of;

/// The first write to new memory is slow, so the bytes grow by this many in a step, or in at most so many steps.
const BYTES_A_STEP: usize = 256 << 10;
const MAX_GROWING_STEPS: usize = 8;

/// A snapshot on its way to the form that is smaller, and has its hash ready.
pub struct SnapshotEncoding {
    snapshot: Snapshot,
    next: Step,
    graph_hash: u64,
    worlds_length: usize,
    length: usize,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Step {
    HashGraph,
    Measure,
    Grow,
    WriteWorlds,
    WriteGraph,
}

impl SnapshotEncoding {
    pub fn new(snapshot: Snapshot) -> Self {
        Self {
            snapshot,
            next: Step::HashGraph,
            graph_hash: 0,
            worlds_length: 0,
            length: 0,
            bytes: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.snapshot.form(), Form::Encoded(_))
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Snapshot {
        while !self.is_finished() {
            self.step();
        }
        self.snapshot
    }

    pub(super) fn step(&mut self) {
        let Form::Copied(copied) = self.snapshot.form().clone() else { return };
        match self.next {
            Step::HashGraph => {
                self.graph_hash = hash_of(&copied.graph);
                self.next = Step::Measure;
            }
            Step::Measure => {
                self.worlds_length = length_of(&copied.worlds);
                self.length = self.worlds_length + length_of(&copied.graph);
                self.bytes.reserve_exact(self.length);
                self.next = Step::Grow;
            }
            Step::Grow => {
                let more = BYTES_A_STEP.max(self.length.div_ceil(MAX_GROWING_STEPS));
                self.bytes.resize(self.length.min(self.bytes.len() + more), 0);
                if self.bytes.len() == self.length {
                    self.next = Step::WriteWorlds;
                }
            }
            Step::WriteWorlds => {
                write(&copied.worlds, &mut self.bytes[..self.worlds_length]);
                self.next = Step::WriteGraph;
            }
            Step::WriteGraph => {
                write(&copied.graph, &mut self.bytes[self.worlds_length..]);
                let hash = self.snapshot.hash_with(&self.bytes[..self.worlds_length], self.graph_hash);
                let encoded = Encoded { bytes: mem::take(&mut self.bytes), hash };
                self.snapshot.set_form(Form::Encoded(Arc::new(encoded)));
            }
        }
    }
}

fn write(value: &impl Serialize, bytes: &mut [u8]) {
    postcard::to_slice(value, bytes).expect("it has been measured");
}

//! A failure in play, and whose it is.

use std::fmt;

use coinop_packs::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub problem: Problem,
    /// The innermost mod on the stack, or the pack that caused most of a cost, or else the game.
    pub pack: String,
    pub is_mod: bool,
    pub cause: Cause,
    /// The ticks before it were slow too, or would be slow to check, so they are best not run with that mod again.
    pub is_costly: bool,
    /// For a fault of the game: the mods that changed the definitions which it was using.
    pub suspects: Vec<Suspect>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub pack: String,
    /// Those definitions, as a message names them.
    pub changed: String,
}

impl Fault {
    pub(crate) fn new(pack: &str, is_mod: bool, problem: Problem) -> Self {
        Self {
            problem,
            pack: pack.to_owned(),
            is_mod,
            cause: Cause::Error,
            is_costly: false,
            suspects: Vec::new(),
        }
    }

    /// For a fault that has stayed the game's: its message goes on to name the suspects.
    pub fn naming_suspects(mut self) -> Self {
        for Suspect { pack, changed } in &self.suspects {
            self.problem.message += &format!("; the mod `{pack}` changed {changed}");
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// An error was raised, or a limit passed.
    Error,
    Timeout,
    /// Something that cannot be kept was found in data, and blamed on whoever that belongs to.
    /// [`crate::Sim::find_writer`] may find who wrote it, by this description.
    BadData(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.problem.fmt(f)
    }
}

impl std::error::Error for Fault {}

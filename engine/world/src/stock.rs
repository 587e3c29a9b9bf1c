//! The things of which a world holds a limited number, and who holds them.

use std::fmt;

use crate::{
    EntityId, World,
    limits::{MAX_CHANGED_TAGS, MAX_CHANGED_TILES, MAX_ENTITIES, MAX_TIMERS},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Entities,
    Timers,
    Tweens,
    ChangedTags,
    ChangedTiles,
}

impl Stock {
    pub fn limit(self) -> usize {
        match self {
            Self::Entities => MAX_ENTITIES,
            Self::Timers | Self::Tweens => MAX_TIMERS,
            Self::ChangedTags => MAX_CHANGED_TAGS,
            Self::ChangedTiles => MAX_CHANGED_TILES,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Entities => "entities",
            Self::Timers => "timers",
            Self::Tweens => "tweens",
            Self::ChangedTags => "tags that scripts have set",
            Self::ChangedTiles => "tiles that scripts have set",
        }
    }
}

/// Why a world would not add something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// That need not be the fault of whoever asked.
    Full(Stock),
    Invalid(String),
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self::Invalid(message)
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Self {
        Self::Invalid(message.to_owned())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Full(stock) => write!(f, "a world holds at most {} {}", stock.limit(), stock.name()),
            Self::Invalid(message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Refusal {}

impl World {
    /// Timers and tweens that were stopped count until the next step, or [`drop_stopped`](Self::drop_stopped).
    pub fn held(&self, stock: Stock) -> usize {
        match stock {
            Stock::Entities => self.len(),
            Stock::Timers => self.timers.len(),
            Stock::Tweens => self.tweens.len(),
            Stock::ChangedTags => self.changed_tags,
            Stock::ChangedTiles => self.changed_tiles,
        }
    }

    /// The entities that hold some of a stock, and how much. Timers and tweens belong to whoever started them.
    pub fn holders(&self, stock: Stock) -> Vec<(EntityId, usize)> {
        let each = |amount: &dyn Fn(usize) -> usize| {
            let amounts = self.ids.iter().enumerate().map(|(index, &id)| (id, amount(index)));
            amounts.filter(|(_, amount)| *amount > 0).collect()
        };
        match stock {
            Stock::Entities => each(&|index| usize::from(self.is_alive_at(index))),
            Stock::Timers | Stock::Tweens => Vec::new(),
            Stock::ChangedTags => each(&|index| self.cold(index).tags.len()),
            Stock::ChangedTiles => each(&|index| self.cold(index).tiles.len()),
        }
    }

    pub(crate) fn check_room(&self, stock: Stock, wanted: usize) -> Result<(), Refusal> {
        if self.held(stock) + wanted > stock.limit() { Err(Refusal::Full(stock)) } else { Ok(()) }
    }

    /// A snapshot does not hold the totals.
    pub(crate) fn count_changes(&mut self) {
        self.changed_tags = self.colds.iter().flatten().map(|cold| cold.tags.len()).sum();
        self.changed_tiles = self.colds.iter().flatten().map(|cold| cold.tiles.len()).sum();
    }
}

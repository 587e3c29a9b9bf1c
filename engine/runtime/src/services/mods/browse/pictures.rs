//! Fetches the pictures of the packs that are on the page, a few at a time.

use std::collections::HashMap;

use coinop_home::IndexAddress;
use coinop_index::MAX_PICTURE_BYTES;
use coinop_platform::{Platform, Task};

use super::results::BrowseRow;
use crate::{context::Context, services::mods::card_picture::CardPicture};

const MAX_AT_ONCE: usize = 4;
const MAX_KEPT: usize = 500;
/// An index makes small pictures. A large one is a stranger's, and would be slow to draw.
const MAX_SIDE: f32 = 1024.0;

/// An index, and a file in it.
type Place = (IndexAddress, String);

#[derive(Default)]
pub(super) struct Pictures {
    /// None for one that could not be had.
    fetched: HashMap<Place, Option<CardPicture>>,
    fetching: HashMap<Place, Task<Option<CardPicture>>>,
}

impl Pictures {
    pub(super) fn is_fetching(&self) -> bool {
        !self.fetching.is_empty()
    }

    /// Gives the rows the pictures that have come, and sends for more.
    pub(super) fn fill(&mut self, rows: &mut [BrowseRow], context: &Context) {
        self.fetching.retain(|place, task| {
            let Some(outcome) = task.poll() else { return true };
            self.fetched.insert(place.clone(), outcome.ok().flatten());
            false
        });
        for row in rows.iter_mut().filter(|row| row.picture.is_none()) {
            let Some(file) = &row.pack.newest().picture else { continue };
            let place = (row.index.clone(), file.clone());
            if let Some(picture) = self.fetched.get(&place) {
                row.picture.clone_from(picture);
            } else if self.fetching.len() < MAX_AT_ONCE && !self.fetching.contains_key(&place) {
                let platform = context.platform().clone();
                let own_place = place.clone();
                let task = context.platform().spawn(move || fetch(&own_place, &platform));
                self.fetching.insert(place, task);
            }
        }
        if self.fetched.len() > MAX_KEPT {
            self.fetched.clear();
        }
    }
}

fn fetch((index, file): &Place, platform: &Platform) -> Option<CardPicture> {
    let bytes = index.read_file(platform, file, MAX_PICTURE_BYTES, None).ok()?;
    CardPicture::read("picture.png", &bytes.into()).filter(|picture| picture.longest_side() <= MAX_SIDE)
}

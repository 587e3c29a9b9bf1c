//! Adds up the pictures, fonts, shaders and maps that are loaded, against the limits on all of them together.

use std::collections::BTreeMap;

use coinop_draw::Footprint;
use coinop_import::limits::{MAX_ALL_SPRITES_WORK, MAX_GAME_MAPS_BYTES, MAX_MOD_MAPS_BYTES};
use coinop_packs::{Content, Problem};

use crate::drawing_limits::{
    MAX_FONTS, MAX_GAME_UNPACKED_BYTES, MAX_MOD_UNPACKED_BYTES, MAX_SHADERS, MAX_SVGS_BYTES,
};
use crate::pack_index::PackIndex;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Svgs,
    Pixels,
    Fonts,
    Shaders,
    Maps,
    AsepriteWork,
}

#[derive(Default)]
struct Total {
    amount: u64,
    /// Each pack's part, and its latest file.
    by_pack: BTreeMap<String, (u64, String)>,
}

/// By sort, and by whether the files are the mods'.
#[derive(Default)]
pub(crate) struct Totals(BTreeMap<(Sort, bool), Total>);

impl Totals {
    /// `name` is "pack:path". The problem is that of the pack with the most.
    pub(crate) fn add_picture(
        &mut self,
        content: &Content,
        name: &str,
        size: Footprint,
    ) -> Result<(), Problem> {
        match size {
            Footprint::Svg(bytes) => self.add(content, name, Sort::Svgs, bytes),
            Footprint::Pixels(bytes) => self.add(content, name, Sort::Pixels, bytes),
        }
    }

    pub(crate) fn add_font(&mut self, content: &Content, name: &str) -> Result<(), Problem> {
        self.add(content, name, Sort::Fonts, 1)
    }

    pub(crate) fn add_shader(&mut self, content: &Content, name: &str) -> Result<(), Problem> {
        self.add(content, name, Sort::Shaders, 1)
    }

    pub(crate) fn add_map(&mut self, content: &Content, name: &str, bytes: u64) -> Result<(), Problem> {
        self.add(content, name, Sort::Maps, bytes)
    }

    pub(crate) fn add_aseprite(&mut self, content: &Content, name: &str, work: usize) -> Result<(), Problem> {
        self.add(content, name, Sort::AsepriteWork, work as u64)
    }

    fn add(&mut self, content: &Content, name: &str, sort: Sort, amount: u64) -> Result<(), Problem> {
        let (pack, file) = name.split_once(':').unwrap_or((name, ""));
        let is_mod = content.position(pack).is_none_or(|number| PackIndex::new(number).is_mod());
        let total = self.0.entry((sort, is_mod)).or_default();
        total.amount += amount;
        let part = total.by_pack.entry(pack.to_owned()).or_default();
        *part = (part.0 + amount, file.to_owned());

        let limit = match sort {
            Sort::Svgs => MAX_SVGS_BYTES,
            Sort::Pixels if is_mod => MAX_MOD_UNPACKED_BYTES,
            Sort::Pixels => MAX_GAME_UNPACKED_BYTES,
            Sort::Fonts => MAX_FONTS,
            Sort::Shaders => MAX_SHADERS,
            Sort::Maps if is_mod => MAX_MOD_MAPS_BYTES,
            Sort::Maps => MAX_GAME_MAPS_BYTES,
            Sort::AsepriteWork => MAX_ALL_SPRITES_WORK,
        };
        if total.amount <= limit {
            return Ok(());
        }
        let Some((pack, (_, file))) = total.by_pack.iter().max_by_key(|(_, part)| part.0) else {
            return Ok(());
        };
        let whose = if is_mod { "all the mods" } else { "the game" };
        let message = match sort {
            Sort::Svgs => format!("the SVGs of {whose} take over the limit of {} MiB of memory", limit >> 20),
            Sort::Pixels => format!(
                "the PNG, JPEG and WebP pictures of {whose} unpack to over the limit of {} GiB",
                limit >> 30
            ),
            Sort::Maps => format!("the maps of {whose} take over the limit of {} MiB of memory", limit >> 20),
            Sort::AsepriteWork => {
                format!("the cels of the Aseprite files of {whose} hold over the limit of {limit} pixels")
            }
            Sort::Shaders => format!("the shaders of {whose} are over the limit of {limit}"),
            Sort::Fonts => format!("the fonts of {whose} are over the limit of {limit}"),
        };
        Err(Problem::error(pack, file, 1, format!("{message}, and `{pack}` has the most")))
    }
}

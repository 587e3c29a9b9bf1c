//! The web page of an index. It is whole without its script, which adds only the search and the page's own address.

mod card;
mod html;

use coinop_index::{Index, search};

use crate::commands::count;

pub(super) const PAGE_FILE: &str = "index.html";

const TEMPLATE: &str = include_str!("page.html");
const MARK: &str = "<meta name=\"generator\" content=\"coinop index\">";

pub(super) fn render(index: &Index) -> String {
    let cards: String = search(&index.packs, "").into_iter().map(|pack| card::render(pack, index)).collect();
    // A checkout may have either line ending. Authors' text goes in last, so that nothing in it is replaced.
    TEMPLATE.replace("\r\n", "\n").replacen("<!-- count -->", &count(index.packs.len(), "pack"), 1).replacen(
        "<!-- cards -->",
        &cards,
        1,
    )
}

/// Whether a page is one that [`render`] made, and so may be replaced.
pub(super) fn is_generated(page: &[u8]) -> bool {
    String::from_utf8_lossy(page).contains(MARK)
}

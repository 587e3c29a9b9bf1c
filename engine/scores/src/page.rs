//! The web page that shows every board.

use coinop_packs::Manifest;
use coinop_timeline::leaderboard::BoardEntry;

use crate::database::BoardListing;

/// `sections` is HTML.
pub(crate) fn page(sections: &str) -> String {
    include_str!("page.html").replacen("<!-- boards -->", sections, 1)
}

/// `rank` is HTML.
fn row(rank: &str, entry: &BoardEntry) -> String {
    let BoardEntry { id, name, score } = entry;
    // The link is relative, so that it works under a proxy's prefix.
    format!(
        "<tr><td>{rank}</td><td><bdi>{}</bdi></td><td>{score}</td>\
         <td><a href=\"v1/replays/{id}\" download>Replay</a></td></tr>\n",
        escaped(name)
    )
}

fn ranked(entries: &[BoardEntry]) -> String {
    if entries.is_empty() {
        return "<p class=\"empty\">No scores yet</p>".to_owned();
    }
    let rows: String =
        entries.iter().zip(1..).map(|(entry, rank)| row(&format!("<span>{rank}</span>"), entry)).collect();
    format!("<table>\n<tr><th>Rank</th><th>Name</th><th>Score</th><th>Run</th></tr>\n{rows}</table>")
}

fn earlier(listing: &BoardListing) -> String {
    if listing.earlier.is_empty() {
        return String::new();
    }
    let note = match listing.unchecked {
        0 => "These runs do not give their score under today's rules.".to_owned(),
        count => format!("Runs that still give their score will be ranked again. Left to check: {count}."),
    };
    let rows: String = listing.earlier.iter().map(|entry| row("", entry)).collect();
    format!("\n<h3>Under earlier rules <small>{note}</small></h3>\n<table>\n{rows}</table>")
}

pub(crate) fn section(game: &Manifest, board_name: &str, listing: &BoardListing) -> String {
    let table = ranked(&listing.ranked) + &earlier(listing);
    let color = escaped(game.color.as_deref().unwrap_or("#ffbe3b"));
    let title = escaped(&game.name);
    let name = escaped(board_name);
    format!(
        "<section style=\"--accent: {color}\">\n<h2>{title} <small>{name}</small></h2>\n{table}\n</section>\n"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

//! The web page that shows every board.

use coinop_host::{Boards, Entry};
use coinop_packs::Manifest;

pub(crate) fn page(games: &[(&Manifest, Boards)]) -> String {
    let sections =
        games.iter().flat_map(|(game, boards)| boards.iter().map(|(id, entries)| section(game, id, entries)));
    include_str!("page.html").replacen("<!-- boards -->", &sections.collect::<String>(), 1)
}

fn section(game: &Manifest, board: &str, entries: &[Entry]) -> String {
    // The link is relative, so that it works under a proxy's prefix.
    let row = |(entry, rank): (&Entry, u32)| {
        let (name, score, id) = (escaped(&entry.name), &entry.score, entry.id);
        format!(
            "<tr><td><span>{rank}</span></td><td><bdi>{name}</bdi></td><td>{score}</td>\
             <td><a href=\"v1/replays/{id}\" download>Replay</a></td></tr>\n"
        )
    };
    let table = match entries.iter().zip(1..).map(row).collect::<String>() {
        rows if rows.is_empty() => "<p class=\"empty\">No scores yet</p>".to_owned(),
        rows => {
            format!("<table>\n<tr><th>Rank</th><th>Name</th><th>Score</th><th>Run</th></tr>\n{rows}</table>")
        }
    };
    let color = escaped(game.color.as_deref().unwrap_or("#ffbe3b"));
    let (title, name) = (escaped(&game.name), escaped(&game.boards[board].name));
    format!(
        "<section style=\"--accent: {color}\">\n<h2>{title} <small>{name}</small></h2>\n{table}\n</section>\n"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

//! One pack on the web page.

use std::collections::BTreeMap;

use coinop_index::{Clash, Index, IndexedPack, PublishedVersion};
use coinop_packs::{PackKind, VersionReq};

use super::html::{escape, isolated, relative_link, site_link};
use crate::commands::count;

/// When hundreds of mods set one field, listing every pair would make the page huge.
const MAX_CLASHES_SHOWN: usize = 12;
const MAX_FIELDS_SHOWN: usize = 4;

pub(super) fn render(pack: &IndexedPack, index: &Index) -> String {
    let newest = pack.newest();
    let id = escape(&pack.id);
    let style = newest.color.as_ref().map(|color| format!(" style=\"--accent: {}\"", escape(color)));
    let tag = |tag: &String| format!("<button class=\"tag\" dir=\"auto\">{}</button>", escape(tag));
    let versions: String = pack.versions.iter().map(|published| version(published, index)).collect();
    format!(
        "<article id=\"pack-{id}\" data-id=\"{id}\"{style}>
{picture}
<div class=\"body\">
<h2><span class=\"name\" dir=\"auto\">{name}</span> <small>{number}</small></h2>
<p class=\"byline\">{byline}</p>
<p class=\"description\" dir=\"auto\">{description}</p>
<p class=\"tags\">{tags}</p>
{facts}<code class=\"command\">coinop mod install {separator}{id}</code>
<details><summary>{summary}, with changes and downloads</summary>
{versions}</details>
</div>
</article>
",
        style = style.unwrap_or_default(),
        picture = picture(newest),
        name = escape(&newest.name),
        number = escape(&newest.version.to_string()),
        byline = byline(pack),
        description = escape(&newest.description),
        tags = newest.tags.iter().map(tag).collect::<String>(),
        facts = table(&[relations(newest, index), credits(newest)].concat()),
        // Otherwise the id would be read as an option.
        separator = if pack.id.starts_with('-') { "-- " } else { "" },
        summary = count(pack.versions.len(), "version"),
    )
}

fn picture(published: &PublishedVersion) -> String {
    match &published.picture {
        Some(path) => {
            format!("<img class=\"picture\" src=\"{}\" alt=\"\" loading=\"lazy\">", relative_link(path))
        }
        None => {
            let initial: String =
                published.name.trim().chars().take(1).flat_map(char::to_uppercase).collect();
            format!("<div class=\"picture\" aria-hidden=\"true\">{}</div>", escape(&initial))
        }
    }
}

fn byline(pack: &IndexedPack) -> String {
    let newest = pack.newest();
    let what = match (pack.kind, &newest.games[..]) {
        (PackKind::Game, _) => "A game".to_owned(),
        (_, []) if newest.failing => "A mod".to_owned(),
        (_, []) => "A mod for any game".to_owned(),
        (_, games) => format!("A mod for {}", isolated(&games.join(", "))),
    };
    if newest.authors.is_empty() {
        return what;
    }
    format!("{what}, by <bdi class=\"authors\">{}</bdi>", escape(&newest.authors.join(", ")))
}

fn version(published: &PublishedVersion, index: &Index) -> String {
    let mut rows = relations(published, index);
    if published.tests_passed > 0 {
        rows.push(("Tests", format!("{} passed", published.tests_passed)));
    }
    rows.push(("SHA-256", format!("<code class=\"hash\">{}</code>", published.sha256)));
    format!(
        "<section>
<h3>{number} <a href=\"{file}\" download>Download, {size}</a></h3>
<p class=\"changes\" dir=\"auto\">{changes}</p>
{facts}</section>
",
        number = escape(&published.version.to_string()),
        file = relative_link(&published.file),
        size = size(published.bytes),
        changes = escape(&published.changes),
        facts = table(&rows),
    )
}

/// A heading, and its HTML.
type Row = (&'static str, String);

fn table(rows: &[Row]) -> String {
    let filled = rows.iter().filter(|(_, html)| !html.is_empty());
    let rows: String = filled.map(|(heading, html)| format!("<dt>{heading}</dt><dd>{html}</dd>")).collect();
    format!("<dl>{rows}</dl>\n")
}

/// How a version gets on with other packs.
fn relations(published: &PublishedVersion, index: &Index) -> Vec<Row> {
    let mut rows = vec![
        ("Requires", ranges(&published.requires, index)),
        ("Works with", ranges(&published.optional, index)),
        ("Not with", ranges(&published.conflicts, index)),
        ("Conflicts", clashes(&published.clashes, index)),
    ];
    if published.failing {
        rows.push(("Warning", "<strong>This version no longer passes its checks.</strong>".into()));
    }
    rows
}

fn credits(published: &PublishedVersion) -> Vec<Row> {
    vec![
        ("Licence", published.license.as_deref().map(isolated).unwrap_or_default()),
        ("Homepage", published.homepage.as_deref().and_then(site_link).unwrap_or_default()),
    ]
}

fn ranges(ranges: &BTreeMap<String, VersionReq>, index: &Index) -> String {
    let one = |(id, range): (&String, &VersionReq)| {
        let link = pack_link(id, index);
        if *range == VersionReq::STAR { link } else { format!("{link}&nbsp;{}", escape(&range.to_string())) }
    };
    ranges.iter().map(one).collect::<Vec<_>>().join(", ")
}

fn clashes(clashes: &[Clash], index: &Index) -> String {
    let mut html = String::new();
    for Clash { with, fields } in clashes.iter().take(MAX_CLASHES_SHOWN) {
        let shown =
            fields.iter().take(MAX_FIELDS_SHOWN).map(|field| format!("<code>{}</code>", escape(field)));
        let shown = shown.collect::<Vec<_>>().join(", ");
        let rest = more(fields.len(), MAX_FIELDS_SHOWN);
        html += &format!("<p>with {} over {shown}{rest}</p>", pack_link(with, index));
    }
    html + &more(clashes.len(), MAX_CLASHES_SHOWN)
}

fn more(all: usize, shown: usize) -> String {
    if all > shown { format!(" and {} more", all - shown) } else { String::new() }
}

fn pack_link(id: &str, index: &Index) -> String {
    match index.find(id) {
        Some(_) => format!("<a href=\"#pack-{}\">{}</a>", escape(id), isolated(id)),
        None => isolated(id),
    }
}

fn size(bytes: u64) -> String {
    if bytes < 1_000_000 {
        format!("{} kB", bytes.div_ceil(1_000))
    } else {
        format!("{:.1} MB", bytes as f64 / 1e6)
    }
}

//! The overlay's widgets.

use coinop_packs::Problem;
use serde_json::{Value, json};

use super::{Choice, Report, Status};
use crate::chrome::{self, with_quotes};

const MAX_ON_ERROR_SCREEN: usize = 20;
const MAX_OVER_THE_GAME: usize = 2;
const MAX_NOTICES: usize = 3;
const MAX_CHARACTERS: usize = 500;
const MAX_NAME_CHARACTERS: usize = 40;
const RED: &str = "#ff6b7a";
const AMBER: &str = "#ffc857";

/// None when there is nothing to show.
pub(super) fn tree(report: &Report, notices: &[&Problem]) -> Option<Value> {
    let (title, advice) = match report.status {
        Status::NotStarted => ("The game cannot start", "It starts by itself once this is fixed and saved."),
        Status::Stopped => ("The game has stopped", "It goes on from here once this is fixed and saved."),
        Status::Crashed => ("Coinop has hit a bug", "Your save is as it was a moment ago."),
        Status::Running if report.blockers.is_empty() && notices.is_empty() => return None,
        Status::Running => return Some(over_the_game(report, notices)),
    };
    let button = |text: &str, style, choice: Choice| {
        let (focus, handler) = (style == "primary", choice as u32);
        json!({"type": "button", "text": text, "style": style, "focus": focus, "on_click": {"handler": handler}})
    };
    let problems = cards(report, MAX_ON_ERROR_SCREEN);
    let go_on = match &report.suspects[..] {
        [] => None,
        [name] => Some(format!("Go On Without {}", chrome::brief(name, MAX_NAME_CHARACTERS))),
        names => Some(format!("Go On Without These {} Mods", names.len())),
    };
    let restart_style = if go_on.is_some() { "secondary" } else { "primary" };
    Some(json!({
        "type": "column", "backdrop": "scrim", "align": "center", "justify": "center", "padding": 32,
        "children": [{
            "type": "panel", "width": 880, "max_height": "100%", "padding": 32, "gap": 20,
            "children": [
                {"type": "column", "gap": 4, "children": [
                    {"type": "label", "text": title, "size": 36, "weight": 800},
                    {"type": "label", "text": advice, "size": 20, "tone": "muted"},
                ]},
                {"type": "scroll", "gap": 12, "max_height": 400, "margin": [0, -14], "children": problems},
                go_on.map(|text| button(&text, "primary", Choice::GoOnWithoutSuspects)),
                {"type": "row", "gap": 12, "children": [
                    button("Restart", restart_style, Choice::Restart),
                    button("Restart Without Mods", "secondary", Choice::RestartWithoutMods),
                    {"type": "spacer"},
                    button("Quit", "quiet", Choice::Quit),
                ]},
            ],
        }],
    }))
}

fn over_the_game(report: &Report, notices: &[&Problem]) -> Value {
    let refusal = (!report.blockers.is_empty()).then(|| {
        json!({"type": "panel", "width": 880, "padding": 16, "gap": 10, "children": [
            {"type": "row", "gap": 12, "children": [
                {"type": "label", "text": "Not reloaded", "size": 22, "weight": 800},
                {"type": "label", "text": "The last good version is still running.", "size": 18, "tone": "muted"},
            ]},
            cards(report, MAX_OVER_THE_GAME),
        ]})
    });
    let shown = notices.iter().take(MAX_NOTICES).map(
        |notice| json!({"type": "panel", "width": 720, "padding": 14, "children": [striped(notice, None)]}),
    );
    json!({
        "type": "column", "align": "center", "padding": 16, "gap": 8,
        "children": [refusal, {"type": "spacer"}, shown.collect::<Vec<_>>()],
    })
}

fn cards(report: &Report, most: usize) -> Vec<Value> {
    let cards = report.blockers.iter().take(most).map(|(problem, source)| {
        json!({"type": "panel", "style": "inset", "padding": 14, "children": [striped(problem, source.as_deref())]})
    });
    let rest = report.blockers.len().saturating_sub(most);
    let text = format!("And {rest} more: “coinop check” lists them all.");
    cards
        .chain((rest > 0).then(|| json!({"type": "label", "text": text, "size": 16, "tone": "muted"})))
        .collect()
}

/// A problem's place, message and source, beside a stripe in the colour of its severity.
fn striped(problem: &Problem, source: Option<&str>) -> Value {
    let color = if problem.is_error() { RED } else { AMBER };
    let source = source.map(|source| {
        json!({"type": "row", "gap": 14, "padding": [8, 12], "radius": 8, "background": "#00000059", "children": [
            {"type": "label", "text": problem.line, "size": 17, "tone": "muted"},
            {"type": "label", "text": brief(source.trim()), "size": 17, "color": "#b8e0ff"},
        ]})
    });
    json!({"type": "row", "gap": 14, "align": "stretch", "children": [
        {"type": "column", "width": 4, "min_width": 4, "radius": 2, "background": color},
        {"type": "column", "grow": 1, "width": 0, "gap": 6, "children": [
            {"type": "label", "text": brief(&place(problem)), "size": 16, "weight": 700, "color": color},
            {"type": "label", "text": brief(&with_quotes(&problem.message)), "size": 19, "wrap": true},
            source,
        ]},
    ]})
}

fn place(problem: &Problem) -> String {
    let Problem { pack, file, line, .. } = problem;
    match line {
        _ if file.is_empty() => pack.clone(),
        0 => format!("{pack}  ·  {file}"),
        _ => format!("{pack}  ·  {file}:{line}"),
    }
}

fn brief(text: &str) -> String {
    chrome::brief(text, MAX_CHARACTERS)
}

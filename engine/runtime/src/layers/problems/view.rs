//! The widgets of the error screen, and of the problems of a game that goes on.

use coinop_home::brief;
use coinop_packs::{Problem, ProblemCaller};

use super::ErrorScreenAction;
use crate::{
    Interface, ProblemReport,
    game::{GameStatus, QuotedProblem},
    widgets::{
        WidgetTree,
        view::{
            Alignment, ButtonStyle, Justify, PanelStyle, Tone, button, column, label, panel, row, scroll,
            spacer,
        },
    },
};

const MAX_ON_ERROR_SCREEN: usize = 20;
const MAX_OVER_THE_GAME: usize = 2;
const MAX_NOTICES: usize = 3;
const MAX_CHARACTERS: usize = 500;
const MAX_NAME_CHARACTERS: usize = 40;
const RED: &str = "#ff6b7a";
const AMBER: &str = "#ffc857";

/// None when there is nothing to show.
pub(super) fn view(
    report: &ProblemReport,
    notices: &[&Problem],
    interface: &Interface,
) -> Option<WidgetTree<ErrorScreenAction>> {
    let blockers = report.blockers();
    let (title, advice) = match report.status() {
        GameStatus::NotStarted => ("not_started", "not_started_advice"),
        GameStatus::Stopped => ("stopped", "stopped_advice"),
        GameStatus::Crashed => ("crashed", "crashed_advice"),
        GameStatus::Running if blockers.is_empty() && notices.is_empty() => return None,
        GameStatus::Running => return Some(over_the_game(&blockers, notices, interface)),
    };
    let heading = column()
        .gap(4)
        .child(label(interface.text(title), 36).weight(800))
        .child(label(interface.text(advice), 20).wrap().tone(Tone::Muted));
    let problems = scroll().gap(12).max_height(400).margin([0, -14]);
    let screen = panel(PanelStyle::Card)
        .width(880)
        .no_taller_than_parent()
        .padding([32])
        .gap(20)
        .child(heading)
        .child(problems.children(cards(&blockers, MAX_ON_ERROR_SCREEN, interface)))
        .children(buttons(&report.suspects(interface.words()), interface));
    Some(column().scrim().align(Alignment::Center).justify(Justify::Center).padding([32]).child(screen))
}

fn buttons(suspects: &[String], interface: &Interface) -> Vec<WidgetTree<ErrorScreenAction>> {
    let choice = |text: &str, style, action| button(text, style, action).focus(style == ButtonStyle::Primary);
    let go_on = match suspects {
        [] => None,
        [name] => Some(interface.text_with("go_on_without", &[("name", &brief(name, MAX_NAME_CHARACTERS))])),
        names => Some(interface.text_with("go_on_without_these", &[("count", &names.len().to_string())])),
    };
    let restart_style = if go_on.is_some() { ButtonStyle::Secondary } else { ButtonStyle::Primary };
    let others = row()
        .gap(12)
        .child(choice(&interface.text("restart"), restart_style, ErrorScreenAction::Restart))
        .child(choice(
            &interface.text("restart_without_mods"),
            ButtonStyle::Secondary,
            ErrorScreenAction::RestartWithoutMods,
        ))
        .child(spacer())
        .child(choice(&interface.text("quit"), ButtonStyle::Quiet, ErrorScreenAction::Quit));
    match go_on {
        Some(text) => {
            vec![choice(&text, ButtonStyle::Primary, ErrorScreenAction::GoOnWithoutSuspects), others]
        }
        None => vec![others],
    }
}

fn over_the_game(
    blockers: &[QuotedProblem],
    notices: &[&Problem],
    interface: &Interface,
) -> WidgetTree<ErrorScreenAction> {
    let mut view = column().align(Alignment::Center).padding([16]).gap(8);
    if !blockers.is_empty() {
        let heading = row()
            .gap(12)
            .child(label(interface.text("not_reloaded"), 22).weight(800))
            .child(label(interface.text("not_reloaded_advice"), 18).tone(Tone::Muted));
        let refusal = panel(PanelStyle::Card).width(880).padding([16]).gap(10).child(heading);
        view = view.child(refusal.children(cards(blockers, MAX_OVER_THE_GAME, interface)));
    }
    let notice = |notice: &&Problem| {
        panel(PanelStyle::Card).width(720).padding([14]).child(striped(notice, None, &[], interface))
    };
    view.child(spacer()).children(notices.iter().take(MAX_NOTICES).map(notice))
}

fn cards(
    blockers: &[QuotedProblem],
    most: usize,
    interface: &Interface,
) -> Vec<WidgetTree<ErrorScreenAction>> {
    let card = |QuotedProblem { problem, line }: &QuotedProblem| {
        panel(PanelStyle::Inset).padding([14]).child(striped(
            problem,
            line.as_deref(),
            &problem.callers,
            interface,
        ))
    };
    let mut cards: Vec<_> = blockers.iter().take(most).map(card).collect();
    if blockers.len() > most {
        let text = interface.text_with("and_more", &[("count", &(blockers.len() - most).to_string())]);
        cards.push(label(text, 16).tone(Tone::Muted));
    }
    cards
}

/// A problem's place, message, source and callers, beside a stripe in the colour of its severity.
fn striped(
    problem: &Problem,
    source: Option<&str>,
    callers: &[ProblemCaller],
    interface: &Interface,
) -> WidgetTree<ErrorScreenAction> {
    let color = if problem.is_error() { RED } else { AMBER };
    let source = source.map(|source| {
        row()
            .mirror(false)
            .gap(14)
            .padding([8, 12])
            .radius(8)
            .background("#00000059")
            .child(label(problem.line.to_string(), 17).tone(Tone::Muted))
            .child(label(brief(source.trim(), MAX_CHARACTERS), 17).color("#b8e0ff"))
    });
    let caller =
        |caller: &ProblemCaller| label(brief(&caller.to_string(), MAX_CHARACTERS), 16).tone(Tone::Muted);
    let stripe = column().width(4).min_width(4).radius(2).background(color);
    let words = column()
        .share_row()
        .gap(6)
        .child(label(brief(&place(problem), MAX_CHARACTERS), 16).weight(700).color(color))
        .child(label(brief(&interface.reason(&problem.message), MAX_CHARACTERS), 19).wrap())
        .children(source)
        .children(callers.iter().map(caller));
    row().gap(14).align(Alignment::Stretch).child(stripe).child(words)
}

fn place(problem: &Problem) -> String {
    let Problem { pack, file, line, .. } = problem;
    match line {
        _ if file.is_empty() => pack.clone(),
        0 => format!("{pack}  ·  {file}"),
        _ => format!("{pack}  ·  {file}:{line}"),
    }
}

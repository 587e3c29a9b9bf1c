//! A widget's properties, and the theme's defaults for its kind, as a style for taffy.

use taffy::prelude::*;
use taffy::{Overflow, Point};

use crate::theme::Theme;
use crate::widget::{Across, Along, CommonProps, PanelStyle, WidgetKind, WidgetLength};

const DIALOG_WIDTH: f32 = 420.0;
/// Room inside a scrolling list for focus rings: along it, and across it, where the scrollbar lies too.
const SCROLL_ROOM: [f32; 2] = [6.0, 14.0];

/// The style of a widget in `parent`. What holds a scrolling list may be smaller than its content.
pub(crate) fn style(
    kind: &WidgetKind,
    common: &CommonProps,
    parent: &WidgetKind,
    holds_scroll: bool,
    theme: &Theme,
) -> Style {
    let placed = common.inset.iter().any(Option::is_some);
    let mut style = Style {
        position: if placed { Position::Absolute } else { Position::Relative },
        inset: sides(common.inset.map(convert)),
        margin: sides(common.margin.map(length)),
        padding: sides(common.padding.unwrap_or_else(|| padding(kind, common, theme)).map(length)),
        align_self: common.align_self.map(across),
        ..Style::default()
    };
    arrange(&mut style, kind, common, theme);

    let mut min = common.min;
    let mut max = common.max;
    let whole = Some(WidgetLength::Share(1.0));
    if common.size[0].is_none() && !matches!(parent, WidgetKind::Scroll { axis: 0 }) {
        max[0] = max[0].or(whole);
    }
    if common.size[1].is_none() && holds_scroll && !matches!(parent, WidgetKind::Scroll { axis: 1 }) {
        max[1] = max[1].or(whole);
    }
    for (axis, least) in least_size(kind, holds_scroll, theme).into_iter().enumerate() {
        if common.size[axis].is_none() && common.max[axis].is_none() {
            min[axis] = min[axis].or(least.map(WidgetLength::Pixels));
        }
    }
    style.size = Size { width: convert(common.size[0]), height: convert(common.size[1]) };
    style.min_size = Size { width: convert(min[0]), height: convert(min[1]) };
    style.max_size = Size { width: convert(max[0]), height: convert(max[1]) };

    let flow = usize::from(!is_row(parent));
    let fills = *kind == WidgetKind::Spacer && common.size == [None; 2];
    style.flex_grow = common.grow.unwrap_or(if fills { 1.0 } else { 0.0 });
    if style.flex_grow > 0.0 && common.size[flow].is_none() {
        // Equal shares then give equal sizes.
        style.flex_basis = percent(0.0);
    }
    let fixed = matches!(common.size[flow], Some(WidgetLength::Pixels(_))) && !holds_scroll;
    let rigid = matches!(kind, WidgetKind::Image { .. }) || (flow == 1 && kind.is_control() && !holds_scroll);
    if fixed || rigid || matches!(parent, WidgetKind::Scroll { .. }) {
        style.flex_shrink = 0.0;
    }
    if *parent == WidgetKind::Stack {
        style.grid_row = line(1);
        style.grid_column = line(1);
        style.justify_self = style.align_self.take();
    }
    style
}

/// The screen, as a stack that holds the root or centres a dialog.
pub(crate) fn screen([width, height]: [f32; 2], dialog: bool, theme: &Theme) -> Style {
    let mut style = Style {
        position: Position::Relative,
        size: Size { width: length(width), height: length(height) },
        ..Style::default()
    };
    arrange(&mut style, &WidgetKind::Stack, &CommonProps::default(), theme);
    if dialog {
        style.justify_items = AlignItems::CENTER;
        style.align_items = AlignItems::CENTER;
        style.padding = length(theme.spacing.padding);
    }
    style
}

fn is_row(kind: &WidgetKind) -> bool {
    matches!(kind, WidgetKind::Row { .. } | WidgetKind::Button(_) | WidgetKind::Scroll { axis: 0 })
}

/// Sets how the children are arranged.
fn arrange(style: &mut Style, kind: &WidgetKind, common: &CommonProps, theme: &Theme) {
    let gap = match kind {
        WidgetKind::Column | WidgetKind::Row { .. } | WidgetKind::Stack => 0.0,
        WidgetKind::Dialog => theme.spacing.gap * 1.5,
        _ => theme.spacing.gap,
    };
    style.gap = length(common.gap.unwrap_or(gap));
    style.flex_direction = if is_row(kind) { FlexDirection::Row } else { FlexDirection::Column };
    let centred = matches!(kind, WidgetKind::Row { .. } | WidgetKind::Button(_));
    style.align_items =
        across(common.align.unwrap_or(if centred { Across::Center } else { Across::Stretch }));
    let usual = if matches!(kind, WidgetKind::Button(_)) { Along::Center } else { Along::Start };
    style.justify_content = along(common.justify.unwrap_or(usual));
    match *kind {
        WidgetKind::Row { wrap: true } => {
            style.flex_wrap = FlexWrap::Wrap;
            style.align_content = AlignContent::START;
        }
        WidgetKind::Scroll { .. } => style.overflow = Point { x: Overflow::Scroll, y: Overflow::Scroll },
        WidgetKind::Stack => {
            style.display = Display::Grid;
            style.grid_template_columns = vec![flex(1.0)];
            style.grid_template_rows = vec![flex(1.0)];
            style.justify_items = style.align_items;
            style.align_items = match common.justify {
                None => AlignItems::STRETCH,
                Some(Along::Start) => AlignItems::START,
                Some(Along::End) => AlignItems::END,
                Some(_) => AlignItems::CENTER,
            };
        }
        WidgetKind::Grid { columns } => {
            style.display = Display::Grid;
            style.grid_template_columns = vec![flex(1.0); columns.into()];
            style.justify_items = style.align_items;
            style.align_items = AlignItems::STRETCH;
            style.align_content = style.justify_content;
        }
        _ => {}
    }
}

fn padding(kind: &WidgetKind, common: &CommonProps, theme: &Theme) -> [f32; 4] {
    let spacing = theme.spacing;
    let [vertical, horizontal] = match kind {
        WidgetKind::Panel(PanelStyle::Card) => [spacing.padding; 2],
        WidgetKind::Panel(_) => [spacing.padding / 2.0, spacing.padding * 0.75],
        WidgetKind::Dialog => [spacing.padding * 1.5; 2],
        WidgetKind::Scroll { axis } => [SCROLL_ROOM[1 - axis], SCROLL_ROOM[*axis]],
        WidgetKind::Button(button) => {
            let side = if button.text.is_empty() || common.size[0].is_some() { 0.2 } else { 0.46 };
            [0.2, side].map(|share| (share * spacing.control * button.size.scale()).round())
        }
        WidgetKind::Dropdown(_) | WidgetKind::TextField(_) => [0.0, (spacing.control * 0.3).round()],
        _ => [0.0; 2],
    };
    [vertical, horizontal, vertical, horizontal]
}

fn least_size(kind: &WidgetKind, holds_scroll: bool, theme: &Theme) -> [Option<f32>; 2] {
    let squeezed = holds_scroll.then_some(0.0);
    match kind {
        WidgetKind::Button(button) => [None, Some((theme.spacing.control * button.size.scale()).round())],
        WidgetKind::Label(label) if label.of_button => [Some(0.0), None],
        WidgetKind::Dialog => [Some(DIALOG_WIDTH), squeezed],
        _ => [squeezed; 2],
    }
}

fn convert<T: TaffyAuto + FromLength + FromPercent>(value: Option<WidgetLength>) -> T {
    match value {
        None => auto(),
        Some(WidgetLength::Pixels(pixels)) => length(pixels),
        Some(WidgetLength::Share(share)) => percent(share),
    }
}

fn sides<T>([top, right, bottom, left]: [T; 4]) -> Rect<T> {
    Rect { top, right, bottom, left }
}

fn across(align: Across) -> AlignItems {
    match align {
        Across::Start => AlignItems::START,
        Across::Center => AlignItems::CENTER,
        Across::End => AlignItems::END,
        Across::Stretch => AlignItems::STRETCH,
    }
}

/// The safe forms overflow only at the end, where scrolling can reach.
fn along(justify: Along) -> AlignContent {
    match justify {
        Along::Start => AlignContent::START,
        Along::Center => AlignContent::SAFE_CENTER,
        Along::End => AlignContent::SAFE_END,
        Along::Between => AlignContent::SPACE_BETWEEN,
        Along::Around => AlignContent::SPACE_AROUND,
        Along::Evenly => AlignContent::SPACE_EVENLY,
    }
}

use std::f32::consts::{FRAC_PI_2, PI};

use super::*;

fn alone(screen: &mut TestScreen, shape: Shape) -> Picture {
    screen.list.clear();
    screen.list.shape(&Pen::default(), shape);
    screen.capture()
}

fn white(figure: Figure) -> Shape {
    Shape::solid(figure, [50.0; 2], Color::WHITE)
}

#[test]
fn each_figure_covers_its_own_area_with_a_smooth_edge() {
    let screen = &mut TestScreen::new();
    let arc = |sweep, round_caps| Figure::Arc { radius: 30.0, width: 10.0, sweep, round_caps };
    for (figure, area) in [
        (Figure::Rect { size: [60.0, 40.0], radius: 10.0 }, 2400.0 - (4.0 - PI) * 100.0),
        (Figure::Rect { size: [80.0, 0.25], radius: 0.0 }, 20.0),
        (Figure::Ellipse { radii: [30.0, 30.0] }, PI * 900.0),
        (Figure::Ellipse { radii: [40.0, 15.0] }, PI * 600.0),
        (arc(7.0, false), PI * 600.0),
        (arc(1.0, false), 300.0),
        (arc(5.0, false), 1500.0),
        (arc(4.0, true), 1200.0 + PI * 25.0),
        (Figure::Star { radius: 40.0, points: 4, inner: 0.0 }, 3200.0),
        (Figure::Star { radius: 40.0, points: 6, inner: 0.5 }, 2400.0),
    ] {
        let picture = alone(screen, Shape { angle: 0.3, ..white(figure) });
        assert!((picture.area() / area - 1.0).abs() < 0.015, "{figure:?}: {}", picture.area());
        assert!(picture.soft_pixels() > 40, "{figure:?}");
    }
}

#[test]
fn a_flat_ellipse_is_solid_along_its_middle() {
    let ellipse = Shape::solid(Figure::Ellipse { radii: [45.0, 8.0] }, [50.5; 2], Color::WHITE);
    let picture = alone(&mut TestScreen::new(), ellipse);
    for x in 10..90 {
        picture.expect(x, 50, WHITE);
    }
}

#[test]
fn a_flat_blurred_ellipse_fades_out_before_its_quad_ends() {
    let ellipse = Shape::solid(Figure::Ellipse { radii: [35.0, 1.5] }, [50.5; 2], Color::WHITE);
    let picture = alone(&mut TestScreen::new(), Shape { blur: 8.0, ..ellipse });
    for y in 44..57 {
        picture.expect(93, y, BLACK);
    }
}

#[test]
fn a_rectangle_on_the_grid_is_crisp() {
    let picture = alone(&mut TestScreen::new(), square([50.0; 2], 20.0, WHITE));
    assert_eq!((picture.area(), picture.soft_pixels()), (400.0, 0));
}

#[test]
fn an_arc_is_centred_on_its_angle_and_a_star_points_up() {
    let screen = &mut TestScreen::new();
    let arc = white(Figure::Arc { radius: 30.0, width: 10.0, sweep: 1.0, round_caps: false });
    let picture = alone(screen, Shape { angle: FRAC_PI_2, ..arc });
    assert_eq!([picture.at(50, 80), picture.at(80, 50), picture.at(50, 20)], [WHITE, BLACK, BLACK]);
    let picture = alone(screen, white(Figure::Star { radius: 40.0, points: 5, inner: 0.4 }));
    assert_eq!([picture.at(50, 20), picture.at(50, 80)], [WHITE, BLACK]);
}

#[test]
fn gradients_run_across_the_shape() {
    let screen = &mut TestScreen::new();
    let from = color(RED);
    let to = color(BLUE);
    let full = square([50.0; 2], 100.0, WHITE);
    let picture = alone(screen, Shape { fill: Fill::Linear { from, to, angle: FRAC_PI_2 }, ..full });
    picture.expect(70, 0, RED);
    picture.expect(10, 50, [127, 0, 127]);
    picture.expect(70, 99, BLUE);
    let picture = alone(screen, Shape { fill: Fill::Radial { from, to }, ..full });
    picture.expect(75, 50, [125, 0, 130]);
    picture.expect(0, 0, BLUE);
}

#[test]
fn an_outline_lies_inside_and_blur_spreads_both_ways() {
    let screen = &mut TestScreen::new();
    let shape = square([50.0; 2], 60.0, BLUE);
    let picture = alone(screen, Shape { outline_width: 4.0, outline: color(RED), ..shape });
    assert_eq!([19, 20, 23, 24].map(|x| picture.at(x, 50)), [BLACK, RED, RED, BLUE]);
    let picture = alone(screen, Shape { blur: 10.0, ..shape });
    let blues = [9, 15, 20, 25, 30].map(|x| picture.at(x, 50)[2]);
    assert!(blues.is_sorted_by(|a, b| a < b) && blues[0] == 0 && blues[4] == 255, "{blues:?}");
}

#[test]
fn a_huge_shape_still_covers_the_screen() {
    assert_eq!(alone(&mut TestScreen::new(), square([0.0; 2], 1e30, WHITE)).area(), 10_000.0);
}

#[test]
fn a_concave_polygon_is_filled_once_in_either_winding() {
    let screen = &mut TestScreen::new();
    let mut points = vec![[10.0, 10.0], [50.0, 60.0], [90.0, 10.0], [90.0, 90.0], [50.0, 90.0], [10.0, 90.0]];
    for _ in 0..2 {
        points.reverse();
        screen.list.clear();
        let polygon = Polygon { points: points.clone(), color: Color::rgba(255, 255, 255, 102) };
        screen.list.polygon(&Pen::default(), polygon);
        let picture = screen.capture();
        assert!((picture.area() / 0.4 - 4400.0).abs() < 10.0, "{}", picture.area());
        assert_eq!((picture.reds().max(), picture.at(50, 30)), (Some(102), BLACK));
        assert!(picture.reds().filter(|red| (20..80).contains(red)).count() > 50);
    }
}

#[test]
fn a_large_rectangle_looks_as_it_does_when_it_is_a_small_part_of_the_screen() {
    let screen = &mut TestScreen::new();
    let fill = Fill::Linear { from: color(RED), to: Color::CLEAR, angle: 1.0 };
    let plain = Shape { fill, ..square([50.3; 2], 70.0, WHITE) };
    for shape in [plain, Shape { blur: 3.0, outline_width: 5.0, outline: Color::WHITE, ..plain }] {
        screen.list.size = [100.0; 2];
        let large = alone(screen, shape);
        screen.list.size = [600.0; 2];
        let small = screen.capture_at([600, 600]);
        for x in 0..100 {
            large.expect(x, 30, small.at(x, 30));
        }
    }
}

#[test]
fn an_arc_cut_into_sectors_has_no_crack_and_loses_none_of_its_glow() {
    let screen = &mut TestScreen::new();
    screen.list.size = [400.0; 2];
    let center = [200.5, 200.5];
    let radius = 150.0;
    let angle = 0.4_f32;
    for (width, blur, sweep) in [(3.0, 0.0, 7.0), (30.0, 20.0, 7.0), (30.0, 20.0, 6.0), (20.0, 12.0, 0.5_f32)]
    {
        let figure = Figure::Arc { radius, width, sweep, round_caps: true };
        let shape = Shape { angle, blur, ..Shape::solid(figure, center, Color::rgba(255, 0, 0, 128)) };
        screen.list.clear();
        screen.list.shape(&Pen::default(), shape);
        let picture = screen.capture_at([400, 400]);
        assert!(screen.offscreen.renderer.builder.frame.mixed.len() > 1);
        let coverage = |distance: f32| {
            let share = (0.5 - distance / (2.0 * blur.max(0.5))).clamp(0.0, 1.0);
            if blur > 0.0 { share * share * (3.0 - 2.0 * share) } else { share }
        };
        for (column, row) in (0..400 * 400).map(|at| (at % 400, at / 400)) {
            let x = column as f32 + 0.5 - center[0];
            let y = row as f32 + 0.5 - center[1];
            let past_end =
                (((y.atan2(x) - angle + PI).rem_euclid(2.0 * PI) - PI).abs() - sweep / 2.0).max(0.0);
            let from_middle = (x.hypot(y) * past_end.cos() - radius).hypot(x.hypot(y) * past_end.sin());
            let share = coverage(from_middle - width / 2.0) - coverage(from_middle + width / 2.0);
            picture.expect(column, row, [(share * 128.0).round() as u8, 0, 0]);
        }
    }
}

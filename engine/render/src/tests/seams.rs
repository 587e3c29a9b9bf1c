//! Whatever abuts stays closed. Each map fills the screen with one colour, so any other colour is a seam.

use std::f32::consts::FRAC_PI_2;

use super::*;

const SIDE: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
enum TileArt {
    Sprites,
    /// Sprites that are neither turned nor mirrored.
    Upright,
    Rects,
    /// Sprites and rectangles in turn.
    Checkered,
}

#[derive(Clone, Copy, Debug)]
struct MapView {
    /// The middle of the map, in both axes.
    origin: f64,
    tile: f64,
    /// From there to the camera.
    shift: f64,
    zoom: f64,
    angle: f32,
}

const PLAIN: MapView = MapView { origin: 0.0, tile: 4.0, shift: 0.0, zoom: 1.0, angle: 0.0 };

/// A cell whose neighbours are blue.
fn red_cell(screen: &mut TestScreen) -> Sprite {
    let mut pixels = [BLUE; 16];
    for inner in [5, 6, 9, 10] {
        pixels[inner] = RED;
    }
    screen.list.size = [SIDE; 2];
    screen.list.background = color([0, 255, 0]);
    Sprite { cell: Cell::of_pixels([1, 1], [2, 2]), ..sprite(screen.png(4, &pixels), [0.0; 2], 0.0) }
}

fn draw_map(screen: &mut TestScreen, model: Sprite, art: TileArt, map: MapView, alpha: f32) {
    let (sin, cos) = f64::from(map.angle).sin_cos();
    let camera = (map.origin + map.shift) * map.zoom;
    let offset = [cos - sin, sin + cos].map(|turned| (f64::from(SIDE) / 2.0 - camera * turned) as f32);
    let pen =
        Pen { view: View { offset, scale: map.zoom as f32, angle: map.angle }, alpha, ..Pen::default() };
    let half = (f64::from(SIDE) * 0.71 / map.zoom / map.tile) as i32 + 2;
    let cells: Vec<_> =
        (-half..half).flat_map(|row| (-half..half).map(move |column| [column, row])).collect();
    let center = |cell: [i32; 2]| cell.map(|step| (map.origin + (f64::from(step) + 0.5) * map.tile) as f32);
    let side = map.tile as f32;
    screen.list.clear();
    for cell @ [column, row] in cells {
        let angle = (column + row * 3).rem_euclid(4) as f32 * FRAC_PI_2;
        let size = [if row % 3 == 0 { -side } else { side }, side];
        match art {
            TileArt::Checkered if (column / 2 + row) % 2 == 0 => {
                screen.list.shape(&pen, square(center(cell), side, RED))
            }
            TileArt::Upright => {
                screen.list.sprite(&pen, Sprite { center: center(cell), size: [side; 2], ..model })
            }
            TileArt::Rects => screen.list.shape(&pen, Shape { angle, ..square(center(cell), side, RED) }),
            _ => screen.list.sprite(&pen, Sprite { center: center(cell), size, angle, ..model }),
        }
    }
}

#[track_caller]
fn expect_closed(maps: &[MapView], alpha: f32) {
    let screen = &mut TestScreen::new();
    let model = red_cell(screen);
    let expected = [255.0 * alpha, 255.0 * (1.0 - alpha), 0.0].map(|channel| channel as u8);
    for art in [TileArt::Sprites, TileArt::Upright, TileArt::Rects, TileArt::Checkered] {
        for (pixel_art, window) in [(false, 40), (false, 53), (true, 80)] {
            for &map in maps {
                screen.list.pixel_art = pixel_art;
                draw_map(screen, model, art, map, alpha);
                let picture = screen.capture_at([window; 2]);
                let is_wrong = |pixel: &&[u8; 4]| (0..3).any(|at| pixel[at].abs_diff(expected[at]) > 2);
                let wrong = picture.rgba.as_chunks().0.iter().find(is_wrong);
                assert_eq!(wrong, None, "{art:?}, {map:?}, window {window}, pixel art {pixel_art}");
            }
        }
    }
}

#[test]
fn tiles_stay_closed_at_any_camera_and_zoom() {
    let maps = [
        MapView { shift: 0.5, ..PLAIN },
        MapView { shift: 3.3, zoom: 0.73, ..PLAIN },
        MapView { shift: 0.37, zoom: 2.5, ..PLAIN },
        MapView { shift: 1.1, zoom: 1.3, origin: 64_000.0, ..PLAIN },
        MapView { shift: 0.2, angle: FRAC_PI_2, ..PLAIN },
    ];
    expect_closed(&maps, 1.0);
    expect_closed(&maps, 0.6);
}

#[test]
fn an_edge_that_rounding_errors_put_on_both_sides_of_a_pixel_is_closed_once() {
    // Far out, the centres of these tiles are a few thousandths off, and every edge is as near to being rounded.
    let near_a_tie = |step: u8| MapView {
        origin: 60_000.1,
        tile: 4.0 / 1.3,
        zoom: 1.3,
        shift: (0.508 + f64::from(step) * 0.002) / 1.3,
        ..PLAIN
    };
    let maps = [0, 1, 2, 3, 4, 5].map(near_a_tie);
    expect_closed(&maps, 1.0);
    expect_closed(&maps[1..5], 0.6);
}

#[test]
fn tiles_stay_closed_under_a_turned_camera() {
    expect_closed(
        &[MapView { angle: 0.3, ..PLAIN }, MapView { angle: -0.01, origin: 16_000.0, zoom: 1.3, ..PLAIN }],
        1.0,
    );
}

#[test]
fn tiles_smaller_than_a_pixel_stay_closed() {
    let screen = &mut TestScreen::new();
    let model = red_cell(screen);
    // The smaller are too many to search among.
    for (art, zoom) in [(TileArt::Sprites, 0.17), (TileArt::Rects, 0.17), (TileArt::Rects, 0.093)] {
        draw_map(screen, model, art, MapView { zoom, shift: 0.3, ..PLAIN }, 1.0);
        assert!(screen.capture_at([40; 2]).reds().all(|red| red > 252), "{art:?} at {zoom}");
    }
}

#[test]
fn a_quarter_turn_is_as_sharp_as_the_same_picture_upright() {
    let screen = &mut TestScreen::new();
    let [a, b, c, d, e, f] = [RED, BLUE, WHITE, [0, 255, 0], [255, 255, 0], [0, 255, 255]];
    for (turns, mirror, width, shown) in [
        (1.0, 1.0, 2, [d, a, e, b, f, c]),
        (1.0, -1.0, 2, [a, d, b, e, c, f]),
        (2.0, 1.0, 3, [f, e, d, c, b, a]),
        (-1.0, 1.0, 2, [c, f, b, e, a, d]),
    ] {
        for (pixel_art, count) in [(false, 1), (false, 70), (true, 1), (true, 70)] {
            let mut capture = |width: u32, pixels: &[[u8; 3]], mirror: f32, angle: f32| {
                let size = [width as f32 * 5.0, (6 / width) as f32 * 5.0 * mirror];
                let subject = Sprite { size, angle, ..sprite(screen.png(width, pixels), [20.3, 20.6], 0.0) };
                screen.list.clear();
                screen.list.pixel_art = pixel_art;
                screen.list.extend_sprites(&Pen::default(), vec![subject; count]);
                screen.capture()
            };
            let turned = capture(3, &[a, b, c, d, e, f], mirror, turns * FRAC_PI_2);
            let upright = capture(width, &shown, 1.0, 0.0);
            for at in 0..40 * 40 {
                turned.expect(at % 40, at / 40, upright.at(at % 40, at / 40));
            }
        }
    }
}

#[test]
fn a_platform_of_rectangles_glides_by_less_than_a_pixel() {
    let screen = &mut TestScreen::new();
    for (shift, left_edge) in [(0.0, 255), (0.2, 204), (0.4, 153), (0.8, 51)] {
        screen.list.clear();
        for x in [25.0, 35.0] {
            screen.list.shape(&Pen::default(), square([x + shift, 25.0], 10.0, RED));
        }
        let picture = screen.capture();
        picture.expect(20, 25, [left_edge, 0, 0]);
        picture.expect(30, 25, RED);
        picture.expect(40, 25, [255 - left_edge, 0, 0]);
    }
}

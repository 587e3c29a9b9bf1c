use std::f32::consts::FRAC_PI_2;

use super::*;

/// Captures a sprite alone, and again in a crowd, which takes the other shader. The two must agree.
fn both_ways(screen: &mut TestScreen, pen: &Pen, subject: Sprite) -> Picture {
    let [few, many] = [0, 100].map(|extras| {
        screen.list.clear();
        screen.list.extend_sprites(pen, vec![Sprite { tint: Color::CLEAR, ..subject }; extras]);
        screen.list.sprite(pen, subject);
        screen.capture()
    });
    assert!(few.rgba.iter().zip(&many.rgba).all(|(a, b)| a.abs_diff(*b) <= 3));
    many
}

#[test]
fn a_sprite_is_placed_mirrored_and_turned_clockwise() {
    let screen = &mut TestScreen::new();
    let pen = &Pen::default();
    let image =
        screen.svg("<rect width='10' height='10' fill='blue'/><rect width='5' height='5' fill='red'/>");
    let upright = sprite(image, [50.0; 2], 40.0);
    let picture = both_ways(screen, pen, upright);
    assert_eq!([29, 30, 49, 50, 69, 70].map(|x| picture.at(x, 40)), [BLACK, RED, RED, BLUE, BLUE, BLACK]);
    both_ways(screen, pen, Sprite { size: [40.0, -40.0], ..upright }).expect(40, 60, RED);
    both_ways(screen, pen, Sprite { angle: FRAC_PI_2, ..upright }).expect(60, 40, RED);
}

#[test]
fn tint_multiplies_flash_whitens_and_add_lightens() {
    let screen = &mut TestScreen::new();
    let pen = &Pen::default();
    let plain = sprite(screen.plain([200, 100, 0]), [50.0; 2], 40.0);
    both_ways(screen, pen, Sprite { tint: color([128, 255, 255]), ..plain }).expect(50, 50, [100, 100, 0]);
    both_ways(screen, pen, Sprite { flash: 0.5, ..plain }).expect(50, 50, [228, 178, 128]);
    screen.list.background = color([100; 3]);
    both_ways(screen, &Pen { blend: Blend::Add, alpha: 0.5, ..*pen }, plain).expect(50, 50, [200, 150, 100]);
}

#[test]
fn a_turned_sprite_keeps_its_area_and_has_a_smooth_edge() {
    let screen = &mut TestScreen::new();
    let turned = Sprite { angle: 0.3, ..sprite(screen.plain(WHITE), [50.0; 2], 40.0) };
    let picture = both_ways(screen, &Pen::default(), turned);
    assert!((picture.area() - 1600.0).abs() < 8.0 && picture.soft_pixels() > 100);
}

#[test]
fn an_svg_is_as_sharp_as_the_target_allows() {
    let screen = &mut TestScreen::new();
    let image = screen.svg("<rect width='5' height='10' fill='white'/>");
    screen.list.sprite(&Pen::default(), sprite(image, [50.0; 2], 10.0));
    let picture = screen.capture_at([1000, 1000]);
    assert_eq!((picture.area(), picture.soft_pixels()), (5000.0, 0));
}

#[test]
fn stretched_cells_tile_without_seams_or_bleeding() {
    let screen = &mut TestScreen::new();
    let image = screen.png(3, &[BLUE, RED, BLUE]);
    for index in 0..81 {
        let center = [index % 9, index / 9].map(|step| step as f32 * 13.3 + 0.3);
        let cell = Cell::of_grid(1, 3, 1);
        screen.list.sprite(&Pen::default(), Sprite { cell, ..sprite(image, center, 13.3) });
    }
    assert_eq!(screen.capture_at([137, 137]).rgba, [255, 0, 0, 255].repeat(137 * 137));
}

#[test]
fn fine_detail_shrinks_to_an_even_grey() {
    let screen = &mut TestScreen::new();
    let image = screen.png(256, &[WHITE, BLACK].repeat(128));
    let picture = both_ways(screen, &Pen::default(), sprite(image, [50.0; 2], 14.6));
    for x in 44..56 {
        picture.expect(x, 50, [128; 3]);
    }
}

#[test]
fn pixel_art_has_hard_even_texels_wherever_it_stands() {
    let screen = &mut TestScreen::new();
    screen.list.pixel_art = true;
    let image = screen.png(2, &[WHITE, BLACK, BLACK, WHITE]);
    let picture = both_ways(screen, &Pen::default(), sprite(image, [50.5, 50.3], 6.0));
    assert_eq!((picture.area(), picture.soft_pixels()), (18.0, 0));
    assert_eq!(screen.capture_at([290, 290]).area(), 72.0);
}

#[test]
fn a_sprite_looks_the_same_in_a_crowd_of_any_size_on_the_grid_or_off_it() {
    let screen = &mut TestScreen::new();
    let pen = &Pen::default();
    let image = screen.svg("<rect x='2' width='5' height='10' fill='white'/>");
    for (x, soft_pixels) in [(50.0, 0), (50.5, 20)] {
        let subject = sprite(image, [x, 50.0], 10.0);
        for (count, crowd_x) in [(0, x), (100, 20.0), (100, 20.5), (6000, 20.0), (6000, 20.5)] {
            let extra = Sprite { tint: Color::CLEAR, center: [crowd_x, 50.0], ..subject };
            screen.list.clear();
            screen.list.extend_sprites(pen, vec![extra; count]);
            screen.list.sprite(pen, subject);
            let picture = screen.capture();
            assert_eq!(
                (picture.area().round(), picture.soft_pixels()),
                (50.0, soft_pixels),
                "{count} at {crowd_x}"
            );
        }
    }
}

#[test]
fn large_scenery_is_drawn_in_pieces_and_looks_as_it_does_whole() {
    let screen = &mut TestScreen::new();
    let image = screen.svg(
        "<linearGradient id='g' x2='0' y2='1'><stop stop-color='red'/><stop offset='1' stop-color='blue'/>\
         </linearGradient><path d='M0 7 4 4 10 6V10H0z' fill='url(#g)' opacity='.8'/>\
         <circle cx='7' cy='2' r='.01' fill='white'/><circle cx='3' cy='8' r='.01' fill='white'/>",
    );
    screen.list.background = color([40, 90, 20]);
    let plain = sprite(image, [200.0; 2], 360.0);
    for subject in [
        plain,
        Sprite { center: [120.5, 200.3], tint: color([255, 128, 200]), flash: 0.3, ..plain },
        Sprite { size: [-333.3, -390.1], ..plain },
    ] {
        // On the larger screen the same sprite is not large.
        let [cut, whole] = [400, 1200].map(|side| {
            screen.list.clear();
            screen.list.size = [side as f32; 2];
            screen.list.sprite(&Pen::default(), subject);
            let picture = screen.capture_at([side; 2]);
            let quads = &screen.offscreen.renderer.builder.frame.quads;
            let area: f32 = quads.iter().map(|quad| (quad.size[0] * quad.size[1]).abs()).sum();
            assert_eq!(quads.len() > 1, side == 400);
            assert!(area < 360.0 * 360.0 * 0.6);
            picture
        });
        for at in 0..400 * 400 {
            cut.expect(at % 400, at / 400, whole.at(at % 400, at / 400));
        }
    }
}

#[test]
fn mixed_sprites_look_the_same_in_one_batch_as_in_a_batch_each() {
    let screen = &mut TestScreen::new();
    let images = [
        screen.svg("<rect width='10' height='10' fill='blue'/><rect width='5' height='5' fill='red'/>"),
        screen.svg("<circle cx='4' cy='5' r='4' fill='white'/>"),
    ];
    for (step, pixel_art) in [(9.0, false), (9.3, false), (9.3, true)] {
        // Some lie off the screen.
        let sprite_at = |at: usize| Sprite {
            size: [[6.0, 6.0], [-6.0, 6.0], [5.0, 9.0]][at % 3],
            angle: [0.0, 0.0, 0.4, 0.7, std::f32::consts::FRAC_PI_2, 0.0, f32::NAN][at / 6 % 7],
            tint: color([255, 255, at as u8]),
            flash: if at > 150 { 0.3 } else { 0.0 },
            ..sprite(images[at % 2], [at % 14, at / 14].map(|n| n as f32 * step + 4.0), 0.0)
        };
        let [together, apart] = [0, 1].map(|layers_apart| {
            screen.list.clear();
            screen.list.pixel_art = pixel_art;
            for at in 0..200 {
                screen.list.sprite(&Pen { layer: at as i32 * layers_apart, ..Pen::default() }, sprite_at(at));
            }
            assert_eq!(screen.list.batches.len() == 1, layers_apart == 0);
            assert!(screen.list.sprites.looks().len() <= 12);
            screen.capture()
        });
        for at in 0..100 * 100 {
            together.expect(at % 100, at / 100, apart.at(at % 100, at / 100));
        }
    }
}

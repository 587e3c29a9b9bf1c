use super::*;
use crate::RenderError;

#[test]
fn bars_are_black_and_nothing_spills_onto_them() {
    let stage = &mut Stage::new();
    stage.list.background = color(BLUE);
    stage.list.shape(&Pen::default(), square([0.0, 50.0], 20.0, RED));
    let picture = stage.capture_at([400, 200]);
    let row = [99, 100, 119, 120, 299, 300].map(|x| picture.at(x, 100));
    assert_eq!(row, [BLACK, RED, RED, BLUE, BLUE, BLACK]);
}

#[test]
fn pens_blend_in_gamma_space() {
    let stage = &mut Stage::new();
    stage.list.background = color([100, 200, 0]);
    for (blend, expected) in
        [(Blend::Normal, [150, 100, 50]), (Blend::Add, [200, 200, 50]), (Blend::Multiply, [89, 100, 0])]
    {
        stage.list.clear();
        stage
            .list
            .shape(&Pen { blend, alpha: 0.5, ..Pen::default() }, square([50.0; 2], 20.0, [200, 0, 100]));
        let picture = stage.capture();
        picture.expect(50, 50, expected);
        assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn a_clip_is_in_screen_pixels_whatever_the_view() {
    let stage = &mut Stage::new();
    let pen = Pen { clip: Some(Rect::new(-10.0, 20.0, 40.0, 10.0)), ..zoomed(4.0) };
    stage.list.shape(&pen, square([50.0; 2], 20.0, WHITE));
    let picture = stage.capture_at([200, 200]);
    assert_eq!((picture.area(), picture.at(20, 40)), (800.0, WHITE));
}

#[test]
fn a_clip_ends_a_draw_call_only_if_it_cuts_something() {
    let stage = &mut Stage::new();
    let image = stage.plain(RED);
    let clipped = Pen { clip: Some(Rect::new(40.0, 40.0, 20.0, 20.0)), ..Pen::default() };
    let figures = [
        Figure::Rect { size: [12.0; 2], radius: 0.0 },
        Figure::Ellipse { radii: [6.0, 3.0] },
        Figure::Arc { radius: 4.0, width: 3.0, sweep: 5.0, round_caps: true },
        Figure::Star { radius: 6.0, points: 5, inner: 0.5 },
    ];
    let mut calls = Vec::new();
    for step in 0..60_u8 {
        let (center, angle) = ([50.0 + f32::from(step) * 0.17, 50.0], f32::from(step % 3) * 0.4);
        stage.list.clear();
        stage.list.shape(&Pen::default(), square([10.0; 2], 4.0, BLUE));
        stage.list.sprite(&clipped, Sprite { angle, ..sprite(image, center, 10.0) });
        let shape = Shape::solid(figures[usize::from(step) % 4], center, color(RED));
        stage.list.shape(&clipped, Shape { angle, blur: f32::from(step % 5) * 0.3, ..shape });
        calls.push(stage.draw().draw_calls);
        let picture = stage.capture();
        assert!((30..70).all(|y| picture.at(60, y) == BLACK), "step {step} spills");
    }
    assert_eq!((calls[0], calls[59]), (1, 2));
}

#[test]
fn interleaved_things_keep_their_order_in_one_draw_call() {
    let (stage, pen) = (&mut Stage::new(), &Pen::default());
    let image = stage.plain(BLUE);
    stage.list.size = [600.0; 2];
    for _ in 0..30 {
        stage.list.shape(pen, square([50.0; 2], 90.0, RED));
        stage.list.sprite(pen, sprite(image, [50.0; 2], 70.0));
        stage.list.text(pen, label("I", 60.0));
        let points = vec![[40.0, 40.0], [60.0, 40.0], [50.0, 55.0]];
        stage.list.polygon(pen, Polygon { points, color: color(RED) });
    }
    assert_eq!(stage.draw().draw_calls, 1);
    let picture = stage.capture_at([600, 600]);
    assert_eq!([90, 80, 60, 45].map(|y| picture.at(50, y)), [RED, BLUE, WHITE, RED]);
}

#[test]
fn twenty_thousand_sprites_take_one_draw_call() {
    let stage = &mut Stage::new();
    let images = [stage.plain(RED), stage.plain(BLUE)];
    let place = |index: usize| [(index % 100) as f32 + 0.5, (index / 100 % 100) as f32 + 0.5];
    stage.list.extend_sprites(&Pen::default(), (0..20_000).map(|i| sprite(images[i % 2], place(i), 1.0)));
    let stats = stage.draw();
    assert_eq!((stats.sprites, stats.draw_calls, stage.capture().area()), (20_000, 1, 5000.0));
}

#[test]
fn odd_numbers_anywhere_leave_the_rest_of_the_frame_alone() {
    let stage = &mut Stage::new();
    let image = stage.plain(RED);
    for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, 1e20, -1e8, 1e-40, 0.0] {
        stage.list.clear();
        for place in 0..16 {
            let n = |index: usize| if index == place { odd } else { 10.0 };
            let view = View { offset: [n(0), 0.0], scale: n(1) / 10.0, angle: n(2) - 10.0 };
            let pen =
                &Pen { view, alpha: n(3), clip: Some(Rect::new(n(4), 0.0, n(5), 90.0)), ..Pen::default() };
            let (center, angle, size) = ([n(6), 10.0], n(7), [n(8), 10.0]);
            stage.list.sprite(pen, Sprite { size, angle, flash: n(9), ..sprite(image, center, 0.0) });
            stage.list.copies(pen, Sprite { size, angle, ..sprite(image, [0.0; 2], 0.0) }, &[center; 100]);
            stage.list.sprite(pen, sprite(ImageId(99), center, 10.0));
            for figure in [
                Figure::Rect { size, radius: n(9) },
                Figure::Ellipse { radii: size },
                Figure::Arc { radius: n(8), width: n(9), sweep: n(10), round_caps: true },
                Figure::Star { radius: n(8), points: 0, inner: n(9) },
            ] {
                let fill = Fill::Linear { from: Color::WHITE, to: Color::BLACK, angle: n(11) };
                let (outline_width, blur, outline) = (n(12), n(13), Color::WHITE);
                stage.list.shape(pen, Shape { figure, center, angle, fill, outline_width, outline, blur });
            }
            for points in [vec![], vec![center; 4], vec![center, [0.0, 0.0], [30.0, 0.0], [0.0, n(8)], size]]
            {
                stage.list.polygon(pen, Polygon { points, color: Color::WHITE });
            }
            let (anchor, outline_width) = ([n(14), 0.0], n(12));
            let text =
                Text { position: center, anchor, outline_width, outline: Color::WHITE, ..label("Hi", n(15)) };
            stage.list.text(pen, text);
        }
        stage.list.batches.push(Batch { pen: Pen::default(), content: Content::Sprites(900..901) });
        stage.list.shape(&Pen::default(), square([50.0; 2], 10.0, BLUE));
        stage.draw();
        assert_eq!(stage.capture().at(50, 50), BLUE, "{odd}");
    }
}

#[test]
fn an_impossible_size_is_an_error() {
    let stage = &mut Stage::new();
    for size in [[0, 10], [10, u32::MAX]] {
        let result = stage.offscreen.capture(size, &stage.list, &stage.images, &mut stage.fonts);
        assert!(matches!(result, Err(RenderError::Size { .. })));
    }
}

#[test]
fn a_fault_in_the_driver_is_an_error_and_not_a_panic() {
    let stage = &mut Stage::new();
    stage.offscreen.gpu.texture([0, 0], wgpu::TextureUsages::COPY_DST);
    let result = stage.offscreen.draw([8, 8], &stage.list, &stage.images, &mut stage.fonts);
    assert!(matches!(result, Err(RenderError::Driver(_))));
    assert_eq!(stage.capture().at(0, 0), BLACK);
}

#[test]
fn a_capture_survives_being_saved_as_a_png() {
    let stage = &mut Stage::new();
    stage.list.shape(&Pen::default(), square([30.0; 2], 20.5, RED));
    let picture = stage.capture_at([33, 21]);
    let id = stage.images.add("a.png", &picture.to_png().into()).unwrap();
    assert_eq!(stage.images.rasterize(id, Cell::WHOLE, [33, 21]).unwrap().rgba, picture.rgba);
}

use super::*;

#[test]
fn bars_are_black_and_nothing_spills_onto_them() {
    let screen = &mut TestScreen::new();
    screen.list.background = color(BLUE);
    screen.list.shape(&Pen::default(), square([0.0, 50.0], 20.0, RED));
    let picture = screen.capture_at([400, 200]);
    let row = [99, 100, 119, 120, 299, 300].map(|x| picture.at(x, 100));
    assert_eq!(row, [BLACK, RED, RED, BLUE, BLUE, BLACK]);
}

#[test]
fn pens_blend_in_gamma_space() {
    let screen = &mut TestScreen::new();
    screen.list.background = color([100, 200, 0]);
    for (blend, expected) in
        [(Blend::Normal, [150, 100, 50]), (Blend::Add, [200, 200, 50]), (Blend::Multiply, [89, 100, 0])]
    {
        screen.list.clear();
        screen
            .list
            .shape(&Pen { blend, alpha: 0.5, ..Pen::default() }, square([50.0; 2], 20.0, [200, 0, 100]));
        let picture = screen.capture();
        picture.expect(50, 50, expected);
        assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn a_clip_is_in_screen_pixels_whatever_the_view() {
    let screen = &mut TestScreen::new();
    let pen = Pen { clip: Some(Rect::new(-10.0, 20.0, 40.0, 10.0)), ..zoomed(4.0) };
    screen.list.shape(&pen, square([50.0; 2], 20.0, WHITE));
    let picture = screen.capture_at([200, 200]);
    assert_eq!((picture.area(), picture.at(20, 40)), (800.0, WHITE));
}

#[test]
fn a_clip_ends_a_draw_call_only_if_it_cuts_something() {
    let screen = &mut TestScreen::new();
    let image = screen.plain(RED);
    let clipped = Pen { clip: Some(Rect::new(40.0, 40.0, 20.0, 20.0)), ..Pen::default() };
    let figures = [
        Figure::Rect { size: [12.0; 2], radius: 0.0 },
        Figure::Ellipse { radii: [6.0, 3.0] },
        Figure::Arc { radius: 4.0, width: 3.0, sweep: 5.0, round_caps: true },
        Figure::Star { radius: 6.0, points: 5, inner: 0.5 },
    ];
    let mut calls = Vec::new();
    for step in 0..60_u8 {
        let center = [50.0 + f32::from(step) * 0.17, 50.0];
        let angle = f32::from(step % 3) * 0.4;
        screen.list.clear();
        screen.list.shape(&Pen::default(), square([10.0; 2], 4.0, BLUE));
        screen.list.sprite(&clipped, Sprite { angle, ..sprite(image, center, 10.0) });
        let shape = Shape::solid(figures[usize::from(step) % 4], center, color(RED));
        screen.list.shape(&clipped, Shape { angle, blur: f32::from(step % 5) * 0.3, ..shape });
        calls.push(screen.draw().draw_calls);
        let picture = screen.capture();
        assert!((30..70).all(|y| picture.at(60, y) == BLACK), "step {step} spills");
    }
    assert_eq!((calls[0], calls[59]), (1, 2));
}

#[test]
fn interleaved_things_keep_their_order_in_one_draw_call() {
    let screen = &mut TestScreen::new();
    let pen = &Pen::default();
    let image = screen.plain(BLUE);
    screen.list.size = [600.0; 2];
    for _ in 0..30 {
        screen.list.shape(pen, square([50.0; 2], 90.0, RED));
        screen.list.sprite(pen, sprite(image, [50.0; 2], 70.0));
        screen.list.text(pen, label("I", 60.0));
        let points = vec![[40.0, 40.0], [60.0, 40.0], [50.0, 55.0]];
        screen.list.polygon(pen, Polygon { points, color: color(RED) });
    }
    assert_eq!(screen.draw().draw_calls, 1);
    let picture = screen.capture_at([600, 600]);
    assert_eq!([90, 80, 60, 45].map(|y| picture.at(50, y)), [RED, BLUE, WHITE, RED]);
}

#[test]
fn twenty_thousand_sprites_take_one_draw_call() {
    let screen = &mut TestScreen::new();
    let images = [screen.plain(RED), screen.plain(BLUE)];
    let place = |index: usize| [(index % 100) as f32 + 0.5, (index / 100 % 100) as f32 + 0.5];
    screen.list.extend_sprites(&Pen::default(), (0..20_000).map(|i| sprite(images[i % 2], place(i), 1.0)));
    let stats = screen.draw();
    assert_eq!((stats.sprites, stats.draw_calls, screen.capture().area()), (20_000, 1, 5000.0));
}

#[test]
fn odd_numbers_anywhere_leave_the_rest_of_the_frame_alone() {
    let screen = &mut TestScreen::new();
    let image = screen.plain(RED);
    for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, 1e20, -1e8, 1e-40, 0.0] {
        screen.list.clear();
        for place in 0..16 {
            let n = |index: usize| if index == place { odd } else { 10.0 };
            let view = View { offset: [n(0), 0.0], scale: n(1) / 10.0, angle: n(2) - 10.0 };
            let pen =
                &Pen { view, alpha: n(3), clip: Some(Rect::new(n(4), 0.0, n(5), 90.0)), ..Pen::default() };
            let center = [n(6), 10.0];
            let angle = n(7);
            let size = [n(8), 10.0];
            screen.list.sprite(pen, Sprite { size, angle, flash: n(9), ..sprite(image, center, 0.0) });
            screen.list.extend_sprites(pen, [Sprite { size, angle, ..sprite(image, center, 0.0) }; 100]);
            screen.list.sprite(pen, sprite(ImageId(99), center, 10.0));
            for figure in [
                Figure::Rect { size, radius: n(9) },
                Figure::Ellipse { radii: size },
                Figure::Arc { radius: n(8), width: n(9), sweep: n(10), round_caps: true },
                Figure::Star { radius: n(8), points: 0, inner: n(9) },
            ] {
                let fill = Fill::Linear { from: Color::WHITE, to: Color::BLACK, angle: n(11) };
                let outline_width = n(12);
                let blur = n(13);
                let outline = Color::WHITE;
                screen.list.shape(pen, Shape { figure, center, angle, fill, outline_width, outline, blur });
            }
            for points in [vec![], vec![center; 4], vec![center, [0.0, 0.0], [30.0, 0.0], [0.0, n(8)], size]]
            {
                screen.list.polygon(pen, Polygon { points, color: Color::WHITE });
            }
            let anchor = [n(14), 0.0];
            let outline_width = n(12);
            let text =
                Text { position: center, anchor, outline_width, outline: Color::WHITE, ..label("Hi", n(15)) };
            screen.list.text(pen, text);
        }
        screen.list.batches.push(Batch { pen: Pen::default(), content: BatchContent::Sprites(900..901) });
        screen.list.shape(&Pen::default(), square([50.0; 2], 10.0, BLUE));
        screen.draw();
        assert_eq!(screen.capture().at(50, 50), BLUE, "{odd}");
    }
}

#[test]
fn an_impossible_size_is_an_error() {
    let screen = &mut TestScreen::new();
    for size in [[0, 10], [10, u32::MAX]] {
        let result = screen.try_capture(size);
        assert!(matches!(result, Err(RenderError::Size { .. })));
    }
}

#[test]
fn a_fault_in_the_driver_is_an_error_and_not_a_panic() {
    let screen = &mut TestScreen::new();
    screen.offscreen.gpu.texture([0, 0], crate::gpu::RGBA, wgpu::TextureUsages::COPY_DST);
    let result = screen.try_draw([8, 8]);
    assert!(matches!(result, Err(RenderError::Driver(_))));
    assert_eq!(screen.capture().at(0, 0), BLACK);
}

#[test]
fn a_capture_survives_being_saved_as_a_png() {
    let screen = &mut TestScreen::new();
    screen.list.shape(&Pen::default(), square([30.0; 2], 20.5, RED));
    let picture = screen.capture_at([33, 21]);
    let id = screen.images.add("a.png", &picture.to_png().into()).unwrap();
    assert_eq!(screen.images.rasterize(id, Cell::WHOLE, [33, 21]).unwrap().rgba, picture.rgba);
}

#[test]
fn a_second_drawing_goes_on_top_with_its_own_art_at_the_size_of_the_first() {
    let screen = &mut TestScreen::new();
    let blue = screen.plain(BLUE);
    let upper_images = std::mem::take(&mut screen.images);
    let red = screen.plain(RED);
    assert_eq!(red, blue);
    screen.list.background = color(WHITE);
    screen.list.sprite(&Pen::default(), sprite(red, [40.0, 50.0], 20.0));
    let mut upper = DrawList::default();
    upper.sprite(&Pen::default(), sprite(blue, [50.0, 50.0], 20.0));
    let mut drawings = [
        Drawing { list: &screen.list, images: &screen.images, fonts: &mut screen.fonts },
        Drawing { list: &upper, images: &upper_images, fonts: &mut Fonts::new() },
    ];
    let picture = screen.offscreen.capture([100, 100], &mut drawings).unwrap();
    assert_eq!([20, 35, 45, 55].map(|x| picture.at(x, 50)), [WHITE, RED, BLUE, BLUE]);
    let stats = screen.offscreen.draw([100, 100], &mut drawings).unwrap();
    assert_eq!((stats.sprites, stats.draw_calls), (2, 1));
}

#[test]
fn a_frame_with_no_drawing_is_black() {
    assert_eq!(TestScreen::new().offscreen.capture([8, 8], &mut []).unwrap().at(4, 4), BLACK);
}

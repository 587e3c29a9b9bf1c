use super::*;

#[test]
fn an_animated_scale_rasterises_seldom_and_comes_to_rest_sharp() {
    let screen = &mut TestScreen::new();
    let image = screen.svg("<circle cx='5' cy='5' r='4' fill='red'/>");
    for frame in 0..80 {
        let pen = zoomed(1.003 + frame.min(60) as f32 * 0.0151);
        screen.list.clear();
        screen.list.sprite(&pen, sprite(image, [50.0; 2], 40.0));
        screen.list.text(&pen, label("A", 20.0));
        screen.draw();
    }
    assert!(screen.rasterised() <= 12, "{}", screen.rasterised());
    assert_eq!(screen.offscreen.read_back().unwrap(), screen.capture());
}

#[test]
fn a_size_that_grows_by_whole_pixels_rasterises_seldom() {
    let screen = &mut TestScreen::new();
    let image = screen.plain(RED);
    for side in 30..90 {
        screen.list.clear();
        screen.list.sprite(&Pen::default(), sprite(image, [50.0; 2], side as f32));
        screen.draw();
    }
    assert!(screen.rasterised() <= 10, "{}", screen.rasterised());
}

#[test]
fn a_reload_rasterises_only_what_changed() {
    let screen = &mut TestScreen::new();
    let ids = [screen.plain(RED), screen.plain(WHITE)];
    screen.list.sprite(&Pen::default(), sprite(ids[0], [25.0; 2], 20.0));
    screen.list.sprite(&Pen::default(), sprite(ids[1], [75.0; 2], 20.0));
    screen.draw();
    screen.images = Images::default();
    assert_eq!([screen.plain(BLUE), screen.plain(RED)], ids);
    let picture = screen.capture();
    assert_eq!((picture.at(25, 25), picture.at(75, 75), screen.rasterised()), (BLUE, RED, 3));
}

#[test]
fn the_atlas_grows_past_its_budget_for_one_frame_and_then_shrinks() {
    let screen = &mut TestScreen::new();
    for index in 0..80 {
        let image = screen.plain([index * 3, 255, 0]);
        let pen = Pen { clip: Some(Rect::new(f32::from(index), 0.0, 1.0, 100.0)), ..Pen::default() };
        screen.list.sprite(&pen, sprite(image, [50.0; 2], 600.0));
    }
    let picture = screen.capture();
    for index in 0..80 {
        assert_eq!(picture.at(index.into(), 50), [index * 3, 255, 0]);
    }
    assert!(screen.offscreen.renderer.builder.atlas.bytes() > raster_sizes::IDLE_RASTER_BYTES);

    screen.list.clear();
    screen.draw();
    let image = screen.plain(BLUE);
    screen.list.sprite(&Pen::default(), sprite(image, [50.0; 2], 20.0));
    assert_eq!(screen.capture().at(50, 50), BLUE);
    assert!(screen.offscreen.renderer.builder.atlas.bytes() < raster_sizes::IDLE_RASTER_BYTES / 4);
}

#[test]
fn pictures_of_any_size_and_proportion_are_drawn() {
    let screen = &mut TestScreen::new();
    let image = screen.plain(RED);
    for size in [[100_000.0, 300.0], [2047.0, 3.0], [3.0, 2046.0], [701.0, 703.0], [1283.0, 721.0]] {
        screen.list.clear();
        screen.list.sprite(&Pen::default(), Sprite { size, ..sprite(image, [50.0; 2], 0.0) });
        assert_eq!(screen.capture().at(50, 50), RED, "{size:?}");
    }
}

#[test]
fn what_appears_during_play_is_rasterised_over_several_frames_and_ends_up_sharp() {
    let screen = &mut TestScreen::new();
    screen.draw();
    for index in 0..40 {
        let image = screen.svg(&format!("<circle cx='5' cy='5' r='4' fill='rgb({index},255,0)'/>"));
        screen.list.sprite(&Pen::default(), sprite(image, [50.0; 2], 200.0));
    }
    let text = Text { outline_width: 1.0, outline: Color::BLACK, ..label("0123456789\nabcdefghij", 12.0) };
    screen.list.text(&Pen::default(), text);
    let counts = [(); 40].map(|()| {
        screen.draw();
        screen.rasterised()
    });
    assert!(counts[0] < counts[1] && counts[1] < counts[2] && counts[38] == counts[39], "{counts:?}");
    assert_eq!(screen.offscreen.read_back().unwrap(), screen.capture());
}

#[test]
fn pictures_that_one_frame_has_no_time_for_arrive_in_the_next_ones() {
    let screen = &mut TestScreen::new();
    for index in 0..8 {
        // Each is estimated to take long, though its hidden shapes are quick to skip.
        let filler = "<rect x='90' width='10' height='10'/>".repeat(900);
        let image = screen.svg(&format!("{filler}<rect width='10' height='10' fill='rgb({index},255,0)'/>"));
        let pen = Pen { clip: Some(Rect::new(index as f32, 0.0, 1.0, 100.0)), ..Pen::default() };
        screen.list.sprite(&pen, sprite(image, [50.0; 2], 400.0));
    }
    let counts = [(); 3].map(|()| {
        screen.draw();
        screen.rasterised()
    });
    assert_eq!(counts, [3, 6, 8]);
    assert_eq!(screen.offscreen.read_back().unwrap().at(7, 50), [7, 255, 0]);
}

/// Draws until a frame is the same as a still of it would be.
fn draw_until_sharp(screen: &mut TestScreen, sharp: &Picture) {
    let began = std::time::Instant::now();
    while screen.offscreen.read_back().unwrap() != *sharp {
        assert!(began.elapsed().as_secs() < 60, "the picture never arrived");
        screen.draw();
    }
}

#[test]
fn a_large_svg_that_appears_during_play_is_blurred_until_another_thread_has_made_it() {
    let show = |screen: &mut TestScreen| {
        let image =
            screen.svg("<rect width='10' height='10' fill='red'/><path d='M0 0L10 10H0z' fill='blue'/>");
        screen.list.sprite(&Pen::default(), sprite(image, [50.0; 2], 2000.0));
    };
    let sharp = {
        let screen = &mut TestScreen::new();
        show(screen);
        screen.capture()
    };
    let screen = &mut TestScreen::new();
    screen.draw();
    show(screen);
    screen.draw();
    let first = screen.offscreen.read_back().unwrap();
    assert_eq!([first.at(95, 5), first.at(5, 95), sharp.at(52, 50)], [RED, BLUE, RED]);
    assert_ne!(first.at(52, 50), RED);
    draw_until_sharp(screen, &sharp);
}

#[test]
fn a_large_png_that_appears_during_play_is_decoded_on_another_thread() {
    let screen = &mut TestScreen::new();
    let image = screen.plain(RED);
    screen.list.sprite(&Pen::default(), sprite(image, [50.0; 2], 100.0));
    screen.draw();
    let sharp = screen.offscreen.read_back().unwrap();
    let image = screen.png(2000, &vec![RED; 2000 * 2000]);
    screen.list.clear();
    screen.list.sprite(&Pen::default(), sprite(image, [50.0; 2], 100.0));
    screen.draw();
    assert_eq!(screen.offscreen.read_back().unwrap().at(50, 50), BLACK);
    draw_until_sharp(screen, &sharp);
}

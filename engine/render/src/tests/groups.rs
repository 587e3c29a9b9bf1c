use coinop_draw::shaders::*;

use super::*;

const PLAIN: &str = "return pixel.color;";

fn shading_with(text: String, steps: ShaderSteps) -> Shading {
    let shader = Shader::new(text, Vec::new(), Vec::new(), Margin::Fixed(0.0), steps, Payer(0));
    shader.compiled().unwrap();
    Shading::new(shader)
}

fn shading(body: &str) -> Shading {
    shading_with(format!("fn shade(pixel: Pixel) -> vec4f {{ {body} }}"), ShaderSteps::NONE)
}

fn area(center: [f32; 2], side: f32) -> GroupArea {
    GroupArea { center, size: [side; 2], angle: 0.0, has_margin: true }
}

const WHOLE: GroupArea = GroupArea { center: [50.0; 2], size: [100.0; 2], angle: 0.0, has_margin: false };

impl TestScreen {
    fn shaded(&mut self, shading: &Shading, area: GroupArea, paint: impl FnOnce(&mut DrawList)) {
        let mark = self.list.mark();
        paint(&mut self.list);
        let effect = GroupEffect::Shader { shading: shading.clone(), time: 0.0, age: 0.0 };
        let group = Group { batches: self.list.take_from(mark), area, effect };
        self.list.group(&Pen::default(), group);
    }

    fn passes(&self) -> usize {
        self.offscreen.renderer.builder.frame.passes.len()
    }
}

#[test]
fn a_shader_that_changes_nothing_leaves_every_pixel_as_it_was() {
    let mut screen = TestScreen::new();
    let image = screen.svg("<circle cx='5' cy='5' r='5' fill='#f80'/>");
    let paint = |list: &mut DrawList| {
        list.sprite(&Pen::default(), Sprite { angle: 0.4, ..sprite(image, [40.3, 44.6], 21.0) });
        list.shape(&Pen { alpha: 0.5, ..Pen::default() }, square([55.2, 52.7], 17.0, BLUE));
        list.text(&Pen::default(), label("Ag", 20.0));
    };
    screen.list.background = color([20, 90, 40]);
    paint(&mut screen.list);
    let plain = screen.capture_at([317, 250]);
    screen.list.clear();
    screen.shaded(&shading(PLAIN), area([50.0; 2], 70.0), paint);
    let shaded = screen.capture_at([317, 250]);
    assert_eq!(screen.passes(), 2);
    assert!(plain.rgba.iter().zip(&shaded.rgba).all(|(a, b)| a.abs_diff(*b) <= 2));
}

#[test]
fn a_crowd_shares_one_pass_and_none_sees_its_neighbour() {
    let mut screen = TestScreen::new();
    let far = shading("return max(sample(pixel.uv + vec2f(1.5, 0.0)), pixel.color.bgra);");
    for index in 0..100 {
        let center = [index % 10, index / 10].map(|at| at as f32 * 10.0 + 5.0);
        screen.shaded(&far, area(center, 4.0), |list| list.shape(&Pen::default(), square(center, 4.0, RED)));
    }
    assert_eq!([screen.draw().draw_calls, screen.passes()], [2, 2]);
    let picture = screen.capture();
    picture.expect(95, 95, BLUE);
    assert_eq!(picture.area(), 0.0);
}

#[test]
fn a_frame_without_groups_has_one_pass_and_gives_up_its_sheets() {
    let mut screen = TestScreen::new();
    screen.shaded(&shading(PLAIN), WHOLE, |_| {});
    screen.draw();
    screen.draw();
    assert_eq!(screen.offscreen.renderer.builder.sheets.len(), 1);
    screen.list.clear();
    for _ in 0..121 {
        screen.draw();
    }
    assert_eq!([screen.passes(), screen.offscreen.renderer.builder.sheets.len()], [1, 0]);
}

#[test]
fn a_loop_runs_to_its_end_unless_it_has_none() {
    let counted = |loops: &str| {
        let mut screen = TestScreen::new();
        let body = format!("var n = 0.0; {loops} return vec4f(n / 255.0, n / 5100.0, 0.0, 1.0);");
        screen.shaded(&shading(&body), WHOLE, |_| {});
        screen.capture_at([8, 8]).at(4, 4)
    };
    let reads =
        "for (var y = 0; y < 15; y++) { for (var x = 0; x < 15; x++) { n += 1.0 + sample(pixel.uv).r; } }";
    assert_eq!(counted(reads)[0], 225);
    // Each turn takes 6 operations or more, and the green says how many twenties there were.
    for endless in [
        "loop { n += 1.0; }",
        "while pixel.time < 1.0 { loop { n += 1.0; continuing { break if n < 0.0; } } }",
    ] {
        assert!((50..=MAX_LOOP_WORK.div_ceil(6 * 20)).contains(&counted(endless)[1].into()), "{endless}");
    }
}

#[test]
fn each_step_reads_the_one_before() {
    let text = "fn prepare(pixel: Pixel) -> vec4f { return prepared(pixel.uv) + vec4f(0, f32(pixel.step + 1) / 10.0, 0, 0); }
        fn shade(pixel: Pixel) -> vec4f { return vec4f(pixel.color.r, prepared(pixel.uv).g, prepared(1.0 - pixel.uv).r, 1); }";
    let mut screen = TestScreen::new();
    screen.shaded(&shading_with(text.into(), ShaderSteps { count: 3, scale: 0.25 }), WHOLE, |list| {
        list.shape(&Pen::default(), square([50.0; 2], 104.0, BLACK));
        list.shape(&Pen::default(), square([25.0; 2], 50.0, RED));
    });
    let picture = screen.capture();
    picture.expect(25, 25, [255, 153, 0]);
    picture.expect(75, 75, [0, 153, 255]);
}

#[test]
fn groups_past_the_room_for_passes_are_drawn_plain() {
    let mut screen = TestScreen::new();
    let swap = shading("return pixel.color.bgra;");
    screen.list.shape(&Pen::default(), square([50.0; 2], 50.0, RED));
    for _ in 0..200 {
        let batches = std::mem::take(&mut screen.list.batches);
        screen.shaded(&swap, WHOLE, |list| list.batches.extend(batches));
    }
    screen.capture().expect(50, 50, BLUE);
    assert_eq!(screen.passes(), 128);
}

#[test]
fn areas_that_are_not_numbers_or_are_huge_do_no_harm() {
    let mut screen = TestScreen::new();
    let plain = shading(PLAIN);
    for side in [f32::NAN, f32::INFINITY, 0.0, -1e30, 1e-30] {
        screen.shaded(&plain, area([50.0; 2], side), |_| {});
        screen.shaded(&plain, area([side; 2], 10.0), |_| {});
    }
    screen.capture().expect(50, 50, BLACK);
}

use super::*;

#[test]
fn the_front_end_gets_the_text_that_a_script_gets() {
    let yaml = "strings: {eggs: {text: '{count} eggs for {who} {x', one: 'an egg for {name}'}}";
    let body =
        "function game.start() for count = 1, 2 do print(tr('eggs', { count = count, name = 'Al' })) end end";
    let play = Play::of(yaml, body);
    let text = |count| play.sim.program().text("game:eggs", &[("count", count), ("name", "Al")]).unwrap();
    assert_eq!([text("1"), text("2")], ["an egg for Al", "2 eggs for {who} {x"]);
    assert_eq!(play.printed(), [text("1"), text("2")]);
    assert_eq!(play.sim.program().text("game:ham", &[]), None);
}

#[test]
fn the_front_ends_theme_is_the_games_with_the_usual_sizes() {
    for id in ["default", "night"] {
        let with = |spacing: &str| {
            let yaml = format!("themes: {{{id}: {{palette: {{background: '#102030'}}, {spacing}}}}}");
            program(&[("content/all.yaml", &yaml)], &[])
        };
        let wide = with("spacing: {gap: 99}");
        assert_eq!(wide.interface_theme().palette.background, "#102030".parse().unwrap());
        assert_eq!(wide.interface_theme(), with("").interface_theme());
        assert_ne!(wide.theme(), with("").theme());
    }
}

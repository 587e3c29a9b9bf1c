//! The tutorial, followed from top to bottom while one game keeps running.

use serde_json::{Value, json};

use crate::support::{Pipe, TestDir, problems};

const PAGE: &str = include_str!("../../docs/tutorial.md");

/// Carries out a step's commands, and saves its files one by one. `play` is started without a window.
fn follow(step: &str, dir: &TestDir, game: &mut Option<Pipe>) -> Value {
    let parts: Vec<&str> = step.split("```").collect();
    for [before, block] in parts.as_chunks::<2>().0 {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "sh" {
            for command in text.lines().map(|line| line.strip_prefix("coinop ").unwrap()) {
                match command.strip_prefix("play ") {
                    Some(what) => *game = Some(dir.pipe_of(&mut dir.command(&format!("sim {what}")))),
                    None => {
                        dir.run(command).exits(0);
                    }
                }
            }
        } else {
            let file = before.trim_end().lines().last().unwrap().trim_matches('`');
            let game = game.as_mut().unwrap();
            game.look_after("wait 0.3");
            dir.write(&format!("breakout/{file}"), text);
            assert_eq!(problems(&game.look_after("reload; wait 0.1")), [""; 0], "after {file}");
        }
    }
    game.as_mut().unwrap().look_after("wait 0.1")
}

fn count(look: &Value, id: &str) -> usize {
    let entities = look["entities"].as_array().unwrap().iter();
    entities.filter(|entity| entity["def"] == format!("breakout:{id}")).count()
}

#[test]
fn every_step_shows_in_the_running_game() {
    let dir = TestDir::new();
    let mut game = None;
    let mut steps = PAGE.split("\n## ").skip(1);
    let mut next = |game: &mut Option<Pipe>| follow(steps.next().unwrap(), &dir, game);

    let look = next(&mut game);
    assert_eq!([count(&look, "player"), count(&look, "ball")], [1, 0]);
    assert_eq!(dir.run("dump breakout").json()["entities"]["breakout:player"]["size"], json!([160, 22]));

    let look = next(&mut game);
    assert_eq!([count(&look, "ball"), count(&look, "brick")], [1, 0]);

    assert_eq!(count(&next(&mut game), "brick"), 60);
    assert!(dir.read("breakout/.coinop-editor/content.schema.json").contains("Bricks in a row."));
    assert!(count(&game.as_mut().unwrap().look_after("wait 10"), "brick") < 60);

    assert_eq!(next(&mut game)["state"]["breakout"]["balls"], 3);
    assert_eq!(count(&game.as_mut().unwrap().look_after("wait 30"), "ball"), 0);
    let look = game.as_mut().unwrap().look_after("tap space; wait 0.1");
    assert_eq!((count(&look, "ball"), &look["state"]["breakout"]["balls"]), (1, &json!(2)));

    next(&mut game);
    dir.run("test breakout").exits(0).says("breaks bricks").says("2 passed");
    dir.run("check breakout").exits(0).says("0 errors, 0 warnings");

    let look = next(&mut game);
    assert!(look["time"].as_f64().unwrap() > 40.0, "the game was never started again");
    let modded = dir.pipe_of(&mut dir.command("sim breakout --mod giant")).look_after("wait 0.1");
    assert_eq!((count(&modded, "brick"), problems(&modded)), (84, vec![]));
    assert_eq!(steps.next().map(|rest| rest.contains("```")), Some(false));
}

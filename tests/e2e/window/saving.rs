//! The many ways in which editors and version control write files.

use std::{fs, io::Write};

use super::{TestDisplay, play, score};

const RULES: &str = "probe/content/rules.yaml";

#[test]
fn fifty_saves_by_rename_or_by_delete_and_create_each_take_effect() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let rules = fs::read_to_string(display.path(RULES)).unwrap();
    for points in 2..52 {
        if points % 2 == 0 {
            display.edit(RULES, &format!("points: {}", points - 1), &format!("points: {points}"));
        } else {
            fs::remove_file(display.path(RULES)).unwrap();
            fs::write(display.path(RULES), rules.replace("points: 1", &format!("points: {points}"))).unwrap();
        }
        assert_eq!(app.wait_for_line("reloaded"), format!("reloaded with points {points}"));
    }
    assert_eq!(score(&display, &mut app), "score 51");
    assert_eq!(score(&display, &mut app), "score 102");
}

#[test]
fn the_old_version_plays_on_until_a_half_written_file_is_whole() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let rules = fs::read_to_string(display.path(RULES)).unwrap().replace("points: 1", "points: 25");
    let (first, second) = rules.split_at(rules.find("25").unwrap() + 1);
    let mut file = fs::File::create(display.path(RULES)).unwrap();
    file.write_all(first.as_bytes()).unwrap();
    assert_eq!(score(&display, &mut app), "score 1");
    file.write_all(second.as_bytes()).unwrap();
    drop(file);
    assert_eq!(app.wait_for_line("reloaded"), "reloaded with points 25");
}

#[test]
fn a_renamed_file_is_followed() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let renamed = "probe/content/tuning.yml";
    fs::rename(display.path(RULES), display.path(renamed)).unwrap();
    assert_eq!(app.wait_for_line("reloaded"), "reloaded with points 1");
    display.edit(renamed, "points: 1", "points: 2");
    assert_eq!(app.wait_for_line("reloaded"), "reloaded with points 2");
}

#[test]
fn hundreds_of_files_that_come_change_and_go_together_end_in_one_result() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    for each in [1, 3] {
        for index in 0..300 {
            let folder = display.path(&format!("probe/content/branch/{}", index % 20));
            fs::create_dir_all(&folder).unwrap();
            let patch = format!("patches: [{{target: rules/main, add: {{points: {each}}}}}]");
            fs::write(folder.join(format!("{index}.yaml")), patch).unwrap();
        }
        app.wait_for_line(&format!("reloaded with points {}", 1 + 300 * each));
    }
    assert_eq!(score(&display, &mut app), "score 901");
    fs::remove_dir_all(display.path("probe/content/branch")).unwrap();
    while app.wait_for_line("reloaded") != "reloaded with points 1" {}
    assert_eq!(score(&display, &mut app), "score 902");
}

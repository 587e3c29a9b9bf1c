//! The date, as a window follows it.

use std::time::Duration;

use super::*;

const USES_THE_DATE: &str =
    "local daily = require('base:daily') return { tick = function() state.today = daily.today() end }";

fn today_after(playing: &mut Playing, hours: u64) -> Value {
    playing.outside.clock.advance(Duration::from_secs(hours * 3600));
    playing.runtime.follow_calendar();
    playing.wait(0.1).state()["today"].clone()
}

fn events(playing: &Playing) -> usize {
    playing.runtime.game().timeline().unwrap().events().count()
}

#[test]
fn a_game_hears_the_date_once_a_day_and_again_after_a_restart() {
    with_stack(|| {
        let mut playing = Playing::new(game(USES_THE_DATE));
        let days = [0, 23, 1].map(|hours| today_after(&mut playing, hours));
        assert_eq!(days, ["1970-01-01", "1970-01-01", "1970-01-02"]);
        assert_eq!(events(&playing), 2);
        playing.runtime.with_game(Game::restart);
        assert_eq!(playing.wait(0.1).state()["today"], "1970-01-02");
    });
}

#[test]
fn a_game_is_told_only_once_a_script_uses_the_date() {
    with_stack(|| {
        let mut playing = Playing::new(game("return {}"));
        today_after(&mut playing, 0);
        assert_eq!(events(&playing), 0);
        playing.adopt(game(USES_THE_DATE));
        assert_eq!(playing.wait(0.1).state()["today"], "1970-01-01");
    });
}

//! A game and its leaderboard server.

use std::sync::{Arc, Mutex};

use coinop_platform::{HttpMethod, HttpResponse};
use serde_json::json;

use super::*;

const MAIN: &str = "return {
  input = function(event)
    if event.type == 'press' and event.button == 'p' then run.start('play') end
  end,
  on = {
    ['base:run_finished'] = function() server.submit('best', 'Zoë & co') end,
    ['base:server_changed'] = function(news) state.news = news end,
  },
}";
const PLAY: &str = "return { tick = function() run.finish({ score = 7 }) end }";

fn started(outside: MemoryPlatform) -> Playing {
    let files = [("scripts/main.lua", MAIN), ("scripts/scenes/play.lua", PLAY)];
    let game = game_with("boards: {best: {scene: play, score: score}}", &files);
    Playing::on(outside, game, ServerSetting::Given(Some("https://scores.example/arcade".into())))
}

#[test]
fn a_score_waits_in_the_outbox_until_the_server_is_back() {
    with_stack(|| {
        let mut playing = started(MemoryPlatform::new());
        let news = playing.tap("p").wait(0.1).wait(0.1).state()["news"].take();
        assert_eq!(news["status"], "offline");
        assert_eq!(news["submission"]["status"], "waiting");
        assert_eq!(playing.outside.storage.files_under("/home/outbox").len(), 1);

        let posted = Arc::new(Mutex::new(Vec::new()));
        let log = posted.clone();
        playing.outside.http.serve(move |request| {
            let body = match request.method {
                HttpMethod::Get => json!({"boards": {"best": [{"id": 4, "name": "Zoë & co", "score": 7}]}}),
                HttpMethod::Post { .. } => {
                    log.lock().unwrap().push(request.url.to_string());
                    json!({"id": 4, "rank": 1})
                }
            };
            Ok(HttpResponse::new(200, body.to_string()))
        });
        let news = playing.wait(2.0).wait(0.1).wait(0.1).state()["news"].take();
        assert_eq!(news["submission"]["rank"], 1);
        assert_eq!(news["boards"]["best"][0]["score"], 7);
        assert_eq!(
            *posted.lock().unwrap(),
            ["https://scores.example/arcade/v1/games/game/best?name=Zo%C3%AB%20%26%20co"]
        );
        assert!(playing.outside.storage.files_under("/home/outbox").is_empty());
    });
}

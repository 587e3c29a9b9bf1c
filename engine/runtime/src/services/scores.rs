//! `server.refresh` and `server.submit`. What comes of them reaches the game in the leaderboard's news.

use coinop_sim::requests::{RefreshBoards, SubmitScore};

use super::answer::Answer;
use crate::context::Context;

pub(super) async fn refresh_boards(_: RefreshBoards, context: Context) -> Answer {
    context.with_leaderboard(|leaderboard, _| leaderboard.refresh());
    Ok(())
}

pub(super) async fn submit_score(SubmitScore { board, name, run }: SubmitScore, context: Context) -> Answer {
    context.with_leaderboard(|leaderboard, game| {
        if let Ok(replay) = game.record(|recordings| recordings.replay_of(run))
            && let Some(program) = game.program()
        {
            leaderboard.submit(program, board, name, &replay);
        }
    });
    Ok(())
}

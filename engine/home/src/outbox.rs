//! The scores that a server has not taken yet. Each is a file in the player's folder: a line of JSON, then the run's
//! replay. One file for each lets several copies of Coinop share the folder without a lock.

use std::path::PathBuf;

use coinop_timeline::hex;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    home::{Home, Subfolder},
    text::file_name,
};

const EXTENSION: &str = "score";
const FORMAT: &str = "coinop score";
const VERSION: u32 = 1;

/// What a score is, and where it is going.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreLabel {
    pub server: String,
    pub game: String,
    pub board: String,
    pub name: String,
    pub score: Option<Number>,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredLabel {
    format: String,
    version: u32,
    server: String,
    game: String,
    board: String,
    name: String,
    score: Option<Number>,
    seed: u64,
}

pub struct OutboxScore {
    label: ScoreLabel,
    replay: Vec<u8>,
    /// None if it could not be written.
    file: Option<(Home, PathBuf)>,
}

impl OutboxScore {
    /// A score that cannot be written can still be sent for as long as the game runs.
    pub fn store(home: Option<&Home>, label: ScoreLabel, replay: Vec<u8>) -> Self {
        let file = home.and_then(|home| Some((home.clone(), write(home, &label, &replay)?)));
        Self { label, replay, file }
    }

    /// A game's scores, oldest first. A file that is damaged, or is from a newer Coinop, is left alone.
    pub fn load_all(home: &Home, game: &str) -> Vec<Self> {
        let mut files = home.list(Subfolder::Outbox);
        files
            .retain(|file| file.extension() == Some(EXTENSION.as_ref()) && file_name(file).starts_with(game));
        home.storage().sort_by_age(&mut files);
        let scores = files.into_iter().filter_map(|file| Self::read(home, file));
        scores.filter(|score| score.label.game == game).collect()
    }

    pub fn label(&self) -> &ScoreLabel {
        &self.label
    }

    pub fn replay(&self) -> &[u8] {
        &self.replay
    }

    /// Takes it out of the outbox.
    pub fn remove(&self) {
        if let Some((home, file)) = &self.file {
            // A file that cannot be removed is only sent again, which is harmless.
            let _ = home.storage().remove_file(file);
        }
    }

    fn read(home: &Home, file: PathBuf) -> Option<Self> {
        let bytes = home.storage().read(&file).ok()?;
        let end = bytes.iter().position(|&byte| byte == b'\n')?;
        let StoredLabel { format, version, server, game, board, name, score, seed } =
            serde_json::from_slice(&bytes[..end]).ok()?;
        if format != FORMAT || version > VERSION {
            return None;
        }
        let label = ScoreLabel { server, game, board, name, score, seed };
        Some(Self { label, replay: bytes[end + 1..].to_vec(), file: Some((home.clone(), file)) })
    }
}

fn write(home: &Home, label: &ScoreLabel, replay: &[u8]) -> Option<PathBuf> {
    let ScoreLabel { server, game, board, name, score, seed } = label.clone();
    let stored =
        StoredLabel { format: FORMAT.into(), version: VERSION, server, game, board, name, score, seed };
    let mut bytes = serde_json::to_vec(&stored).ok()?;
    bytes.push(b'\n');
    bytes.extend_from_slice(replay);
    let file = home.subfolder(Subfolder::Outbox).join(format!(
        "{}-{}.{EXTENSION}",
        label.game,
        hex(xxh3_64(&bytes))
    ));
    home.storage().write_whole(&file, &bytes).ok()?;
    Some(file)
}

#[cfg(test)]
mod tests {
    use coinop_platform::memory::MemoryPlatform;

    use super::*;

    fn store(home: &Home, game: &str, seed: u64) -> OutboxScore {
        let label = ScoreLabel {
            server: "https://scores.example".into(),
            game: game.into(),
            board: "best".into(),
            name: "Ada".into(),
            score: Some(12.into()),
            seed,
        };
        OutboxScore::store(Some(home), label, b"the\nreplay".to_vec())
    }

    #[test]
    fn a_games_scores_come_back_oldest_first_until_they_are_removed() {
        let home = Home::new("home", MemoryPlatform::new().platform());
        let seeds =
            || -> Vec<u64> { OutboxScore::load_all(&home, "game").iter().map(|it| it.label.seed).collect() };
        let first = store(&home, "game", 3);
        store(&home, "game-two", 4);
        store(&home, "game", 1);
        store(&home, "game", 2);
        assert_eq!(seeds(), [3, 1, 2]);
        assert_eq!(OutboxScore::load_all(&home, "game")[0].replay(), first.replay());
        first.remove();
        assert_eq!(seeds(), [1, 2]);
    }

    #[test]
    fn a_score_is_stored_as_a_line_of_json_and_its_replay() {
        let home = Home::new("home", MemoryPlatform::new().platform());
        store(&home, "game", 3);
        let bytes = home.storage().read(&home.list(Subfolder::Outbox)[0]).unwrap();
        let expected = concat!(
            r#"{"format":"coinop score","version":1,"server":"https://scores.example","#,
            r#""game":"game","board":"best","name":"Ada","score":12,"seed":3}"#,
            "\nthe\nreplay",
        );
        assert_eq!(bytes, expected.as_bytes());
    }
}

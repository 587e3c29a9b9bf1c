//! What a game needs of a leaderboard server. The client that speaks to one is lent by the front end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Number;

const LONGEST_ADDRESS: usize = 200;

/// Each call blocks, for a bounded time, so each is made on a thread of its own.
pub trait Remote: Send + Sync {
    fn boards(&self, server: &str, game: &str) -> Result<Boards, Trouble>;
    /// Sending the same again is harmless.
    fn submit(
        &self,
        server: &str,
        game: &str,
        board: &str,
        name: &str,
        replay: &[u8],
    ) -> Result<Placing, Trouble>;
    fn replay(&self, server: &str, entry: u64) -> Result<Vec<u8>, Trouble>;
}

/// The best entries of each board, best first.
pub type Boards = BTreeMap<String, Vec<Entry>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    pub name: String,
    pub score: Number,
}

/// Where a score was entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub id: u64,
    pub rank: u64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    /// It may go better in a while.
    #[error("{0}")]
    Passing(String),
    #[error("{0}")]
    Refused(String),
}

/// An address as it was typed, in full. None for an empty one.
pub fn server_address(typed: &str) -> Result<Option<String>, String> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    let guess = if typed.contains(':') { "http" } else { "https" };
    let (scheme, rest) = typed.split_once("://").unwrap_or((guess, typed));
    let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.trim_end_matches('/'));
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~:/[]%".contains(letter);
    let has_host = rest.starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '[');
    if matches!(&*scheme, "http" | "https")
        && has_host
        && rest.len() <= LONGEST_ADDRESS
        && rest.chars().all(is_plain)
    {
        Ok(Some(format!("{scheme}://{rest}")))
    } else {
        Err("write an address such as https://scores.example or 127.0.0.1:7878".into())
    }
}

#[cfg(test)]
mod tests {
    use super::server_address;

    #[test]
    fn an_address_is_completed_or_refused() {
        for (typed, full) in [
            (" scores.example/ ", "https://scores.example"),
            ("127.0.0.1:7878", "http://127.0.0.1:7878"),
            ("HTTPS://scores.example:8443/arcade/", "https://scores.example:8443/arcade"),
            ("[::1]:80", "http://[::1]:80"),
        ] {
            assert_eq!(server_address(typed), Ok(Some(full.into())));
        }
        assert_eq!(server_address("  "), Ok(None));
        for typed in
            ["file:///scores", "ftp://scores.example", "http://", "a b", "me@scores.example", "a.example?x"]
        {
            assert!(server_address(typed).is_err(), "{typed}");
        }
    }
}

//! What a game needs of a leaderboard server. The client that speaks to one is lent by the front end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Number;
use url::{Host, Url};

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

/// An address as it was typed, in full. None for an empty one. It is HTTPS unless it says otherwise, or is on this
/// machine.
pub fn server_address(typed: &str) -> Result<Option<String>, String> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    let address =
        complete(typed).ok_or("write an address such as https://scores.example or 127.0.0.1:7878")?;
    Ok(Some(address))
}

fn complete(typed: &str) -> Option<String> {
    let (written, rest) =
        typed.split_once("://").map_or((None, typed), |(scheme, rest)| (Some(scheme), rest));
    let rest = rest.trim_end_matches('/');
    // Routes are appended to it, and `Url` forgives more than the client does.
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~:/[]%".contains(letter);
    let has_host = rest.starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '[');
    if !has_host || rest.len() > LONGEST_ADDRESS || !rest.chars().all(is_plain) {
        return None;
    }
    let url = Url::parse(&format!("{}://{rest}", written.unwrap_or("https"))).ok()?;
    let is_loopback = match url.host()? {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    };
    let scheme = if written.is_none() && is_loopback { "http" } else { url.scheme() };
    matches!(scheme, "http" | "https").then(|| format!("{scheme}://{rest}"))
}

/// One server can be written in several ways, as with capitals or its usual port.
pub(super) fn is_same_server(one: &str, other: &str) -> bool {
    one == other || Url::parse(one).is_ok_and(|one| Url::parse(other) == Ok(one))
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
            ("LocalHost:7878/arcade", "http://LocalHost:7878/arcade"),
            ("https://localhost:7878", "https://localhost:7878"),
            ("scores.example:8443", "https://scores.example:8443"),
            ("scores.example:80", "https://scores.example:80"),
            ("192.0.2.1:7878", "https://192.0.2.1:7878"),
            ("[2001:db8::1]:7878", "https://[2001:db8::1]:7878"),
            ("localhost.scores.example:7878", "https://localhost.scores.example:7878"),
            ("127.0.0.1.scores.example:7878", "https://127.0.0.1.scores.example:7878"),
            ("http://scores.example:8443", "http://scores.example:8443"),
        ] {
            assert_eq!(server_address(typed), Ok(Some(full.into())));
        }
        assert_eq!(server_address("  "), Ok(None));
        for typed in [
            "file:///scores",
            "ftp://scores.example",
            "http://",
            "a b",
            "me@scores.example",
            "a.example?x",
            "a.example:x",
            "a.example:65536",
        ] {
            assert!(server_address(typed).is_err(), "{typed}");
        }
    }
}

//! The address of a leaderboard server, as the player types it and as it is stored.

use coinop_platform::{Url, is_loopback};

const MAX_ADDRESS_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("write an address such as https://scores.example or 127.0.0.1:7878")]
pub struct BadAddress;

/// An address as it was typed, in full. None for an empty one. It is HTTPS unless it says otherwise, or is on this
/// machine.
pub fn server_address(typed: &str) -> Result<Option<String>, BadAddress> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    let (typed_scheme, rest) = match typed.split_once("://") {
        Some((scheme, rest)) => (Some(scheme), rest),
        None => (None, typed),
    };
    let rest = rest.trim_end_matches('/');
    if !is_plain(rest) {
        return Err(BadAddress);
    }
    let url = Url::parse(&format!("{}://{rest}", typed_scheme.unwrap_or("https"))).map_err(|_| BadAddress)?;
    let scheme = if typed_scheme.is_none() && is_loopback(&url) { "http" } else { url.scheme() };
    match scheme {
        // The player is shown the address, so it keeps their spelling.
        "http" | "https" => Ok(Some(format!("{scheme}://{rest}"))),
        _ => Err(BadAddress),
    }
}

/// One server can be written in several ways, as with capitals or its usual port.
pub fn is_same_server(one: &str, other: &str) -> bool {
    one == other || Url::parse(one).is_ok_and(|one| Url::parse(other) == Ok(one))
}

/// Routes are appended to an address, so it may hold no query, and nothing that [`Url`] would quietly mend.
fn is_plain(after_scheme: &str) -> bool {
    after_scheme.len() <= MAX_ADDRESS_BYTES
        && after_scheme.starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '[')
        && after_scheme.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._~:/[]%".contains(letter))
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

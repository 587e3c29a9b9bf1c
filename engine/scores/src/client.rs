//! Speaks to a leaderboard server, and trusts nothing that comes back: each answer is bounded in time and size.

use std::{io::ErrorKind, net::IpAddr, sync::Arc, time::Duration};

use coinop_host::{Boards, Placing, Remote, Trouble};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, de::DeserializeOwned};
use ureq::{
    Agent, Body, Error,
    config::ConfigBuilder,
    http::{Response, Uri},
    tls::TlsConfig,
    typestate::AgentScope,
};

use crate::limits::{MAX_BODY_BYTES, MAX_CHECK};

const TO_CONNECT: Duration = Duration::from_secs(5);
const TO_READ_BOARDS: Duration = Duration::from_secs(5);
const TO_READ_A_REPLAY: Duration = Duration::from_secs(20);
const TO_ENTER_A_SCORE: Duration = MAX_CHECK.saturating_add(TO_READ_A_REPLAY);
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
const NONSENSE: &str = "the server's answer makes no sense";

/// The settings that all of Coinop's requests to this address share. A proxy is not asked for this machine.
#[expect(
    deprecated,
    reason = "the other provider takes minutes longer to build, and these requests hold no secret"
)]
pub fn agent(address: &str) -> ConfigBuilder<AgentScope> {
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("coinop/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(TO_CONNECT))
        .timeout_connect(Some(TO_CONNECT));
    let is_loopback = |host: &str| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|it: IpAddr| it.is_loopback())
    };
    let is_here = address.parse::<Uri>().is_ok_and(|uri| uri.host().is_some_and(is_loopback));
    if is_here { config.proxy(None) } else { config }
}

pub struct Client;

impl Remote for Client {
    fn boards(&self, server: &str, game: &str) -> Result<Boards, Trouble> {
        #[derive(Deserialize)]
        struct Listing {
            boards: Boards,
        }
        let answer =
            within(server, TO_READ_BOARDS).get(format!("{server}/v1/games/{}", encoded(game))).call();
        parse::<Listing>(&read(answer)?).map(|listing| listing.boards)
    }

    fn submit(
        &self,
        server: &str,
        game: &str,
        board: &str,
        name: &str,
        replay: &[u8],
    ) -> Result<Placing, Trouble> {
        if replay.len() > MAX_BODY_BYTES {
            return Err(Trouble::Refused(format!(
                "the replay is over the limit of {} MiB",
                MAX_BODY_BYTES >> 20
            )));
        }
        let url = format!("{server}/v1/games/{}/{}?name={}", encoded(game), encoded(board), encoded(name));
        let request = within(server, TO_ENTER_A_SCORE).post(url).content_type("application/octet-stream");
        parse(&read(request.send(replay))?)
    }

    fn replay(&self, server: &str, entry: u64) -> Result<Vec<u8>, Trouble> {
        read(within(server, TO_READ_A_REPLAY).get(format!("{server}/v1/replays/{entry}")).call())
    }
}

/// It follows no redirect, so a game speaks only to the address that the player gave.
fn within(server: &str, time: Duration) -> Agent {
    agent(server).timeout_global(Some(time)).http_status_as_error(false).max_redirects(0).build().into()
}

fn read(answer: Result<Response<Body>, Error>) -> Result<Vec<u8>, Trouble> {
    #[derive(Deserialize)]
    struct Refusal {
        reason: String,
    }
    let mut response = answer.map_err(trouble)?;
    let bytes =
        response.body_mut().with_config().limit(2 * MAX_BODY_BYTES as u64).read_to_vec().map_err(trouble)?;
    let status = response.status();
    if status.is_success() {
        return Ok(bytes);
    }
    let refusal = parse::<Refusal>(&bytes).ok();
    // An answer in another form may be a proxy's or a hotel's, so only the server's own word is final.
    let is_final = match status.as_u16() {
        408 | 429 => false,
        413 => true,
        _ => status.is_client_error() && refusal.is_some(),
    };
    let reason = refusal.map_or_else(|| format!("the server answers {status}"), |it| it.reason);
    Err(if is_final { Trouble::Refused(reason) } else { Trouble::Passing(reason) })
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Trouble> {
    serde_json::from_slice(bytes).map_err(|_| Trouble::Passing(NONSENSE.into()))
}

fn trouble(error: Error) -> Trouble {
    Trouble::Passing(match error {
        Error::Timeout(_) => "the server is taking too long to answer".into(),
        Error::HostNotFound => "the server's name cannot be found".into(),
        Error::Protocol(_) | Error::BodyExceedsLimit(_) | Error::LargeResponseHeader(..) => NONSENSE.into(),
        Error::Io(error) if error.kind() != ErrorKind::InvalidData => "the server is out of reach".into(),
        other => format!("the server is out of reach ({other})"),
    })
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

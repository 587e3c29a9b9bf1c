//! Speaks to a leaderboard server, and trusts nothing that comes back: each answer is bounded in time and size.

use std::{sync::Arc, time::Duration};

use coinop_platform::{Http, HttpError, HttpErrorKind, HttpMethod, HttpRequest, HttpResponse, Url};
use coinop_timeline::leaderboard::{Boards, MAX_BODY_BYTES, MAX_CHECK, Placing};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, de::DeserializeOwned};

const TO_READ_BOARDS: Duration = Duration::from_secs(5);
const TO_READ_A_REPLAY: Duration = Duration::from_secs(20);
const TO_ENTER_A_SCORE: Duration = MAX_CHECK.saturating_add(TO_READ_A_REPLAY);
const NONSENSE: &str = "the server's answer makes no sense";

/// Each call blocks, so the runtime makes it in a task. It follows no redirect, so a game speaks only to the address
/// that the player gave.
#[derive(Clone)]
pub struct ServerClient {
    http: Arc<dyn Http>,
    server: String,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ServerError {
    /// It may go better in a while.
    #[error("{0}")]
    Passing(String),
    #[error("{0}")]
    Refused(String),
}

impl ServerClient {
    pub fn new(http: Arc<dyn Http>, server: &str) -> Self {
        Self { http, server: server.into() }
    }

    pub fn boards(&self, game: &str) -> Result<Boards, ServerError> {
        #[derive(Deserialize)]
        struct Listing {
            boards: Boards,
        }
        let body = self.send(HttpMethod::Get, self.url(&["games", game])?, TO_READ_BOARDS)?;
        parse::<Listing>(&body).map(|listing| listing.boards)
    }

    /// Sending the same again is harmless.
    pub fn submit(&self, game: &str, board: &str, name: &str, replay: &[u8]) -> Result<Placing, ServerError> {
        if replay.len() > MAX_BODY_BYTES {
            let limit = MAX_BODY_BYTES >> 20;
            return Err(ServerError::Refused(format!("the replay is over the limit of {limit} MiB")));
        }
        let mut url = self.url(&["games", game, board])?;
        url.set_query(Some(&format!("name={}", utf8_percent_encode(name, NON_ALPHANUMERIC))));
        let method = HttpMethod::Post { content_type: "application/octet-stream", body: replay };
        parse(&self.send(method, url, TO_ENTER_A_SCORE)?)
    }

    pub fn replay(&self, entry: u64) -> Result<Vec<u8>, ServerError> {
        self.send(HttpMethod::Get, self.url(&["replays", &entry.to_string()])?, TO_READ_A_REPLAY)
    }

    fn url(&self, route: &[&str]) -> Result<Url, ServerError> {
        let unusable = || ServerError::Passing(format!("{} is not a server's address", self.server));
        let mut url = Url::parse(&self.server).map_err(|_| unusable())?;
        url.path_segments_mut().map_err(|()| unusable())?.pop_if_empty().push("v1").extend(route);
        Ok(url)
    }

    fn send(&self, method: HttpMethod, url: Url, max_time: Duration) -> Result<Vec<u8>, ServerError> {
        let usual = HttpRequest::new(url, 2 * MAX_BODY_BYTES as u64);
        let response = self.http.send(&HttpRequest { method, max_time: Some(max_time), ..usual })?;
        if response.is_success() { Ok(response.body) } else { Err(error_of(&response)) }
    }
}

impl From<HttpError> for ServerError {
    fn from(error: HttpError) -> Self {
        Self::Passing(match error.kind {
            HttpErrorKind::TimedOut => "the server is taking too long to answer".into(),
            HttpErrorKind::HostNotFound => "the server's name cannot be found".into(),
            HttpErrorKind::Malformed | HttpErrorKind::TooLarge => NONSENSE.into(),
            HttpErrorKind::Unreachable => "the server is out of reach".into(),
            HttpErrorKind::Other => format!("the server is out of reach ({error})"),
        })
    }
}

fn error_of(response: &HttpResponse) -> ServerError {
    #[derive(Deserialize)]
    struct Refusal {
        reason: String,
    }
    let refusal = parse::<Refusal>(&response.body).ok();
    // An answer in another form may be a proxy's or a hotel's, so only the server's own word is final.
    let is_final = match response.status {
        408 | 429 => false,
        413 => true,
        400..500 => refusal.is_some(),
        _ => false,
    };
    let reason =
        refusal.map_or_else(|| format!("the server answers {}", response.status_text), |it| it.reason);
    if is_final { ServerError::Refused(reason) } else { ServerError::Passing(reason) }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ServerError> {
    serde_json::from_slice(bytes).map_err(|_| ServerError::Passing(NONSENSE.into()))
}

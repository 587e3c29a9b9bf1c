//! Requests to a web server. Nothing that comes back is trusted, so each answer is bounded in size.

use std::{ops::ControlFlow, time::Duration};

use url::{Host, Url};

pub trait Http: Send + Sync {
    /// Blocks until the whole answer has come, so the runtime calls it in a task.
    fn send(&self, request: &HttpRequest) -> Result<HttpResponse, HttpError>;
}

pub struct HttpRequest<'a> {
    pub method: HttpMethod<'a>,
    pub url: Url,
    /// A longer body fails with [`HttpErrorKind::TooLarge`].
    pub max_bytes: u64,
    /// For the whole exchange.
    pub max_time: Option<Duration>,
    /// How long the server may say nothing.
    pub max_silence: Option<Duration>,
    /// A redirect never leads from a secure address to a plain one.
    pub follows_redirects: bool,
    /// Makes a status of 400 or more an error, and leaves its body unread.
    pub fails_on_error_status: bool,
    pub progress: Option<HttpProgress<'a>>,
}

/// Is told how many bytes of the body have come, and how many the server has promised. A break ends the request.
pub type HttpProgress<'a> = &'a dyn Fn(u64, Option<u64>) -> ControlFlow<()>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HttpMethod<'a> {
    Get,
    Post { content_type: &'a str, body: &'a [u8] },
}

impl HttpRequest<'_> {
    /// A GET that has no time limit, follows no redirect and takes any status.
    pub fn new(url: Url, max_bytes: u64) -> Self {
        Self {
            method: HttpMethod::Get,
            url,
            max_bytes,
            max_time: None,
            max_silence: None,
            follows_redirects: false,
            fails_on_error_status: false,
            progress: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HttpResponse {
    pub status: u16,
    /// The status for a person to read, such as `404 Not Found`.
    pub status_text: String,
    pub body: Vec<u8>,
}

impl HttpResponse {
    /// With the bare number as the status's text.
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self { status, status_text: status.to_string(), body: body.into() }
    }

    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{detail}")]
pub struct HttpError {
    pub kind: HttpErrorKind,
    /// The client's own words.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HttpErrorKind {
    TimedOut,
    HostNotFound,
    /// The connection could not be made, or it broke.
    Unreachable,
    /// What came back is not HTTP.
    Malformed,
    TooLarge,
    /// Only the detail can say, as with a bad certificate or an error status.
    Other,
}

impl HttpError {
    pub fn new(kind: HttpErrorKind, detail: impl Into<String>) -> Self {
        Self { kind, detail: detail.into() }
    }

    pub fn cancelled() -> Self {
        Self::new(HttpErrorKind::Other, "it was cancelled")
    }

    pub fn too_large(max_bytes: u64) -> Self {
        Self::new(HttpErrorKind::TooLarge, format!("the answer is over the limit of {max_bytes} bytes"))
    }
}

/// Whether an address is on this machine.
pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

//! HTTP and HTTPS, through `ureq`, with the system's root certificates and its proxy.

use std::{
    io::{self, ErrorKind, Read},
    sync::Arc,
    time::Duration,
};

use coinop_platform::{Http, HttpError, HttpErrorKind, HttpMethod, HttpRequest, HttpResponse, is_loopback};
use ureq::{
    Agent, Body, Error,
    tls::{RootCerts, TlsConfig},
};

const MAX_TIME_TO_RESOLVE: Duration = Duration::from_secs(5);
/// With the handshake, in which Windows may spend 10 s on asking whether the certificate has been revoked.
const MAX_TIME_TO_CONNECT: Duration = Duration::from_secs(if cfg!(windows) { 15 } else { 5 });
/// Progress is reported after each of these.
const CHUNK_BYTES: u64 = 64 << 10;

pub struct Network;

impl Http for Network {
    fn send(&self, request: &HttpRequest) -> Result<HttpResponse, HttpError> {
        let agent = agent(request);
        let url = request.url.as_str();
        let response = match request.method {
            HttpMethod::Get => agent.get(url).call(),
            HttpMethod::Post { content_type, body } => agent.post(url).content_type(content_type).send(body),
        };
        let response = response.map_err(|error| HttpError::new(kind_of(&error), error.to_string()))?;
        let status = response.status();
        let body = read_body(response.into_body(), request)?;
        Ok(HttpResponse { status: status.as_u16(), status_text: status.to_string(), body })
    }
}

#[expect(
    deprecated,
    reason = "the other provider takes minutes longer to build, and these requests hold no secret"
)]
fn agent(request: &HttpRequest) -> Agent {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
    let mut config = Agent::config_builder()
        .tls_config(tls.unversioned_rustls_crypto_provider(provider).build())
        .user_agent(concat!("coinop/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(MAX_TIME_TO_RESOLVE))
        .timeout_connect(Some(MAX_TIME_TO_CONNECT))
        .timeout_global(request.max_time)
        .timeout_per_read(request.max_silence)
        .https_only(request.url.scheme() == "https")
        .http_status_as_error(request.fails_on_error_status);
    if !request.follows_redirects {
        config = config.max_redirects(0);
    }
    // To a proxy, this machine's address would mean the proxy itself.
    if is_loopback(&request.url) {
        config = config.proxy(None);
    }
    config.build().into()
}

fn read_body(body: Body, request: &HttpRequest) -> Result<Vec<u8>, HttpError> {
    let promised = body.content_length();
    if promised > Some(request.max_bytes) {
        return Err(HttpError::too_large(request.max_bytes));
    }
    let mut reader = body.into_reader();
    let mut bytes = Vec::new();
    while reader.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes).map_err(read_error)? > 0 {
        let size = bytes.len() as u64;
        if size > request.max_bytes {
            return Err(HttpError::too_large(request.max_bytes));
        }
        if request.progress.is_some_and(|progress| progress(size, promised).is_break()) {
            return Err(HttpError::cancelled());
        }
    }
    Ok(bytes)
}

fn read_error(error: io::Error) -> HttpError {
    let detail = error.to_string();
    HttpError::new(kind_of(&error.into()), detail)
}

fn kind_of(error: &Error) -> HttpErrorKind {
    match error {
        Error::Timeout(_) => HttpErrorKind::TimedOut,
        Error::HostNotFound => HttpErrorKind::HostNotFound,
        Error::Protocol(_) | Error::LargeResponseHeader(..) => HttpErrorKind::Malformed,
        // Invalid data is how TLS reports a bad certificate, which the player needs to hear of.
        Error::Io(error) if error.kind() != ErrorKind::InvalidData => HttpErrorKind::Unreachable,
        _ => HttpErrorKind::Other,
    }
}

#[cfg(test)]
mod tests {
    use std::{
        cell::RefCell,
        io::{BufRead, BufReader, Write},
        net::TcpListener,
        ops::ControlFlow,
        thread,
    };

    use coinop_platform::Url;

    use super::*;

    /// A server on this machine that gives one answer.
    fn serve(answer: impl Into<String>) -> HttpRequest<'static> {
        let answer = answer.into();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = Url::parse(&format!("http://{}/", listener.local_addr().unwrap())).unwrap();
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            stream.write_all(answer.as_bytes()).unwrap();
        });
        HttpRequest::new(url, 4)
    }

    #[test]
    fn an_error_status_is_an_answer_unless_the_request_says_otherwise() {
        let answer = "HTTP/1.1 404 X\r\nContent-Length: 4\r\n\r\ngone";
        let response = Network.send(&serve(answer)).unwrap();
        assert_eq!(response.status_text, "404 Not Found");
        assert_eq!(response.body, b"gone");
        let error = Network.send(&HttpRequest { fails_on_error_status: true, ..serve(answer) }).unwrap_err();
        assert_eq!(error.to_string(), "http status: 404");
    }

    #[test]
    fn a_redirect_is_followed_only_if_the_request_says_so() {
        let target = serve("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi").url;
        let moved = format!("HTTP/1.1 302 X\r\nLocation: {target}\r\nContent-Length: 0\r\n\r\n");
        assert_eq!(Network.send(&serve(&moved)).unwrap().status, 302);
        let reports = RefCell::new(Vec::new());
        let progress = |done, promised| {
            reports.borrow_mut().push((done, promised));
            ControlFlow::Continue(())
        };
        let request = HttpRequest { follows_redirects: true, progress: Some(&progress), ..serve(moved) };
        assert_eq!(Network.send(&request).unwrap().body, b"hi");
        assert_eq!(*reports.borrow(), [(2, Some(2))]);
    }

    #[test]
    fn a_download_ends_when_its_progress_says_so() {
        let stop = |_, _| ControlFlow::Break(());
        let answer = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi";
        let request = HttpRequest { progress: Some(&stop), ..serve(answer) };
        assert_eq!(Network.send(&request), Err(HttpError::cancelled()));
    }

    #[test]
    fn each_bad_answer_has_its_kind() {
        for (answer, kind) in [
            ("HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\n", HttpErrorKind::TooLarge),
            ("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n12345", HttpErrorKind::TooLarge),
            ("HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\n12", HttpErrorKind::Unreachable),
            ("hello there\r\n\r\n", HttpErrorKind::Malformed),
        ] {
            assert_eq!(Network.send(&serve(answer)).unwrap_err().kind, kind, "{answer}");
        }
    }

    #[test]
    fn a_silent_server_is_given_up_on() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = Url::parse(&format!("http://{}/", listener.local_addr().unwrap())).unwrap();
        let request = HttpRequest { max_time: Some(Duration::from_millis(50)), ..HttpRequest::new(url, 4) };
        assert_eq!(Network.send(&request).unwrap_err().kind, HttpErrorKind::TimedOut);
    }
}

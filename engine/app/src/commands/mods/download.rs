//! Downloads, with their progress on standard error.

use std::{
    cell::OnceCell,
    io::{self, IsTerminal},
    ops::ControlFlow,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use coinop_home::DownloadProgress;
use coinop_platform::{Http, HttpErrorKind, HttpRequest};
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use url::{ParseError, Url};

use crate::{failure::CommandResult, terminal::log};

/// How long a server may say nothing.
const MAX_SILENCE: Duration = Duration::from_secs(30);
/// Away from a terminal there is a line for each tenth, or when the size is not known, for this much.
const UNKNOWN_STEP: u64 = 4 << 20;

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// None for a path.
pub(super) fn web_address(source: &str) -> CommandResult<Option<Url>> {
    match Url::parse(source) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(Some(url)),
        // A path on Windows starts like an address with another scheme.
        Ok(_) | Err(ParseError::RelativeUrlWithoutBase) => Ok(None),
        Err(error) => Err(format!("cannot download {source}: {error}").into()),
    }
}

/// `typed` is the address as the player wrote it.
pub(super) fn download(http: &dyn Http, url: Url, typed: &str, max_bytes: u64) -> CommandResult<Vec<u8>> {
    let bar = OnceCell::new();
    let progress = |done, size| {
        show(bar.get_or_init(|| progress_bar(size)), done);
        ControlFlow::Continue(())
    };
    let request = HttpRequest {
        max_silence: Some(MAX_SILENCE),
        follows_redirects: true,
        fails_on_error_status: true,
        progress: Some(&progress),
        ..HttpRequest::new(url, max_bytes)
    };
    let reason = match http.send(&request) {
        Ok(response) => return Ok(response.body),
        Err(error) if error.kind == HttpErrorKind::TooLarge => {
            format!("it is over the limit of {}; `--max-size` raises that", HumanBytes(max_bytes))
        }
        Err(error) => error.to_string(),
    };
    Err(format!("cannot download {typed}: {reason}").into())
}

/// Runs work that downloads this many bytes from indexes.
pub(crate) fn with_progress<T>(bytes: u64, work: impl FnOnce(&DownloadProgress) -> T) -> T {
    let progress = DownloadProgress::default();
    if bytes == 0 {
        return work(&progress);
    }
    let (working, ended) = mpsc::channel::<()>();
    let watched = progress.clone();
    let watcher = thread::spawn(move || {
        let bar = progress_bar(Some(bytes));
        while ended.recv_timeout(BETWEEN_REPORTS) == Err(RecvTimeoutError::Timeout) {
            show(&bar, watched.bytes());
        }
    });
    let outcome = work(&progress);
    drop(working);
    // It only draws, so its failure is no reason to lose the outcome.
    let _ = watcher.join();
    outcome
}

fn progress_bar(size: Option<u64>) -> ProgressBar {
    let (bar, layout) = match size {
        Some(size) => (ProgressBar::new(size), "downloading {wide_bar} {bytes} of {total_bytes}"),
        None => (ProgressBar::no_length(), "downloading {bytes}"),
    };
    bar.with_style(ProgressStyle::with_template(layout).unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn show(bar: &ProgressBar, done: u64) {
    let step = |done: u64| bar.length().map_or(done / UNKNOWN_STEP, |size| done * 10 / size.max(1));
    if !io::stderr().is_terminal() && step(done) != step(bar.position()) {
        let share = bar.length().map(|size| format!(" ({}%)", done * 100 / size.max(1)));
        log(format_args!("downloading: {}{}", HumanBytes(done), share.unwrap_or_default()));
    }
    bar.set_position(done);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_http_and_https_are_web_addresses() {
        for (source, is_address) in [
            ("https://example.org/a.zip", true),
            ("HTTP://example.org/a.zip", true),
            ("a.zip", false),
            ("./http://a.zip", false),
            (r"C:\mods\a.zip", false),
        ] {
            assert_eq!(web_address(source).unwrap().is_some(), is_address, "{source}");
        }
        assert!(web_address("http://").is_err());
    }
}

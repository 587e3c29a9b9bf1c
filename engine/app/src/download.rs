//! Fetches a pack's zip into memory, with its progress on standard error.

use std::{
    io::{self, IsTerminal, Read},
    time::Duration,
};

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};

use crate::commands::log;

/// How long a server may say nothing.
const SILENCE: Duration = Duration::from_secs(30);
const CHUNK_BYTES: u64 = 64 << 10;
/// Away from a terminal there is a line for each tenth, or when the size is not known, for this much.
const UNKNOWN_STEP: u64 = 4 << 20;

pub(crate) fn is_url(source: &str) -> bool {
    source
        .split_once("://")
        .is_some_and(|(scheme, _)| ["http", "https"].iter().any(|it| it.eq_ignore_ascii_case(scheme)))
}

pub(crate) fn download(url: &str, most_bytes: u64) -> Result<Vec<u8>, String> {
    let failed = |error: &dyn ToString| format!("cannot download {url}: {}", error.to_string());
    let too_large =
        || failed(&format!("it is over the limit of {}; `--max-size` raises that", HumanBytes(most_bytes)));
    // A redirect may not lead from a secure address to a plain one.
    let config = coinop_scores::agent(url).https_only(url.to_ascii_lowercase().starts_with("https"));
    let agent = config.timeout_per_read(Some(SILENCE)).build().new_agent();
    let body = agent.get(url).call().map_err(|error| failed(&error))?.into_body();
    let size = body.content_length();
    if size > Some(most_bytes) {
        return Err(too_large());
    }
    let (mut reader, mut bytes, meter) = (body.into_reader(), Vec::new(), Meter::new(size));
    while reader.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes).map_err(|error| failed(&error))? > 0 {
        if bytes.len() as u64 > most_bytes {
            return Err(too_large());
        }
        meter.show(bytes.len() as u64);
    }
    Ok(bytes)
}

struct Meter(ProgressBar);

impl Meter {
    fn new(size: Option<u64>) -> Self {
        let bar = size.map_or_else(ProgressBar::no_length, ProgressBar::new);
        let layout = if size.is_some() {
            "downloading {wide_bar} {bytes} of {total_bytes}"
        } else {
            "downloading {bytes}"
        };
        Self(bar.with_style(
            ProgressStyle::with_template(layout).unwrap_or_else(|_| ProgressStyle::default_bar()),
        ))
    }

    fn show(&self, done: u64) {
        let step = |done: u64| self.0.length().map_or(done / UNKNOWN_STEP, |size| done * 10 / size.max(1));
        if !io::stderr().is_terminal() && step(done) != step(self.0.position()) {
            let share = self.0.length().map(|size| format!(" ({}%)", done * 100 / size.max(1)));
            log(format_args!("downloading: {}{}", HumanBytes(done), share.unwrap_or_default()));
        }
        self.0.set_position(done);
    }
}

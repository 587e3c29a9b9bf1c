//! All that the program prints. Much of it comes from files and servers, so no control code in it is passed on.

use std::{
    collections::VecDeque,
    fmt::{Display, Write as _},
    io::{self, ErrorKind, Write},
    sync::{
        Mutex, OnceLock, PoisonError,
        mpsc::{self, RecvTimeoutError, Sender, SyncSender, TrySendError},
    },
    thread,
    time::{Duration, Instant},
};

use coinop_desktop::{Log, shutdown};
use coinop_packs::Problem;

use crate::failure::{CommandResult, Failure};

const MAX_QUEUED_LINES: usize = 1024;
const MAX_LATEST_LINES: usize = 4;
/// How long a program that has been asked to end waits for whoever reads its output.
const MAX_WAIT_FOR_READER: Duration = Duration::from_millis(500);

static LATEST_LINES: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());
/// Leads to the thread that prints, once there is one.
static QUEUE: OnceLock<SyncSender<PrintJob>> = OnceLock::new();

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Error,
}

struct PrintJob {
    stream: Stream,
    text: String,
    result: Option<Sender<io::Result<()>>>,
}

/// Text whose only escapes are colours of Coinop's own.
pub(crate) struct Colored(pub(crate) String);

/// Standard error, for the crates that do not know this module.
pub(crate) struct TerminalLog;

impl Log for TerminalLog {
    fn line(&self, line: &dyn Display) {
        log(line);
    }

    fn flush(&self) {
        flush();
    }
}

/// Prints a line on standard output. Unlike `println!`, it does not panic when nobody is reading any more.
pub(crate) fn print(line: impl Display) -> CommandResult {
    print_as_it_is(without_control_codes(&line.to_string()))
}

pub(crate) fn print_colored(line: &Colored) -> CommandResult {
    print_as_it_is(line.escaped())
}

/// Prints a line on standard error, if that is still open.
pub fn log(line: impl Display) {
    let line = without_control_codes(&line.to_string());
    let mut latest = LATEST_LINES.lock().unwrap_or_else(PoisonError::into_inner);
    if latest.len() == MAX_LATEST_LINES {
        latest.pop_front();
    }
    latest.push_back(line.clone());
    drop(latest);
    log_as_it_is(line + "\n");
}

pub(crate) fn log_problems(problems: &[Problem]) {
    for problem in problems {
        log(problem);
    }
}

pub(crate) fn log_failure(failure: &Failure) {
    if let Some(message) = failure.message() {
        log(format_args!("error: {message}"));
    }
}

pub(crate) fn log_colored(line: &Colored) {
    log_as_it_is(line.escaped() + "\n");
}

/// Prints a line on standard error that the next one covers.
pub(crate) fn log_in_place(line: impl Display) {
    log_as_it_is(without_control_codes(&line.to_string()) + "\r");
}

/// The last few that went to standard error, which give the reason for a failure that has no message of its own.
pub(crate) fn latest_lines() -> String {
    LATEST_LINES.lock().unwrap_or_else(PoisonError::into_inner).make_contiguous().join("\n")
}

pub(crate) fn without_control_codes(text: &str) -> String {
    escape(text, is_control_code)
}

/// Whether a terminal would obey this character, or reorder the text round it.
pub(crate) fn is_control_code(letter: char) -> bool {
    let sets_direction = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    sets_direction || letter.is_control() && !matches!(letter, '\n' | '\t')
}

/// From now on another thread prints, so that a pipe which nobody reads cannot keep the program from ending.
pub(crate) fn print_on_another_thread() -> io::Result<()> {
    let (queue, jobs) = mpsc::sync_channel::<PrintJob>(MAX_QUEUED_LINES);
    thread::Builder::new().name("terminal".into()).spawn(move || {
        for job in jobs {
            job.run();
        }
    })?;
    QUEUE.get_or_init(|| queue);
    Ok(())
}

/// Waits until all has been printed.
pub(crate) fn flush() {
    let _ = print_and_wait(Stream::Error, String::new());
}

impl Colored {
    fn escaped(&self) -> String {
        escape(&self.0, |letter| letter != '\u{1b}' && is_control_code(letter))
    }
}

/// Spells characters as JSON does, so that a line of JSON keeps its meaning.
fn escape(text: &str, is_unwanted: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len() + 1);
    for letter in text.chars() {
        if is_unwanted(letter) {
            let _ = write!(escaped, "\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

fn print_as_it_is(line: String) -> CommandResult {
    match print_and_wait(Stream::Output, line + "\n") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::REPORTED),
        result => Ok(result?),
    }
}

fn log_as_it_is(text: String) {
    submit(PrintJob { stream: Stream::Error, text, result: None });
}

/// A reader that is given up on counts as gone.
fn print_and_wait(stream: Stream, text: String) -> io::Result<()> {
    let (sender, results) = mpsc::channel();
    submit(PrintJob { stream, text, result: Some(sender) });
    let began = Instant::now();
    loop {
        match results.recv_timeout(shutdown::CHECK_INTERVAL) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout)
                if !shutdown::is_requested() || began.elapsed() < MAX_WAIT_FOR_READER => {}
            Err(_) => return Err(ErrorKind::BrokenPipe.into()),
        }
    }
}

fn submit(mut job: PrintJob) {
    let Some(queue) = QUEUE.get() else {
        job.run();
        return;
    };
    while let Err(TrySendError::Full(refused)) = queue.try_send(job) {
        if shutdown::is_requested() {
            return;
        }
        job = refused;
        thread::sleep(Duration::from_millis(1));
    }
}

impl PrintJob {
    fn run(self) {
        let bytes = self.text.as_bytes();
        let result = match self.stream {
            Stream::Output => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Stream::Error => io::stderr().write_all(bytes),
        };
        if let Some(sender) = self.result {
            let _ = sender.send(result);
        }
    }
}

//! A program that is being measured. Dropping it kills it.

use std::{
    fs,
    io::{BufRead, BufReader, Lines, PipeReader, Write, pipe},
    process::{Child, Command, Stdio},
};

pub(crate) struct Process {
    child: Child,
    /// Both of its streams.
    lines: Lines<BufReader<PipeReader>>,
}

impl Process {
    pub(crate) fn start(mut command: Command) -> Self {
        let (reader, writer) = pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        Self { child: command.spawn().unwrap(), lines: BufReader::new(reader).lines() }
    }

    pub(crate) fn send(&mut self, text: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{text}").unwrap();
    }

    /// Waits for a line that starts with `start`, and gives the rest of it.
    pub(crate) fn hear(&mut self, start: &str) -> String {
        let mut lines = self.lines.by_ref().map(Result::unwrap);
        let line = lines.find(|line| line.starts_with(start) || line.starts_with("error")).expect("it ended");
        line.strip_prefix(start).unwrap_or_else(|| panic!("{line}")).to_owned()
    }

    /// For `coinop sim`: waits until it has carried out these commands.
    pub(crate) fn finish(&mut self, commands: &str) {
        self.send(&format!("{commands}\nlook"));
        assert!(self.hear("{").contains("\"problems\":[]"));
    }

    /// What it holds in memory now, in MiB.
    pub(crate) fn resident(&self) -> f64 {
        self.memory("VmRSS:")
    }

    /// The most that it has held.
    pub(crate) fn peak(&self) -> f64 {
        self.memory("VmHWM:")
    }

    /// Of all its threads.
    pub(crate) fn cpu_seconds(&self) -> f64 {
        let stat = self.read("stat");
        let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        user_and_system.map(|hundredths| hundredths.parse::<f64>().unwrap() / 100.0).sum()
    }

    fn memory(&self, field: &str) -> f64 {
        let status = self.read("status");
        status.split(field).nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>().unwrap()
            / 1024.0
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

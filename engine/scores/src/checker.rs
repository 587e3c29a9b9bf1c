//! Decides whether a board takes a run, and what it scored. The only Lua that runs is that of the server's own packs.

use std::{sync::Arc, time::Instant};

use axum::http::StatusCode;
use coinop_sim::{Board, BoardName, Date, Program, Watchdog, open_days};
use coinop_timeline::{
    Header, Playback, Recording, RecordingError, Release, hex, result_under, silent_printer,
};
use serde_json::json;

use crate::{
    database::BoardKey,
    limits::{MAX_CHECK, MAX_NAME_CHARACTERS, MAX_RUN, MAX_UNPACKED_BYTES},
    refusal::Refusal,
    run_key::RunKey,
    text::is_disruptive,
};

/// Checks runs for one board of one game. That of a daily board checks none until it is given [a day](Self::on).
#[derive(Clone)]
pub(crate) struct BoardChecker {
    program: Arc<Program>,
    board: Board,
    day: Option<Date>,
    key: BoardKey,
    new_watchdog: fn() -> Watchdog,
}

impl BoardChecker {
    /// One for each board of a game.
    pub(crate) fn all(program: &Arc<Program>, new_watchdog: fn() -> Watchdog) -> Vec<Self> {
        let content = program.content();
        let packs: Vec<_> = content.packs().iter().map(|pack| hex(content.fingerprint(pack.id()))).collect();
        let mut checkers = Vec::new();
        for (id, board) in program.boards() {
            let rules =
                json!([coinop_sim::VERSION, packs, board.scene, board.score, board.options]).to_string();
            let key = BoardKey { game: content.game().id().into(), board: id.clone(), rules };
            checkers.push(Self {
                program: program.clone(),
                board: board.clone(),
                day: None,
                key,
                new_watchdog,
            });
        }
        checkers
    }

    pub(crate) fn key(&self) -> &BoardKey {
        &self.key
    }

    /// What people see it called.
    pub(crate) fn title(&self) -> String {
        match self.day {
            Some(day) => format!("{}, {day}", self.board.name),
            None => self.board.name.clone(),
        }
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.board.daily
    }

    pub(crate) fn day(&self) -> Option<Date> {
        self.day
    }

    /// The checker of a daily board for one day.
    pub(crate) fn on(&self, day: Date) -> Self {
        let board = BoardName { id: BoardName::parse(&self.key.board).id, day: Some(day) }.to_string();
        Self { day: Some(day), key: BoardKey { board, ..self.key.clone() }, ..self.clone() }
    }

    /// Only a run that is sent is held to this. An entry keeps its place however old its day is.
    pub(crate) fn check_open(&self, today: Date) -> Result<(), Refusal> {
        let reason = match self.day {
            Some(day) if day > today => format!("the board of {day} is not open yet"),
            Some(day) if open_days(today).all(|open| open != day) => format!("the board of {day} is closed"),
            _ => return Ok(()),
        };
        Err(Refusal::not_taken("day_closed", reason))
    }

    /// Whether an entry's input gives its score under today's rules, whatever has become of the rest of its result. It
    /// plays without the options that the board no longer lists. Needs a 16 MiB stack.
    pub(crate) fn still_gives(&self, replay: &[u8], score: f64) -> bool {
        let Ok(replay) = Recording::from_bytes(replay) else { return false };
        let Some(log) = replay.run().map(|log| self.board.without_unlisted_options(log)) else {
            return false;
        };
        if log.scene != self.scene() || self.board.allows(&log, self.day).is_err() {
            return false;
        }
        let watchdog = (self.new_watchdog)();
        let result = result_under(self.program.clone(), &log, &watchdog, MAX_CHECK).unwrap_or_default();
        result[&self.board.score].as_f64() == Some(score)
    }

    fn fingerprint(&self) -> String {
        hex(self.program.content().fingerprint(&self.key.game))
    }

    fn scene(&self) -> String {
        format!("{}:{}", self.key.game, self.board.scene)
    }

    /// Which of a replay's packs is this game as an earlier release shipped it. Such a run is taken if it gives its
    /// result under today's rules.
    fn earlier_release_in(&self, header: &Header) -> Option<usize> {
        let todays = self.fingerprint();
        let index =
            header.packs.iter().position(|note| note.id == self.key.game && note.fingerprint != todays)?;
        Release::all().any(|release| release.shipped(&header.packs[index])).then_some(index)
    }

    /// What can be told at once, from a replay's first line.
    pub(crate) fn check_header(&self, bytes: &[u8]) -> Result<(), Refusal> {
        let mut header =
            Header::from_bytes(bytes).map_err(|error| Refusal::malformed("bad_replay", error))?;
        if let Some(index) = self.earlier_release_in(&header) {
            header.packs[index].fingerprint = self.fingerprint();
        }
        let differences = header.differences(&self.program);
        if !differences.is_empty() {
            let reason =
                format!("the run was played with other packs than the server's: {}", differences.join("; "));
            return Err(Refusal::not_taken("other_packs", reason));
        }
        if header.ticks > MAX_RUN.as_secs() * u64::from(self.program.tick_rate()) {
            let minutes = MAX_RUN.as_secs() / 60;
            return Err(Refusal::not_taken(
                "too_long",
                format!("the run is over the limit of {minutes} minutes"),
            ));
        }
        if header.edited {
            return Err(Refusal::not_taken("edited", "the run was reloaded, rewound or slowed"));
        }
        Ok(())
    }

    /// The run under the server's own first line, so that nothing else that a client wrote there is kept or served.
    pub(crate) fn unpack(&self, bytes: &[u8]) -> Result<(Recording, RunKey), Refusal> {
        let sent = Recording::from_bytes_within(bytes, MAX_UNPACKED_BYTES).map_err(|error| match error {
            RecordingError::TooLarge(_) => Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", error),
            _ => Refusal::malformed("bad_replay", error),
        })?;
        let log = sent
            .run()
            .ok_or_else(|| Refusal::malformed("bad_replay", "this is a recording, not a run's replay"))?;
        let log = match self.earlier_release_in(&sent.header) {
            Some(_) => &Arc::new(self.board.without_unlisted_options(log)),
            None => log,
        };
        let scene = self.scene();
        if log.scene != scene {
            return Err(Refusal::not_taken(
                "not_allowed",
                format!("this board takes only runs that start in `{scene}`"),
            ));
        }
        self.board.allows(log, self.day).map_err(|reason| Refusal::not_taken("not_allowed", reason))?;
        if !log.finished() {
            return Err(Refusal::not_taken("wrong_result", "the run was not finished"));
        }
        let run = if self.day.is_some() { RunKey::of_input(log) } else { RunKey::of_seed(log.seed) };
        Ok((Recording::of_run(&self.program, log.clone()), run))
    }

    /// Plays the run again. Needs a 16 MiB stack.
    pub(crate) fn score(&self, replay: Recording) -> Result<f64, Refusal> {
        let wrong =
            |error| Refusal::not_taken("wrong_result", format!("the run does not end as it claims: {error}"));
        let claimed = replay.header.result.clone().unwrap_or_default();
        let began = Instant::now();
        let watchdog = (self.new_watchdog)();
        let mut playback =
            Playback::new(replay, self.program.clone(), &watchdog, silent_printer()).map_err(wrong)?;
        while !playback.is_finished() {
            playback.step().map_err(wrong)?;
            if began.elapsed() > MAX_CHECK {
                return Err(Refusal::not_taken(
                    "too_long",
                    format!("the run takes over {} s to check", MAX_CHECK.as_secs()),
                ));
            }
        }
        // A playback ends well only with the very result that was claimed.
        let field = &self.board.score;
        claimed[field]
            .as_f64()
            .ok_or_else(|| Refusal::not_taken("wrong_result", format!("the run's result has no `{field}`")))
    }
}

/// A name is kept as it is written, but for the spaces round it.
pub(crate) fn check_name(written: &str) -> Result<&str, Refusal> {
    let name = written.trim();
    if !(1..=MAX_NAME_CHARACTERS).contains(&name.chars().count()) || name.contains(is_disruptive) {
        let reason = format!("a name is 1 to {MAX_NAME_CHARACTERS} characters, with no control characters");
        return Err(Refusal::malformed("bad_name", reason));
    }
    Ok(name)
}

//! Finds the line at which a cosmetic value gets into a run's outcome, by replaying the run and noting its reads.

use std::{rc::Rc, sync::Arc};

use coinop_packs::Problem;

use crate::{
    Program, RunLog, Watchdog,
    instance::Instance,
    read_log::{LoggedRead, ReadLog, ReadSite, WatchedField},
    setup::Setup,
};

/// Each costs a replay.
const MAX_SITES_TRIED: usize = 24;

pub(crate) fn deciding_read(
    before: &Arc<Program>,
    after: &Arc<Program>,
    log: &RunLog,
    watchdog: &Watchdog,
) -> Option<Problem> {
    let fields = differing_fields(before, after);
    let replay = |program: &Arc<Program>, substitute| {
        let read_log = Rc::new(ReadLog::new(fields.clone(), substitute));
        let is_same = goes_as_logged(program, log, Setup::logging_reads(watchdog, read_log.clone()));
        (is_same, read_log.take_sites())
    };
    let (_, old) = replay(before, None);
    let (_, new) = replay(after, None);
    let first_difference = |(site, reads): (&ReadSite, &Vec<LoggedRead>)| {
        let (read, _) = reads.iter().zip(old.get(site)?).find(|(a, b)| a.values != b.values)?;
        Some((read.order, read.is_whole, site.clone()))
    };
    let mut suspects: Vec<_> = new.iter().filter_map(first_difference).collect();
    suspects.sort();

    // Most reads are only for show. The one that decides changes the outcome when it alone gets the new value.
    let decides = |site: &ReadSite| !replay(before, Some((site.clone(), new[site].clone()))).0;
    let proven = suspects.iter().take(MAX_SITES_TRIED).find(|(_, is_whole, site)| *is_whole && decides(site));
    let untried = || {
        let untried = suspects.iter().filter(|(_, is_whole, _)| !is_whole);
        untried.min_by_key(|(_, _, site)| site.chunk.starts_with("base:"))
    };
    let (_, _, site) = proven.or_else(untried).or(suspects.first())?;
    let (pack, file) = site.chunk.split_once(':')?;
    Some(Problem::error(pack, file, site.line, &site.what))
}

fn goes_as_logged(program: &Arc<Program>, log: &RunLog, setup: Setup) -> bool {
    let Ok(instance) = Instance::for_run(program.clone(), setup, log) else { return false };
    loop {
        match instance.step_run(log) {
            Ok(None) => {}
            Ok(Some(outcome)) => return log.check_outcome(&outcome).is_ok(),
            Err(_) => return false,
        }
    }
}

/// A named colour is copied into the definitions that use it, so one change may reach many fields.
fn differing_fields(before: &Program, after: &Program) -> Vec<WatchedField> {
    let mut fields = Vec::new();
    for kind in after.content().kinds() {
        for (id, new) in after.content().defs(kind.name()) {
            let Some(old) = before.content().def(kind.name(), id) else { continue };
            for (name, _) in kind.fields().filter(|(name, _)| old[name] != new[name]) {
                fields.push(WatchedField { kind: kind.name().into(), id: id.into(), name: name.into() });
            }
        }
    }
    fields
}

//! Runs a line of Lua in the game.

use coinop_sim::Fault;

use super::{Edited, Timeline, mark};

impl Timeline {
    /// Gives the line's value. What it changes joins the history as a reload does. After an error nothing has changed.
    pub(crate) fn eval(&mut self, pack: &str, code: &str) -> Result<String, Fault> {
        self.land()?;
        let before = self.inspect(|sim| mark(sim, false))?;
        self.comparing(|timeline| {
            let sim = &mut timeline.sim;
            let result = sim.eval(pack, code).and_then(|text| Ok((text, sim.save()?, mark(sim, true)?)));
            timeline.voice.move_on();
            let (text, save, after) = match result {
                Ok(outcome) => outcome,
                Err(fault) => return (timeline.assume(&before).and(Err(fault)), false),
            };
            let output = timeline.sim.take_output();
            timeline.hear(output);
            let changed = after.snapshot.hash() != before.snapshot.hash();
            if changed {
                timeline.history.add(after);
                timeline.deck.rewritten = true;
                (timeline.save, timeline.save_is_new, timeline.edited) = (save, true, Edited::NOW);
            }
            (Ok(text), changed)
        })
    }
}

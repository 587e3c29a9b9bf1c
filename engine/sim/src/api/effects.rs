//! `fx`: what the player sees, and no rule can.

use coinop_world::Burst;

use super::{Access::*, Api, arguments::Given};
use crate::{Result, pack_index::AsPayer};

const SHAKE_SECONDS: f64 = 0.3;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("fx.burst", Writes, |game, arguments| {
        let particles = game.program.catalog().particles(&arguments.next("id").id(game, "particles")?);
        let [x, y] = arguments.point(["x", "y"])?;
        let mut burst = Burst { x, y, ..Burst::default() };
        arguments.next("options").fields(&[&["color", "direction", "count", "scale"]], |option| {
            match option.name {
                "color" => burst.color = Some(option.color(game)?),
                "direction" => burst.direction = Some(option.number()?),
                "count" => burst.count = Some(option.number()? as u32),
                _ => burst.scale = Some(option.number()?),
            }
            Ok(())
        })?;
        if let Some(particles) = particles {
            burst.payer = game
                .state
                .attribution
                .payer_of_particles(game.budget.execution.caller(arguments.pack), particles)
                .payer();
            game.state.scenes.current_mut().effects_mut().burst(game.program.catalog(), particles, burst);
        }
        Ok(())
    })?;
    api.add("fx.shake", Writes, |game, arguments| {
        let strength = arguments.next("strength").number()?;
        let seconds = arguments.next("seconds").maybe(Given::number)?.unwrap_or(SHAKE_SECONDS);
        if game.state.settings.presentation().shake && game.setup.allows_shaking() {
            game.state.scenes.current_mut().effects_mut().shake(strength, seconds);
        }
        Ok(())
    })?;
    api.add("fx.set_shaking", Writes, |game, arguments| {
        game.state.settings.presentation_mut().shake = arguments.next("on").boolean()?;
        Ok(())
    })
}

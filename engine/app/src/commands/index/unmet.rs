//! Says why a zip's requirements cannot be met.

use coinop_index::{Fact, Unsolvable};
use coinop_packs::Version;

pub(super) fn describe(unsolvable: &Unsolvable) -> String {
    match unsolvable {
        Unsolvable::Facts(facts) => {
            let lines: String = facts.iter().filter_map(sentence).map(|line| format!("\n  {line}")).collect();
            format!("its requirements cannot be met{lines}")
        }
        Unsolvable::Cycle(ids) => {
            format!("requirements go round in a cycle: {} -> {}", ids.join(" -> "), ids[0])
        }
        Unsolvable::TooHard => "its requirements are too tangled to solve".into(),
    }
}

fn sentence(fact: &Fact) -> Option<String> {
    let sentence = match fact {
        // Only the zip itself is wanted, with its game.
        Fact::Wanted { .. } => return None,
        Fact::Unknown { id } => {
            format!("`{id}` does not ship with Coinop, and no sound zip in this folder has it")
        }
        Fact::Available { id, versions } => format!("there is only `{id}` {}", list(versions)),
        Fact::Requires { id, versions, other, range } => {
            format!("`{id}` {} requires `{other}` {range}", list(versions))
        }
        Fact::WorksWith { id, versions, other, range } => {
            format!("`{id}` {} works with `{other}` only at {range}", list(versions))
        }
        Fact::Conflicts { id, versions, other, range } => {
            format!("`{id}` {} conflicts with `{other}` {range}", list(versions))
        }
    };
    Some(sentence)
}

fn list(versions: &[Version]) -> String {
    versions.iter().map(Version::to_string).collect::<Vec<_>>().join(", ")
}

//! Installing, switching, packing and updating mods.

mod examples;
mod installing;
mod migrating;
mod screen;

use crate::support::Workshop;

const FAST: &str = "patches: [{target: 'rules/counter:main', multiply: {step: 5}}]";

/// With the game installed in `home`, and the mod `fast` as a folder and as `fast.zip`.
fn shop() -> Workshop {
    let shop = Workshop::new();
    shop.add_content_mod("fast", FAST);
    shop.run("pack fast --out fast.zip").exits(0);
    shop.run("mod install game --home home").exits(0).says("Installed the game `counter`");
    shop
}

fn step(shop: &Workshop) -> u64 {
    shop.run("dump counter --home home").exits(0).json()["rules"]["counter:main"]["step"].as_u64().unwrap()
}

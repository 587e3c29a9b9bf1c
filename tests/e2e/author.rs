//! An author who publishes the game `comet`, a library and two mods on a site on loopback.

use crate::{mock::Mock, support::TestDir};

pub(crate) struct Author {
    pub(crate) dir: TestDir,
    pub(crate) site: Mock,
}

impl Author {
    /// `gilding` makes the comet yellow, and `tailwind` makes it large. Both need `stardust`.
    pub(crate) fn new() -> Self {
        let dir = TestDir::with("comet");
        dir.write("site/.keep", "");
        let mods = "ui.button({ id = 'mods', text = 'Mods', on_click = system.open_mods }),";
        dir.edit("game/scripts/scenes/menu.lua", "    end),\n  })", &format!("    end),\n{mods}\n  }})"));
        dir.run("pack game --out site/comet.zip").exits(0);
        let author = Self { site: Mock::of_folder(dir.path("site")), dir };
        author.write_library("1.0.0", "worth");
        for (id, patch) in [("gilding", "set: {color: '#ffff00'}"), ("tailwind", "multiply: {size: 2}")] {
            let manifest = format!(
                "id: {id}\nkind: mod\nversion: 1.0.0\napi: 1\nrequires: {{stardust: ^1, comet: ^1}}\n"
            );
            let patch = format!("patches: [{{target: 'entities/comet:comet', {patch}}}]");
            let main = "return { start = function() state.worth = require('stardust:dust').worth() end }";
            author.dir.write(&format!("{id}/pack.yaml"), manifest);
            author.dir.write(&format!("{id}/content/comet.yaml"), patch);
            author.dir.write(&format!("{id}/scripts/main.lua"), main);
            let pack = coinop_packs::Pack::open(&author.dir.path(id)).unwrap();
            author.dir.write(&format!("site/{id}-1.0.0.zip"), pack.to_zip().unwrap());
        }
        author.dir.run("index site").exits(0);
        author
    }

    /// Version 2 of the library renames the function that both mods call.
    pub(crate) fn publish_breaking_update(&self) {
        self.write_library("2.0.0", "value");
        self.dir.run("index site").exits(0);
    }

    fn write_library(&self, version: &str, function: &str) {
        let manifest = format!(
            "id: stardust\nkind: mod\nversion: {version}\napi: 1\nname: Stardust\nchanges: It has dust.{function}.\n"
        );
        self.dir.write("stardust/pack.yaml", manifest);
        self.dir
            .write("stardust/scripts/dust.lua", format!("return {{ {function} = function() return 7 end }}"));
        self.dir.run(&format!("pack stardust --out site/stardust-{version}.zip")).exits(0);
    }
}

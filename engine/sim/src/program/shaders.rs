//! Reads the `shaders` definitions, and adds them to the catalog.

use coinop_draw::shaders::{
    MAX_SHADER_PARAMS, MAX_SHADER_PICTURES, Margin, Param, Shader, ShaderPicture, ShaderSteps, Shading,
    is_shader_name,
};
use coinop_packs::{Content, Problem};
use coinop_world::Catalog;
use serde::Deserialize;
use serde_json::Value;

use super::Totals;
use crate::pack_index::{AsPayer, BASE, PackIndex};

const KIND: &str = "base:shaders";

pub(super) fn add_shaders(content: &Content, catalog: &mut Catalog, problems: &mut Vec<Problem>) {
    let mut totals = Totals::default();
    for (id, def) in content.engine_defs(KIND) {
        let definition = Definition { content, id, def };
        let writer = definition.last_writer();
        let (_, file) = definition.file_name();
        if writer != BASE
            && let Err(problem) =
                totals.add_shader(content, &format!("{}:{file}", content.packs()[writer.position()].id()))
        {
            problems.push(problem);
            return;
        }
        match definition.read(catalog, writer) {
            Ok(Some(shader)) => catalog.add_shader(id, Shading::new(shader)),
            Ok(None) => {}
            Err(problem) => problems.push(problem),
        }
    }
}

/// A warning for each shader that a renderer's driver has refused.
pub(super) fn refused(content: &Content, catalog: &Catalog) -> Vec<Problem> {
    let warning = |id: &str| {
        let reason = catalog.shader(id)?.shader().refusal()?;
        let message = format!("the graphics driver refuses this shader, so it is left out: {reason}");
        Some(content.locate(KIND, id, "", message).into_warning())
    };
    content.ids(KIND).filter_map(warning).collect()
}

/// One frame of a sprite, for a shader to read.
pub(crate) fn shader_picture(catalog: &Catalog, sprite: &str) -> Option<ShaderPicture> {
    let (image, cell, size) = catalog.sprite_look(catalog.sprite(sprite)?, 0);
    Some(ShaderPicture { image, cell, size })
}

struct Definition<'a> {
    content: &'a Content,
    id: &'a str,
    def: &'a Value,
}

impl Definition<'_> {
    /// The id of its pack, and its path.
    fn file_name(&self) -> (&str, &str) {
        self.def["file"].as_str().and_then(|name| name.split_once(':')).unwrap_or_default()
    }

    /// The last pack that has a part in it, which answers for it.
    fn last_writer(&self) -> PackIndex {
        let fields = self.content.explain(KIND, self.id).unwrap_or_default();
        let writers = fields.iter().flat_map(|field| &field.steps).map(|step| step.pack.as_str());
        let packs = writers.chain(self.id.split(':').next());
        packs.filter_map(|id| self.content.position(id)).max().map_or(BASE, PackIndex::new)
    }

    /// None if its file or a picture is missing, which has been reported already.
    fn read(&self, catalog: &Catalog, writer: PackIndex) -> Result<Option<Shader>, Problem> {
        let (pack, file) = self.file_name();
        let Some(text) = self.content.pack(pack).and_then(|pack| pack.text(file)).transpose()? else {
            return Ok(None);
        };
        let mut params = Vec::new();
        for (name, value) in self.named("params", MAX_SHADER_PARAMS)? {
            let param =
                Param::deserialize(value).map_err(|error| self.locate(&format!("params.{name}"), error))?;
            params.push((name.clone(), param));
        }
        let mut pictures = Vec::new();
        for (name, sprite) in self.named("pictures", MAX_SHADER_PICTURES)? {
            let Some(picture) = shader_picture(catalog, sprite.as_str().unwrap_or_default()) else {
                return Ok(None);
            };
            pictures.push((name.clone(), picture));
        }
        let margin =
            match &self.def["margin"] {
                Value::String(name) => {
                    let index = params.iter().position(|(own, _)| own == name);
                    Margin::Param(index.ok_or_else(|| {
                        self.locate("margin", format!("`{name}` is not among its `params`"))
                    })?)
                }
                pixels => Margin::Fixed(pixels.as_f64().unwrap_or(0.0) as f32),
            };
        let steps = ShaderSteps {
            count: self.def["steps"].as_f64().unwrap_or(0.0) as u32,
            scale: self.def["step_scale"].as_f64().unwrap_or(1.0) as f32,
        };
        let shader = Shader::new(text, params, pictures, margin, steps, writer.payer());
        // Those of base are compiled when they are first drawn, so that a game which uses none does not wait for them.
        if writer != BASE
            && let Err(error) = shader.compiled()
        {
            let is_own_file = self.content.position(pack) == Some(writer.position());
            return Err(match is_own_file {
                true => Problem::error(pack, file, error.line, error.message.clone()),
                false => self.locate("", format!("{error} (in {pack}'s {file}:{})", error.line)),
            });
        }
        Ok(Some(shader))
    }

    /// The entries of a field whose keys become names in WGSL.
    fn named(&self, field: &str, limit: usize) -> Result<Vec<(&String, &Value)>, Problem> {
        let entries: Vec<_> = self.def[field].as_object().into_iter().flatten().collect();
        if entries.len() > limit {
            return Err(self.locate(field, format!("a shader has at most {limit} `{field}`")));
        }
        match entries.iter().find(|(name, _)| !is_shader_name(name)) {
            Some((name, _)) => Err(self.locate(
                &format!("{field}.{name}"),
                format!("`{name}` cannot be a name in WGSL; use letters, digits and `_`, and no word that WGSL keeps"),
            )),
            None => Ok(entries),
        }
    }

    fn locate(&self, path: &str, message: impl ToString) -> Problem {
        self.content.locate(KIND, self.id, path, message)
    }
}

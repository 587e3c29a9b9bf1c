//! Writes a mod that changes all that a cosmetic mod could, to test that no result depends on words or art.

mod values;

use std::{collections::BTreeSet, fmt};

use serde_json::{Map, Value, json};

use self::values::Changer;
use crate::{
    API, Content, DefKind, Pack, Problem, Schema, names,
    pack_index::{BASE, GAME},
};

const CHANGES: &str = "content/changes.yaml";
const FONT_FILE: &str = "other.ttf";
/// The id of each definition that the mod adds.
const ADDED: &str = "other";
const MAX_COLUMNS: u64 = 255;

/// A rule may compare a value with a bound on either side of it, so there is a variation for each side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VariationDirection {
    Larger,
    Smaller,
}

/// One line of the mod.
#[derive(Clone, Debug)]
pub struct CosmeticChange {
    /// The kind's full name.
    pub kind: String,
    /// The definition and its field. None when a definition is added to the kind.
    pub target: Option<(String, String)>,
    /// Whether loading tells if the new value is valid. A pack's own field may have rules that only its scripts know.
    pub is_checked: bool,
    /// The fields of the added definition, or those that are set.
    fields: Value,
}

pub struct Variation {
    manifest: Value,
    direction: VariationDirection,
    font: &'static [u8],
    /// The added definitions come first, and each change comes after those that it needs.
    changes: Vec<CosmeticChange>,
}

impl Variation {
    /// The mod's id.
    pub const ID: &str = "other-words-and-art";

    /// `font` is a TrueType file, which takes the place of every font.
    pub fn new(content: &Content, direction: VariationDirection, font: &'static [u8]) -> Self {
        let version = |pack: &Pack| (pack.id().to_owned(), format!("={}", pack.manifest().version).into());
        let requires: Map<String, Value> = content.packs()[GAME.position()..].iter().map(version).collect();
        let changer = Changer { content, direction };
        let mut changes: Vec<_> = varied_kinds(content).filter_map(|kind| addition(content, kind)).collect();
        for kind in varied_kinds(content) {
            // A definition that a file's name stands for cannot be patched.
            for (id, def) in content.defs(kind.name()).filter(|(id, _)| !id.contains('/')) {
                let is_aseprite = def["file"].as_str().is_some_and(coinop_import::is_aseprite);
                // Rules see the frames of some sprites, and a picture cannot stand in for Aseprite's tags.
                if kind.name() == "base:sprites" && (is_aseprite || def["cosmetic"] == false) {
                    continue;
                }
                let fields = kind.fields().filter(|(_, schema)| kind.cosmetic || schema.cosmetic);
                changes.extend(fields.filter_map(|field| patch(&changer, kind, id, def, field)));
            }
        }
        let manifest =
            json!({"id": Self::ID, "kind": "mod", "version": "1.0.0", "api": API, "requires": requires});
        Self { manifest, direction, font, changes }
    }

    pub fn changes(&self) -> &[CosmeticChange] {
        &self.changes
    }

    /// The mod, with only the first `count` of its changes.
    pub fn pack(&self, count: usize) -> Result<Pack, Vec<Problem>> {
        let mut lines = Vec::new();
        let mut sheets = BTreeSet::new();
        for (index, CosmeticChange { kind, target, fields, .. }) in self.changes[..count].iter().enumerate() {
            let Some((id, _)) = target else {
                lines.push(format!("\"{kind}\": {{{ADDED}: {fields}}}"));
                continue;
            };
            if index == self.additions() {
                lines.push("patches:".into());
            }
            lines.push(format!("  - {}", json!({"target": format!("{kind}/{id}"), "set": fields})));
            if kind == "base:sprites" && fields.get("sheet").is_some() {
                sheets.insert(grid(&fields["sheet"]));
            }
        }
        let mut files = vec![
            (names::MANIFESTS[0].to_owned(), self.manifest.to_string().into_bytes()),
            (CHANGES.to_owned(), lines.join("\n").into_bytes()),
            (format!("content/{FONT_FILE}"), self.font.to_vec()),
        ];
        for sheet in sheets {
            files.push((format!("content/{}", picture_name(sheet)), self.picture(sheet).into_bytes()));
        }
        Pack::from_files(Self::ID, files)
    }

    /// Leaves out the changes that these errors are at, and says whether there were any.
    pub fn leave_out_refused(&mut self, problems: &[Problem]) -> bool {
        let additions = self.additions();
        let index = |problem: &Problem| match (problem.line as usize).saturating_sub(1) {
            line if line < additions => line,
            line => line.saturating_sub(1),
        };
        let is_own = |problem: &&Problem| problem.pack == Self::ID && problem.file == CHANGES;
        let errors = problems.iter().filter(|problem| problem.is_error()).filter(is_own);
        let refused: BTreeSet<usize> =
            errors.map(index).filter(|index| *index < self.changes.len()).collect();
        for index in refused.iter().rev() {
            self.changes.remove(*index);
        }
        !refused.is_empty()
    }

    /// Leaves out a change, and those to the same field of the kind's other definitions.
    pub fn leave_out_like(&mut self, index: usize) {
        let example = self.changes[index].clone();
        self.changes.retain(|change| change.kind != example.kind || change.field() != example.field());
    }

    fn additions(&self) -> usize {
        self.changes.partition_point(|change| change.target.is_none())
    }

    fn picture(&self, [columns, rows]: [u64; 2]) -> String {
        // Frames are not square, so that proportions change as well.
        let [across, down] = if self.direction == VariationDirection::Larger { [301, 211] } else { [2, 3] };
        let width = columns * (across / columns).max(2);
        let height = rows * (down / rows).max(3);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\">\
             <rect width=\"100%\" height=\"100%\" fill=\"#f0f\"/></svg>"
        )
    }
}

impl CosmeticChange {
    fn field(&self) -> Option<&str> {
        self.target.as_ref().map(|(_, field)| field.as_str())
    }
}

impl fmt::Display for CosmeticChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = names::bare(&self.kind);
        match &self.target {
            Some((id, field)) if self.kind == "base:sprites" && field == "file" => {
                write!(f, "the `file` or `sheet` of `{kind}/{id}`")
            }
            Some((id, field)) => write!(f, "the `{field}` of `{kind}/{id}`"),
            None => write!(f, "which `{kind}` there are"),
        }
    }
}

/// Runs are played again in the packs' own words, where no translation changes anything.
fn varied_kinds(content: &Content) -> impl Iterator<Item = &DefKind> {
    content.kinds().filter(|kind| kind.name() != "base:translations")
}

/// One more definition of a cosmetic kind.
fn addition(content: &Content, kind: &DefKind) -> Option<CosmeticChange> {
    let fields = match kind.name() {
        _ if !kind.cosmetic => return None,
        "base:fonts" => json!({"file": FONT_FILE}),
        name => json!({"extends": content.defs(name).find(|(id, _)| !id.contains('/'))?.0}),
    };
    Some(CosmeticChange {
        kind: kind.name().into(),
        target: None,
        is_checked: kind.at.pack() == BASE,
        fields,
    })
}

/// None when the field can have no other value.
fn patch(
    changer: &Changer,
    kind: &DefKind,
    id: &str,
    def: &Value,
    (field, schema): (&str, &Schema),
) -> Option<CosmeticChange> {
    let is_checked = kind.declared_by(field, BASE).is_some();
    let fields = match (kind.name(), field, def.get(field)) {
        ("base:fonts", "file", _) => json!({"file": FONT_FILE}),
        ("base:themes", "font", _) => json!({"font": ADDED}),
        // A sheet must fit its picture, so they change together. It gains frames, as those in use must remain.
        ("base:sprites", "sheet" | "cosmetic", _) => return None,
        ("base:sprites", "file", _) => {
            let [columns, rows] = grid(&def["sheet"]);
            let columns = (columns * 2).min(MAX_COLUMNS);
            let sheet = json!({"columns": columns, "rows": rows, "margin": 0, "spacing": 0});
            json!({"file": picture_name([columns, rows]), "sheet": sheet})
        }
        // WGSL is written for the sort of each parameter, so a list keeps its length.
        ("base:shaders", "params", Some(value)) => {
            let mut changed = changer.change(value, schema)?;
            for (name, param) in changed.as_object_mut()? {
                if let (Some(list), Some(old)) = (param.as_array_mut(), value[name].as_array()) {
                    list.resize(old.len(), json!(1));
                }
            }
            json!({field: changed})
        }
        ("base:shaders", _, _) => return None,
        (_, _, Some(value)) => json!({field: changer.change(value, schema).filter(|new| new != value)?}),
        // Many fields of a sound or of particles rule each other out.
        (name, _, None) if kind.cosmetic && is_checked && name != "base:sprites" => return None,
        (_, _, None) => json!({field: changer.invent(schema)?}),
    };
    let target = Some((id.to_owned(), field.to_owned()));
    Some(CosmeticChange { kind: kind.name().into(), target, is_checked, fields })
}

fn grid(sheet: &Value) -> [u64; 2] {
    ["columns", "rows"].map(|side| sheet[side].as_u64().unwrap_or(1).max(1))
}

fn picture_name([columns, rows]: [u64; 2]) -> String {
    format!("{columns}x{rows}.svg")
}

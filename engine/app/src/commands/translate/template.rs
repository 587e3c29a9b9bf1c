//! The file of a translation. What is left to translate is in comments, so it stays in the pack's own words until the
//! translator takes the `#` away. An update only adds such comments.

use coinop_packs::{Content, Manifest};
use coinop_sim::{Language, language::Entry};
use serde_json::json;

const SECTIONS: [&str; 3] = ["    strings:", "    definitions:", "    packs:"];

pub(super) struct Template<'a> {
    content: &'a Content,
    pack: &'a str,
    language: &'a Language,
    /// The file as it was, which is empty if there was none.
    existing: String,
    /// The new lines of each of the [`SECTIONS`].
    added: [Vec<String>; 3],
}

impl<'a> Template<'a> {
    pub(super) fn new(
        content: &'a Content,
        pack: &'a str,
        language: &'a Language,
        existing: Option<String>,
    ) -> Self {
        Self { content, pack, language, existing: existing.unwrap_or_default(), added: Default::default() }
    }

    /// Adds the line for some fields of an entry, unless the file has one for it.
    pub(super) fn add(&mut self, entry: &Entry, fields: &[&str]) {
        let mut words = entry.fields.clone();
        words.retain(|(field, _)| fields.contains(field));
        if entry.is_string() {
            words = self.forms_of(entry);
        }
        let value = match &words[..] {
            [("text", text)] if entry.is_string() => json!(text).to_string(),
            _ => {
                let pairs: Vec<String> =
                    words.iter().map(|(field, text)| format!("{field}: {}", json!(text))).collect();
                format!("{{{}}}", pairs.join(", "))
            }
        };
        self.add_line(usize::from(!entry.is_string()), &self.key_of(entry), &value);
    }

    /// The same, for the words of another pack's manifest.
    pub(super) fn add_manifest(&mut self, Manifest { id, name, description, .. }: &Manifest) {
        self.add_line(2, id, &format!("{{name: {}, description: {}}}", json!(name), json!(description)));
    }

    fn add_line(&mut self, section: usize, key: &str, value: &str) {
        let key = format!("{}:", json!(key));
        if self.existing.lines().any(|line| line.trim_start_matches([' ', '#']).starts_with(&key)) {
            return;
        }
        // JSON leaves these as they are, and YAML would end the comment at them.
        let value = value.replace('\u{85}', "\\N").replace('\u{2028}', "\\L").replace('\u{2029}', "\\P");
        self.added[section].push(format!("      # {key} {value}"));
    }

    pub(super) fn finish(self) -> String {
        let mut lines: Vec<String> = self.existing.lines().map(String::from).collect();
        let lacks_a_section = |(heading, added): (&&str, &Vec<String>)| {
            !added.is_empty() && !lines.iter().any(|line| line.trim_end() == *heading)
        };
        if lines.is_empty() || SECTIONS.iter().zip(&self.added).any(lacks_a_section) {
            lines.extend(self.new_translation());
        }
        for (heading, added) in SECTIONS.iter().zip(self.added) {
            let Some(start) = lines.iter().rposition(|line| line.trim_end() == *heading) else { continue };
            let is_within = |line: &&String| line.starts_with("     ") || line.trim().is_empty();
            let end = start + 1 + lines[start + 1..].iter().take_while(is_within).count();
            lines.splice(end..end, added);
        }
        lines.join("\n") + "\n"
    }

    /// A file that is laid out in another way gets it as a further YAML document, so that nothing in it is disturbed.
    fn new_translation(&self) -> Vec<String> {
        let name = self.language.tag().to_lowercase().replace('-', "_");
        let is_free = |id: &String| {
            let full_id = format!("{}:{id}", self.pack);
            self.content.ids("base:translations").all(|other| other != full_id)
        };
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        let id = [name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let mut lines = vec![
            if self.existing.is_empty() { "# Take the `# ` away from each line as you translate it." } else { "---" }.to_owned(),
            "# Keep each `{placeholder}` as it is. `coinop translate` adds what is new, and changes nothing else.".into(),
        ];
        lines.extend(self.plural_advice());
        lines.extend([
            "translations:".into(),
            format!("  {id}:"),
            format!("    language: \"{}\"", self.language),
        ]);
        lines.extend(SECTIONS.map(String::from));
        lines
    }

    fn plural_advice(&self) -> Option<String> {
        let example = |form: &str| {
            let counts: Vec<String> =
                self.language.counts_of(form).iter().take(3).map(u32::to_string).collect();
            format!("`{form}` is for {}", counts.join(", "))
        };
        let examples: Vec<String> = self.needed_forms().map(example).collect();
        if examples.is_empty() {
            return None;
        }
        Some(format!("# Of the plural forms, {}; `text` is for the rest.", examples.join("; ")))
    }

    /// Beside `text`.
    fn needed_forms(&self) -> impl Iterator<Item = &'static str> {
        let forms = self.language.plural_forms().into_iter();
        forms.filter(|form| *form != "text" && !self.language.counts_of(form).is_empty())
    }

    /// The forms that the language needs, each with the string's own `text`, which has every placeholder.
    fn forms_of<'e>(&self, entry: &Entry<'e>) -> Vec<(&'e str, &'e str)> {
        let own = |wanted: &str| entry.fields.iter().find(|(form, _)| *form == wanted).map(|(_, text)| *text);
        let text = own("text").unwrap_or_default();
        let mut forms: Vec<(&str, &str)> = own("zero").map(|zero| ("zero", zero)).into_iter().collect();
        if entry.is_plural() || text.contains("{count}") {
            let others = self.needed_forms().filter(|form| *form != "zero" || own("zero").is_none());
            forms.extend(others.map(|form| (form, text)));
        }
        forms.push(("text", text));
        forms
    }

    /// As the pack would write it.
    fn key_of(&self, entry: &Entry) -> String {
        let id = entry.id.strip_prefix(&format!("{}:", self.pack)).unwrap_or(entry.id);
        let bare_kind = entry.kind.split_once(':').map_or(entry.kind, |(_, name)| name);
        match self.content.kind_name(self.pack, bare_kind) {
            _ if entry.is_string() => id.to_owned(),
            Some(meant) if meant == entry.kind => format!("{bare_kind}/{id}"),
            _ => format!("{}/{id}", entry.kind),
        }
    }
}

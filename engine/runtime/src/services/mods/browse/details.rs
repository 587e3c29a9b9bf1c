//! The page of one pack in Browse: each of its versions, and what that needs.

use std::collections::BTreeMap;

use coinop_home::{brief, pack_in_range};
use coinop_index::PublishedVersion;
use coinop_packs::{Version, VersionReq};

use super::results::BrowseRow;
use crate::{
    Interface,
    layers::dialogs::DialogContent,
    services::{
        mods::{card_picture::card_picture, status::Status},
        plan_dialog::size_text,
    },
    widgets::{
        WidgetTree,
        view::{
            Alignment, ButtonStyle, PanelStyle, Tone, column, dialog, dropdown, label, panel, row, scroll,
        },
    },
};

const MAX_VERSIONS: usize = 100;
const MAX_CLASHES: usize = 5;

pub(super) struct DetailsScreen {
    pub(super) row: BrowseRow,
    /// An index into the pack's versions.
    pub(super) shown: usize,
    pub(super) status: Status,
}

#[derive(Clone)]
pub(super) enum DetailsAction {
    Close,
    PickVersion(usize),
    Install(Version),
    Pin(bool),
    OpenHomepage(String),
}

impl DetailsScreen {
    pub(super) fn new(row: BrowseRow) -> Self {
        let newest = &row.pack.newest().version;
        let shown = row.pack.versions.iter().position(|published| published.version == *newest).unwrap_or(0);
        Self { row, shown, status: Status::Hint("") }
    }

    fn head(&self, published: &PublishedVersion, interface: &mut Interface) -> WidgetTree<DetailsAction> {
        let option = |published: &PublishedVersion| {
            let version = brief(&published.version.to_string(), 24);
            let is_installed = self.row.installed.as_ref() == Some(&published.version);
            let text = if is_installed {
                interface.text_with("version_installed", &[("version", &version)])
            } else {
                version
            };
            (text, published.version.to_string().into())
        };
        let options = self.row.pack.versions.iter().take(MAX_VERSIONS).map(option).collect();
        let versions = dropdown(options, published.version.to_string().into(), DetailsAction::PickVersion);
        let words = column()
            .share_row()
            .gap(6)
            .child(label(brief(&published.name, 60), 30).id("title").weight(800).wrap())
            .child(label(brief(&published.authors.join(", "), 80), 17).tone(Tone::Muted).wrap())
            .child(versions.id("version").width(280).margin([8, 0]));
        let picture = card_picture(self.row.picture.as_ref(), published.color.as_deref(), 288, interface);
        row().gap(20).child(picture).child(words)
    }

    fn facts(&self, published: &PublishedVersion, interface: &Interface) -> Vec<WidgetTree<DetailsAction>> {
        let ranges = |ranges: &BTreeMap<String, VersionReq>| {
            ranges.iter().map(|(id, range)| pack_in_range(id, range)).collect::<Vec<_>>().join(", ")
        };
        let clashes = published.clashes.iter().take(MAX_CLASHES);
        let clashes: Vec<_> =
            clashes.map(|clash| format!("{} ({})", clash.with, clash.fields.join(", "))).collect();
        let facts = [
            ("fact_changes", published.changes.clone()),
            ("fact_requires", ranges(&published.requires)),
            ("fact_conflicts", ranges(&published.conflicts)),
            ("fact_clashes", clashes.join("; ")),
            ("fact_tags", published.tags.join(", ")),
            ("fact_license", published.license.clone().unwrap_or_default()),
            ("fact_homepage", published.homepage.clone().unwrap_or_default()),
            ("fact_size", size_text(published.bytes, interface)),
            ("fact_source", format!("{}  ·  {}", self.row.pack.id, self.row.index)),
        ];
        let fact = |(id, text): (&str, String)| {
            let name = label(interface.text(id), 16).weight(700).tone(Tone::Muted).width(170).wrap();
            row()
                .gap(12)
                .align(Alignment::Stretch)
                .child(name)
                .child(label(brief(&text, 600), 16).id(id).wrap().share_row())
        };
        facts.into_iter().filter(|(_, text)| !text.is_empty()).map(fact).collect()
    }

    fn foot(&self, published: &PublishedVersion, interface: &Interface) -> WidgetTree<DetailsAction> {
        let BrowseRow { installed, is_pinned, .. } = &self.row;
        let mut foot = row().gap(12).child(self.status.view(interface));
        if let Some(homepage) = &published.homepage {
            foot = foot.child(interface.button(
                "homepage",
                ButtonStyle::Quiet,
                DetailsAction::OpenHomepage(homepage.clone()),
            ));
        }
        if installed.is_some() {
            let words = if *is_pinned { "unpin" } else { "pin" };
            foot = foot.child(
                interface.button(words, ButtonStyle::Secondary, DetailsAction::Pin(!is_pinned)).id("pin"),
            );
        }
        let words = match installed {
            None => "install",
            Some(installed) if published.version > *installed => "update",
            Some(installed) if published.version < *installed => "go_back",
            Some(_) => "is_installed",
        };
        let install =
            interface.button(words, ButtonStyle::Primary, DetailsAction::Install(published.version.clone()));
        foot.child(interface.button("back", ButtonStyle::Secondary, DetailsAction::Close).focus(true))
            .child(install.id("get").min_width(150).enabled(words != "is_installed" && !is_pinned))
    }
}

impl DialogContent for DetailsScreen {
    type Action = DetailsAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<DetailsAction> {
        let published = &self.row.pack.versions[self.shown];
        let mut about = scroll().id("about").gap(8).max_height(300);
        if !published.description.is_empty() {
            about = about.child(label(brief(&published.description, 900), 18).wrap().margin([4, 0]));
        }
        dialog(DetailsAction::Close)
            .width(860)
            .padding([24])
            .gap(16)
            .child(self.head(published, interface))
            .child(
                panel(PanelStyle::Inset)
                    .padding([12, 16])
                    .child(about.children(self.facts(published, interface))),
            )
            .child(self.foot(published, interface))
    }
}

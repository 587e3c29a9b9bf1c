//! `system.open_link`: shows the player where a link goes, and opens it in their browser if they agree.

use coinop_platform::Url;
use coinop_sim::requests::OpenLink;

use super::answer::{Answer, Unanswered, failed_quietly};
use crate::{
    Interface,
    context::Context,
    layers::dialogs::{Buttons, Choice, DialogContent, Line, card},
    widgets::{
        WidgetTree,
        view::{Alignment, PanelStyle, label, panel, scroll},
    },
};

const MAX_SITE_BYTES: usize = 253;

pub(super) async fn open_link(OpenLink { url }: OpenLink, context: Context) -> Answer {
    let choice = context.open(LinkQuestion { url: url.clone() })?.action().await?;
    if choice == Choice::Close {
        return Err(Unanswered::Cancelled);
    }
    let opening = context.platform().desktop.open_link(&url);
    let outcome = context.finish(&opening).await.map_err(failed_quietly("not_opened"))?;
    outcome.map_err(failed_quietly("not_opened"))
}

struct LinkQuestion {
    url: String,
}

impl DialogContent for LinkQuestion {
    type Action = Choice;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Choice> {
        let address = scroll().max_height(240).child(label(&self.url, 17).id("address").wrap());
        let body = vec![
            Line::Text("link_advice").view(interface),
            label(site(&self.url), 24).id("site").weight(800).align(Alignment::Center).wrap(),
            panel(PanelStyle::Inset).padding([6, 4]).child(address),
        ];
        card(interface, "link", Choice::Close, body, Buttons::CancelOr("open").views(interface))
    }
}

/// Where a browser would really go, which is nowhere for an address that it cannot read.
fn site(url: &str) -> String {
    let Ok(url) = Url::parse(url) else { return String::new() };
    let host = url.host_str().unwrap_or_default();
    let site = url.port().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"));
    // No real name is longer, and its end is what counts.
    site[site.ceil_char_boundary(site.len().saturating_sub(MAX_SITE_BYTES))..].to_owned()
}

#[cfg(test)]
mod tests {
    use super::site;

    #[test]
    fn the_site_that_is_shown_is_the_one_that_a_browser_would_visit() {
        for url in [
            "https://real.example",
            "https://real.example/a@fake.example",
            "https://fake.example@real.example/",
            "https://real.example\\@fake.example",
            "https:///real.example?fake.example",
            "https://fake.example:443@REAL.example:443",
            "https://%72eal%2Eexample/",
        ] {
            assert_eq!(site(url), "real.example", "{url}");
        }
    }
}

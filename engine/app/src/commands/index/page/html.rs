//! Puts authors' text into HTML, where it stays text.

use url::Url;

/// Safe between tags, and in an attribute that has double quotes.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // These reorder the text that follows them, which could disguise a name or a site.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// Text in a line of other text, which keeps its own direction.
pub(super) fn isolated(text: &str) -> String {
    format!("<bdi>{}</bdi>", escape(text))
}

/// An attribute's value that leads to a file under the page, wherever that is hosted.
pub(super) fn relative_link(path: &str) -> String {
    let mut url = Url::parse("https://example.org").expect("this is an address");
    url.path_segments_mut().expect("a web address has a path").clear().extend(path.split('/'));
    escape(&format!(".{}", url.path()))
}

/// A link that shows the site which it really leads to. Nothing unless that is on the web.
pub(super) fn site_link(address: &str) -> Option<String> {
    let url = Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    let host = escape(url.host_str()?);
    Some(format!("<a href=\"{}\" rel=\"nofollow noopener noreferrer ugc\">{host}</a>", escape(url.as_str())))
}

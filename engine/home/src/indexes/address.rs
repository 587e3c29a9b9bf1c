//! Where an index is: a folder, or an `http(s)` address.

use std::{
    fmt,
    io::Read,
    path::{Path, PathBuf},
    time::Duration,
};

use coinop_index::{INDEX_FILE, Index, MAX_INDEX_BYTES};
use coinop_platform::{HttpProgress, HttpRequest, Platform, Storage, Url};
use serde::{Deserialize, Serialize};

use crate::server_address::server_address;

/// How long a server may say nothing.
const MAX_SILENCE: Duration = Duration::from_secs(15);
/// An index has no progress to cancel, so one that trickles is given up on.
const MAX_TIME_FOR_AN_INDEX: Duration = Duration::from_secs(120);

/// One index has one address, however it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub enum IndexAddress {
    /// It ends in a slash.
    Web(Url),
    /// It is absolute.
    Folder(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("an index is a folder, or an address such as https://mods.example/arcade")]
pub struct BadIndexAddress;

impl IndexAddress {
    /// The address of the index's own file or page will do as well.
    pub fn typed(typed: &str, storage: &dyn Storage) -> Result<Self, BadIndexAddress> {
        let typed = typed.trim();
        let typed = typed.strip_suffix(INDEX_FILE).or(typed.strip_suffix("index.html")).unwrap_or(typed);
        let path = Path::new(typed);
        if !typed.is_empty() && (storage.is_folder(path) || path.has_root()) {
            return Ok(Self::Folder(storage.real_path(path)));
        }
        let address = server_address(typed).ok().flatten().ok_or(BadIndexAddress)?;
        Url::parse(&format!("{address}/")).map(Self::Web).map_err(|_| BadIndexAddress)
    }

    /// Blocks, so the runtime calls it in a task. The error is the reason, for a player.
    pub fn read_index(&self, platform: &Platform) -> Result<Index, IndexUnreadable> {
        let bytes = match self {
            Self::Web(url) => {
                let request = request(url, INDEX_FILE, MAX_INDEX_BYTES);
                platform.http.send(&HttpRequest { max_time: Some(MAX_TIME_FOR_AN_INDEX), ..request })?.body
            }
            Self::Folder(_) => self.read_file(platform, INDEX_FILE, MAX_INDEX_BYTES, None)?,
        };
        Ok(Index::decode(&bytes)?)
    }

    /// `file` is a path that the index gives.
    pub fn read_file(
        &self,
        platform: &Platform,
        file: &str,
        max_bytes: u64,
        progress: Option<HttpProgress>,
    ) -> Result<Vec<u8>, IndexUnreadable> {
        let path = match self {
            Self::Web(url) => {
                return Ok(platform
                    .http
                    .send(&HttpRequest { progress, ..request(url, file, max_bytes) })?
                    .body);
            }
            Self::Folder(folder) => folder.join(file),
        };
        if !platform.storage.is_file(&path) {
            return Err(IndexUnreadable::NoFile(path));
        }
        let mut bytes = Vec::new();
        platform.storage.open(&path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > max_bytes { Err(IndexUnreadable::TooLarge(max_bytes)) } else { Ok(bytes) }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum IndexUnreadable {
    #[error(transparent)]
    Http(#[from] coinop_platform::HttpError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("there is no {}", .0.display())]
    NoFile(PathBuf),
    #[error("it is over the limit of {0} bytes")]
    TooLarge(u64),
    #[error(transparent)]
    Nonsense(#[from] coinop_index::IndexError),
}

fn request(index: &Url, file: &str, max_bytes: u64) -> HttpRequest<'static> {
    let mut url = index.clone();
    if let Ok(mut path) = url.path_segments_mut() {
        path.pop_if_empty().extend(file.split('/'));
    }
    HttpRequest {
        max_silence: Some(MAX_SILENCE),
        follows_redirects: true,
        fails_on_error_status: true,
        ..HttpRequest::new(url, max_bytes)
    }
}

impl fmt::Display for IndexAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Web(url) => formatter.write_str(url.as_str().trim_end_matches('/')),
            Self::Folder(folder) => folder.display().fmt(formatter),
        }
    }
}

impl From<IndexAddress> for String {
    fn from(address: IndexAddress) -> Self {
        address.to_string()
    }
}

impl From<String> for IndexAddress {
    fn from(stored: String) -> Self {
        match Url::parse(&format!("{}/", stored.trim_end_matches('/'))) {
            Ok(url) if matches!(url.scheme(), "http" | "https") => Self::Web(url),
            _ => Self::Folder(stored.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use coinop_platform::memory::MemoryStorage;

    use super::*;

    #[test]
    fn one_index_has_one_address_however_it_is_typed() {
        let storage = MemoryStorage::default();
        let address = |typed| IndexAddress::typed(typed, &storage);
        let plain = address("https://mods.example/a").unwrap();
        for typed in
            [" MODS.example:443/a/ ", "https://mods.example/a/index.json", "mods.example/a/index.html"]
        {
            assert_eq!(address(typed), Ok(plain.clone()), "{typed}");
        }
        assert_eq!(IndexAddress::from(plain.to_string()), plain);
        for typed in ["", "ftp://mods.example", "https://me:secret@mods.example", "./nowhere"] {
            assert_eq!(address(typed), Err(BadIndexAddress), "{typed}");
        }
    }

    #[test]
    fn a_files_name_is_encoded_and_stays_under_the_index() {
        let index = Url::parse("https://mods.example/a/").unwrap();
        assert_eq!(
            request(&index, "b/Hat #2?.zip", 1).url.as_str(),
            "https://mods.example/a/b/Hat%20%232%3F.zip"
        );
    }
}

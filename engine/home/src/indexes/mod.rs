//! The player's indexes: their addresses, reading them, and which of them each id is taken from.

mod address;
mod download;
mod loaded;

pub use self::{
    address::{BadIndexAddress, IndexAddress, IndexUnreadable},
    download::{Download, DownloadError, DownloadProgress},
    loaded::{Indexes, Offer},
};

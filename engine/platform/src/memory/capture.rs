//! A renderer that draws nothing. It notes what it is asked for, and gives only the signature of each format.

use std::sync::{Arc, Mutex};

use coinop_draw::{DrawList, Drawing};

use super::lock;
use crate::{Capture, Film, FilmError, FilmFormat, PictureError, Progress, Storage, WriteMode};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const GIF_SIGNATURE: &[u8] = b"GIF89a";
const MP4_SIGNATURE: &[u8] = b"\0\0\0\x08ftyp";

pub struct MemoryCapture {
    storage: Arc<dyn Storage>,
    pictures: Mutex<Vec<PictureTaken>>,
    films: Mutex<Vec<Film>>,
    failure: Mutex<Option<FilmError>>,
}

#[derive(Clone)]
pub struct PictureTaken {
    pub size: [u32; 2],
    pub lists: Vec<DrawList>,
}

impl MemoryCapture {
    /// Films are written to `storage`.
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, pictures: Mutex::default(), films: Mutex::default(), failure: Mutex::default() }
    }

    /// Every picture that has been asked for, oldest first.
    pub fn pictures(&self) -> Vec<PictureTaken> {
        lock(&self.pictures).clone()
    }

    /// Every film that has been asked for, oldest first.
    pub fn films(&self) -> Vec<Film> {
        lock(&self.films).clone()
    }

    /// Makes films fail with this error and pictures with its words, or with None work again.
    pub fn fail(&self, error: Option<FilmError>) {
        *lock(&self.failure) = error;
    }
}

impl Capture for MemoryCapture {
    fn picture(&self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<Vec<u8>, PictureError> {
        let lists = drawings.iter().map(|drawing| drawing.list.clone()).collect();
        lock(&self.pictures).push(PictureTaken { size, lists });
        match &*lock(&self.failure) {
            Some(error) => Err(PictureError(error.to_string())),
            None => Ok(PNG_SIGNATURE.into()),
        }
    }

    fn film(&self, film: &Film, progress: &Progress) -> Result<(), FilmError> {
        lock(&self.films).push(film.clone());
        if let Some(error) = lock(&self.failure).clone() {
            return Err(error);
        }
        progress.report(1.0)?;
        let mut signature = match film.format {
            FilmFormat::Gif => GIF_SIGNATURE,
            FilmFormat::Mp4 => MP4_SIGNATURE,
        };
        let written = self.storage.write(&film.file, &mut signature, WriteMode::Replace);
        written.map_err(|error| FilmError::Failed(format!("cannot write {}: {error}", film.file.display())))
    }
}

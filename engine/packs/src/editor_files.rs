//! The maps and bitmap fonts in a pack, each read again only when it or a file that it uses has changed.

use std::{
    cell::RefCell,
    sync::{Arc, Mutex, PoisonError},
};

use coinop_import::{Allowance, BmFont, Files, ImportError, MapFile};

use crate::{
    Pack, Problem,
    hints::{excerpt, nearest},
    names,
};

/// A file that a map names, with its bytes if they were read.
type UsedFile = (String, Option<Arc<[u8]>>);

/// What reading a map gave, and the memory that it took, also if it failed.
pub struct MapReading {
    pub map: Result<Arc<MapFile>, Problem>,
    pub bytes: u64,
}

struct KeptMap {
    map: Arc<MapFile>,
    bytes: u64,
    used: Vec<UsedFile>,
}

struct PackFiles<'a> {
    pack: &'a Pack,
    used: RefCell<Vec<UsedFile>>,
}

impl Files for PackFiles<'_> {
    fn find(&self, from: &str, written: &str) -> Result<String, String> {
        let folder = from.rsplit_once('/').map_or("", |(folder, _)| folder);
        let Some(path) = names::join(folder, written).filter(|path| path.starts_with("content/")) else {
            return Err(format!(
                "`{}` leads out of the pack's `content` folder; move the file there, and point the editor at it",
                excerpt(written)
            ));
        };
        let Some(real) = self.pack.real_path(&path) else {
            let hint = nearest(&path, self.pack.paths())
                .map_or(String::new(), |close| format!("; did you mean `{close}`?"));
            return Err(format!("there is no file `{}`{hint}", excerpt(&path)));
        };
        self.used.borrow_mut().push((real.to_owned(), None));
        Ok(real.to_owned())
    }

    fn text(&self, path: &str) -> Result<String, ImportError> {
        self.used.borrow_mut().push((path.to_owned(), self.pack.file(path).cloned()));
        let text = self.pack.text(path).ok_or_else(|| ImportError::new(path, 1, "there is no such file"))?;
        text.map_err(|problem| ImportError::new(path, problem.line, problem.message))
    }
}

/// Reads the Tiled map or LDtk project at a path of the pack.
pub fn read_map(pack: &Pack, path: &str) -> MapReading {
    let kept = pack.made_from(path, |_| Arc::new(Mutex::new(None::<KeptMap>))).unwrap_or_default();
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    let is_unchanged = |(path, bytes): &UsedFile| match (pack.file(path), bytes) {
        (Some(now), Some(then)) => Arc::ptr_eq(now, then) || now == then,
        (now, _) => now.is_some(),
    };
    if let Some(read) = kept.as_ref().filter(|read| read.used.iter().all(is_unchanged)) {
        return MapReading { map: Ok(read.map.clone()), bytes: read.bytes };
    }
    let files = PackFiles { pack, used: RefCell::default() };
    let mut allowance = Allowance::default();
    let map = coinop_import::read_map(path, &files, &mut allowance).map(Arc::new);
    let bytes = allowance.bytes_used();
    if let Ok(map) = &map {
        *kept = Some(KeptMap { map: map.clone(), bytes, used: files.used.into_inner() });
    }
    MapReading { map: map.map_err(|error| import_problem(pack, error)), bytes }
}

/// Reads the BMFont file at a path of the pack, and finds the path of each of its pages.
pub fn read_font(pack: &Pack, path: &str) -> Result<(Arc<BmFont>, Vec<String>), Problem> {
    let files = PackFiles { pack, used: RefCell::default() };
    let font = pack
        .made_from(path, |bytes| BmFont::read(path, bytes, || files.text(path)).map(Arc::new))
        .ok_or_else(|| Problem::error(pack.id(), path, 1, "there is no such file"))?
        .map_err(|error| import_problem(pack, error))?;
    let mut pages = Vec::new();
    for page in &font.pages {
        let found = files.find(path, &page.file);
        pages.push(found.map_err(|message| Problem::error(pack.id(), path, page.line, message))?);
    }
    Ok((font, pages))
}

pub fn import_problem(pack: &Pack, error: ImportError) -> Problem {
    Problem::error(pack.id(), error.file, error.line, error.message)
}

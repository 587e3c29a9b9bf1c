//! Reads the pictures of sprites, maps and fonts, and adds sprites and maps to the catalog.

use std::{collections::BTreeSet, sync::Arc};

use coinop_draw::{ImageError, ImageFile, ImageId, Images};
use coinop_import::{Aseprite, MapPicture, is_aseprite};
use coinop_packs::{Content, MapReading, Pack, Problem, import_problem, read_map};
use coinop_world::{Catalog, limits::MAX_MAP_PARTS};

use super::Totals;

/// A picture, and the rest of its file if that is Aseprite's.
type ReadPicture = (Result<ImageFile, Problem>, Option<Arc<Aseprite>>);

pub(super) struct PictureLoader<'a> {
    content: &'a Content,
    images: &'a mut Images,
    totals: Totals,
    /// The files whose work is in the totals.
    aseprites: BTreeSet<String>,
    /// A limit on all of them together has been met, which is reported once.
    is_full: bool,
}

impl<'a> PictureLoader<'a> {
    pub(super) fn new(content: &'a Content, images: &'a mut Images) -> Self {
        Self { content, images, totals: Totals::default(), aseprites: BTreeSet::new(), is_full: false }
    }

    pub(super) fn add_sprites(&mut self, catalog: &mut Catalog, problems: &mut Vec<Problem>) {
        let content = self.content;
        for (id, def) in content.engine_defs("base:sprites") {
            let Some((pack, path)) = self.file_named(def["file"].as_str().unwrap_or_default()) else {
                continue;
            };
            let added = self.add(pack, path, None).and_then(|(image, aseprite)| {
                let sprite = catalog.add_sprite(id, def, image, self.images.size(image), aseprite.as_deref());
                sprite.map_err(|error| content.locate("base:sprites", id, &error.path, error.message))
            });
            problems.extend(added.err());
            if self.is_full {
                return;
            }
        }
    }

    /// Gives each picture of a map with the id of its pack, or nothing if a map is broken.
    pub(super) fn add_maps(
        &mut self,
        catalog: &mut Catalog,
        problems: &mut Vec<Problem>,
    ) -> Option<Vec<(ImageId, String)>> {
        let content = self.content;
        let mut owners = Some(Vec::new());
        let mut tried = BTreeSet::new();
        let mut parts = 0;
        for kind in content.kinds_extending("base:entities") {
            for (id, def) in content.engine_defs(kind) {
                let name = def["map"]["file"].as_str().unwrap_or_default();
                let Some((pack, path)) = self.file_named(name) else { continue };
                if tried.insert(name) {
                    match (self.add_map(pack, path, catalog), &mut owners) {
                        (Ok(images), Some(owners)) => {
                            owners.extend(images.into_iter().map(|image| (image, pack.id().to_owned())))
                        }
                        (Ok(_), None) => {}
                        (Err(problem), _) => {
                            problems.push(problem);
                            owners = None;
                        }
                    }
                }
                parts += catalog.map_parts(name);
                if parts > MAX_MAP_PARTS {
                    let message = format!(
                        "the maps of all definitions are over the limit of {MAX_MAP_PARTS} objects, layers and special tiles"
                    );
                    problems.push(content.locate(kind, id, "map", message));
                }
                if self.is_full || parts > MAX_MAP_PARTS {
                    return None;
                }
            }
        }
        owners
    }

    fn add_map(&mut self, pack: &Pack, path: &str, catalog: &mut Catalog) -> Result<Vec<ImageId>, Problem> {
        let name = format!("{}:{path}", pack.id());
        let MapReading { map, bytes } = read_map(pack, path);
        self.totals.add_map(self.content, &name, bytes).inspect_err(|_| self.is_full = true)?;
        let file = map?;
        let mut pictures = Vec::new();
        for MapPicture { path, transparent } in &file.pictures {
            let (image, aseprite) = self.add(pack, path, *transparent)?;
            // Of an Aseprite file, a map shows the first frame.
            pictures.push((
                image,
                aseprite.map_or(self.images.size(image), |file| file.size.map(|side| side as f32)),
            ));
        }
        let images = pictures.iter().map(|(image, _)| *image).collect();
        catalog.add_map(&name, file, pictures).map_err(|error| import_problem(pack, error))?;
        Ok(images)
    }

    /// A picture that is neither a sprite nor a map's, with its size.
    pub(super) fn add_plain(&mut self, pack: &Pack, path: &str) -> Result<(ImageId, [f32; 2]), Problem> {
        let (image, _) = self.add(pack, path, None)?;
        Ok((image, self.images.size(image)))
    }

    pub(super) fn file_named<'n>(&self, name: &'n str) -> Option<(&'a Pack, &'n str)> {
        let (pack, path) = name.split_once(':')?;
        Some((self.content.pack(pack)?, path))
    }

    fn add(
        &mut self,
        pack: &Pack,
        path: &str,
        transparent: Option<[u8; 3]>,
    ) -> Result<(ImageId, Option<Arc<Aseprite>>), Problem> {
        let (picture, aseprite) = pack
            .made_from(path, |bytes| read(pack, path, bytes))
            .ok_or_else(|| Problem::error(pack.id(), path, 1, "there is no such file"))?;
        let file_name = format!("{}:{path}", pack.id());
        if let Some(sprite) = &aseprite
            && self.aseprites.insert(file_name.clone())
        {
            let added = self.totals.add_aseprite(self.content, &file_name, sprite.work);
            added.inspect_err(|_| self.is_full = true)?;
        }
        let mut picture = picture?;
        let mut name = file_name.clone();
        if let Some(color) = transparent {
            name += &format!(" without {color:?}");
            picture = picture.without_color(color);
        }
        if self.images.id(&name).is_none() {
            let added = self.totals.add_picture(self.content, &file_name, picture.footprint());
            added.inspect_err(|_| self.is_full = true)?;
        }
        Ok((self.images.insert(&name, picture), aseprite))
    }
}

fn read(pack: &Pack, path: &str, bytes: &Arc<[u8]>) -> ReadPicture {
    let located = |error: ImageError| Problem::error(pack.id(), path, error.line.max(1), error.message);
    if !is_aseprite(path) {
        return (ImageFile::read(path, bytes).map_err(located), None);
    }
    let sheet = Aseprite::draw(path, bytes).map_err(|error| import_problem(pack, error));
    let picture = sheet.and_then(|sheet| ImageFile::from_rgba(sheet.size, sheet.rgba).map_err(located));
    (picture, Aseprite::read(path, bytes).ok().map(Arc::new))
}

//! In a program for Windows, the payload is a resource, beside the game's icon, name and version.

use std::io;

use coinop_desktop::icon_of;
use coinop_packs::Pack;
use editpe::{
    Image, ResourceData, ResourceDirectory, ResourceEntry, ResourceEntryName, ResourceError, ResourceTable,
    ToIcon, VersionInfo, VersionStringTable,
    constants::{CODE_PAGE_ID_EN_US, LANGUAGE_ID_EN_US, RT_RCDATA},
    types::{FixedFileInfo, VersionU16, VersionU32},
};
use object::{
    LittleEndian as LE, ReadRef,
    pe::{IMAGE_DIRECTORY_ENTRY_SECURITY, ImageDataDirectory, ImageNtHeaders64},
    pod,
    read::pe::{PeFile64, ResourceDirectoryTable},
};

use super::invalid;

const RESOURCES: &[u8; 8] = b".rsrc\0\0\0";
/// Among the resources that are plain data.
const RESOURCE_ID: u16 = 1;
/// Those that Explorer and the taskbar ask for.
const ICON_SIDES: [u32; 6] = [256, 64, 48, 32, 24, 16];
/// Windows shows no more of a name, and all that describes a program must fit in 64 KiB.
const MAX_TEXT_CHARACTERS: usize = 255;

/// The game's icon in each size, as a PNG with its side.
struct IconSet(Vec<(u32, Vec<u8>)>);

pub(super) fn payload<'a>(program: impl ReadRef<'a>) -> Option<&'a [u8]> {
    let file = PeFile64::parse(program).ok()?;
    let sections = file.section_table();
    let resources = file.data_directories().resource_directory(program, &sections).ok()??;
    let child = |table: ResourceDirectoryTable<'a>, id: u16| {
        table.entries.iter().find(|entry| entry.name_or_id().id() == Some(id))?.data(resources).ok()?.table()
    };
    let languages = child(child(resources.root().ok()?, RT_RCDATA)?, RESOURCE_ID)?;
    let entry = languages.entries.first()?.data(resources).ok()?.data()?;
    sections.pe_data_at(program, entry.offset_to_data.get(LE))?.get(..entry.size.get(LE) as usize)
}

pub(super) fn with_payload(program: &[u8], payload: Vec<u8>, game: &Pack) -> io::Result<Vec<u8>> {
    let mut image = Image::parse(only_sections(program).map_err(invalid)?).map_err(invalid)?;
    let resources = resources(&image, payload, game).map_err(invalid)?;
    image.set_resource_directory(resources).map_err(invalid)?;
    let mut bytes = image.data().to_vec();
    retire_old_resources(&mut bytes).map_err(invalid)?;
    Ok(bytes)
}

/// editpe puts resources that have grown in a new section, and leaves the old. Tools that look for the section by its
/// name would find Coinop's icon there, so the new one takes the name and the old is emptied.
fn retire_old_resources(program: &mut [u8]) -> object::Result<()> {
    let file = PeFile64::parse(&*program)?;
    let find = |name: &[u8; 8]| {
        let section = file.section_table().iter().find(|section| section.name == *name)?;
        let (start, length) = section.pe_file_range();
        Some((
            section.name.as_ptr().addr() - program.as_ptr().addr(),
            start as usize..(start + length) as usize,
        ))
    };
    if let Some(((old_name, old_data), (new_name, _))) = find(RESOURCES).zip(find(b".pedata\0")) {
        program[old_name..][..8].copy_from_slice(b".unused\0");
        program[new_name..][..8].copy_from_slice(RESOURCES);
        program[old_data].fill(0);
    }
    Ok(())
}

/// After the last section come the table of symbols and any signature. Both go, with what points to them.
fn only_sections(program: &[u8]) -> object::Result<Vec<u8>> {
    let file = PeFile64::parse(program)?;
    let end = file.section_table().max_section_file_offset() as usize;
    let mut bytes = program[..end.min(program.len())].to_vec();
    let headers = bytes.get_mut(file.dos_header().nt_headers_offset() as usize..).unwrap_or_default();
    if let Ok((headers, rest)) = pod::from_bytes_mut::<ImageNtHeaders64>(headers)
        && let Ok((directories, _)) =
            pod::slice_from_bytes_mut::<ImageDataDirectory>(rest, file.data_directories().len())
    {
        headers.file_header.pointer_to_symbol_table.set(LE, 0);
        headers.file_header.number_of_symbols.set(LE, 0);
        if let Some(signature) = directories.get_mut(IMAGE_DIRECTORY_ENTRY_SECURITY) {
            signature.virtual_address.set(LE, 0);
            signature.size.set(LE, 0);
        }
    }
    Ok(bytes)
}

/// Of the runtime's own, only the manifest stays.
fn resources(runtime: &Image, payload: Vec<u8>, game: &Pack) -> Result<ResourceDirectory, ResourceError> {
    let mut resources = ResourceDirectory::default();
    if let Some(own) = runtime.resource_directory()
        && let Some(manifest) = own.get_manifest()?
    {
        resources.set_manifest(&manifest)?;
    }
    let icons = ICON_SIDES.iter().filter_map(|side| Some((*side, icon_of(game, *side)?.to_png())));
    resources.set_main_icon(IconSet(icons.collect()))?;
    resources.set_version_info(&version_info(game))?;

    let mut data = ResourceData::default();
    data.set_data(payload);
    let languages = table_of(LANGUAGE_ID_EN_US, ResourceEntry::Data(data));
    resources.root_mut().insert(ResourceEntryName::ID(RT_RCDATA.into()), table_of(RESOURCE_ID, languages));
    Ok(resources)
}

fn table_of(id: u16, entry: ResourceEntry) -> ResourceEntry {
    let mut table = ResourceTable::default();
    table.insert(ResourceEntryName::ID(id.into()), entry);
    ResourceEntry::Table(table)
}

/// What Explorer and the Task Manager say of the program.
fn version_info(game: &Pack) -> VersionInfo {
    let manifest = game.manifest();
    let version = &manifest.version;
    let [major, minor, patch] =
        [version.major, version.minor, version.patch].map(|part| part.min(0xffff) as u32);
    let number = VersionU32 { major: major << 16 | minor, minor: patch << 16 };
    let mut strings = VersionStringTable {
        key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
        ..Default::default()
    };
    for (key, text) in [
        ("CompanyName", manifest.authors.join(", ")),
        ("FileDescription", manifest.name.clone()),
        ("FileVersion", version.to_string()),
        ("ProductName", manifest.name.clone()),
        ("ProductVersion", version.to_string()),
    ] {
        let text = text.replace(char::is_control, " ");
        strings.strings.insert(key.into(), text.chars().take(MAX_TEXT_CHARACTERS).collect());
    }
    VersionInfo {
        info: FixedFileInfo { file_version: number, product_version: number, ..Default::default() },
        strings: vec![strings],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    }
}

impl ToIcon for IconSet {
    /// Each starts with its entry in an icon's directory, whose length and id editpe fills in.
    fn icons(&self) -> Result<Vec<Vec<u8>>, ResourceError> {
        let with_entry = |(side, png): &(u32, Vec<u8>)| {
            // A side of 256 is written as 0. There is no palette, one plane, and 32 bits to a pixel.
            let entry = [*side as u8, *side as u8, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 0, 0];
            [&entry[..], png].concat()
        };
        Ok(self.0.iter().map(with_entry).collect())
    }
}

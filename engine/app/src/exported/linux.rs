//! In a program for Linux, the payload is a section.

use std::io;

use object::{
    Endianness, ReadRef,
    build::elf::{Builder, SectionData},
    elf::{FileHeader64, SHT_PROGBITS},
    read::elf::{FileHeader, SectionHeader},
};

use super::invalid;

const SECTION: &[u8] = b".coinop_game";

pub(super) fn payload<'a>(program: impl ReadRef<'a>) -> Option<&'a [u8]> {
    let header = FileHeader64::<Endianness>::parse(program).ok()?;
    let endian = header.endian().ok()?;
    let (_, section) = header.sections(endian, program).ok()?.section_by_name(endian, SECTION)?;
    section.data(endian, program).ok()
}

pub(super) fn with_payload(program: &[u8], payload: Vec<u8>) -> io::Result<Vec<u8>> {
    let mut builder = Builder::read(program).map_err(invalid)?;
    // What is never loaded is symbols, debugging information and any earlier payload.
    for section in builder.sections.iter_mut() {
        section.delete = !section.is_alloc() && !matches!(section.data, SectionData::SectionString);
    }
    for symbol in builder.symbols.iter_mut() {
        symbol.delete = true;
    }
    let section = builder.sections.add();
    section.name = SECTION.into();
    section.sh_type = SHT_PROGBITS;
    section.sh_addralign = 1;
    section.data = SectionData::Data(payload.into());
    let mut bytes = Vec::new();
    builder.write(&mut bytes).map_err(invalid)?;
    Ok(bytes)
}

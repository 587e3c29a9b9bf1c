//! Reads the files of Tiled, LDtk and Aseprite.

//! Earlier names, for the crates that still use them.

pub use crate::{
    BatchContent as Content, CostMeter as Meter, DrawCost as Cost, ImageFile as Picture,
    TextLayout as Layout, raster_sizes as ladder,
};

impl crate::Fonts {
    pub fn check(&self, text: &str) -> Result<(), String> {
        self.check_text(text).map_err(|error| error.to_string())
    }
}

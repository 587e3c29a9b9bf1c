//! Earlier names, for the crates that still use them.

impl crate::Widget {
    pub fn from_json(value: serde_json::Value) -> Result<Self, String> {
        crate::parse_screen(value).map_err(|error| error.to_string())
    }
}

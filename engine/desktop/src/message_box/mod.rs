//! A message for a player who has no terminal to read it in.

#[cfg(target_os = "linux")]
mod picture;
#[cfg(target_os = "linux")]
mod window;

use crate::WindowError;

/// Returns once the player has closed it. Call it on the main thread of a process that has opened no window.
///
/// Linux has no such box that every desktop is sure to have, so there Coinop draws its own, without a graphics driver.
pub fn show_message_box(title: &str, text: &str) -> Result<(), WindowError> {
    #[cfg(target_os = "linux")]
    window::show(title, text)?;
    #[cfg(not(target_os = "linux"))]
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(title)
        .set_description(text)
        .show();
    Ok(())
}

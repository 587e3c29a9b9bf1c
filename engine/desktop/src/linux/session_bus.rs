//! Requests to the desktop's services, over D-Bus. Each may block.

use std::{env, time::Duration};

use dbus::blocking::{Connection, stdintf::org_freedesktop_dbus::Properties};

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const SCREEN_SAVER: &str = "org.freedesktop.ScreenSaver";
/// The bus may have to start the portal first.
const MAX_WAIT_FOR_PORTAL: Duration = Duration::from_secs(10);
const MAX_WAIT_FOR_SCREEN_SAVER: Duration = Duration::from_secs(1);

pub(crate) struct SessionBus(Connection);

impl SessionBus {
    /// None outside a desktop's session, where libdbus would try to start a bus.
    pub(crate) fn connect() -> Option<Self> {
        env::var_os("DBUS_SESSION_BUS_ADDRESS").filter(|address| !address.is_empty())?;
        Connection::new_session().ok().map(Self)
    }

    /// Whether the desktop's portal has a dialog for files.
    pub(crate) fn has_file_chooser(&self) -> bool {
        let portal = self.0.with_proxy(PORTAL, "/org/freedesktop/portal/desktop", MAX_WAIT_FOR_PORTAL);
        portal.get::<u32>("org.freedesktop.portal.FileChooser", "version").is_ok()
    }

    /// The desktop neither blanks nor locks the screen until this connection is dropped.
    pub(crate) fn inhibit_screen_saver(self, program: &str, reason: &str) -> Option<Self> {
        let saver =
            self.0.with_proxy(SCREEN_SAVER, "/org/freedesktop/ScreenSaver", MAX_WAIT_FOR_SCREEN_SAVER);
        let (_cookie,): (u32,) = saver.method_call(SCREEN_SAVER, "Inhibit", (program, reason)).ok()?;
        Some(self)
    }
}

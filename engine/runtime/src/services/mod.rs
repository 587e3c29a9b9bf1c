//! The services. Each is one `async` function that takes a kind of request and gives its answer, and that may wait
//! for the player or for the platform meanwhile.

pub(crate) mod answer;
mod choose_language;
mod choose_server;
mod copy_text;
mod export_save;
mod file_dialog;
mod import_save;
mod jobs;
mod mods;
mod offer_backup;
mod open_link;
mod plan_dialog;
mod save_picture;
mod scores;
mod share_run;
mod watch_file;
mod watch_run;

pub(crate) use self::{
    import_save::OfferSave, jobs::Services, mods::OfferMods, share_run::QuitAfterSharing,
    watch_file::OfferReplay,
};

pub(crate) fn all() -> Services {
    let mut services = Services::default();
    services.add(choose_language::choose_language);
    services.add(choose_server::choose_server);
    services.add(copy_text::copy_text);
    services.add(export_save::export_save);
    services.add(import_save::import_save);
    services.add(import_save::offer_save);
    services.add(open_link::open_link);
    services.add(save_picture::save_picture);
    services.add(scores::refresh_boards);
    services.add(scores::submit_score);
    services.add(share_run::quit_after_sharing);
    services.add(share_run::share_run);
    services.add(watch_file::offer_replay);
    services.add(watch_run::watch_entry);
    services.add(watch_run::watch_run);
    mods::add_to(&mut services);
    offer_backup::add_to(&mut services);
    services
}

/// For a game that may reach nothing outside it.
pub(crate) fn only_replays() -> Services {
    let mut services = Services::default();
    services.add(choose_language::choose_language);
    services.add(watch_run::watch_run_if_possible);
    services
}

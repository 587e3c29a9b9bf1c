//! `system.copy`: puts text on the clipboard.

use coinop_sim::requests::CopyText;

use super::answer::{Answer, failed_quietly};
use crate::context::Context;

pub(super) async fn copy_text(CopyText { text }: CopyText, context: Context) -> Answer {
    let copying = context.platform().desktop.copy(&text);
    let outcome = context.finish(&copying).await.map_err(failed_quietly("not_copied"))?;
    outcome.map_err(failed_quietly("not_copied"))?;
    context.notify("copied", &[]);
    Ok(())
}

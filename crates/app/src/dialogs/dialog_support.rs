//! Whether the system has a file dialog. Windows and macOS always have one, and on Linux it is the
//! desktop's file portal.

use std::sync::{Arc, Once, OnceLock};

use egui::Context;

#[derive(Clone)]
pub struct DialogSupport(Arc<Inquiry>);

struct Inquiry {
    asked: Once,
    answer: OnceLock<bool>,
}

impl DialogSupport {
    /// Without `may_ask_system`, the answer is no.
    pub fn new(may_ask_system: bool) -> Self {
        let answer = if may_ask_system { OnceLock::new() } else { OnceLock::from(false) };
        Self(Arc::new(Inquiry { asked: Once::new(), answer }))
    }

    pub fn is_missing(&self) -> bool {
        self.0.answer.get() == Some(&false)
    }

    /// The first call asks, on a thread, since the portal may have to start. None until it has answered.
    pub fn answer(&self, ctx: &Context) -> Option<bool> {
        self.0.asked.call_once(|| {
            let (inquiry, ctx) = (self.0.clone(), ctx.clone());
            let ask = move || {
                inquiry.answer.get_or_init(system_has_dialog);
                ctx.request_repaint();
            };
            if std::thread::Builder::new().name("file portal".into()).spawn(ask).is_err() {
                let _ = self.0.answer.set(false);
            }
        });
        self.0.answer.get().copied()
    }
}

#[cfg(not(target_os = "linux"))]
fn system_has_dialog() -> bool {
    true
}

#[cfg(target_os = "linux")]
fn system_has_dialog() -> bool {
    let version_of_file_chooser = async {
        zbus::Connection::session()
            .await?
            .call_method(
                Some("org.freedesktop.portal.Desktop"),
                "/org/freedesktop/portal/desktop",
                Some("org.freedesktop.DBus.Properties"),
                "Get",
                &("org.freedesktop.portal.FileChooser", "version"),
            )
            .await
    };
    pollster::block_on(version_of_file_chooser).is_ok()
}

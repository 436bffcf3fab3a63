//! A message for a user who has no terminal, when we have no window.

use bondesjakk::NAME;

/// Linux has no message box of its own, so this takes the first program that can show one.
#[cfg(target_os = "linux")]
pub fn show(text: &str) {
    use std::process::Command;
    use std::time::{Duration, Instant};

    let programs: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--width=420", "--title", NAME, "--text"]),
        ("kdialog", &["--title", NAME, "--error"]),
        ("notify-send", &["--urgency=critical", NAME]),
        ("xmessage", &["-center", "-title", NAME, "-xrm", "*international: true"]),
    ];
    for (program, flags) in programs {
        let start = Instant::now();
        let status = Command::new(program).args(flags).arg(text).status();
        // A box that is closed with Escape also counts as failed, but it took a while.
        if status.is_ok_and(|status| status.success()) || start.elapsed() > Duration::from_secs(1) {
            return;
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn show(text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(NAME).set_description(text).show();
}

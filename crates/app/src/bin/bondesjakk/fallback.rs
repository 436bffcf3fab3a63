//! Other ways to get a window. A process has only one event loop, so each takes a new process.

/// Replaces this process with one that tries the next way, and returns if none is left: first
/// Mesa's software renderer, then X11 in place of Wayland.
#[cfg(target_os = "linux")]
pub fn start_again() {
    use std::env;
    use std::os::unix::process::CommandExt;

    const SOFTWARE: &str = "LIBGL_ALWAYS_SOFTWARE";
    const WAYLAND: [&str; 2] = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    let is_set = |name| env::var_os(name).is_some();

    let Ok(program) = env::current_exe() else { return };
    let mut again = std::process::Command::new(program);
    again.args(env::args_os().skip(1));
    if !is_set(SOFTWARE) {
        again.env(SOFTWARE, "1").env("__GLX_VENDOR_LIBRARY_NAME", "mesa");
        again.env_remove("GALLIUM_DRIVER").env_remove("MESA_LOADER_DRIVER_OVERRIDE");
    } else if WAYLAND.into_iter().any(is_set) && is_set("DISPLAY") {
        again.env_remove(WAYLAND[0]).env_remove(WAYLAND[1]);
    } else {
        return;
    }
    let _ = again.exec();
}

/// macOS always has a software renderer, and Windows has none that is new enough.
#[cfg(not(target_os = "linux"))]
pub fn start_again() {}

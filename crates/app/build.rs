//! Gives the Windows program its icon and version.

const ICON: &str = "../../assets/icon/bondesjakk.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Bondesjakk").set("FileDescription", "Bondesjakk");
    if let Err(error) = resource.compile() {
        println!("cargo::warning=no resource compiler, so the program gets no icon: {error}");
    }
}

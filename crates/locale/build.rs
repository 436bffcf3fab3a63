//! Compiles `i18n/` in, and gives `Texts` one method for each English message. A message that does
//! not exist, or a wrong number of arguments, is then a compile error.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "build/catalogue.rs"]
mod catalogue;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../i18n");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let source = |tag| catalogue::source(&Path::new("../../i18n").join(tag));
    for tag in ["en", "nb", "nn"] {
        fs::write(out.join(format!("{tag}.ftl")), source(tag)?)?;
    }

    let mut code = String::from("impl Texts {\n");
    for (id, arguments) in catalogue::messages(&source("en")?)? {
        let parameters: String =
            arguments.iter().map(|name| format!(", {name}: impl Argument")).collect();
        let values: String =
            arguments.iter().map(|name| format!("({name:?}, {name}.value()),")).collect();
        let method = id.replace('-', "_");
        writeln!(
            code,
            "pub fn {method}(&self{parameters}) -> String {{ self.format({id:?}, vec![{values}]) }}"
        )?;
    }
    Ok(fs::write(out.join("messages.rs"), code + "}")?)
}

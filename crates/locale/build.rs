//! Compiles `i18n/` in, and gives `Texts` one method for each English message. A message with several
//! arguments takes them as a struct in `args`, so that each goes by its name and no two can be swapped.

use std::collections::BTreeSet;
use std::error::Error;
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

    let (mut methods, mut structs) = (String::new(), String::new());
    for (id, arguments) in catalogue::messages(&source("en")?)? {
        methods += &method(&id, &arguments);
        if arguments.len() > 1 {
            structs += &argument_struct(&id, &arguments);
        }
    }
    fs::write(out.join("messages.rs"), format!("impl Texts {{\n{methods}}}"))?;
    Ok(fs::write(out.join("args.rs"), structs)?)
}

fn method(id: &str, arguments: &BTreeSet<String>) -> String {
    let parameter = match arguments.len() {
        0 | 1 => for_each(arguments, |name| format!("{name}: impl Argument")),
        _ => {
            let (fields, types) = (
                for_each(arguments, String::from),
                for_each(arguments, |_| "impl Argument".into()),
            );
            let path = format!("crate::args::{}", type_name(id));
            format!("{path} {{ {fields} }}: {path}<{types}>")
        }
    };
    let values = for_each(arguments, |name| format!("({name:?}, {name}.value())"));
    let method = id.replace('-', "_");
    format!(
        "pub fn {method}(&self, {parameter}) -> String {{ self.format({id:?}, vec![{values}]) }}\n"
    )
}

fn argument_struct(id: &str, arguments: &BTreeSet<String>) -> String {
    let fields = for_each(arguments, |name| format!("pub {name}: {}", type_name(name)));
    format!("pub struct {}<{}> {{ {fields} }}\n", type_name(id), for_each(arguments, type_name))
}

/// A list with commas.
fn for_each<'a>(arguments: &'a BTreeSet<String>, text: impl Fn(&'a str) -> String) -> String {
    arguments.iter().map(|name| text(name)).collect::<Vec<_>>().join(", ")
}

/// `load-syntax` becomes `LoadSyntax`.
fn type_name(id: &str) -> String {
    id.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

//! Lists a language's messages and their arguments, for the build script and the tests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// All of a folder's files as one text.
pub fn source(folder: &Path) -> io::Result<String> {
    let paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<BTreeSet<_>>>()?;
    let files =
        paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    files.map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
}

/// Each message with its arguments.
pub fn messages(source: &str) -> Result<BTreeMap<String, BTreeSet<String>>, String> {
    let resource =
        fluent_syntax::parser::parse(source).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = BTreeSet::new();
        in_pattern(&message.value.ok_or(format!("{} is empty", message.id.name))?, &mut arguments);
        if messages.insert(message.id.name.to_owned(), arguments).is_some() {
            return Err(format!("{} is there twice", message.id.name));
        }
    }
    Ok(messages)
}

fn in_pattern(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| in_pattern(&variant.value, arguments));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name.to_owned());
        }
    }
}

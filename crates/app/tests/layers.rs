//! The app's imports point down only: no circle of files, and no board, page or dialog on another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const GROUND: [&str; 9] =
    ["action", "art", "item", "logging", "outcome", "overlay", "scene", "theme", "widgets"];
const TOP: [&str; 2] = ["shell", "finder"];

/// A file, by its module's path.
type Module = Vec<String>;

fn read_modules(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [parent, &[name.to_owned()]].concat();
        match name {
            "bin" | "lib" => {}
            "mod" => _ = found.insert(parent.into(), fs::read_to_string(&path).unwrap()),
            _ if path.is_dir() => read_modules(&path, &child, found),
            _ => _ = found.insert(child, fs::read_to_string(&path).unwrap()),
        }
    }
}

/// The paths that follow `crate::` or `super::`, with one level of braces opened.
fn paths_after<'a>(source: &'a str, root: &'a str) -> Vec<Vec<&'a str>> {
    let is_in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let mut paths = Vec::new();
    for rest in source.split(root).skip(1) {
        let (stem, after) = rest.split_at(rest.find(|c| !is_in_path(c)).unwrap_or(rest.len()));
        let leaves = after.strip_prefix('{').and_then(|list| list.split('}').next()).unwrap_or("");
        for leaf in leaves.split(',') {
            let parts = stem.split("::").chain(leaf.trim().split("::"));
            paths.push(parts.filter(|part| !part.is_empty()).collect());
        }
    }
    paths
}

/// A parent counts as importing its children.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    read_modules(Path::new("src"), &[], &mut sources);
    let mut graph = BTreeMap::new();
    for (module, source) in &sources {
        // In a module of tests, `super` is the file itself.
        let source = source.split("#[cfg(test)]").next().unwrap();
        let children = sources.keys().filter(|other| other[..other.len() - 1] == module[..]);
        let mut imported: BTreeSet<Module> = children.cloned().collect();
        for (root, base) in [("crate::", &module[..0]), ("super::", &module[..module.len() - 1])] {
            for path in paths_after(source, root) {
                let mut target: Module =
                    base.iter().cloned().chain(path.into_iter().map(String::from)).collect();
                while !target.is_empty() && !sources.contains_key(&target) {
                    target.pop();
                }
                if !target.is_empty() && target != *module {
                    imported.insert(target);
                }
            }
        }
        graph.insert(module.clone(), imported);
    }
    assert!(graph.values().map(BTreeSet::len).sum::<usize>() > 200, "the imports were not found");
    graph
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    loop {
        let is_free =
            |imported: &BTreeSet<Module>| imported.iter().all(|other| !left.contains_key(other));
        let Some(free) = left.iter().find(|(_, imported)| is_free(imported)) else { break };
        left.remove(&free.0.clone());
    }
    assert!(left.is_empty(), "these are in a circle, or stand on one: {:?}", left.keys());
}

#[test]
fn only_the_shell_knows_more_than_the_ground_floor() {
    for (module, imported) in imports() {
        for other in imported {
            let is_allowed =
                other[0] == module[0] || GROUND.contains(&&*other[0]) || TOP.contains(&&*module[0]);
            assert!(is_allowed, "{module:?} imports {other:?}");
        }
    }
}

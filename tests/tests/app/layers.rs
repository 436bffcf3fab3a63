//! Imports point down only: no crate has a circle of files, and in the app no board, page or dialog
//! stands on another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const GROUND: [&str; 10] = [
    "action", "art", "item", "logging", "outcome", "overlay", "scene", "start", "theme", "widgets",
];
const TOP: [&str; 2] = ["shell", "finder"];

/// A file, by its module's path.
type Module = Vec<String>;

fn read_modules(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [parent, &[name.to_owned()]].concat();
        match name {
            "bin" | "lib" | "main" | "tests" => {}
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
fn imports(crate_folder: &Path) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    read_modules(&crate_folder.join("src"), &[], &mut sources);
    let mut graph = BTreeMap::new();
    for (module, source) in &sources {
        // In a module of tests, `super` is the file itself.
        let source = source.split("#[cfg(test)]").next().unwrap();
        let source =
            &source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<String>();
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
    graph
}

/// The files that are in a circle, or between two.
fn circles(mut graph: BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    loop {
        let is_outside = |(module, imported): &(&Module, &BTreeSet<Module>)| {
            imported.iter().all(|other| !graph.contains_key(other))
                || graph.values().all(|others| !others.contains(*module))
        };
        match graph.iter().find(is_outside) {
            Some((module, _)) => graph.remove(&module.clone()),
            None => return graph.keys().map(|module| module.join("::")).collect(),
        };
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let (mut found, mut count) = (BTreeMap::new(), 0);
    for folder in fs::read_dir("../crates").unwrap().map(|entry| entry.unwrap().path()) {
        let graph = imports(&folder);
        count += graph.values().map(BTreeSet::len).sum::<usize>();
        found.insert(folder, circles(graph));
    }
    found.retain(|_, files| !files.is_empty());
    assert!(count > 1000, "the imports were not found");
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn only_the_shell_knows_more_than_the_ground_floor() {
    for (module, imported) in imports(Path::new("../crates/app")) {
        for other in imported {
            let is_allowed =
                other[0] == module[0] || GROUND.contains(&&*other[0]) || TOP.contains(&&*module[0]);
            assert!(is_allowed, "{module:?} imports {other:?}");
        }
    }
}

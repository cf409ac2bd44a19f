//! Finds the paths by which the library's modules name each other.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, fs};

/// The code of each module by its path, without comments and unit tests.
pub struct Sources(BTreeMap<Vec<String>, String>);

/// From one child of a module to another, or to an item of that module.
pub struct Import {
    pub from: String,
    pub to: String,
    importer: String,
    path: String,
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} imports {}", self.importer, self.path)
    }
}

impl Sources {
    pub fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        sources
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let module = match path.file_stem().unwrap().to_str().unwrap() {
                "bin" => continue,
                "mod" | "lib" => parent.to_vec(),
                name => [parent, &[name.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|&line| line != "mod tests {");
                let code: Vec<_> =
                    lines.filter(|line| !line.trim_start().starts_with("//")).collect();
                self.0.insert(module, code.join("\n"));
            }
        }
    }

    pub fn prepend(&mut self, module: &str, line: &str) {
        self.0.get_mut(&segments(module)).unwrap().insert_str(0, &format!("{line}\n"));
    }

    /// The children of `parent` as they are declared, in groups that blank lines part.
    pub fn layers_of(&self, parent: &str) -> Vec<Vec<String>> {
        let declared = |line: &str| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_owned());
        let groups = self.0[&segments(parent)].split("\n\n");
        groups
            .map(|group| group.lines().filter_map(declared).collect::<Vec<_>>())
            .filter(|group| !group.is_empty())
            .collect()
    }

    pub fn imports_within(&self, parent: &str) -> Vec<Import> {
        let parent = segments(parent);
        let child = |path: &[String]| path.strip_prefix(&parent[..])?.first().cloned();
        let mut imports = Vec::new();
        for (module, code) in &self.0 {
            let Some(from) = child(module) else { continue };
            for path in paths_in(code, module) {
                if let Some(to) = child(&path).filter(|to| *to != from) {
                    imports.push(Import {
                        from: from.clone(),
                        to,
                        importer: module.join("::"),
                        path: path.join("::"),
                    });
                }
            }
        }
        imports
    }
}

fn segments(path: &str) -> Vec<String> {
    path.split_terminator("::").map(str::to_owned).collect()
}

/// Every path that begins with `crate` or `super`, from the crate's root.
fn paths_in(code: &str, module: &[String]) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    for (root, base) in [("crate::", &[][..]), ("super::", module)] {
        for (at, _) in code.match_indices(root).filter(|&(at, _)| !code[..at].ends_with("::")) {
            follow(&code[at..], base.to_vec(), &mut paths);
        }
    }
    paths
}

/// Reads one path, or a tree of them in braces, and gives the text after it.
fn follow<'a>(text: &'a str, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = follow(rest, path.clone(), paths);
            rest = rest.trim_start_matches(|c| c != ',' && c != '}').trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_' || c == '*');
    match &text[..text.len() - rest.len()] {
        "super" => _ = path.pop(),
        "crate" | "self" | "" => {}
        name => path.push(name.to_owned()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return follow(rest, path, paths);
    }
    paths.push(path);
    rest
}

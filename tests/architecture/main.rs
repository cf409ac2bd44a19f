//! The layers of the program, read from its sources.

mod imports;

use std::collections::BTreeSet;

use imports::Sources;

const CONTROLLER: &str = "app::controller";

/// The imports that go to a module declared later in `parent`, or to `parent` itself. Modules that
/// are declared without a blank line between them are one layer, and the last such may use `parent`.
fn upward(sources: &Sources, parent: &str) -> Vec<String> {
    let layers = sources.layers_of(parent);
    let layer = |name: &str| layers.iter().position(|layer| layer.iter().any(|it| it == name));
    let rank = |name: &str| layer(name).unwrap_or(layers.len() - 1);
    let imports = sources.imports_within(parent).into_iter();
    imports.filter(|it| rank(&it.to) > rank(&it.from)).map(|it| it.to_string()).collect()
}

fn between_children(sources: &Sources, parent: &str) -> Vec<String> {
    sources.imports_within(parent).iter().map(ToString::to_string).collect()
}

/// The imports that lie on a circle or lead into one. A name that is taken through `parent` counts,
/// since it would hide where it comes from.
fn circular(sources: &Sources, parent: &str) -> Vec<String> {
    let children = sources.layers_of(parent).concat();
    let mut imports = sources.imports_within(parent);
    loop {
        let importers: BTreeSet<_> = imports.iter().map(|it| it.from.clone()).collect();
        let before = imports.len();
        imports.retain(|it| importers.contains(&it.to) || !children.contains(&it.to));
        if imports.len() == before {
            return imports.iter().map(ToString::to_string).collect();
        }
    }
}

#[test]
fn no_module_imports_upward() {
    let sources = Sources::read();
    for parent in ["", "app", CONTROLLER] {
        assert_eq!(upward(&sources, parent), [""; 0]);
    }
}

#[test]
fn no_activity_imports_another() {
    assert_eq!(between_children(&Sources::read(), &format!("{CONTROLLER}::activities")), [""; 0]);
}

#[test]
fn what_activities_share_forms_no_circle() {
    let sources = Sources::read();
    for folder in ["protocol", "shared"] {
        assert_eq!(circular(&sources, &format!("{CONTROLLER}::{folder}")), [""; 0]);
    }
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    type Check = fn(&Sources, &str) -> Vec<String>;
    let (activities, shared) = ("app::controller::activities", "app::controller::shared");
    let cases: [(&str, &str, Check, &str); 8] = [
        ("game", "use crate::{board::Pos, solver::Odds};", upward, ""),
        ("game", "fn f() { super::solver::odds() }", upward, ""),
        ("app::store", "use crate::app::{controller::{self}};", upward, "app"),
        (shared, "use super::activities::play::Play;", upward, CONTROLLER),
        (shared, "use crate::app::controller::Controller;", upward, CONTROLLER),
        (
            "app::controller::activities::replay",
            "use super::play::*;",
            between_children,
            activities,
        ),
        ("app::controller::shared::clock", "use super::Cx;", circular, shared),
        ("app::controller::shared::profile", "use super::context::Cx;", circular, shared),
    ];
    for (module, line, check, parent) in cases {
        let mut sources = Sources::read();
        sources.prepend(module, line);
        let found = check(&sources, parent);
        assert!(found.iter().any(|it| it.starts_with(module)), "{line}: {found:?}");
    }
}

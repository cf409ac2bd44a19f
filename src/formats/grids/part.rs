//! A part of a board as text: a grid under a comment such as `# open edges: top, left`.

use super::{at_line, lines};
use crate::board::{Edges, Grid, Pos};
use crate::formats::bytes::ReadResult;
use crate::formats::error::ContentError;
use crate::formats::text;

const KEY: &str = "open edges";

pub fn write(numbers: &Grid<Option<u8>>, flags: &[Pos], open_edges: Edges) -> String {
    let mut cells = numbers.map(|number| number.map_or('.', |it| char::from(b'0' + it)));
    for &at in flags {
        cells[at] = 'F';
    }
    let mut text = String::new();
    if open_edges.any() {
        text = format!("# {KEY}: {}\n", open_edges.names().join(", "));
    }
    for row in cells.rows() {
        text.extend(row.iter().chain(&['\n']));
    }
    text
}

/// Every edge that any such comment names, since an open edge only ever proves less.
pub fn open_edges(text: &str) -> ReadResult<Option<Edges>> {
    let mut all: Option<Edges> = None;
    for line in lines(text).filter(|line| line.text.len() > KEY.len() && line.letters() > 3) {
        let plain = line.text.chars().map(|c| text::half_width(c).to_ascii_lowercase());
        let plain: String = plain.collect();
        let after_key = plain.trim_start_matches(['#', ' ', '"']).strip_prefix(KEY);
        let Some(list) = after_key.and_then(|it| it.trim_start().strip_prefix(':')) else {
            continue;
        };
        let names = list.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty());
        let known = all.unwrap_or_default().names();
        let list = names.chain(known).chain(["none"]).collect::<Vec<_>>().join(",");
        let edges = list.parse::<Edges>();
        all = Some(edges.map_err(|error| at_line(line.number, ContentError::NoEdge(error.0)))?);
    }
    Ok(all)
}

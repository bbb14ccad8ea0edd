//! Reads Parquet files.

mod assemble;
mod leaf;
mod scalar;
mod schema;

use bytes::Bytes;
use parquet::file::metadata::FileMetaData;
use parquet::file::reader::{FileReader, SerializedFileReader};
use serde_json::Value;

use super::Input;
use super::grid::{Grid, Tally};
use crate::variable::{Scalar, Shape};
use crate::{Error, FileKind, Layout, Variable, columns, limits};
use assemble::Assembler;
use leaf::Leaf;
use scalar::Stored;
use schema::{Content, Node, Schema};

const ENCRYPTED: &[u8] = b"PARE";

/// A table whose first column is `PARENT` starts the same way, but has no control character next.
pub(crate) fn is_one(bytes: &[u8]) -> bool {
    let is_control = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
    let rest = bytes.strip_prefix(b"PAR1").or_else(|| bytes.strip_prefix(ENCRYPTED));
    rest.is_some_and(|rest| rest.is_empty() || rest.iter().take(16).any(is_control))
}

pub(crate) fn read(input: Input<'_>) -> Result<(Grid, Layout), Error> {
    let file = input.file;
    if input.bytes.starts_with(ENCRYPTED) {
        return Err(Error::FileNeedsPassword { file: file.into() });
    }
    let damaged = || Error::damaged(file, FileKind::Parquet);
    let reader = SerializedFileReader::new(Bytes::copy_from_slice(input.bytes));
    let reader = reader.map_err(|_| damaged())?;
    let about = reader.metadata().file_metadata();
    let Schema { classes, columns, .. } = Schema::read(file, about.schema(), &features(about))?;
    let stored = about.schema_descr().columns().iter().cloned().zip(classes);
    let mut stored = Vec::from_iter(stored.map(|(leaf, classes)| Stored::new(leaf, classes)));
    let is_shown = |(name, node): &&(String, Node)| {
        !node.leaves.is_empty() && !is_index(name, stored[node.leaves.start].column.scalar)
    };
    let shown = Vec::from_iter(columns.iter().filter(is_shown));
    let count = row_count(&reader).ok_or_else(damaged)?;
    limits::ROWS.check(file, count)?;
    limits::CELLS.check(file, count * shown.len())?;

    let (mut rows, mut tally) = (Vec::new(), Tally::default());
    for group in 0..reader.num_row_groups() {
        let group = reader.get_row_group(group).map_err(|_| damaged())?;
        let leaves = (0..stored.len()).map(|leaf| group.get_column_reader(leaf).map(Leaf::new));
        let leaves = leaves.collect::<Result<_, _>>().map_err(|_| damaged())?;
        let mut assembler = Assembler { leaves, stored: &mut stored };
        for _ in 0..group.metadata().num_rows() {
            let mut row = Vec::new();
            for (column, (_, node)) in shown.iter().enumerate() {
                let (text, kind) = assembler.cell(node).ok_or_else(damaged)?;
                if !text.is_empty() {
                    row.push(tally.keep(file, column, text, kind)?);
                }
            }
            rows.push(row);
        }
    }
    let columns = columns::distinct(&Vec::from_iter(shown.iter().map(|(name, _)| &**name)));
    let variables = shown.iter().map(|(_, node)| variable(node, &stored)).collect();
    let layout = Layout { format: FileKind::Parquet, ..Layout::default() };
    Ok((Grid { columns, rows, variables, ..Grid::default() }, layout))
}

/// Hugging Face's description of the columns, or null.
fn features(about: &FileMetaData) -> Value {
    let mut pairs = about.key_value_metadata().into_iter().flatten();
    let json = pairs.find(|pair| pair.key == "huggingface").and_then(|pair| pair.value.as_ref());
    let all: Value = json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    all["info"]["features"].clone()
}

/// The row numbers that pandas saves with a filtered table. An index of names or dates is data.
fn is_index(name: &str, scalar: Scalar) -> bool {
    (name.starts_with("__index_level_") || name == "__null_dask_index__")
        && matches!(scalar, Scalar::Signed(_))
}

/// By its row groups. Some writers leave the file's own count at 0.
fn row_count(reader: &impl FileReader) -> Option<usize> {
    let mut groups = reader.metadata().row_groups().iter();
    let add = |sum: usize, rows: i64| sum.checked_add(rows.try_into().ok()?);
    let sum = groups.try_fold(0, |sum, group| add(sum, group.num_rows()))?;
    [0, sum as i64].contains(&reader.metadata().file_metadata().num_rows()).then_some(sum)
}

fn variable(node: &Node, stored: &[Stored]) -> Variable {
    let mut column = stored[node.leaves.start].column.clone();
    column.shape = match (&node.content, column.shape) {
        (Content::Leaf, shape) => shape,
        (Content::List(_, element), Shape::Single) if matches!(element.content, Content::Leaf) => {
            Shape::List
        }
        _ => Shape::Other,
    };
    Variable { parquet: Some(column), ..Variable::default() }
}

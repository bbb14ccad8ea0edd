//! Writes Parquet, with the metadata by which Hugging Face's `datasets` knows the classes.

mod chunk;
mod column;
mod scalar;

use std::borrow::Cow;
use std::io;
use std::sync::Arc;

use parquet::basic::Compression;
use parquet::errors::{ParquetError, Result};
use parquet::file::metadata::KeyValue;
use parquet::file::properties::WriterProperties;
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::Type;
use serde_json::{Map, json};
use tagalong_messages::message;

use super::spool::Spool;
use super::{Contents, Finished, Origin, Sink, Value};
use crate::variable::Shape;
use crate::{Kind, Output, number};
use chunk::Chunk;
use column::Column;

/// The bytes of memory at which a row group is written.
const GROUP: usize = 64_000_000;
/// Roughly those that a value takes beyond its text.
const OVERHEAD: usize = 64;

struct Parquet {
    output: Output,
    spool: Spool,
    columns: Vec<Column>,
}

pub(crate) fn sink(output: Output, contents: Contents) -> io::Result<Box<dyn Sink>> {
    let mut types = contents.variables.into_iter().map(|variable| variable.parquet);
    let own = contents.columns.into_iter().map(|name| Column::own(name, types.next().flatten()));
    let columns = Vec::from_iter(own.chain(contents.added.into_iter().map(Column::added)));
    let spool = Spool::beside(&output, columns.len())?;
    Ok(Box::new(Parquet { output, spool, columns }))
}

impl Sink for Parquet {
    fn row(&mut self, _: Origin<'_>, values: &[Value<'_>]) -> io::Result<()> {
        let see = |(column, value): (&mut Column, _)| {
            let cell = cell(column, value);
            column.see(&cell, if let Value::Cell(_, kind) = *value { kind } else { Kind::Text });
            cell
        };
        self.spool.push(&Vec::from_iter(self.columns.iter_mut().zip(values).map(see)))
    }

    fn finish(self: Box<Self>) -> io::Result<Finished> {
        let lost = self.columns.iter().filter(|column| column.lost_type);
        let columns = Vec::from_iter(lost.map(|column| &column.name));
        let warning = (!columns.is_empty()).then(|| message!("parquet-now-text", columns));
        let output = self.write().map_err(|error| match error {
            ParquetError::External(cause) => {
                cause.downcast().map_or_else(io::Error::other, |system| *system)
            }
            error => io::Error::other(error),
        })?;
        Ok((output, Vec::from_iter(warning)))
    }
}

fn cell<'a>(column: &Column, value: &Value<'a>) -> Cow<'a, str> {
    match *value {
        Value::Chosen(_, places) if column.stored.shape == Shape::List => {
            json!(places).to_string().into()
        }
        Value::Chosen(_, places) => places.first().map(usize::to_string).unwrap_or_default().into(),
        Value::Number(number) => number::shown(number).0.into(),
        _ => value.text(),
    }
}

impl Parquet {
    fn write(self) -> Result<Output> {
        let Self { mut output, spool, columns } = self;
        let fields = columns.iter().map(|column| column.field().map(Arc::new));
        let schema = Type::group_type_builder("schema").with_fields(fields.collect::<Result<_>>()?);
        let features = Map::from_iter(columns.iter().filter_map(Column::feature));
        let about = json!({ "info": { "features": features } }).to_string();
        let properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_key_value_metadata(Some(vec![KeyValue::new("huggingface".into(), about)]));
        let (schema, properties) = (schema.build()?.into(), properties.build().into());
        let mut file = SerializedFileWriter::new(&mut output, schema, properties)?;

        let mut rows = spool.replay()?.peekable();
        while rows.peek().is_some() {
            let (mut chunks, mut size) =
                (Vec::from_iter(columns.iter().map(|_| Chunk::default())), 0);
            while let Some(row) = rows.next_if(|_| size < GROUP) {
                for ((chunk, column), text) in chunks.iter_mut().zip(&columns).zip(row?) {
                    let cell =
                        column.cell(&text).ok_or(io::Error::from(io::ErrorKind::InvalidData));
                    size += text.len() + OVERHEAD * chunk.push(cell?);
                }
            }
            let mut group = file.next_row_group()?;
            for chunk in chunks {
                if let Some(mut column) = group.next_column()? {
                    chunk.write(column.untyped())?;
                    column.close()?;
                }
            }
            group.close()?;
        }
        file.close()?;
        Ok(output)
    }
}

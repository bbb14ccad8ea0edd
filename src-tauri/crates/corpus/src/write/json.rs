//! Writes JSON Lines.

use std::io::{self, Write};

use super::{Contents, Finished, Origin, Sink, Value};
use crate::Output;

struct Lines {
    output: Output,
    /// Each column's name as a JSON string.
    keys: Vec<String>,
}

pub(super) fn sink(output: Output, contents: Contents) -> Box<dyn Sink> {
    let key = |name: String| serde_json::Value::from(name).to_string();
    Box::new(Lines { output, keys: contents.names().into_iter().map(key).collect() })
}

impl Sink for Lines {
    fn row(&mut self, _: Origin<'_>, values: &[Value<'_>]) -> io::Result<()> {
        let Self { output, keys } = self;
        for (index, (key, value)) in keys.iter().zip(values).enumerate() {
            write!(output, "{}{key}:", if index == 0 { '{' } else { ',' })?;
            match value {
                Value::Text(text) | Value::Cell(text, _) | Value::Chosen(text, _) => {
                    serde_json::to_writer(&mut *output, text)?
                }
                Value::Number(number) => serde_json::to_writer(&mut *output, number)?,
                Value::Whole(number) => write!(output, "{number}")?,
                Value::Missing => output.write_all(b"null")?,
            }
        }
        output.write_all(b"}\n")
    }

    fn finish(self: Box<Self>) -> io::Result<Finished> {
        Ok((self.output, Vec::new()))
    }
}

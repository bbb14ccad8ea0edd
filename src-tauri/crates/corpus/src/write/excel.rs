//! What Excel cannot hold. A workbook with too much is refused; a CSV is written whole, with a warning.

use super::Value;

const MOST_ROWS: usize = 1_048_576;
const MOST_COLUMNS: usize = 16_384;
const LONGEST_CELL: usize = 32_767;

pub(super) struct Watch {
    columns: Vec<String>,
    /// Those seen, with the header.
    rows: usize,
    /// The first thing that is too large.
    pub excess: Option<String>,
    control: Option<String>,
}

impl Watch {
    pub fn new(columns: &[String]) -> Self {
        let excess =
            (columns.len() > MOST_COLUMNS).then(|| "there are more than 16,384 columns".into());
        Self { columns: columns.into(), rows: 0, excess, control: None }
    }

    pub fn see(&mut self, values: &[Value<'_>]) {
        if self.rows == MOST_ROWS {
            self.excess.get_or_insert("there are more than 1,048,575 rows".into());
        }
        for (value, column) in values.iter().zip(&self.columns) {
            let (Value::Text(text) | Value::Cell(text, _)) = value else { continue };
            let place = || format!("row {}, column “{column}”", self.rows);
            if text.len() > LONGEST_CELL && text.encode_utf16().count() > LONGEST_CELL {
                self.excess
                    .get_or_insert_with(|| format!("{} has more than 32,767 characters", place()));
            }
            if text.bytes().any(|byte| byte < b' ' && !b"\t\n\r".contains(&byte)) {
                self.control.get_or_insert_with(place);
            }
        }
        self.rows += 1;
    }

    pub fn warnings(self) -> Vec<String> {
        let excess = self
            .excess
            .map(|what| format!("The file is whole, but Excel will not show all of it: {what}."));
        let control = self.control.map(|place| {
            format!("Some cells hold control characters, first in {place}. They are kept, but a spreadsheet may hide them or show a code.")
        });
        excess.into_iter().chain(control).collect()
    }
}

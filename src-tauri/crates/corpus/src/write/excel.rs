//! What Excel cannot hold. A workbook with too much is refused; a CSV is written whole, with a warning.

use tagalong_messages::{Message, message};

use super::Value;

const MOST_ROWS: usize = 1_048_576;
const MOST_COLUMNS: usize = 16_384;
const LONGEST_CELL: usize = 32_767;

pub(super) struct Watch {
    columns: Vec<String>,
    /// Those seen, with the header.
    rows: usize,
    /// The first thing that is too large.
    pub excess: Option<Message>,
    control: Option<Message>,
}

impl Watch {
    pub fn new(columns: Vec<String>) -> Self {
        let excess = (columns.len() > MOST_COLUMNS).then(|| message!("excel-columns"));
        let mut watch = Self { columns: columns.clone(), rows: 0, excess, control: None };
        watch.see(&Vec::from_iter(columns.iter().map(|name| Value::Text(name))));
        watch
    }

    pub fn see(&mut self, values: &[Value<'_>]) {
        if self.rows == MOST_ROWS {
            self.excess.get_or_insert(message!("excel-rows"));
        }
        for (value, column) in values.iter().zip(&self.columns) {
            let (Value::Text(text) | Value::Cell(text, _)) = value else { continue };
            let place = || message!("excel-place", row = self.rows, column);
            if text.len() > LONGEST_CELL && text.encode_utf16().count() > LONGEST_CELL {
                self.excess.get_or_insert_with(|| message!("excel-long-cell", place = place()));
            }
            if text.bytes().any(|byte| byte < b' ' && !b"\t\n\r".contains(&byte)) {
                self.control.get_or_insert_with(place);
            }
        }
        self.rows += 1;
    }

    pub fn warnings(self) -> Vec<Message> {
        let excess = self.excess.map(|excess| message!("excel-shows-part", excess));
        let control = self.control.map(|place| message!("excel-control-characters", place));
        excess.into_iter().chain(control).collect()
    }
}

//! The results that are handed in, which the workbook and the report both hold.

use tagalong_messages::{Message, message};
use tagalong_study::Study;
use tagalong_study::labels::Labels;
use tagalong_study::results::{Difference, Group, Table};
use tagalong_study::text::{LONGEST_QUOTED, excerpt};

pub(crate) struct Findings {
    /// The overall one first.
    pub tables: Vec<Table>,
    pub quotations: Vec<Quotation>,
    /// How the shares were worked out.
    pub method: Message,
}

pub(crate) struct Quotation {
    pub row: usize,
    pub label: String,
    pub text: String,
}

impl Findings {
    /// `evidence` is the documents that the loop asked about, and how many of those were random.
    pub fn new(
        study: &Study,
        tables: Vec<Table>,
        weight: Option<usize>,
        [asked, random]: [usize; 2],
        cautions: Vec<Message>,
    ) -> Result<Self, tagalong_study::Error> {
        let (question, labels, mut quotations) =
            (study.question(), Labels::exported(study)?, Vec::new());
        let mask = &study.mask()?;
        let tables = Vec::from_iter(tables.into_iter().map(|table| table.masked(mask)));
        for row in study.stars() {
            let label =
                labels.of(row).map(|own| question.book().write(own.label)).unwrap_or_default();
            quotations.push(Quotation {
                row: row.number(),
                label,
                text: excerpt(&mask.apply(&study.text(row)?), LONGEST_QUOTED),
            });
        }
        quotations.sort_by(|a, b| a.label.cmp(&b.label));
        let (rows, unread) = (question.pool().rows_with_text(), question.unread());
        let sentences = [
            Some(message!("methods-shares", rows)),
            weight.map(|column| {
                message!("methods-weighted", column = study.dataset().columns()[column])
            }),
            (!question.book().headings().is_empty()).then(|| message!("methods-headings")),
            (unread > 0).then(|| {
                message!("methods-shares-estimated", read = rows - unread, unread, asked, random)
            }),
            (tables.len() > 1).then(|| message!("methods-differences")),
        ];
        Ok(Self {
            tables,
            quotations,
            method: Message::paragraph(sentences.into_iter().flatten().chain(cautions)),
        })
    }
}

pub(crate) fn group_name(group: &Group) -> String {
    if group.name.is_empty() { message!("results-blank").to_string() } else { group.name.clone() }
}

/// What follows a figure that differs from the other groups'.
pub(crate) fn mark(difference: Option<Difference>) -> &'static str {
    match difference {
        Some(Difference::Higher) => " ▲",
        Some(Difference::Lower) => " ▼",
        None => "",
    }
}

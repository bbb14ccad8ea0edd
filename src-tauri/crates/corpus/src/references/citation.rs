//! What a row of any database's table says of a work: enough to show it, and to know it again.

use serde::Serialize;
use ts_rs::TS;

use super::fields::Fields;
use super::reference::BETWEEN;
use super::tables;

/// What the row does not say is empty.
#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct Citation {
    pub title: String,
    #[serde(rename = "abstract")]
    pub summary: String,
    pub authors: String,
    pub year: String,
    pub journal: String,
    pub volume: String,
    pub issue: String,
    pub pages: String,
    pub doi: String,
    #[serde(skip)]
    #[ts(skip)]
    pub(super) pmid: String,
    /// Such as "Published Erratum".
    #[serde(skip)]
    #[ts(skip)]
    pub(super) types: String,
}

impl Citation {
    /// Whether these are the columns of a list of references.
    pub fn are_listed_in(columns: &[String]) -> bool {
        tables::is_list(columns)
    }

    /// Whether rows with these columns have at least a title to be matched by.
    pub fn can_be_read_from(columns: &[String]) -> bool {
        tables::can_write(columns)
    }

    /// Whether a column of this name helps to lay a record out as a reference.
    pub fn is_part(column: &str) -> bool {
        tables::is_cited(column)
    }

    pub fn of(columns: &[String], cells: &[impl AsRef<str>]) -> Self {
        let mut fields = Fields::default();
        let filled = columns.iter().zip(cells).filter(|(_, cell)| !cell.as_ref().trim().is_empty());
        filled.for_each(|(name, cell)| fields.push(name, cell.as_ref()));
        let own = tables::reference(fields);
        Self {
            title: own.title,
            summary: own.summary,
            authors: own.authors.join(BETWEEN),
            year: own.date.year(),
            journal: own.journal,
            volume: own.volume,
            issue: own.issue,
            pages: own.pages,
            doi: own.doi,
            pmid: own.pmid,
            types: own.types.join(BETWEEN),
        }
    }

    /// With this title, and without the abstract.
    pub fn heading(self, title: String) -> Self {
        Self { title, summary: String::new(), ..self }
    }

    /// Of two records of a paper, the one for which this is greater is shown.
    pub fn fullness(&self) -> (bool, usize, usize) {
        let Self { title, authors, year, journal, volume, issue, pages, doi, .. } = self;
        let parts = [title, authors, year, journal, volume, issue, pages, doi];
        // "No abstract available" is none.
        let has_abstract = self.summary.len() > 100;
        (has_abstract, parts.iter().filter(|part| !part.is_empty()).count(), self.summary.len())
    }
}

//! A reference in the one form that all formats are read into, and that RIS is written from.

use std::collections::BTreeMap;

use super::fields::{Fields, Names, is_among};
use super::forms::{self, Date};
use super::{names, types};

/// Between the values of a column that has several, such as the authors.
pub(super) const BETWEEN: &str = "; ";

/// What a format calls each part of a reference.
pub(super) struct Vocabulary {
    pub title: Names,
    pub summary: Names,
    pub authors: Names,
    /// Authors that are not people.
    pub groups: Names,
    pub editors: Names,
    /// The year, the whole date, or only the month and day.
    pub date: Names,
    /// Or the book or proceedings that it is in.
    pub journal: Names,
    pub abbreviation: Names,
    pub volume: Names,
    pub issue: Names,
    /// The first page, or the range.
    pub pages: Names,
    pub last_page: Names,
    pub doi: Names,
    pub accession: Names,
    pub keywords: Names,
    pub urls: Names,
    pub issn: Names,
    pub language: Names,
    pub publisher: Names,
    pub types: Names,
    pub pmid: Names,
    pub pmc: Names,
    pub mesh: Names,
    /// Fields that keep a column of their own, even when they fill one of the above.
    pub kept: Names,
}

pub(super) struct Reference {
    pub title: String,
    pub summary: String,
    pub authors: Vec<String>,
    pub editors: Vec<String>,
    pub date: Date,
    pub journal: String,
    pub abbreviation: String,
    pub volume: String,
    pub issue: String,
    pub pages: String,
    pub doi: String,
    pub accession: String,
    pub keywords: Vec<String>,
    pub urls: Vec<String>,
    pub issn: Vec<String>,
    pub language: Vec<String>,
    pub publisher: String,
    /// The kind of work, then whatever else the record calls it.
    pub types: Vec<String>,
    pub pmid: String,
    pub pmc: String,
    pub mesh: Vec<String>,
    pub others: Fields,
}

impl Reference {
    pub fn of(mut fields: Fields, named: &Vocabulary) -> Self {
        let is_kept = |(name, _): &&(String, String)| is_among(name, named.kept);
        let kept = Vec::from_iter(fields.0.iter().filter(is_kept).cloned());
        let mut one = |names, read| fields.take_one(names, read).unwrap_or_default();
        let any: fn(&str) -> Option<String> = |value| Some(value.into());
        let (doi, abbreviation) = (one(named.doi, forms::doi), one(named.abbreviation, any));
        let journal = one(named.journal, any);
        let mut reference = Self {
            title: one(named.title, any),
            journal: if journal.is_empty() { abbreviation.clone() } else { journal },
            abbreviation,
            volume: one(named.volume, any),
            issue: one(named.issue, any),
            pages: forms::pages(&one(named.pages, any), &one(named.last_page, any)),
            doi,
            accession: one(named.accession, any),
            publisher: one(named.publisher, any),
            pmid: one(named.pmid, forms::pmid),
            pmc: one(named.pmc, |id| id.contains("PMC").then(|| id.into())),
            summary: fields.take_best(named.summary).join("\n\n"),
            authors: fields.take_best(named.authors),
            editors: fields.take_best(named.editors),
            date: Date::take(&mut fields, named.date),
            keywords: fields.take_all(named.keywords),
            urls: fields.take_all(named.urls),
            issn: fields.take_all(named.issn),
            language: fields.take_best(named.language),
            types: types::standard(&fields.take_all(named.types)),
            mesh: fields.take_all(named.mesh),
            others: Fields::default(),
        };
        let groups = fields.take_all(named.groups);
        let groups = groups.iter().flat_map(|groups| groups.split(BETWEEN));
        reference.authors.extend(groups.map(names::group));
        if reference.doi.is_empty() {
            let is_doi = |url: &&String| url.starts_with("10.") || url.contains("doi.org/");
            let linked = reference.urls.iter().filter(is_doi).find_map(|url| forms::doi(url));
            reference.doi = linked.unwrap_or_default();
        }
        fields.0.retain(|(name, value)| !value.is_empty() && !is_among(name, named.kept));
        fields.0.extend(kept);
        Self { others: fields, ..reference }
    }

    /// Its columns and their cells. People's scripts rely on these names.
    pub fn cells(self) -> impl Iterator<Item = (String, String)> {
        let always = [("title", self.title), ("abstract", self.summary)];
        let standard = [
            ("authors", self.authors.join(BETWEEN)),
            ("editors", self.editors.join(BETWEEN)),
            ("year", self.date.year()),
            ("date", self.date.whole()),
            ("journal", self.journal),
            ("volume", self.volume),
            ("issue", self.issue),
            ("pages", self.pages),
            ("doi", self.doi),
            ("accession number", self.accession),
            ("keywords", self.keywords.join(BETWEEN)),
            ("urls", self.urls.join(BETWEEN)),
            ("issn", self.issn.join(BETWEEN)),
            ("language", self.language.join(BETWEEN)),
            ("publisher", self.publisher),
            ("type", self.types.join(BETWEEN)),
            ("J2", self.abbreviation),
            ("pmid", self.pmid),
            ("pmc", self.pmc),
            ("mesh", self.mesh.join(BETWEEN)),
        ];
        let mut others: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, value) in self.others.0.into_iter().filter(|(_, value)| !value.is_empty()) {
            others.entry(name).or_default().push(value);
        }
        let named = always.into_iter().chain(standard.into_iter().filter(|it| !it.1.is_empty()));
        let others = others.into_iter().map(|(name, values)| (name, values.join("\n")));
        named.map(|(name, cell)| (name.into(), cell)).chain(others)
    }
}

//! Tables of references, as Scopus, Web of Science, PubMed, IEEE Xplore and others export them.

use super::fields::{Fields, Names, is_among};
use super::names;
use super::reference::{Reference, Vocabulary};
use crate::columns::position;

const PMID: Names = "pmid|pubmed id|pubmed_id|medline pmid|PM";

/// The names that Tagalong gives come first.
const COLUMNS: Vocabulary = Vocabulary {
    title: "title|document title|article title|item title|primary_title|title primary|titles|TI",
    summary: "abstract|abstract note|notes_abstract|AB",
    authors: "author full names|AF|authors|author|author names|author(s)|author/s|first_authors|\
              authors, primary|AU",
    groups: "group authors|CA",
    editors: "editors|editor|book editors|BE|ED",
    date: "year|publication year|published year|publication_year|pubyear|pub year|PY|date|\
           publication date|date of publication|date published|PD",
    journal: "journal|source title|publication title|journal/book|journal title|journal_name|\
              secondary_title|periodical full|source title/anthology title|anthology title|SO",
    abbreviation: "J2|abbreviated source title|journal iso abbreviation|journal abbreviation|JI",
    volume: "volume|journal volume|VL",
    issue: "issue|journal issue|issue number|IS",
    pages: "pages|page start|start page|start_page|first page|pagination|BP",
    last_page: "page end|end page|end_page|last page|EP",
    doi: "doi|item doi|DI",
    accession: "accession number|accession_number|eid|ut (unique wos id)|UT|pui|central id|lens id",
    keywords: "keywords|author keywords|DE|index keywords|keywords plus|ieee terms|manual tags|\
               automatic tags|mesh|mesh terms",
    urls: "urls|url|link|pdf link|plink|external url|full text link|embase link|dimensions url",
    issn: "issn|issns|eissn|isbn|isbns|SN|EI|BN",
    language: "language|language of original document|article language|LA",
    publisher: "publisher|book publisher|PU",
    types: "item type|type_of_reference|type|publication type|PT|document type|DT|\
            document identifier|content type|doctype",
    pmid: PMID,
    pmc: "",
    mesh: "",
    kept: "",
};

fn places(columns: &[String], names: Names) -> impl Iterator<Item = usize> {
    (0..columns.len()).filter(move |&at| is_among(&columns[at], names))
}

/// Whether these are the columns of a list of references: a title, with an abstract or with two
/// parts of a citation. News stories and books have a title and an author too.
pub(super) fn is_list(columns: &[String]) -> bool {
    let has = |names| places(columns, names).next().is_some();
    let parts = [COLUMNS.authors, COLUMNS.journal, COLUMNS.doi, PMID, "issn"];
    has(COLUMNS.title)
        && (has(COLUMNS.summary) || parts.into_iter().filter(|it| has(it)).count() > 1)
}

pub(super) fn is_cited(column: &str) -> bool {
    let Vocabulary { title, authors, date, journal, volume, issue, pages, doi, .. } = COLUMNS;
    [title, authors, date, journal, volume, issue, pages, doi]
        .iter()
        .any(|names| is_among(column, names))
}

/// The titles and then the abstracts of a list of references. Files from different databases may
/// each have brought their own.
pub(crate) fn text_columns(columns: &[String]) -> Option<Vec<usize>> {
    let text = places(columns, COLUMNS.title).chain(places(columns, COLUMNS.summary));
    is_list(columns).then(|| text.collect())
}

/// Whether rows with these columns can be written as RIS.
pub(crate) fn can_write(columns: &[String]) -> bool {
    position(columns, "title").is_some() || is_list(columns)
}

/// The reference in a row, given its filled cells.
pub(super) fn reference(mut cells: Fields) -> Reference {
    if cells.has("item title") {
        let glued = cells.take_all("authors");
        glued.iter().for_each(|all| cells.push("authors", &names::separated(all)));
    }
    // Only Cochrane means the journal by this.
    if cells.has("central id") {
        cells.take_all("source").iter().for_each(|journal| cells.push("journal", journal));
    }
    let citation = cells.values("citation").find(|_| cells.has(PMID)).map(String::from);
    cells.0.extend(citation.as_deref().and_then(cited).into_iter().flat_map(|parts| parts.0));

    let mut reference = Reference::of(cells, &COLUMNS);
    for people in [&mut reference.authors, &mut reference.editors] {
        // PubMed ends the list with a full stop.
        let stop = |c| c == '.' && citation.is_some();
        *people = people.iter().flat_map(|all| names::list(all.trim_end_matches(stop))).collect();
    }
    for list in [&mut reference.keywords, &mut reference.issn] {
        *list = list.iter().flat_map(|cell| names::items(cell)).flat_map(terms).collect();
    }
    let urls = reference.urls.iter().flat_map(|cell| names::items(cell));
    reference.urls = urls.flat_map(|all| all.split("; ")).map(String::from).collect();
    reference
}

/// Commas part the terms only where no semicolon does.
pub(super) fn terms(list: &str) -> impl Iterator<Item = String> {
    let separator = if list.contains(';') { ';' } else { ',' };
    let terms = list.split([separator, '\n']).map(str::trim);
    terms.filter(|term| !term.is_empty()).map(String::from)
}

/// PubMed's table has the volume, issue and pages only in `J Gard. 2021 Apr;4(1):11-19. doi: …`.
fn cited(citation: &str) -> Option<Fields> {
    let (date, place) = citation.split(". ").find_map(|sentence| {
        sentence.split_once([';', ':']).filter(|(date, _)| date.starts_with(['1', '2']))
    })?;
    let place = place.trim_end_matches('.');
    let has_volume = citation.contains(&format!("{date};"));
    let (volume, pages) =
        if has_volume { place.split_once(':').unwrap_or((place, "")) } else { ("", place) };
    let (volume, issue) = volume.split_once('(').unwrap_or((volume, ""));
    let issue = issue.strip_suffix(')').unwrap_or(issue);
    let parts = [("date", date), ("volume", volume), ("issue", issue), ("pages", pages)];
    Some(Fields(parts.map(|(name, value)| (name.into(), value.into())).into()))
}

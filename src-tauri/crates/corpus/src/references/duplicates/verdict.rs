//! Whether two records are of the same paper. A wrong merge loses a study, and a missed one costs a
//! minute's reading, so what is not clear is left to a person.

use super::profile::Profile;

/// Shares of trigrams, names or pairs of words that two records have in common.
const SAME_TITLE: f32 = 0.88;
const LIKE_TITLE: f32 = 0.6;
const SAME_AUTHORS: f32 = 0.5;
const SAME_ABSTRACT: f32 = 0.8;
const OTHER_ABSTRACT: f32 = 0.3;
/// A title of fewer bytes, such as "Editorial", says little.
const TELLING_TITLE: usize = 25;

/// The surest of a duplicate first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    /// They agree in a DOI, or in where they were printed.
    Certain,
    /// Nothing sets them apart.
    Same,
    Doubtful,
    /// Nothing much ties them together.
    Unrelated,
    /// They are much alike, but were published apart: a conference abstract, an erratum, part II.
    OtherWork,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Agrees,
    Unknown,
    Differs,
}

use Part::{Agrees, Differs, Unknown};

fn compared<T: PartialEq>(a: Option<T>, b: Option<T>) -> Part {
    match a.zip(b) {
        Some((a, b)) if a == b => Agrees,
        Some(_) => Differs,
        None => Unknown,
    }
}

/// Of the smaller set, and of their mean size (Dice's coefficient). Unknown if either is empty.
fn shared(a: &[u32], b: &[u32]) -> Option<[f32; 2]> {
    let both = a.iter().filter(|item| b.binary_search(item).is_ok()).count() as f32;
    let (least, mean) = (a.len().min(b.len()) as f32, (a.len() + b.len()) as f32 / 2.0);
    (least > 0.0).then(|| [both / least, both / mean])
}

fn overlap(a: &[u32], b: &[u32], differs_below: f32, agrees_from: f32) -> Part {
    match shared(a, b) {
        Some([share, _]) if share >= agrees_from => Agrees,
        Some([share, _]) if share < differs_below => Differs,
        _ => Unknown,
    }
}

/// `J Cardiovasc Transl Res` and `JAMA` agree with the names that they are short for.
fn journals(a: &[String], b: &[String]) -> Part {
    let shortens = |short: &str, long: &str| {
        let mut letters = long.chars();
        short.chars().next() == long.chars().next()
            && short.chars().all(|c| letters.any(|own| own == c))
    };
    let (few, many) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let initials = String::from_iter(many.iter().filter_map(|word| word.chars().next()));
    let in_step = few.iter().zip(many).all(|(a, b)| shortens(a, b) || shortens(b, a));
    match few {
        [] => Unknown,
        [only] if many.len() > 1 => {
            compared(Some(true), Some(*only == initials || (only.len() <= 4 && in_step)))
        }
        _ => compared(Some(true), Some(in_step)),
    }
}

struct Evidence {
    id: Part,
    authors: Part,
    year: Part,
    journal: Part,
    volume: Part,
    page: Part,
    summary: Part,
}

pub(super) fn verdict(a: &Profile, b: &Profile) -> Verdict {
    let [within, alike] = shared(&a.trigrams, &b.trigrams).unwrap_or_default();
    let pmid = compared(a.pmid, b.pmid);
    let id = match compared(a.doi.as_ref(), b.doi.as_ref()) {
        Unknown => pmid,
        _ if pmid == Agrees => Agrees,
        doi => doi,
    };
    let (volume, page) = (compared(a.volume, b.volume), compared(a.page, b.page));
    if alike < LIKE_TITLE && within < SAME_TITLE && id != Agrees && page != Agrees {
        return Verdict::Unrelated;
    }
    let evidence = Evidence {
        id,
        authors: overlap(&a.names, &b.names, 0.2, SAME_AUTHORS),
        // A paper is often online a year before it is in print.
        year: match a.year.zip(b.year).map(|(a, b)| a.abs_diff(b)) {
            Some(0) => Agrees,
            Some(1) | None => Unknown,
            Some(_) => Differs,
        },
        journal: journals(&a.journal, &b.journal),
        volume,
        page,
        summary: overlap(&a.summary, &b.summary, OTHER_ABSTRACT, SAME_ABSTRACT),
    };
    let is_same_title = alike >= SAME_TITLE || (a.title == b.title && !a.title.is_empty());
    match is_same_title {
        _ if pmid == Agrees && alike >= LIKE_TITLE => Verdict::Certain,
        _ if a.is_notice != b.is_notice => match (id, page) {
            (Agrees, Agrees | Unknown) => Verdict::Doubtful,
            _ => Verdict::OtherWork,
        },
        true if a.title == b.title || a.numbers == b.numbers => of_one_title(&evidence, a, b),
        _ => of_two_titles(&evidence, alike >= LIKE_TITLE || within >= SAME_TITLE, a, b),
    }
}

/// One may be a translation, or lack a subtitle.
fn of_two_titles(evidence: &Evidence, are_alike: bool, a: &Profile, b: &Profile) -> Verdict {
    let &Evidence { id, authors, year, journal, volume, page, summary } = evidence;
    let is_in_one_place =
        page == Agrees && volume == Agrees && journal != Differs && year != Differs;
    // The abstracts of a meeting share a DOI and often a page, and one group may have several.
    let is_crowded = a.is_from_meeting || b.is_from_meeting;
    let is_cited_alike = (id == Agrees && page != Differs) || (id == Unknown && is_in_one_place);
    match (authors, summary) {
        (Differs, _) => Verdict::Unrelated,
        _ if !is_cited_alike && are_alike && (id == Differs || page == Differs) => {
            Verdict::OtherWork
        }
        (Agrees, Agrees) if !is_cited_alike && year == Agrees && journal != Differs => {
            Verdict::Doubtful
        }
        _ if !is_cited_alike => Verdict::Unrelated,
        (_, Agrees) => Verdict::Certain,
        (_, Differs) if is_crowded => Verdict::Unrelated,
        (Agrees, _) if !is_crowded && (id == Agrees || (are_alike && summary != Differs)) => {
            Verdict::Same
        }
        _ if are_alike || !is_crowded => Verdict::Doubtful,
        _ => Verdict::Unrelated,
    }
}

fn of_one_title(evidence: &Evidence, a: &Profile, b: &Profile) -> Verdict {
    let &Evidence { id, authors, year, journal, volume, page, summary } = evidence;
    let is_telling = a.title.len() >= TELLING_TITLE;
    let is_in_one_volume = journal == Agrees && volume != Differs && year == Agrees;
    // An article that has a number instead of pages is also cited as starting on page 1.
    let page = if page == Differs && [a.page, b.page].contains(&Some(1)) { Unknown } else { page };
    match (id, page) {
        (Agrees, Differs) if a.is_from_meeting || b.is_from_meeting => Verdict::Doubtful,
        (Agrees, _) if is_telling || authors != Differs => Verdict::Certain,
        _ if authors == Differs && !is_telling => Verdict::Unrelated,
        (Differs, Agrees) if is_in_one_volume && authors == Agrees => Verdict::Same,
        (Differs, Agrees | Unknown) if is_in_one_volume && summary == Agrees => Verdict::Doubtful,
        (Differs, _) => Verdict::OtherWork,
        (_, Agrees) if volume == Agrees && (year != Differs || journal == Agrees) => {
            Verdict::Certain
        }
        _ if year == Differs => Verdict::OtherWork,
        (_, Agrees) if journal == Agrees && year == Agrees => Verdict::Certain,
        (_, Agrees) if authors == Agrees && (journal != Differs || summary == Agrees) => {
            Verdict::Same
        }
        (_, Agrees) => Verdict::Doubtful,
        (_, Differs) if is_in_one_volume && a.is_from_meeting == b.is_from_meeting => {
            Verdict::Doubtful
        }
        (_, Differs) => Verdict::OtherWork,
        (_, Unknown) => without_pages(evidence, a, b),
    }
}

/// They have one title, and at least one lacks both a DOI and pages.
fn without_pages(evidence: &Evidence, a: &Profile, b: &Profile) -> Verdict {
    let &Evidence { authors, year, journal, volume, summary, .. } = evidence;
    let is_in_print =
        |one: &Profile| !one.is_from_meeting && one.page.is_some() && one.issue.is_some();
    let is_abstract_of_paper =
        (a.is_from_meeting && is_in_print(b)) || (b.is_from_meeting && is_in_print(a));
    let is_other_issue =
        compared(a.issue, b.issue) == Differs && !a.is_from_meeting && !b.is_from_meeting;
    let is_known = a.title.len() >= TELLING_TITLE || authors == Agrees || summary == Agrees;
    match (journal, volume) {
        _ if is_abstract_of_paper => Verdict::OtherWork,
        _ if !is_known => Verdict::Unrelated,
        (Differs, Agrees) | (Agrees, Differs) if year == Agrees && summary == Agrees => {
            Verdict::Same
        }
        (Differs, Agrees) | (Agrees, Differs) if year == Agrees => Verdict::Doubtful,
        (Differs, Unknown) if year == Agrees && summary == Agrees => Verdict::Doubtful,
        (Differs, _) | (_, Differs) => Verdict::OtherWork,
        _ if authors == Differs || summary == Differs || is_other_issue => Verdict::Doubtful,
        (Unknown, Unknown) if a.is_from_meeting != b.is_from_meeting && summary != Agrees => {
            Verdict::Doubtful
        }
        _ => Verdict::Same,
    }
}

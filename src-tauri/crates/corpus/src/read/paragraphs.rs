//! Plain text with a blank line between documents.

use super::grid::{Grid, Records};
use crate::{Error, FileKind, Kind, Layout, Separator};

const SAMPLE: usize = 200;
/// Editors wrap lines at about this many characters.
const WRAPPED: std::ops::RangeInclusive<usize> = 40..=120;

fn split(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = text.split(end).map(|line| line.trim_end_matches('\r')).peekable();
    std::iter::from_fn(move || {
        let first = lines.find(|line| !line.trim().is_empty())?;
        let rest = std::iter::from_fn(|| lines.next_if(|line| !line.trim().is_empty()));
        Some(std::iter::once(first).chain(rest).collect())
    })
}

/// Whether sentences run on from line to line, so that a line alone would be no document.
pub(super) fn are_wrapped(text: &str) -> bool {
    let sample = Vec::from_iter(split(text).take(SAMPLE));
    let breaks = Vec::from_iter(sample.iter().flat_map(|lines| lines.windows(2)));
    let width = sample.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0);
    let runs_on = |pair: &&&[&str]| {
        let next_word = pair[1].split(' ').next().unwrap_or_default();
        WRAPPED.contains(&width)
            && pair[0].chars().count() + 1 + next_word.chars().count() > width
            && !pair[0].trim_end().ends_with(['.', '!', '?'])
            && !pair[0].contains('\t')
            && pair[1].starts_with(char::is_lowercase)
    };
    sample.len() > 1
        && breaks.len() < 30 * sample.len()
        && 2 * breaks.iter().filter(runs_on).count() > breaks.len()
}

pub(super) fn read(file: &str, text: &str) -> Result<(Grid, Layout), Error> {
    let mut records = Records::new(file);
    for lines in split(text) {
        records.begin()?;
        records.add("text", lines.join("\n"), Kind::Text)?;
    }
    let layout = Layout {
        format: FileKind::PlainText,
        has_encoding: true,
        separator: Some(Separator::Paragraph),
        ..Layout::default()
    };
    Ok((records.finish(), layout))
}

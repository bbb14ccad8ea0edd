//! Writes an xlsx: the person's own workbook with the new columns where that gives nothing away,
//! and otherwise a fresh one. Text is only ever written as text, never as a formula.

mod fresh;
mod kept;
mod package;
mod spool;

use std::io;

use tagalong_messages::{Message, io_reason, message};

use super::{Added, Contents, Finished, Origin, Sink, Source, Value, Values};
use crate::original::Fingerprint;
use crate::{Original, Output};
use kept::Plan;
use spool::Spool;

/// Which workbook to write is known only after the last row, so the rows wait on the disk.
struct Export {
    output: Output,
    contents: Contents,
    spool: Spool,
    /// Of the rows so far, if they can all be from one original.
    fingerprint: Option<Fingerprint>,
}

pub(super) fn sink(output: Output, contents: Contents) -> io::Result<Box<dyn Sink>> {
    let fingerprint =
        sole_original(&contents).map(|own| Fingerprint::of_columns(&own.placement.columns));
    Ok(Box::new(Export { output, contents, spool: Spool::new()?, fingerprint }))
}

impl Sink for Export {
    fn row(&mut self, origin: Origin<'_>, values: &[Value<'_>]) -> io::Result<()> {
        self.fingerprint = self.fingerprint.and_then(|mut sum| {
            let placement = &sole_original(&self.contents)?.placement;
            let &row = placement.rows.get(origin.row)?;
            for (value, &column) in values.iter().zip(&placement.columns) {
                let text = value.text();
                if !text.is_empty() {
                    sum.add(row, column?, &text);
                }
            }
            Some(sum)
        });
        self.spool.push(origin.row, values)
    }

    fn finish(self: Box<Self>) -> io::Result<Finished> {
        let Self { mut output, contents, spool, fingerprint } = *self;
        let whole =
            sole_original(&contents).filter(|own| Some(own.placement.fingerprint) == fingerprint);
        let plan = match whole {
            Some(original) => Plan::new(original, &contents.added),
            None if contents.sources.len() > 1 => Err(message!("workbook-has-company")),
            None => Err(message!("workbook-has-more")),
        };
        let warnings = match plan {
            Ok(plan) => plan.write(&mut output, spool.rows()?)?,
            Err(why) => {
                let lost_links = fresh::write(&mut output, &contents, spool.rows()?)?;
                losses(&contents.sources, why).into_iter().chain(lost_links).collect()
            }
        };
        Ok((output, warnings))
    }
}

/// A source's original, if its placement still describes the table.
fn original<'a>(source: &'a Source, contents: &Contents) -> Option<&'a Original> {
    source.original.as_ref().filter(|Original { placement, .. }| {
        placement.rows.len() == source.rows && placement.columns.len() <= contents.columns.len()
    })
}

fn sole_original(contents: &Contents) -> Option<&Original> {
    let [source] = &contents.sources[..] else { return None };
    original(source, contents).filter(|own| own.placement.columns.len() == contents.columns.len())
}

/// What a fresh workbook lacks of those that the rows came from.
fn losses(sources: &[Source], why: Message) -> Vec<Message> {
    let files = |is: &dyn Fn(&Source) -> bool| {
        let files = Vec::from_iter(sources.iter().filter(|s| is(s)).map(|s| s.file.clone()));
        Some(files).filter(|files| !files.is_empty())
    };
    let unkept = |extensions: &[&str]| {
        files(&|source| {
            let extension = crate::read::extension(source.file.as_ref());
            source.original.is_none() && extensions.contains(&&*extension)
        })
    };
    let losses = [
        files(&|source| source.original.is_some())
            .map(|files| message!("workbook-is-fresh", files, why)),
        unkept(&["xls", "xlsb", "ods"]).map(|files| message!("workbook-was-not-xlsx", files)),
        unkept(&["xlsx", "xlsm"]).map(|files| message!("workbook-was-not-kept", files)),
    ];
    losses.into_iter().flatten().collect()
}

/// In letters, with room for a filter's button beside the name.
fn width(added: &Added) -> usize {
    let letters = |text: &String| text.chars().count();
    let values = match &added.values {
        Values::OneOf(names) => names.iter().map(letters).max().unwrap_or(0),
        Values::AnyOf(_) | Values::Text => 26,
        Values::Number | Values::Whole | Values::Indicator | Values::Coded(_) => 8,
    };
    (values.max(letters(&added.name)) + 5).min(50)
}

fn no_temporary_file(error: &io::Error) -> io::Error {
    io::Error::other(message!("temporary-folder-unusable", reason = io_reason(error)))
}

fn no_room() -> io::Error {
    io::Error::other(message!("no-room-for-workbook"))
}

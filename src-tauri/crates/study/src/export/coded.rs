//! The coded passages as a REFI-QDA project. Each document is put together again from its passages,
//! and a row that is no passage is a document of its own.

use std::path::Path;

use tagalong_corpus::{Mask, qdpx};
use tagalong_ids::RowId;
use tagalong_messages::message;

use super::options::Written;
use crate::labels::{Labelled, Source};
use crate::passages::Places;
use crate::{Error, Stage, Study, Watcher};

pub(super) fn write(
    study: &Study,
    label: impl Fn(RowId) -> Option<Labelled>,
    mask: &Mask,
    path: &Path,
    watcher: &dyn Watcher,
) -> Result<Written, Error> {
    let (dataset, question, places) =
        (study.dataset(), study.question(), Places::of(study.dataset()));
    let (mut sources, mut last) = (Vec::<qdpx::Source>::new(), Vec::new());
    let (mut length, mut rows) = (0, 0);
    dataset.each_row(|row, cells| {
        watcher.at_row(Stage::Exporting, row.index(), dataset.rows())?;
        let (text, cells) = (question.text.text(&cells.values), cells.values);
        if text.is_empty() || !question.coverage().covers(row) {
            return Ok(());
        }
        let within =
            places.filter(|places| !last.is_empty() && places.are_of_one_document(&last, &cells));
        let mut source = sources.pop_if(|_| within.is_some()).unwrap_or_else(|| {
            let name =
                places.map_or_else(|| row.number().to_string(), |at| cells[at.document].clone());
            length = 0;
            qdpx::Source { name: mask.apply(&name).into(), ..Default::default() }
        });
        let (speaker, gap) =
            (places.map_or("", |at| at.speaker(&cells)), within.map_or("", |_| "\n\n"));
        let lead = match within {
            Some(places) if places.are_of_one_paragraph(&last, &cells) => " ".into(),
            _ if speaker.is_empty() => gap.into(),
            _ => format!("{gap}{}: ", mask.apply(speaker)),
        };
        let (text, start) = (mask.apply(&text), length + lead.chars().count());
        length = start + text.chars().count();
        source.text.extend([&*lead, &*text]);
        if let Some(own) = label(row).filter(|own| own.label.classes().next().is_some()) {
            rows += 1;
            source.selections.push(qdpx::Selection {
                characters: start..length,
                codes: own.label.classes().collect(),
                coder: usize::from(matches!(
                    own.source,
                    Source::Machine | Source::Bulk | Source::Duplicate
                )),
                note: mask.apply(&study.notes(row).unwrap_or_default()).into(),
            });
        }
        sources.push(source);
        last = cells;
        Ok(())
    })?;
    let code = |class: &crate::codebook::Class| qdpx::Code {
        name: class.name.clone(),
        definition: class.definition.clone(),
        heading: class.heading.clone(),
    };
    qdpx::Project {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
        coders: [message!("coder-person"), message!("coder-machine")]
            .map(|name| name.to_string())
            .into(),
        codes: question.book().classes().iter().map(code).collect(),
        sources,
    }
    .write(path)?;
    Ok(Written { rows, unlabelled: 0, warnings: Vec::new() })
}

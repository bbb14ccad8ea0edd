//! The Export screen.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tagalong_corpus::{Format, qdpx};
use tagalong_messages::{Message, message};
use tagalong_study::export::{
    Column, Counts, DEFAULT_PREFIX, ExportOptions, Questions, added_columns, infix,
};
use tagalong_study::labels::Tally;
use tagalong_study::locking;
use tagalong_study::quality::{Trust, final_check};
use ts_rs::TS;

use super::call::Call;
use super::routes::{NoFields, Routes};
use crate::Error;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("summary", summary);
    routes.add("export", |call, Export { path, options }| {
        call.project()?.session.export(&path, &options, call.job)
    });
    routes.add("lock", |call, Lock { counts, questions }| {
        call.as_shown(&call.study()?)?;
        call.change(|session| session.lock(counts, questions, call.job))
    });
    routes.add("unlock", |call, NoFields {}| call.commit(|study| Ok(locking::unlock(study))));
}

/// As an export with these options has them.
#[derive(Deserialize, TS)]
struct Lock {
    counts: Counts,
    questions: Questions,
}

#[derive(Deserialize, TS)]
struct Export {
    path: PathBuf,
    options: ExportOptions,
}

#[derive(Deserialize, TS)]
struct Chosen {
    /// An extension, if the person has chosen a format.
    #[ts(optional = nullable)]
    format: Option<String>,
    #[serde(default)]
    counts: Counts,
}

/// What an export would hold.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Summary {
    tally: Tally,
    trust: Trust,
    cautions: Vec<Message>,
    /// Whether the machine's part comes from word counts, standing in for the chosen model.
    stand_in: bool,
    /// The extensions of the formats that suit these rows, and of the one nearest to their file's.
    formats: Vec<&'static str>,
    usual_format: &'static str,
    default_prefix: &'static str,
    /// What follows it, where several questions are written.
    infix: String,
    columns: Vec<AddedColumn>,
}

#[derive(Serialize, TS)]
struct AddedColumn {
    /// What follows the prefix and an underscore.
    suffix: String,
    about: Message,
}

fn summary(call: &Call<'_>, Chosen { format, counts }: Chosen) -> Result<Summary, Error> {
    let exported = call.project()?.session.exported(counts, call.job)?;
    let (study, matched, labels) = (&exported.study, &exported.matched, exported.labels()?);
    let question = study.question();
    let (tally, stand_in) = (labels.tally(), labels.round.is_some_and(|r| r.provenance.stand_in));
    let classes = question.labelled_by_class().iter().filter(|&&labels| labels == 0).count();
    let cautions = [
        matched.is_some().then(|| message!("caution-counts-matched")),
        final_check::is_outdated(question).then(|| message!("caution-check-outdated")),
        (tally.machine > 0 && classes > 0).then(|| message!("caution-no-example", classes)),
        (tally.machine > 0 && stand_in).then(|| message!("labels-from-word-counts")),
    ];
    let (own, sources) = (study.dataset().columns(), study.dataset().sources()?);
    let formats = Vec::from_iter(Format::ALL.into_iter().filter(|format| format.suits(own)));
    let usual = sources.first().map_or(Format::Csv, |source| Format::nearest(source, own));
    let format = formats.iter().copied().find(|own| format.as_deref() == Some(own.extension()));
    // The classes' columns are listed once for all.
    let columns = added_columns(study, format.unwrap_or(usual)).into_iter().filter_map(|column| {
        let suffix = match column {
            Column::Is(0) => "is_…".into(),
            Column::Is(_) => return None,
            _ => column.suffix(question.book(), &question.history().effect().opinions.colleagues),
        };
        Some(AddedColumn { suffix, about: column.about(question.task()) })
    });
    Ok(Summary {
        trust: Trust::of(question, &tally),
        tally,
        cautions: cautions.into_iter().flatten().collect(),
        stand_in,
        formats: (formats.into_iter().map(Format::extension))
            .chain(study.dataset().has_passages().then_some(qdpx::EXTENSION))
            .collect(),
        usual_format: usual.extension(),
        default_prefix: DEFAULT_PREFIX,
        infix: infix(study.question_name()),
        columns: columns.collect(),
    })
}

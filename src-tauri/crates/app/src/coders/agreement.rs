//! How far the coders agree, and where they do not.

use serde::Serialize;
use tagalong_learn::{Label, alpha, kappa};
use ts_rs::TS;

use crate::document::excerpt;
use crate::indexed::IndexedPool;
use crate::labelling::Pile;
use crate::labels::places;
use crate::{Error, Labelling};

const DISPUTES_SHOWN: usize = 20;

/// Coders count from 0, who is whoever labels in this project; the colleagues follow. The figures
/// leave out labels that were given in sight of another coder's.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Agreement {
    /// Each with the number of documents that they labelled.
    pub colleagues: Vec<(String, usize)>,
    /// Those labelled by two coders or more.
    pub documents: usize,
    pub alpha: Option<f64>,
    /// For each class, alpha for whether a document is in it.
    by_class: Vec<Option<f64>>,
    pub pairs: Vec<CoderPair>,
    /// The first few of those not yet settled.
    disputes: Vec<Dispute>,
    pub disputed: usize,
    pub settled: usize,
    /// Documents that only colleagues have labelled.
    only_theirs: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct CoderPair {
    coders: [usize; 2],
    pub documents: usize,
    pub agreed: usize,
    pub kappa: Option<f64>,
}

#[derive(Debug, Serialize, TS)]
pub struct Dispute {
    /// From 1.
    row: usize,
    text: String,
    note: Option<String>,
    /// Each coder who labelled it, with their label.
    labels: Vec<(usize, Vec<usize>)>,
}

impl Agreement {
    pub(crate) fn of(labelling: &Labelling) -> Result<Self, Error> {
        let opinions = &labelling.history().effect().opinions;
        let coders = 1 + opinions.colleagues.len();
        let table = Vec::from_iter(opinions.documents.values().map(|views| {
            let blind = |colleague| views.theirs.get(&colleague).filter(|v| v.1).map(|v| v.0);
            Vec::from_iter(std::iter::once(views.own).chain((0..coders - 1).map(blind)))
        }));
        let units: Vec<Vec<Label>> =
            table.iter().map(|row| row.iter().flatten().copied().collect()).collect();
        let of_class = |class| {
            let is_in =
                |unit: &Vec<Label>| unit.iter().map(|label| label.contains(class)).collect();
            alpha::<bool>(&Vec::from_iter(units.iter().map(is_in)))
        };
        let pair = |coders: [usize; 2]| {
            let both =
                Vec::from_iter(table.iter().filter_map(|row| row[coders[0]].zip(row[coders[1]])));
            let agreed = both.iter().filter(|(first, second)| first == second).count();
            CoderPair { coders, documents: both.len(), agreed, kappa: kappa(&both) }
        };
        let pairs =
            (0..coders).flat_map(|first| (first + 1..coders).map(move |other| [first, other]));

        let differing = || opinions.documents.iter().filter(|(_, views)| views.differ());
        let open = || differing().filter(|(_, views)| !views.settled);
        let disputes = open().take(DISPUTES_SHOWN).map(|(&document, views)| {
            let row = labelling.pool().first_row_at(document);
            let theirs = views.theirs.iter().map(|(colleague, view)| (colleague + 1, view.0));
            let labels = views.own.map(|own| (0, own)).into_iter().chain(theirs);
            Ok(Dispute {
                row: row + 1,
                text: excerpt(&labelling.text(row)?, 5000),
                note: labelling.notes.get(&row).cloned(),
                labels: labels.map(|(coder, label)| (coder, places(label))).collect(),
            })
        });
        let labelled =
            |place| opinions.documents.values().filter(|v| v.theirs.contains_key(&place)).count();
        Ok(Self {
            colleagues: opinions.colleagues.iter().cloned().zip((0..).map(labelled)).collect(),
            documents: units.iter().filter(|unit| unit.len() > 1).count(),
            alpha: alpha(&units),
            by_class: (0..labelling.book().count()).map(of_class).collect(),
            pairs: pairs.map(pair).filter(|pair| pair.documents > 0).collect(),
            disputes: disputes.collect::<Result<_, Error>>()?,
            disputed: open().count(),
            settled: differing().count() - open().count(),
            only_theirs: labelling.pile(Pile::Colleagues).len(),
        })
    }
}

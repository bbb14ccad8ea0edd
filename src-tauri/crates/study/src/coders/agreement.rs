//! How far the coders agree, and where they do not.

use serde::Serialize;
use tagalong_ids::{ClassId, RowId};
use tagalong_learn::{Label, alpha, kappa};
use tagalong_messages::{Message, message};
use ts_rs::TS;

use crate::text::{LONGEST_QUOTED, excerpt};
use crate::{Error, Pile, Study};

const DISPUTES_SHOWN: usize = 20;
/// Alpha says little of fewer documents than this.
const FEW: usize = 30;
/// Krippendorff's bars for relying on the labels, and for drawing tentative conclusions.
const RELIABLE: f64 = 0.8;
const TENTATIVE: f64 = 0.667;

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
    /// How far that can be relied on.
    verdict: Message,
    /// For each class, alpha for whether a document is in it.
    by_class: Vec<(ClassId, Option<f64>)>,
    pub pairs: Vec<CoderPair>,
    /// The first few of those not yet settled.
    disputes: Vec<Dispute>,
    pub disputed: usize,
    pub settled: usize,
    /// Documents that only colleagues have labelled.
    only_theirs: usize,
    /// The colleagues who have a part of the documents.
    divided: Vec<String>,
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
    row: RowId,
    text: String,
    note: Option<String>,
    /// Each coder who labelled it, with their label.
    labels: Vec<(usize, Vec<ClassId>)>,
}

impl Agreement {
    pub fn of(study: &Study) -> Result<Self, Error> {
        let (question, book) = (study.question(), study.question().book());
        let opinions = &question.history().effect().opinions;
        let coders = 1 + opinions.colleagues.len();
        let table = Vec::from_iter(opinions.documents.values().map(|views| {
            let blind = |colleague| views.theirs.get(&colleague).and_then(|view| view.blind);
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
            let row = question.representative(document);
            let theirs = views.theirs.iter().map(|(colleague, view)| (colleague + 1, view.latest));
            let labels = views.own.map(|own| (0, own)).into_iter().chain(theirs);
            Ok(Dispute {
                row,
                text: excerpt(&study.text(row)?, LONGEST_QUOTED),
                note: study.notes(row),
                labels: labels.map(|(coder, label)| (coder, book.ids(label))).collect(),
            })
        });
        let labelled =
            |index| opinions.documents.values().filter(|v| v.theirs.contains_key(&index)).count();
        let (documents, overall) =
            (units.iter().filter(|unit| unit.len() > 1).count(), alpha(&units));
        Ok(Self {
            colleagues: opinions.colleagues.iter().cloned().zip((0..).map(labelled)).collect(),
            documents,
            alpha: overall,
            verdict: verdict(documents, overall),
            by_class: book.by_class((0..).map(of_class)),
            pairs: pairs.map(pair).filter(|pair| pair.documents > 0).collect(),
            disputes: disputes.collect::<Result<_, Error>>()?,
            disputed: open().count(),
            settled: differing().count() - open().count(),
            only_theirs: Pile::Colleagues.rows(question).len(),
            divided: question
                .history()
                .effect()
                .divided
                .iter()
                .map(|(name, _)| name.clone())
                .collect(),
        })
    }
}

fn verdict(documents: usize, alpha: Option<f64>) -> Message {
    match (documents, alpha) {
        (0, _) => message!("agreement-no-documents"),
        (_, None) => message!("agreement-one-label"),
        (..FEW, _) => message!("agreement-few-documents"),
        (_, Some(RELIABLE..)) => message!("agreement-reliable"),
        (_, Some(TENTATIVE..)) => message!("agreement-fair"),
        _ => message!("agreement-low"),
    }
}

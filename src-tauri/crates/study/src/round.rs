//! What one round of the loop gave, and the form in which it is saved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, DocumentId, EventId, RowId};
use tagalong_learn::{Ask, Estimate, HeldOut, Label, Pick, Recall, Task};
use tagalong_project::{Prediction, Reason, SavedRound};

use crate::history::{Sets, learn_reason, saved_reason};
use crate::{Codebook, Method, Question};

pub struct Round {
    /// The last step of the log that it takes in.
    pub tip: EventId,
    /// The last import that its documents come from.
    pub import: EventId,
    /// The [fingerprint](crate::Coverage::fingerprint) of the rows that were left out.
    pub coverage: u64,
    /// The codebook that its labels are in.
    pub book: Arc<Codebook>,
    pub provenance: Provenance,
    pub picks: Vec<Pick>,
    pub predictions: Predictions,
}

/// What made a round. Saved as JSON, so its fields are part of the file format.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Provenance {
    pub method: Method,
    /// Whether word counts stood in for the method's model.
    pub stand_in: bool,
    /// Each model's revision.
    pub revisions: Vec<String>,
    /// The labels given when its network was fine-tuned, and whether that network's head predicted.
    #[serde(default)]
    pub tuned: Option<(usize, bool)>,
    /// All this in a line, for the log and the curve. Nothing reads it back.
    #[serde(default)]
    pub description: String,
}

pub enum Predictions {
    Classified(Classified),
    Ranked(Ranked),
}

pub struct Classified {
    /// A label and its confidence for each document; both empty while there is no model.
    pub labels: Vec<Label>,
    pub confidence: Vec<f32>,
    pub held_out: Vec<HeldOut>,
    /// The estimate for the rows of the last file alone.
    pub of_newest: Option<Estimate>,
}

/// In a search.
pub struct Ranked {
    pub sought: Label,
    /// A score for each document, once there is anything to go by.
    pub relevance: Vec<f32>,
    pub recall: Option<Recall>,
}

/// The saved form of a round, less its predictions. A final check keeps one for good, so these
/// fields are part of the file format.
#[derive(Serialize, Deserialize)]
pub(crate) struct About {
    tip: EventId,
    #[serde(default)]
    import: Option<EventId>,
    #[serde(default)]
    coverage: u64,
    #[serde(flatten)]
    provenance: Provenance,
    picks: Vec<(DocumentId, Reason)>,
    /// The labels that `held_out` and the predictions name by their indices here. In a search, each
    /// prediction is the class sought, with the document's score for it.
    sets: Vec<Vec<ClassId>>,
    /// A document, the held-out model's label for it, and that label's margin over the person's.
    held_out: Vec<(DocumentId, u32, f32)>,
    #[serde(default)]
    of_newest: Option<[f64; 3]>,
    /// Documents found, and the most that are missed.
    recall: Option<(usize, usize)>,
    /// The index of the row on the screen, and the log's tip when it was.
    showing: Option<(usize, Reason, EventId)>,
}

impl About {
    /// The row that was showing, if the log is still at `tip`.
    pub fn showing(&self, tip: EventId) -> Option<Ask> {
        let (row, reason, _) = self.showing.filter(|&(_, _, then)| then == tip)?;
        Some(Ask { row: RowId::at(row), reason: learn_reason(reason) })
    }
}

impl Round {
    pub fn classified(&self) -> Option<&Classified> {
        if let Predictions::Classified(all) = &self.predictions { Some(all) } else { None }
    }

    pub fn ranked(&self) -> Option<&Ranked> {
        if let Predictions::Ranked(all) = &self.predictions { Some(all) } else { None }
    }

    /// The machine's label for each document, if it has any.
    pub fn labels(&self) -> Option<&[Label]> {
        self.classified().map(|all| &*all.labels).filter(|labels| !labels.is_empty())
    }

    pub(crate) fn saved(&self, showing: Option<(Ask, EventId)>) -> SavedRound<About> {
        let mut sets = Sets::default();
        let held_out = self.classified().into_iter().flat_map(|all| &all.held_out);
        let held_out = held_out.map(|h| (h.document, sets.index(h.predicted), h.dispute)).collect();
        let mut one = |label, &confidence| Prediction { label: sets.index(label), confidence };
        let predictions = match &self.predictions {
            Predictions::Classified(all) => {
                all.labels.iter().zip(&all.confidence).map(|(&label, p)| one(label, p)).collect()
            }
            Predictions::Ranked(all) => {
                all.relevance.iter().map(|score| one(all.sought, score)).collect()
            }
        };
        let about = About {
            tip: self.tip,
            import: Some(self.import),
            coverage: self.coverage,
            provenance: self.provenance.clone(),
            picks: self.picks.iter().map(|p| (p.document, saved_reason(p.reason))).collect(),
            sets: sets.saved(&self.book),
            held_out,
            of_newest: self
                .classified()
                .and_then(|all| all.of_newest)
                .map(|e| [e.value, e.low, e.high]),
            recall: self.ranked().and_then(|all| all.recall).map(|r| (r.found, r.most_missed)),
            showing: showing.map(|(ask, tip)| (ask.row.index(), saved_reason(ask.reason), tip)),
        };
        SavedRound { about, predictions }
    }

    /// `None` if it does not fit the codebook or the documents.
    pub(crate) fn restore(
        SavedRound { about, predictions: saved }: SavedRound<About>,
        question: &Question,
    ) -> Option<Self> {
        let (book, documents) = (question.book(), question.pool().documents());
        let import = question.history().imports().last;
        let label = Sets::reader(&about.sets, book);
        let known = |document: DocumentId| (document.index() < documents).then_some(document);
        let pick = |&(document, reason): &(DocumentId, Reason)| {
            Some(Pick { document: known(document)?, reason: learn_reason(reason) })
        };
        let held_out = |&(document, index, dispute): &(DocumentId, u32, f32)| {
            Some(HeldOut { document: known(document)?, predicted: label(index)?, dispute })
        };
        let scores = saved.iter().map(|one| one.confidence).collect();
        let predictions = match book.loop_task() {
            Task::SingleLabel | Task::MultiLabel => Predictions::Classified(Classified {
                labels: saved.iter().map(|one| label(one.label)).collect::<Option<_>>()?,
                confidence: scores,
                of_newest: about.of_newest.map(|[value, low, high]| Estimate { value, low, high }),
                held_out: about.held_out.iter().map(held_out).collect::<Option<_>>()?,
            }),
            Task::Search(sought) => Predictions::Ranked(Ranked {
                sought,
                relevance: scores,
                recall: about.recall.map(|(found, most_missed)| Recall { found, most_missed }),
            }),
        };
        let fits = about.import.is_none_or(|own| own == import)
            && about.coverage == question.coverage().fingerprint()
            && [0, documents].contains(&saved.len());
        fits.then_some(Self {
            tip: about.tip,
            import,
            coverage: about.coverage,
            book: book.clone(),
            picks: about.picks.iter().map(pick).collect::<Option<_>>()?,
            provenance: about.provenance,
            predictions,
        })
    }
}

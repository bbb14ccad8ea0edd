//! The report: one HTML file that needs nothing else and runs nothing. It holds no document's text.

mod methods;
mod page;
mod words;

pub(crate) use words::count;

use tagalong_encode::Training;

use crate::catalogue::{CLASSIFIERS, STRATEGIES, find};
use crate::chart::{Frame, Series};
use crate::coders::Agreement;
use crate::export::Export;
use crate::method::Pooling;
use crate::outcome::Outcome;
use crate::quality::{CheckState, CheckView, Quality, QualityView};
use crate::{Error, Labelling, Tally};

/// All that the report says, gathered at one moment.
pub(crate) struct Facts {
    name: String,
    /// Of the first event and the last.
    dates: [String; 2],
    files: Vec<String>,
    text_columns: Vec<String>,
    rows: usize,
    rows_with_text: usize,
    documents: usize,
    classes: Vec<String>,
    definitions: Vec<String>,
    several: bool,
    agreement: Agreement,
    outdated_checks: usize,
    /// The rows that were given each class.
    given: Vec<usize>,
    tally: Tally,
    sought: Option<String>,
    keywords: String,
    target: f64,
    representation: String,
    classifier: String,
    /// Every one that has been used.
    strategy: String,
    ranked: bool,
    seed: u64,
    standing: Quality,
    quality: QualityView,
    curve: String,
}

impl Facts {
    fn current_check(&self) -> Option<&CheckView> {
        self.quality.checks.iter().find(|check| check.state == CheckState::Current)
    }

    /// The last round must be up to date.
    pub fn of(labelling: &Labelling) -> Result<Self, Error> {
        let (project, pool, history) = (labelling.project(), labelling.pool(), labelling.history());
        let export = Export::of(labelling)?;
        let outcome = export.outcome.as_ref().ok_or_else(|| Error::NoRound(String::new()))?;
        let classes = labelling.book().classes();
        let file = |path: &std::path::PathBuf| {
            path.file_name().unwrap_or_default().to_string_lossy().into()
        };
        let models = [project.models()?, vec![outcome.model()]].concat();
        let was_used = |id: &str| models.iter().any(|model| model.rsplit(' ').next() == Some(id));
        let strategies = Vec::from_iter(STRATEGIES.iter().filter(|entry| was_used(entry.id)));
        Ok(Self {
            name: project.path().file_stem().unwrap_or_default().to_string_lossy().into(),
            dates: [project.date(Default::default())?, project.date(history.tip())?],
            files: project.sources()?.iter().map(file).collect(),
            text_columns: labelling.text_columns(),
            rows: pool.rows(),
            rows_with_text: pool.rows_with_text(),
            documents: pool.documents(),
            classes: classes.iter().map(|class| class.name.clone()).collect(),
            definitions: classes.iter().map(|class| class.definition.clone()).collect(),
            several: labelling.book().several,
            agreement: Agreement::of(labelling)?,
            outdated_checks: history.ledger().outdated_checks().count(),
            given: labelling.given_by_class(),
            tally: export.tally(),
            sought: labelling.goal.find.map(|class| classes[class].name.clone()),
            keywords: labelling.goal.keywords.clone(),
            target: labelling.goal.target,
            representation: representation(outcome)?,
            classifier: find("classifier", CLASSIFIERS, outcome.classifier())?.term.into(),
            strategy: Vec::from_iter(strategies.iter().map(|entry| entry.term)).join(" and "),
            ranked: strategies.iter().any(|entry| (entry.is.make)().is_selective()),
            seed: labelling.schedule.seed(),
            standing: Quality::of(labelling),
            quality: QualityView::of(labelling)?,
            curve: Series::of(labelling).draw(&Frame::PAPER)?.svg,
        })
    }
}

/// What really made the labels, which is word counts while they stand in.
fn representation(outcome: &Outcome) -> Result<String, Error> {
    const WORDS: &str = "TF-IDF of words and word pairs";
    let method = &outcome.method;
    let named = |((source, _), revision): (&(crate::source::ModelSource, _), &String)| {
        format!("{} (revision {revision})", source.public_name())
    };
    let models = Vec::from_iter(method.encoders()?.iter().zip(&outcome.revisions).map(named));
    let pooled = if method.pooling == Pooling::Mean { "mean-pooled" } else { "first-token" };
    let vectors = format!("{pooled} vectors from {}", models.join(" and "));
    let on = |labels: usize| format!("on the first {labels} labels, less the random checks");
    let whose = if models.len() > 1 { "the first’s" } else { "its" };
    let vectors = match (outcome.tuned, method.course()) {
        (Some((labels, _)), Some(Training::Light)) => {
            format!("{vectors} ({whose} top two layers were tuned {})", on(labels))
        }
        (Some((labels, _)), Some(Training::Full)) => {
            format!("{vectors} ({whose} weights were all tuned {})", on(labels))
        }
        (Some((labels, _)), _) => {
            format!("a network over {}, trained {}", models.concat(), on(labels))
        }
        (None, _) => vectors,
    };
    Ok(match method.blend() {
        _ if outcome.stand_in => WORDS.into(),
        _ if models.is_empty() => method.counts().map_or(WORDS, |counts| counts.term).into(),
        Some(_) => format!("{vectors}, smoothed over nearest neighbours and joined with {WORDS}"),
        None => vectors,
    })
}

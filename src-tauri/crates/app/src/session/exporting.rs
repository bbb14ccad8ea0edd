//! Writing labels out, and locking them, for one question or for all of a project's.

use std::path::Path;

use tagalong_ids::QuestionId;
use tagalong_messages::message;
use tagalong_pipeline::Fitter;
use tagalong_study::export::{Application, Counts, Export, ExportOptions, Questions, Written};
use tagalong_study::import::Import;
use tagalong_study::labels::Labels;
use tagalong_study::{Capability, Round, Study, Which, locking};

use super::{Front, Session};
use crate::{Error, Job};

/// A question as an export has it.
pub(crate) struct Exported {
    pub study: Study,
    /// The round that takes the place of the last, if one does.
    pub matched: Option<Round>,
}

impl Exported {
    pub fn labels(&self) -> Result<Labels<'_>, Error> {
        Ok(Labels::exported(&self.study)?.or_by(self.matched.as_ref()))
    }
}

impl Session {
    /// Another question of the project. It works only when it is asked for something.
    pub(super) fn beside(&self, study: &Study, question: QuestionId) -> Result<Self, Error> {
        study.name_of(question)?;
        let front = if let Front::CommandLine = self.0.front {
            Front::CommandLine
        } else {
            Front::BesideWindow
        };
        Self::serving(front, study.project().path(), Which::Preferably(question), &self.0.home)
    }

    fn others(&self, questions: Questions) -> Result<Vec<Self>, Error> {
        let study = self.current()?;
        study
            .other_questions()
            .filter(|_| questions == Questions::All)
            .map(|one| self.beside(&study, one.id))
            .collect()
    }

    /// A search has no counts to match.
    pub(crate) fn exported(&self, counts: Counts, job: &Job) -> Result<Exported, Error> {
        let study = self.settled(0, job)?;
        let question = study.question();
        let is_moot = counts == Counts::Unmatched
            || !question.task().allows(Capability::Classifying)
            || !question.can_predict()
            || question.is_all_locked()
            || question.ledger().labels() == question.pool().documents();
        let matched = if is_moot {
            None
        } else {
            Some(self.fitter(&study, job)?.with_counts_matched(question)?)
        };
        Ok(Exported { study, matched })
    }

    pub fn export(
        &self,
        path: &Path,
        options: &ExportOptions,
        job: &Job,
    ) -> Result<Written, Error> {
        let export = Export::new(&self.current()?, path, options)?;
        let own = self.exported(options.counts, job)?;
        let others = self
            .others(options.questions)?
            .into_iter()
            .map(|other| other.exported(options.counts, job));
        let others = others.collect::<Result<Vec<_>, _>>()?;
        let mut all = Vec::new();
        for one in others.iter().chain([&own]) {
            all.push((&one.study, one.labels()?));
        }
        all.sort_by_key(|(study, _)| study.question().id.0);
        let mut written = export.write(&(&own.study, own.labels()?), &all, job)?;
        for (study, labels) in
            all.iter().filter(|(study, _)| study.question().id != own.study.question().id)
        {
            let (question, stand_in) = (
                study.question_name(),
                labels.round.is_some_and(|round| round.provenance.stand_in),
            );
            if stand_in && labels.tally().machine > 0 {
                written.warnings.push(message!("question-from-word-counts", question));
            }
        }
        Ok(written)
    }

    /// Locks the labels that such an export has. Of the other questions, only those that can be are.
    pub(crate) fn lock(
        &self,
        counts: Counts,
        questions: Questions,
        job: &Job,
    ) -> Result<(), Error> {
        let mut others = self.others(questions)?;
        others.retain(|other| locking::can_lock(other.study().question()).is_ok());
        for session in [self].into_iter().chain(&others) {
            let exported = session.exported(counts, job)?;
            let (labels, tip) = (exported.labels()?, exported.study.question().history().tip());
            session.change(|study| match study.question().history().tip() == tip {
                true => Ok(study.commit(locking::lock(study, &labels)?)?),
                false => Err(Error::OutdatedView),
            })?;
        }
        Ok(())
    }

    /// Writes another file's rows with this project's model's labels.
    pub fn apply(
        &self,
        import: &Import<'_>,
        path: &Path,
        options: &ExportOptions,
        job: &Job,
    ) -> Result<Written, Error> {
        let study = self.current()?;
        let (question, application) = (study.question(), Application::new(&study, import, path)?);
        let features = self.features_of(&study, job)?;
        let labels = Fitter::new(features.clone(), question)?.classify(
            question,
            &application.distinct,
            job,
        )?;
        let mut written = application.write(&labels, &study, options, job)?;
        written.warnings.extend(features.stand_in.then(|| message!("labels-from-word-counts")));
        Ok(written)
    }
}

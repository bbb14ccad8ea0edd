//! Tables of results. What they are made from is kept, so that the next one comes at once.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tagalong_ids::EventId;
use tagalong_learn::Shares;
use tagalong_messages::{Message, message};
use tagalong_pipeline::{CorpusFeatures, Fitter};
use tagalong_study::export::{inputs, protect};
use tagalong_study::results::{By, Grouping, Table, Values};
use tagalong_study::{Capability, Method, Study};

use super::Session;
use crate::report::{self, Findings};
use crate::{Error, Job};

/// The log's tip, the method and the features that they came from.
type Fitted = (EventId, Method, Weak<CorpusFeatures>, Arc<Shares>);

/// Columns and groupings go by the last import, too.
#[derive(Default)]
pub(super) struct Kept {
    shares: Mutex<Option<Fitted>>,
    values: Mutex<HashMap<(EventId, usize), Arc<Values>>>,
    groupings: Mutex<HashMap<(EventId, By), Arc<Grouping>>>,
}

fn needs_model(study: &Study) -> bool {
    study.question().unread() > 0 && Shares::can_be_estimated(study.question().ledger())
}

impl Session {
    pub fn table(
        &self,
        study: &Study,
        by: Option<By>,
        weight: Option<usize>,
        job: &Job,
    ) -> Result<Table, Error> {
        study.question().task().require(Capability::Classifying)?;
        let (grouping, weights) = (
            by.map(|by| self.grouping(study, by, job)).transpose()?,
            self.weights(study, weight, job)?,
        );
        grouping.as_deref().map(Grouping::require_few).transpose()?;
        Ok(Table::new(
            &*self.shares(study, job)?,
            study.question().book(),
            grouping.as_deref(),
            weights.as_deref(),
        ))
    }

    fn shares(&self, study: &Study, job: &Job) -> Result<Arc<Shares>, Error> {
        let (question, book) = (study.question(), study.question().book());
        if !needs_model(study) {
            return Ok(Shares::without_model(
                &question.schedule,
                question.ledger(),
                book.count(),
                book.loop_task(),
            )
            .into());
        }
        let (features, tip) = (self.features_of(study, job)?, question.history().tip());
        let mut kept = self.0.kept.shares.lock();
        let is_current = |(then, method, from, _): &&Fitted| {
            (*then, method) == (tip, &question.method) && from.ptr_eq(&Arc::downgrade(&features))
        };
        if let Some((.., shares)) = kept.as_ref().filter(is_current) {
            return Ok(shares.clone());
        }
        let shares = Arc::new(Fitter::new(features.clone(), question)?.shares(question)?);
        Ok(kept.insert((tip, question.method.clone(), Arc::downgrade(&features), shares)).3.clone())
    }

    fn values(&self, study: &Study, column: usize, job: &Job) -> Result<Arc<Values>, Error> {
        let key = (study.question().history().imports().last, column);
        kept_or(&self.0.kept.values, key, || Ok(Values::read(study, column, job)?))
    }

    pub(crate) fn weights(
        &self,
        study: &Study,
        column: Option<usize>,
        job: &Job,
    ) -> Result<Option<Vec<f64>>, Error> {
        column
            .map(|column| Ok(self.values(study, column, job)?.weights(study.question().pool())?))
            .transpose()
    }

    pub(crate) fn grouping(
        &self,
        study: &Study,
        by: By,
        job: &Job,
    ) -> Result<Arc<Grouping>, Error> {
        kept_or(&self.0.kept.groupings, (study.question().history().imports().last, by), || {
            Ok(match by {
                By::Column { column } => Grouping::by_value(&*self.values(study, column, job)?),
                By::Period { column, period } => {
                    Grouping::by_period(&*self.values(study, column, job)?, period)?
                }
                By::Question { question } => {
                    Grouping::by_question(&self.beside(study, question)?.settled(0, job)?)?
                }
            })
        })
    }

    /// What a table's reader should know.
    pub fn cautions(
        &self,
        study: &Study,
        by: Option<By>,
        job: &Job,
    ) -> Result<Vec<Message>, Error> {
        let (question, estimated) = (study.question(), needs_model(study));
        let is_unchecked = question.schedule.first_new().is_some()
            && !tagalong_learn::Schedule::has_checks_enough(question.ledger());
        let cautions = [
            (estimated && self.features_of(study, job)?.stand_in)
                .then(|| message!("results-from-word-counts")),
            (estimated && is_unchecked).then(|| message!("results-new-rows-unchecked")),
            matches!(by, Some(By::Question { .. }))
                .then(|| message!("results-groups-may-be-wrong")),
        ];
        Ok(cautions.into_iter().flatten().collect())
    }

    /// The tables that the person has chosen to hand in. A search has none.
    fn findings(
        &self,
        study: &Study,
        tables: Vec<Option<By>>,
        weight: Option<usize>,
        job: &Job,
    ) -> Result<Findings, Error> {
        let (mut cautions, mut all) = (Vec::new(), Vec::new());
        for by in tables {
            all.push(self.table(study, by, weight, job)?);
            cautions.extend(Vec::from_iter(
                self.cautions(study, by, job)?.into_iter().filter(|one| !cautions.contains(one)),
            ));
        }
        Ok(Findings::new(study, all, weight, self.shares(study, job)?.evidence(), cautions)?)
    }

    fn chosen_findings(&self, study: &Study, job: &Job) -> Result<Findings, Error> {
        let tables = study.tables();
        self.findings(
            study,
            [None].into_iter().chain(tables.breakdowns.into_iter().map(Some)).collect(),
            tables.weight,
            job,
        )
    }

    pub fn report(&self, path: &Path, job: &Job) -> Result<(), Error> {
        protect(path, &inputs(&self.study())?)?;
        let study = self.settled(0, job)?;
        let findings = study
            .question()
            .task()
            .allows(Capability::Classifying)
            .then(|| self.chosen_findings(&study, job));
        Ok(tagalong_corpus::write_bytes(
            path,
            report::html(&study, findings.transpose()?.as_ref())?.as_bytes(),
        )?)
    }

    pub(crate) fn workbook(&self, path: &Path, job: &Job) -> Result<(), Error> {
        let study = self.settled(0, job)?;
        write_workbook(&study, &self.chosen_findings(&study, job)?, path)
    }

    /// One that has this table, beside the overall one.
    pub fn workbook_of(
        &self,
        by: Option<By>,
        weight: Option<usize>,
        path: &Path,
        job: &Job,
    ) -> Result<(), Error> {
        let study = self.settled(0, job)?;
        write_workbook(
            &study,
            &self.findings(
                &study,
                [None].into_iter().chain(by.map(Some)).collect(),
                weight,
                job,
            )?,
            path,
        )
    }
}

fn write_workbook(study: &Study, findings: &Findings, path: &Path) -> Result<(), Error> {
    protect(path, &inputs(study)?)?;
    if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case("xlsx")) {
        return Err(Error::NotAWorkbookName { path: path.into() });
    } else if findings.tables[0].margin().is_none() {
        return Err(Error::ResultsTooEarly);
    }
    Ok(tagalong_corpus::write_bytes(path, &report::workbook(study, findings)?)?)
}

fn kept_or<K: std::hash::Hash + Eq, T>(
    kept: &Mutex<HashMap<K, Arc<T>>>,
    key: K,
    make: impl FnOnce() -> Result<T, Error>,
) -> Result<Arc<T>, Error> {
    let known = kept.lock().get(&key).cloned();
    let value = known.map_or_else(|| make().map(Arc::new), Ok)?;
    Ok(kept.lock().entry(key).or_insert(value).clone())
}

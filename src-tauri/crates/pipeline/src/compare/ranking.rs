//! A comparison as a table: for the page, and as a file.

use std::path::Path;

use serde::Serialize;
use tagalong_corpus::{Contents, Origin, Value, Writer};
use tagalong_learn::{is_reliably_greater, mean_and_sd};
use tagalong_messages::Message;
use tagalong_study::Method;
use ts_rs::TS;

use super::{Comparison, MethodRuns};
use crate::catalogue::words;
use crate::{Error, method};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ranking {
    own_labels: bool,
    documents: usize,
    runs: usize,
    labels: usize,
    /// Of all the runs' labels, those given so far. Methods that failed do not count.
    share: f64,
    /// In the order of the chart's colours.
    rows: Vec<RankedMethod>,
    /// Whether the first's advantage over the second is beyond chance, by a paired t-test.
    clear: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RankedMethod {
    method: Method,
    model: Message,
    strategy: Message,
    /// Once all its runs have finished.
    result: Option<Score>,
    failure: Option<Message>,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    aulc: f64,
    sd: Option<f64>,
    /// Accuracy+ at the last label.
    last: f64,
    /// By mean AULC, among those that have finished. Equals share a rank.
    rank: usize,
    /// The mean of its rank in each run.
    mean_rank: f64,
}

impl Comparison {
    pub fn ranking(&self) -> Ranking {
        let areas = Vec::from_iter(self.entries.iter().map(|entry| self.areas(entry)));
        let mut finished = Vec::from_iter(areas.iter().flatten());
        let mean = |values: &[f64]| mean_and_sd(values).0;
        finished.sort_by(|a, b| mean(b).total_cmp(&mean(a)));
        let score = |entry: &MethodRuns, own: &Vec<f64>| {
            let (aulc, sd) = mean_and_sd(own);
            let rank_in = |run: usize| {
                let ahead =
                    |other: &&Vec<f64>| f64::from(other[run].total_cmp(&own[run]) as i8 + 1) / 2.0;
                finished.iter().map(ahead).sum::<f64>() + 0.5
            };
            let lasts = entry.curves.iter().filter_map(|curve| Some(curve.last()?.1.into()));
            Score {
                aulc,
                sd,
                last: mean(&Vec::from_iter(lasts)),
                rank: 1 + finished.iter().filter(|other| mean(other) > aulc).count(),
                mean_rank: mean(&Vec::from_iter((0..self.runs).map(rank_in))),
            }
        };
        let ranked = |(entry, areas): (&MethodRuns, &Option<Vec<f64>>)| RankedMethod {
            method: entry.method.clone(),
            model: method::model_name(&entry.method),
            strategy: words(&entry.method.strategy).name,
            result: areas.as_ref().map(|own| score(entry, own)),
            failure: entry.failure.clone(),
        };
        let clear = finished.first_chunk().is_some_and(|[a, b]| is_reliably_greater(a, b));
        let going = self.entries.iter().filter(|entry| entry.failure.is_none());
        let shares = going
            .flat_map(|entry| &entry.curves)
            .map(|curve| curve.last().map_or(0.0, |last| f64::from(last.0) / self.labels as f64));
        let shares = Vec::from_iter(shares);
        Ranking {
            own_labels: self.own_labels,
            documents: self.answers.len(),
            runs: self.runs,
            labels: self.labels,
            share: if shares.is_empty() { 1.0 } else { mean(&shares) },
            rows: self.entries.iter().zip(&areas).map(ranked).collect(),
            clear,
        }
    }

    /// A row for each point of each run, which also has its method's figures.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let columns = [
            "model",
            "classifier",
            "strategy",
            "aulc",
            "aulc_sd",
            "rank",
            "run",
            "labels",
            "accuracy_plus",
        ];
        let mut writer = Writer::create(path, Contents::of(&columns.map(String::from)))?;
        let number = |value: Option<f64>| {
            value.map_or(Value::Missing, |v| Value::Number((v * 1e5).round() / 1e5))
        };
        for (entry, RankedMethod { method, model, result, .. }) in
            self.entries.iter().zip(self.ranking().rows)
        {
            let model = model.to_string();
            for (run, curve) in entry.curves.iter().enumerate() {
                for &(labels, accuracy) in curve {
                    let values = [
                        Value::Text(&model),
                        Value::Text(&method.classifier),
                        Value::Text(&method.strategy),
                        number(result.map(|score| score.aulc)),
                        number(result.and_then(|score| score.sd)),
                        result.map_or(Value::Missing, |score| Value::Whole(score.rank)),
                        Value::Whole(run + 1),
                        Value::Whole(labels as usize),
                        number(Some(accuracy.into())),
                    ];
                    writer.row(Origin::default(), values.into_iter())?;
                }
            }
        }
        writer.finish()?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::method::MethodChoice;

    /// Each run is a flat curve, whose area is its height.
    fn ranking(heights: &[[f32; 3]]) -> Ranking {
        let entry = |runs: &[f32; 3]| MethodRuns {
            method: method::choose(&MethodChoice::default()).unwrap(),
            curves: runs.map(|height| vec![(10, height), (50, height)]).into(),
            failure: None,
        };
        let entries = heights.iter().map(entry).collect();
        let (classes, answers) = Default::default();
        Comparison {
            own_labels: false,
            classes,
            task: tagalong_study::Task::SingleLabel,
            answers,
            runs: 3,
            labels: 50,
            entries,
        }
        .ranking()
    }

    #[test]
    fn ranks_go_by_the_mean_and_run_by_run() {
        let found = ranking(&[[0.5, 0.5, 0.875], [0.75, 0.5, 0.75], [0.25, 0.25, 0.25]]);
        let scores = Vec::from_iter(found.rows.iter().map(|row| row.result.unwrap()));
        assert_eq!(
            Vec::from_iter(scores.iter().map(|s| (s.rank, s.mean_rank))),
            [(2, 1.5), (1, 1.5), (3, 3.0)]
        );
        assert_eq!(scores[0].aulc, 0.625);
    }

    #[test]
    fn a_lead_is_clear_only_if_it_is_steady() {
        // scipy's ttest_rel gives p = 0.006, and p = 0.22.
        assert!(ranking(&[[0.80, 0.70, 0.90], [0.76, 0.65, 0.86]]).clear);
        assert!(!ranking(&[[0.80, 0.70, 0.90], [0.70, 0.71, 0.80]]).clear);
    }
}

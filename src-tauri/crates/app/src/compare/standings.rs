//! A comparison as a table: for the page, and as a file.

use std::path::Path;

use serde::Serialize;
use tagalong_corpus::{Value, Writer};
use tagalong_learn::mean_and_sd;
use ts_rs::TS;

use super::{Comparison, Contender};
use crate::{Error, Method};

/// Student's t for a two-sided 5%, by the number of runs from two.
const T_95: [f64; 9] = [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standings {
    own_labels: bool,
    documents: usize,
    runs: usize,
    labels: usize,
    /// Of all the runs' labels, those given so far. Methods that failed do not count.
    share: f64,
    /// In the order of the chart's colours.
    rows: Vec<Standing>,
    /// Whether the first's lead over the second is beyond chance, by a paired t-test.
    clear: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    method: Method,
    model: String,
    strategy: String,
    /// Once all its runs have finished.
    result: Option<Score>,
    failure: Option<String>,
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
    pub fn standings(&self) -> Standings {
        let areas = Vec::from_iter(self.contenders.iter().map(|contender| self.areas(contender)));
        let mut finished = Vec::from_iter(areas.iter().flatten());
        let mean = |values: &[f64]| mean_and_sd(values).0;
        finished.sort_by(|a, b| mean(b).total_cmp(&mean(a)));
        let score = |contender: &Contender, own: &Vec<f64>| {
            let (aulc, sd) = mean_and_sd(own);
            let rank_in = |run: usize| {
                let ahead =
                    |other: &&Vec<f64>| f64::from(other[run].total_cmp(&own[run]) as i8 + 1) / 2.0;
                finished.iter().map(ahead).sum::<f64>() + 0.5
            };
            let lasts = contender.curves.iter().filter_map(|curve| Some(curve.last()?.1.into()));
            Score {
                aulc,
                sd,
                last: mean(&Vec::from_iter(lasts)),
                rank: 1 + finished.iter().filter(|other| mean(other) > aulc).count(),
                mean_rank: mean(&Vec::from_iter((0..self.runs).map(rank_in))),
            }
        };
        let standing = |(contender, areas): (&Contender, &Option<Vec<f64>>)| Standing {
            method: contender.method.clone(),
            model: contender.method.model_name(),
            strategy: contender.method.strategy_name(),
            result: areas.as_ref().map(|own| score(contender, own)),
            failure: contender.failure.clone(),
        };
        let clear = finished.first_chunk().is_some_and(|[first, second]| {
            let (lead, sd) =
                mean_and_sd(&Vec::from_iter(first.iter().zip(*second).map(|(a, b)| a - b)));
            sd.is_some_and(|sd| lead > T_95[self.runs - 2] * sd / (self.runs as f64).sqrt())
        });
        let going = self.contenders.iter().filter(|contender| contender.failure.is_none());
        let shares = going
            .flat_map(|contender| &contender.curves)
            .map(|curve| curve.last().map_or(0.0, |last| f64::from(last.0) / self.labels as f64));
        let shares = Vec::from_iter(shares);
        Standings {
            own_labels: self.own_labels,
            documents: self.answers.len(),
            runs: self.runs,
            labels: self.labels,
            share: if shares.is_empty() { 1.0 } else { mean(&shares) },
            rows: self.contenders.iter().zip(&areas).map(standing).collect(),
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
        let mut writer = Writer::create(path, &columns.map(String::from), false)?;
        let number = |value: Option<f64>| {
            value.map_or(Value::Missing, |v| Value::Number((v * 1e5).round() / 1e5))
        };
        for (contender, Standing { method, model, result, .. }) in
            self.contenders.iter().zip(self.standings().rows)
        {
            for (run, curve) in contender.curves.iter().enumerate() {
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
                    writer.row(values.into_iter())?;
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
    use crate::MethodChoice;

    /// Each run is a flat curve, whose area is its height.
    fn standings(heights: &[[f32; 3]]) -> Standings {
        let contender = |runs: &[f32; 3]| Contender {
            method: Method::choose(&MethodChoice::default()).unwrap(),
            curves: runs.map(|height| vec![(10, height), (50, height)]).into(),
            failure: None,
        };
        let contenders = heights.iter().map(contender).collect();
        let (classes, answers) = Default::default();
        Comparison {
            own_labels: false,
            classes,
            several: false,
            answers,
            runs: 3,
            labels: 50,
            contenders,
        }
        .standings()
    }

    #[test]
    fn ranks_go_by_the_mean_and_run_by_run() {
        let found = standings(&[[0.5, 0.5, 0.875], [0.75, 0.5, 0.75], [0.25, 0.25, 0.25]]);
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
        assert!(standings(&[[0.80, 0.70, 0.90], [0.76, 0.65, 0.86]]).clear);
        assert!(!standings(&[[0.80, 0.70, 0.90], [0.70, 0.71, 0.80]]).clear);
    }
}

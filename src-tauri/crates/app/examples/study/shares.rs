//! The classes' shares after 500 labels, against the truth: overall, by each of the file's columns that
//! has few values (a date by its month), and by groups that are drawn at random.

use std::collections::HashMap;

use tagalong_corpus::Table;
use tagalong_learn::{Groups, Ledger, Shares, Simulation, differences};
use tagalong_pipeline::simulate::Prepared;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::{Failure, each_run, learner};

pub const COLUMNS: &[&str] = &[
    "Held",
    "Error, in points",
    "Half-width",
    "The widest",
    "By group: held",
    "In the worst column",
    "Error",
    "Half-width",
    "Cells marked",
    "Random tables marked",
    "Held at 100 labels",
    "By group",
];
const MOST_GROUPS: usize = 60;
const RANDOM_GROUPS: [u64; 5] = [2, 3, 4, 6, 12];

pub fn study(prepared: &mut Prepared, runs: u64, table: &Table) -> Result<Vec<Vec<f64>>, Failure> {
    prepared.simulation.budget = 500;
    let (simulation, columns) = (&prepared.simulation, columns(table));
    each_run(runs, |seed| {
        let (mut early, mut last) = <(Ledger, Ledger)>::default();
        prepared.run(seed, &mut |ledger, _| match ledger.own_labels().count() {
            100 => early = ledger.clone(),
            500 => last = ledger.clone(),
            _ => {}
        })?;
        let mut learner = learner(prepared, seed)?;
        let (early, last) = (learner.shares(&early)?, learner.shares(&last)?);
        let by_each =
            |shares| Vec::from_iter(columns.iter().map(|own| judge(shares, own, simulation)));
        let mean = |all: &[[f64; 5]], at: usize| {
            all.iter().map(|one| one[at]).sum::<f64>() / all.len() as f64
        };
        let (one, grouped) = (vec![0; table.row_count()], by_each(&last));
        let random = RANDOM_GROUPS.map(|count| {
            let group = |row: usize| {
                (xxh3_64_with_seed(&row.to_le_bytes(), 100 * seed + count) % count) as u32
            };
            f64::from(judge(&last, &Vec::from_iter((0..one.len()).map(group)), simulation)[4] > 0.0)
        });
        let worst = grouped.iter().map(|one| one[0]).fold(f64::NAN, f64::min);
        let by_group =
            [mean(&grouped, 0), worst, mean(&grouped, 1), mean(&grouped, 2), mean(&grouped, 4)];
        let rest = [
            random.iter().sum::<f64>() / random.len() as f64,
            judge(&early, &one, simulation)[0],
            mean(&by_each(&early), 0),
        ];
        Ok([&judge(&last, &one, simulation)[..4], &by_group, &rest].concat())
    })
}

/// Each row's group, in each column.
fn columns(table: &Table) -> Vec<Vec<u32>> {
    let others = table
        .columns()
        .iter()
        .enumerate()
        .filter(|(_, name)| !["text", "label"].contains(&name.as_str()));
    let numbered = |(column, name): (usize, &String)| {
        let mut known = HashMap::<String, u32>::new();
        let groups = Vec::from_iter(table.rows().map(|row| {
            let (value, next) = (
                row[column].chars().take(if name == "date" { 7 } else { usize::MAX }),
                known.len() as u32,
            );
            *known.entry(value.collect()).or_insert(next)
        }));
        (2..=MOST_GROUPS).contains(&known.len()).then_some(groups)
    };
    others.filter_map(numbered).collect()
}

/// Over a table's cells: the share that hold the truth, the mean error and half-width, the largest
/// half-width, and the share that are marked.
fn judge(
    shares: &Shares,
    of_row: &[u32],
    Simulation { answers, classes, .. }: &Simulation,
) -> [f64; 5] {
    let count = of_row.iter().max().map_or(0, |&last| last as usize + 1);
    let (table, mut truth) =
        (shares.table(Some(Groups { of_row, count }), None, &[]), vec![vec![0.0; *classes]; count]);
    for (&group, answer) in of_row.iter().zip(answers) {
        answer
            .iter()
            .flat_map(|label| label.classes())
            .for_each(|class| truth[group as usize][class] += 1.0);
    }
    let (mut sums, cells) = ([0.0; 5], (count * classes) as f64);
    for (index, (group, truth)) in table.iter().zip(truth).enumerate() {
        let marks = differences(&table, index, classes * if count == 2 { 1 } else { count });
        for ((cell, rows), mark) in group.cells.iter().zip(truth).zip(marks) {
            let (share, truth) = (cell.share, rows / group.rows as f64);
            let half = 50.0 * (share.high - share.low);
            sums[0] += f64::from((share.low..=share.high).contains(&truth)) / cells;
            sums[1] += 100.0 * (share.value - truth).abs() / cells;
            (sums[2], sums[3]) = (sums[2] + half / cells, half.max(sums[3]));
            sums[4] += f64::from(mark.is_some()) / cells;
        }
    }
    sums
}

//! The probability of each class for each document, and what is read from that: the likeliest
//! documents of a class, and labels whose counts are the expected ones.

use tagalong_ids::DocumentId;

use crate::metrics::verdict;
use crate::order::Order;
use crate::strategy::lowest;
use crate::{Label, Ledger, Matrix, Pool, Task};

const SWEEPS: usize = 20;
/// The most that is added to a probability at random, so that documents which the model cannot tell
/// apart can be shared among classes.
const TIE_BREAK: f32 = 1e-4;

pub struct Probabilities {
    /// What each column stands for.
    pub(crate) columns: Vec<Label>,
    pub(crate) all: Matrix,
    pub(crate) task: Task,
}

impl Probabilities {
    /// `None` for a class of which the model knows nothing.
    pub fn likeliest(
        &self,
        class: usize,
        among: &[DocumentId],
        count: usize,
    ) -> Option<Vec<DocumentId>> {
        let column = self.columns.iter().position(|&own| own == Label::of(class))?;
        let among = Vec::from_iter(among.iter().map(|document| document.index()));
        let found = lowest(&among, 0, count, |document| -self.all.row(document)[column]);
        Some(found.into_iter().map(DocumentId::at).collect())
    }

    /// `None` if two classes are level.
    pub fn best(&self, document: DocumentId) -> Option<Label> {
        let first = verdict(self.all.row(document.index()));
        (first.margin > 0.0).then(|| self.columns[first.best])
    }

    /// The classes that it more probably has than not.
    pub fn probable(&self, document: DocumentId) -> Label {
        let own = self.columns.iter().zip(self.all.row(document.index()));
        Label::union(own.filter(|&(_, &p)| p > 0.5).map(|(&class, _)| class))
    }

    /// For each column, the rows that are expected to have it, of those that the machine labels.
    pub(crate) fn expected(&self, unread: &[(usize, f32)]) -> Vec<f32> {
        let mut sums = vec![0.0; self.columns.len()];
        for &(document, rows) in unread {
            let own = sums.iter_mut().zip(self.all.row(document));
            own.for_each(|(sum, p)| *sum += f64::from(rows * p));
        }
        sums.into_iter().map(|sum: f64| sum as f32).collect()
    }

    /// A label for each document, with the probability that it is right. Each class has a bias, which
    /// is moved in turn until the class gets its number of rows. `totals` has those for all the rows with text,
    /// or is empty to let the probabilities say.
    pub(crate) fn with_counts_matched(
        &self,
        pool: &Pool,
        ledger: &Ledger,
        totals: &[f64],
    ) -> Vec<(Label, f32)> {
        let unread = left_to_machine(pool, ledger);
        let (mut expected, mut biases) = (self.expected(&unread), vec![0.0; self.columns.len()]);
        if !totals.is_empty() {
            let mut left = totals.to_vec();
            let given = pool.occurrences().filter_map(|at| ledger.label_of_row(at));
            given.flat_map(Label::classes).for_each(|class| left[class] -= 1.0);
            let rows: f32 = expected.iter().sum();
            for (expected, column) in expected.iter_mut().zip(&self.columns) {
                column.classes().for_each(|class| *expected = left[class].max(0.0) as f32);
            }
            if self.task != Task::MultiLabel {
                let factor = rows / expected.iter().sum::<f32>().max(1e-6);
                expected.iter_mut().for_each(|rows| *rows *= factor);
            }
        }
        let mut untied = self.all.clone();
        for (at, p) in untied.values_mut().iter_mut().enumerate() {
            let share = Order::Ties.key(0, at) as f32 / u64::MAX as f32;
            *p = *p * (1.0 - TIE_BREAK) + share * TIE_BREAK;
        }
        let leaders = |document: usize, biases: &[f32]| Leaders::of(untied.row(document), biases);
        let mut all =
            Vec::from_iter(unread.iter().map(|&(document, _)| leaders(document, &biases)));
        for column in (0..SWEEPS).flat_map(|_| 0..self.columns.len()) {
            let lead = |(&(document, rows), own): (&(usize, f32), &Leaders)| {
                (untied.row(document)[column] - self.bar(own, column), rows)
            };
            biases[column] = -cut(unread.iter().zip(&all).map(lead).collect(), expected[column]);
            for (&(document, _), own) in unread.iter().zip(&mut all) {
                if own.is_upset(column, untied.row(document)[column] + biases[column]) {
                    *own = leaders(document, &biases);
                }
            }
        }
        let label = |document| self.label(untied.row(document), &biases);
        (0..self.all.rows()).map(label).collect()
    }

    /// What a column's biased probability must pass for a document to have it. A document has no
    /// class only if the person has ever said so of one.
    fn bar(&self, leaders: &Leaders, column: usize) -> f32 {
        match self.task {
            Task::MultiLabel if self.columns.last() == Some(&Label::EMPTY) => 0.5,
            Task::MultiLabel => leaders.besides(column).min(0.5),
            Task::SingleLabel | Task::Search(_) => leaders.besides(column),
        }
    }

    fn label(&self, row: &[f32], biases: &[f32]) -> (Label, f32) {
        let leaders = Leaders::of(row, biases);
        if self.task != Task::MultiLabel {
            return (self.columns[leaders.0[0].0], row[leaders.0[0].0]);
        }
        let has = |&column: &usize| row[column] + biases[column] >= self.bar(&leaders, column);
        let classes = (0..row.len()).filter(|&column| self.columns[column] != Label::EMPTY);
        let right = |column| if has(&column) { row[column] } else { 1.0 - row[column] };
        let label = Label::union(classes.clone().filter(has).map(|column| self.columns[column]));
        (label, classes.map(right).product())
    }
}

/// The index of each document that has rows without a label of any kind, with their number.
pub(crate) fn left_to_machine(pool: &Pool, ledger: &Ledger) -> Vec<(usize, f32)> {
    let mut rows = Vec::from_iter(pool.document_ids().map(|d| (d.index(), pool.copies(d) as f32)));
    let locked = pool.occurrences().take_while(|at| at.row.index() < ledger.locked_rows());
    locked
        .filter(|at| ledger.locked_label(at.row).is_some())
        .for_each(|at| rows[at.document].1 -= 1.0);
    ledger.labelled().chain(ledger.bulk()).for_each(|(document, _)| rows[document].1 = 0.0);
    rows.retain(|&(_, rows)| rows > 0.0);
    rows
}

/// The value above which these `(value, rows)` have most nearly `wanted` rows.
fn cut(mut values: Vec<(f32, f32)>, wanted: f32) -> f32 {
    let (falling, enough) =
        (|a: &(f32, f32), b: &(f32, f32)| b.0.total_cmp(&a.0), wanted as usize + 2);
    if enough < values.len() {
        values.select_nth_unstable_by(enough, falling);
        values.truncate(enough);
    }
    values.sort_unstable_by(falling);
    let (mut taken, mut last) = (0.0, None);
    for (value, rows) in values {
        if taken + rows / 2.0 > wanted {
            return last.map_or(value + 1e-3, |last| f32::midpoint(last, value));
        }
        (taken, last) = (taken + rows, Some(value));
    }
    last.map_or(0.0, |last| last - 1e-3)
}

/// A document's two highest columns, with their biased probabilities.
struct Leaders([(usize, f32); 2]);

impl Leaders {
    fn of(row: &[f32], biases: &[f32]) -> Self {
        let mut two = [(0, f32::NEG_INFINITY); 2];
        for one in row.iter().zip(biases).map(|(p, bias)| p + bias).enumerate() {
            if one.1 > two[0].1 {
                two = [one, two[0]];
            } else if one.1 > two[1].1 {
                two[1] = one;
            }
        }
        Self(two)
    }

    /// The highest of the other columns.
    fn besides(&self, column: usize) -> f32 {
        self.0[usize::from(self.0[0].0 == column)].1
    }

    fn is_upset(&self, column: usize, value: f32) -> bool {
        self.0.iter().any(|&(own, _)| own == column) || value > self.0[1].1
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::Reason;
    use crate::testing::{distinct_pool, nth};

    #[test]
    fn documents_that_look_alike_are_shared_among_the_classes() {
        let all = Matrix::from_fn(100, 3, |_, class| [0.1, 0.6, 0.3][class]);
        let columns = (0..3).map(Label::of).collect();
        let found = Probabilities { columns, all, task: Task::SingleLabel };
        let labels = found.with_counts_matched(&distinct_pool(100), &Ledger::default(), &[]);
        let count = |class| labels.iter().filter(|one| one.0 == Label::of(class)).count();
        assert_eq!([0, 1, 2].map(count), [10, 60, 30]);
    }

    #[test]
    fn every_class_gets_its_expected_rows_though_some_are_never_the_likeliest() {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        // The last hundred rows are copies.
        let pool = Pool::new((0..600).map(|row| Some(row % 500)).collect()).unwrap();
        let mut ledger = Ledger::default();
        (200..250).for_each(|d| ledger.record(nth(d), Some(Label::of(0)), Reason::Start));
        for task in [Task::SingleLabel, Task::MultiLabel] {
            let most = [1.0, 0.9, 0.5, 0.2, 0.04];
            let mut all = Matrix::from_fn(500, 5, |_, c| most[c] * rng.random::<f32>());
            for row in all.values_mut().chunks_mut(5).filter(|_| task == Task::SingleLabel) {
                let sum: f32 = row.iter().sum();
                row.iter_mut().for_each(|p| *p /= sum);
            }
            let found = Probabilities { columns: (0..5).map(Label::of).collect(), all, task };
            let (labels, unread) =
                (found.with_counts_matched(&pool, &ledger, &[]), left_to_machine(&pool, &ledger));
            assert_eq!(unread.iter().map(|one| one.1).sum::<f32>(), 550.0);
            for (class, expected) in found.expected(&unread).into_iter().enumerate() {
                let own = unread.iter().filter(|one| labels[one.0].0.contains(class));
                let rows: f32 = own.map(|one| one.1).sum();
                assert!((rows - expected).abs() <= 3.0, "{task:?} {class}: {rows} for {expected}");
            }
            assert!(labels.iter().all(|&(label, sure)| label != Label::EMPTY && sure <= 1.0));
        }
    }
}

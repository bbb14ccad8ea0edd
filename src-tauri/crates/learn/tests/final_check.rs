//! The final check against worked examples, and against the truth over many draws.
#![allow(clippy::unwrap_used)]

use tagalong_ids::RowId;
use tagalong_learn::{
    Design, Estimate, FinalCheck, Label, Ledger, Occurrence, Pool, Prospect, Reason, Stratum,
};

/// A corpus whose first `labelled` texts were read.
struct Corpus {
    pool: Pool,
    ledger: Ledger,
    /// For each row, where `predicted` is for each text.
    truth: Vec<Label>,
    predicted: Vec<Label>,
}

impl Corpus {
    /// Three classes, of which the last never occurs. The model calls every `wrong`th text of
    /// class 1 class 0. The last text has `extra` more rows.
    fn new(texts: usize, extra: usize, labelled: usize, wrong: usize) -> Self {
        let documents = (0..texts + extra).map(|row| Some(row.min(texts - 1) as u32));
        let truth: Vec<Label> = (0..texts).map(|text| Label::of(text % 2)).collect();
        let predicted =
            (0..texts).map(|t| Label::of(t % 2 * usize::from((t / 2 + 1) % wrong != 0)));
        let mut ledger = Ledger::default();
        let pool = Pool::new(documents.collect()).unwrap();
        for at in pool.occurrences().take(labelled) {
            ledger.record(at, Some(truth[at.document]), Reason::Strategy);
        }
        let truth = pool.occurrences().map(|at| truth[at.document]).collect();
        Self { pool, ledger, predicted: predicted.collect(), truth }
    }

    fn begin(&self, seed: u64, number: usize, size: usize) -> FinalCheck {
        let design =
            Design::draw(&self.pool, &self.ledger, &self.predicted, 3, (seed, number, size));
        FinalCheck::new(design).unwrap()
    }

    fn answer(&self, mut check: FinalCheck) -> FinalCheck {
        for row in Vec::from_iter(check.unseen()) {
            check.record(row, Some(self.truth[row]));
        }
        check
    }

    /// The true share of rows that would be exported with the right label.
    fn accuracy_plus(&self, check: &FinalCheck) -> f64 {
        let is_right = |&Occurrence { row, document }: &Occurrence| {
            let label = self.ledger.label(document).unwrap_or(self.predicted[document]);
            check.has(row) || label == self.truth[row]
        };
        let right = self.pool.occurrences().filter(is_right);
        right.count() as f64 / self.pool.rows() as f64
    }
}

fn holds(interval: Estimate, truth: f64) -> bool {
    interval.low - 1e-12 <= truth && truth <= interval.high + 1e-12
}

#[test]
fn a_worked_example() {
    // 200 rows read, and 7 of 100 drawn from the other 1,000 wrong: SciPy allows 31 to 135 in all.
    let rows = (0..100).map(|row| (RowId::at(row), Label::of(0))).collect();
    let strata = [(Label::of(0), Stratum { given: 200, unread: 1000 })].into();
    let design = Design { number: 1, rows, classes: 2, strata };
    let mut check = FinalCheck::new(design).unwrap();
    (0..99).for_each(|text| check.record(RowId::at(text), Some(Label::of(usize::from(text < 7)))));
    assert_eq!(check.finding(), None);
    check.record(RowId::at(99), Some(Label::of(0)));

    let (finding, (fewest, most)) = (check.finding().unwrap(), (31, 135));
    let plus = |wrong: i32| f64::from(1200 - wrong) / 1200.0;
    let Estimate { value, low, high } = finding.accuracy_plus;
    assert_eq!([low, high], [plus(most - 7), plus(fewest - 7)]);
    assert!((value - (1.0 - 900.0 * 7.5 / 101.0 / 1200.0)).abs() < 1e-12);
    assert!((finding.shares[1].value - 70.0 / 1200.0).abs() < 1e-12);
}

#[test]
fn the_intervals_hold_the_truth_with_copies_and_a_biased_model() {
    // A text that has been read is a third of the rows, and means the other class in half of them.
    let mut repeats = Corpus::new(1000, 500, 50, 50);
    repeats.ledger.record(
        repeats.pool.occurrence(RowId::at(999)).unwrap(),
        Some(Label::of(1)),
        Reason::Strategy,
    );
    repeats.truth[1250..].fill(Label::of(0));
    for corpus in [Corpus::new(2000, 0, 200, 4), Corpus::new(1000, 150, 50, 50), repeats] {
        let ones = corpus.truth.iter().filter(|&&label| label == Label::of(1));
        let share = ones.count() as f64 / corpus.pool.rows() as f64;
        let mut held = [0; 3];
        for seed in 0..300 {
            let check = corpus.answer(corpus.begin(1000 * seed, 1, 100));
            let finding = check.finding().unwrap();
            held[0] += u32::from(holds(finding.accuracy_plus, corpus.accuracy_plus(&check)));
            held[1] += u32::from(holds(finding.shares[0], 1.0 - share));
            held[2] += u32::from(holds(finding.shares[1], share));
            assert!((finding.shares.iter().map(|s| s.value).sum::<f64>() - 1.0).abs() < 1e-9);
            let absent = finding.shares[2];
            assert!(
                absent.value == 0.0 && absent.low == 0.0 && (0.01..0.05).contains(&absent.high)
            );
        }
        assert!(held.iter().all(|&times| times >= 282), "{held:?} of 300");
    }
}

#[test]
fn a_multi_label_row_is_right_only_whole_and_counts_toward_each() {
    // Every text is in class 0, and every fourth in class 1 too, which the model never says.
    let both = Label::from_iter([0, 1]);
    let truth = (0..2000).map(|text| if text % 4 == 0 { both } else { Label::of(0) }).collect();
    let corpus =
        Corpus { truth, predicted: vec![Label::of(0); 2000], ..Corpus::new(2000, 0, 0, 1) };
    let held = (0..100).filter(|seed| {
        let check = corpus.answer(corpus.begin(1000 * seed, 1, 200));
        let finding = check.finding().unwrap();
        assert!(finding.accuracy_plus.high < 0.95 && (finding.shares[0].value - 1.0).abs() < 1e-9);
        holds(finding.accuracy_plus, corpus.accuracy_plus(&check)) && holds(finding.shares[1], 0.25)
    });
    assert!(held.count() >= 92);
}

#[test]
fn a_corpus_smaller_than_the_check_is_read_whole() {
    let corpus = Corpus::new(30, 0, 10, 2);
    let finding = corpus.answer(corpus.begin(0, 1, 100)).finding().unwrap();
    assert_eq!(finding.pairs.len(), 20);
    assert_eq!(finding.accuracy_plus, Estimate { value: 1.0, low: 1.0, high: 1.0 });
    assert_eq!(finding.shares[0], Estimate { value: 0.5, low: 0.5, high: 0.5 });
}

#[test]
fn a_row_left_undecided_counts_both_ways() {
    let corpus = Corpus::new(2000, 0, 200, 5000);
    let whole = corpus.answer(corpus.begin(0, 1, 100)).finding().unwrap();
    let mut check = corpus.begin(0, 1, 100);
    for row in Vec::from_iter(check.unseen().take(10)) {
        check.record(row, None);
    }
    let finding = corpus.answer(check).finding().unwrap();
    assert_eq!((finding.undecided, finding.accuracy_plus.high), (10, 1.0));
    assert!(finding.accuracy_plus.low < whole.accuracy_plus.low - 0.1);
}

#[test]
fn no_errors_are_not_a_hundred_percent_and_no_answers_are_no_figure() {
    let corpus = Corpus::new(2000, 0, 200, 5000);
    let found = corpus.answer(corpus.begin(0, 1, 100)).accuracy_plus().unwrap();
    assert!((found.value - (1.0 - 1700.0 * 0.5 / 101.0 / 2000.0)).abs() < 1e-12);
    let mut check = corpus.begin(0, 1, 100);
    Vec::from_iter(check.unseen()).into_iter().for_each(|row| check.record(row, None));
    assert!(check.is_complete() && check.finding().is_none());
}

#[test]
fn rows_that_could_not_be_drawn_may_all_be_wrong() {
    let corpus = Corpus::new(2000, 0, 200, 4);
    let mut check = corpus.answer(corpus.begin(0, 1, 100));
    let whole = check.accuracy_plus().unwrap();
    check.unsampled = 100;
    let found = check.accuracy_plus().unwrap();
    assert!(
        (whole.low - found.low - 0.05).abs() < 1e-12
            && found.high == whole.high
            && found.value < whole.value
    );
}

#[test]
fn a_second_try_draws_afresh_and_is_held_to_more() {
    let corpus = Corpus::new(2000, 0, 200, 5000);
    let [first, second] = [1, 2].map(|number| corpus.answer(corpus.begin(0, number, 100)));
    assert_ne!(first.design().rows, second.design().rows);
    assert_eq!(second.design().confidence(), 0.975);
    assert!(
        second.finding().unwrap().accuracy_plus.low < first.finding().unwrap().accuracy_plus.low
    );
}

#[test]
fn a_planned_size_shows_the_target_four_times_in_five() {
    let corpus = Corpus::new(3000, 0, 300, 10);
    let prospect = Prospect { rows: 3000, unread: 2700, number: 1, expected: 0.955 };
    let size = prospect.size_for(0.9, 2000).unwrap();
    let low = |seed: u64| {
        corpus.answer(corpus.begin(1000 * seed, 1, size)).finding().unwrap().accuracy_plus.low
    };
    assert!((152..=185).contains(&(0..200).filter(|&seed| low(seed) >= 0.9).count()));
    assert_eq!(prospect.size_for(0.96, 2000), None);
    assert!(prospect.margin(400) < prospect.margin(100) / 1.9);
}

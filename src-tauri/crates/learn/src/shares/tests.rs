use super::*;
use crate::testing::{blobs, distinct_pool, nth, ridge_plan};
use crate::{Learner, Protocol, Simulation};

const ROWS: usize = 1500;

fn learner(seed: u64, noise: f32) -> (Learner, Simulation) {
    let (features, classes) = blobs(ROWS, 4, noise, 3);
    // The last two blobs are one class, and the odd rows of the first belong to the second.
    let class = |(row, blob): (usize, usize)| if blob == 0 { row / 4 % 2 } else { blob.min(2) };
    let answers = classes.into_iter().enumerate().map(class).map(Label::of).map(Some).collect();
    let (features, pool) = (Arc::new(features), distinct_pool(ROWS));
    let schedule = Arc::new(Schedule::new(pool.clone(), seed));
    let protocol = Protocol::AppInTens;
    (
        Learner::new(features.clone(), schedule, 3, ridge_plan()),
        Simulation {
            protocol,
            features,
            pool,
            answers,
            classes: 3,
            budget: 200,
            test: None,
            slips: 0.0,
        },
    )
}

fn labelled(simulation: &Simulation, seed: u64) -> Ledger {
    let mut last = Ledger::default();
    let mut keep = |ledger: &Ledger, _: &_, _: &_| {
        last = ledger.clone();
        true
    };
    simulation.run(ridge_plan(), None, seed, &mut keep).unwrap();
    last
}

fn values(group: &Group) -> Vec<f64> {
    group.cells.iter().map(|cell| cell.share.value).collect()
}

#[test]
fn rows_that_were_all_read_give_exact_weighted_shares_and_count_once_under_a_heading() {
    let (mut ledger, schedule) = (Ledger::default(), Schedule::new(distinct_pool(5), 0));
    let labels: [&[usize]; 4] = [&[0, 1], &[1], &[2], &[]];
    for (row, classes) in labels.into_iter().enumerate() {
        ledger.record(nth(row), Some(classes.iter().copied().collect()), Reason::Imported);
    }
    let shares = Shares::without_model(&schedule, &ledger, 3, Task::MultiLabel);
    let (groups, weights) =
        (Groups { of_row: &[0, 0, 0, 1, 1], count: 2 }, [4.0, 3.0, 1.0, 1.0, 1.0]);
    let table = shares.table(Some(groups), Some(&weights), &[Label::from_iter([0, 1])]);
    assert_eq!(values(&table[0]), [0.5, 0.875, 0.125, 0.875]);
    assert!(table[0].cells.iter().all(|cell| cell.share.low == cell.share.high));
    assert!(table[1].rows == 2 && table[1].cells.is_empty());
}

#[test]
fn intervals_hold_and_groups_add_up_even_where_the_texts_say_nothing_of_the_group() {
    let (mut held, mut cells, mut found, mut false_alarms) = (0, 0, 0, 0);
    for seed in 0..10 {
        let (mut learner, simulation) = learner(seed, 0.3);
        let shares = learner.shares(&labelled(&simulation, seed)).unwrap();
        let overall = values(&shares.table(None, None, &[])[0]);
        for (modulus, is_real) in [(2, true), (3, false)] {
            let of_row = Vec::from_iter((0..ROWS as u32).map(|row| row / 4 % modulus));
            let table =
                shares.table(Some(Groups { of_row: &of_row, count: modulus as usize }), None, &[]);
            for (index, group) in table.iter().enumerate() {
                assert!((values(group).iter().sum::<f64>() - 1.0).abs() < 1e-6);
                for (class, Cell { share, .. }) in group.cells.iter().enumerate() {
                    let has = |&row: &usize| {
                        of_row[row] == index as u32
                            && simulation.answers[row] == Some(Label::of(class))
                    };
                    let truth = (0..ROWS).filter(has).count() as f64 / group.rows as f64;
                    (held, cells) =
                        (held + usize::from((share.low..=share.high).contains(&truth)), cells + 1);
                }
            }
            let sum =
                |class| table.iter().map(|one| one.rows as f64 * values(one)[class]).sum::<f64>();
            assert!((0..3).all(|class| (sum(class) / ROWS as f64 - overall[class]).abs() < 1e-3));
            match (differences(&table, 0, 3 * modulus as usize), is_real) {
                (marks, true) => found += usize::from(marks[0] == Some(Difference::Higher)),
                (marks, false) => false_alarms += marks.iter().flatten().count(),
            }
        }
    }
    assert!(
        held * 10 >= cells * 9 && found >= 9 && false_alarms <= 1,
        "{held} {cells} {found} {false_alarms}"
    );
}

#[test]
fn rows_that_a_person_chose_for_their_class_do_not_swell_it() {
    let (mut learner, simulation) = learner(0, 0.6);
    let mut ledger = labelled(&simulation, 0);
    let of_class = |row: &usize| simulation.answers[*row] == Some(Label::of(0));
    let unread = Vec::from_iter(
        (0..ROWS).filter(of_class).filter(|&row| !ledger.contains(nth(row).document)),
    );
    unread[..80]
        .iter()
        .for_each(|&row| ledger.record(nth(row), Some(Label::of(0)), Reason::Chosen));
    let shares = learner.shares(&ledger).unwrap();
    let share = shares.table(None, None, &[])[0].cells[0].share;
    assert!((share.low..=share.high).contains(&0.125) && shares.evidence()[0] == 200, "{share:?}");
}

#[test]
fn imported_labels_alone_are_no_evidence_of_the_rest() {
    let ((mut learner, simulation), mut ledger) = (learner(0, 0.3), Ledger::default());
    (0..300).for_each(|row| ledger.record(nth(row), simulation.answers[row], Reason::Imported));
    assert!(learner.shares(&ledger).unwrap().table(None, None, &[])[0].cells.is_empty());
    assert!(learner.with_counts_matched(&ledger).unwrap().is_some());
}

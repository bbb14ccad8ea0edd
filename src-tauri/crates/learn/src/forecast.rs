//! What more labels would bring. On real data the machine soon stops improving, and accuracy+ then
//! rises only because doubtful rows are read. So the forecast reads the least sure first, and learns nothing.

use crate::{Ledger, Pool};

/// It looks at this many documents, spread evenly through the pool.
const SAMPLE: usize = 4000;

pub struct Forecast {
    accuracy_plus: f64,
    /// The share of the rows that it labels which the machine gets right.
    pub machine: f64,
    /// The documents that each of `gains` stands for.
    stride: usize,
    /// What reading each would add to accuracy+, the least sure first.
    gains: Vec<f64>,
}

impl Forecast {
    /// `confidence` has one for each document. `None` if the machine labels none.
    pub fn new(
        accuracy_plus: f64,
        confidence: &[f32],
        pool: &Pool,
        ledger: &Ledger,
    ) -> Option<Self> {
        let stride = pool.documents().div_ceil(SAMPLE).max(1);
        let open = pool
            .document_ids()
            .step_by(stride)
            .filter(|&d| ledger.label(d).is_none() && pool.copies(d) > 0);
        let doubt = |d: tagalong_ids::DocumentId| {
            Some((1.0 - f64::from(*confidence.get(d.index())?), (stride * pool.copies(d)) as f64))
        };
        let mut open = Vec::from_iter(open.filter_map(doubt));
        open.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let all = pool.rows_with_text() as f64;
        let gains = Vec::from_iter(open.iter().map(|(doubt, rows)| doubt * rows / all));
        let unread = open.iter().map(|(_, rows)| rows / all).sum::<f64>();
        let machine = 1.0 - gains.iter().sum::<f64>() / unread;
        (!gains.is_empty()).then_some(Self { accuracy_plus, machine, stride, gains })
    }

    /// Accuracy+ after this many more labels.
    pub fn after(&self, labels: usize) -> f64 {
        (self.accuracy_plus + self.gains.iter().take(labels / self.stride).sum::<f64>()).min(1.0)
    }

    /// How many more it would take. That is every document left, if nothing less would do.
    pub fn labels_to(&self, target: f64) -> usize {
        let mut reached = self.accuracy_plus;
        let short = self.gains.iter().take_while(|&gain| {
            reached += gain;
            reached - gain < target
        });
        self.stride * short.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{distinct_pool, nth};
    use crate::{Label, Reason};

    #[test]
    fn the_doubtful_rows_are_read_first() {
        let mut ledger = Ledger::default();
        (0..20).for_each(|d| ledger.record(nth(d), Some(Label::of(0)), Reason::Start));
        let confidence = [0.5, 0.75].repeat(50);
        let forecast = Forecast::new(0.7, &confidence, &distinct_pool(100), &ledger).unwrap();
        assert!((forecast.machine - 0.625).abs() < 1e-9 && (forecast.after(20) - 0.8).abs() < 1e-9);
        assert_eq!(
            [0.6, 0.799, 0.949, 1.1].map(|target| forecast.labels_to(target)),
            [0, 20, 60, 80]
        );
    }
}

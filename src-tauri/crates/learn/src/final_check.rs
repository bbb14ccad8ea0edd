//! The final check: the model is frozen, a fixed number of the rows that it labelled are drawn at
//! random and read, and the errors among them give an exact interval for the exported labels.

use std::collections::{BTreeMap, HashMap};

use tagalong_ids::{DocumentId, RowId};

use crate::hypergeometric::{Draw, first};
use crate::order::Order;
use crate::{Estimate, Label, Ledger, Pool};

/// A planned check should show its target this often, if the estimate is right.
const POWER: f64 = 0.8;

/// Everything about a check that is fixed before its first row is read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Design {
    /// From 1. Each check has half the last one's chance of overstating, 2.5% for the first, so
    /// that any number of tries overstate with a chance of under 5% in all.
    pub number: usize,
    /// Each row drawn, with the frozen model's label for it.
    pub rows: Vec<(RowId, Label)>,
    pub classes: usize,
    pub strata: BTreeMap<Label, Stratum>,
}

/// The rows that had been given a label, and the unread rows that would be exported with it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stratum {
    pub given: usize,
    pub machine: usize,
}

/// A check, and the answers so far.
#[derive(Debug, Clone)]
pub struct FinalCheck {
    design: Design,
    drawn: HashMap<DocumentId, Drawn>,
}

/// A text that was drawn, perhaps as several rows.
#[derive(Debug, Clone, Copy)]
struct Drawn {
    predicted: Label,
    draws: usize,
    copies: usize,
    seen: bool,
    label: Option<Label>,
}

/// What a complete check shows of the exported labels.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub accuracy_plus: Estimate,
    /// Each class's true share of the rows with text.
    pub shares: Vec<Estimate>,
    /// For each row drawn and decided, the person's label and the model's.
    pub pairs: Vec<(Label, Label)>,
    /// Rows drawn but put aside. They widen each interval by counting both ways.
    pub undecided: usize,
}

fn tail(number: usize) -> f64 {
    0.05 / 2f64.powi(number as i32)
}

impl Design {
    /// Beyond this the tails are too small for floating point.
    pub const MOST_TRIES: usize = 20;

    /// Draws `size` of the rows without a given label, or all if there are fewer.
    pub fn draw(
        pool: &Pool,
        ledger: &Ledger,
        predicted: &[Label],
        classes: usize,
        (seed, number, size): (u64, usize, usize),
    ) -> Self {
        let (mut strata, mut rows) = (BTreeMap::<Label, Stratum>::new(), Vec::new());
        for (row, document) in pool.row_ids().filter_map(|row| Some((row, pool.document(row)?))) {
            if let Some(label) = ledger.label(document) {
                strata.entry(label).or_default().given += 1;
            } else {
                strata.entry(predicted[document]).or_default().machine += 1;
                rows.push((row, predicted[document]));
            }
        }
        rows.sort_by_cached_key(|&(row, _)| {
            Order::Final.key(seed.wrapping_add(number as u64), row.index())
        });
        rows.truncate(size);
        Self { number, rows, classes, strata }
    }

    /// The share of checks whose two-sided interval holds the truth: .95 for the first.
    pub fn confidence(&self) -> f64 {
        Self::confidence_of(self.number)
    }

    pub fn confidence_of(number: usize) -> f64 {
        1.0 - 2.0 * tail(number)
    }
}

impl FinalCheck {
    /// `None` if the design does not fit the pool.
    pub fn new(design: Design, pool: &Pool) -> Option<Self> {
        let mut drawn: HashMap<DocumentId, Drawn> = HashMap::new();
        let mut unread = design.strata.clone();
        for &(row, predicted) in &design.rows {
            let (document, left) = (pool.document(row)?, &mut unread.get_mut(&predicted)?.machine);
            let (copies, is_new) = (pool.copies(document), !drawn.contains_key(&document));
            *left = left.checked_sub(if is_new { copies } else { 0 })?;
            let fresh = Drawn { predicted, draws: 0, copies, seen: false, label: None };
            drawn.entry(document).or_insert(fresh).draws += 1;
        }
        let fits = drawn.values().all(|text| text.draws <= text.copies);
        (fits && (1..=Design::MOST_TRIES).contains(&design.number))
            .then_some(Self { design, drawn })
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn has(&self, document: DocumentId) -> bool {
        self.drawn.contains_key(&document)
    }

    /// As [`Ledger::record`], for a document that it [has](Self::has).
    pub fn record(&mut self, document: DocumentId, label: Option<Label>) {
        if let Some(drawn) = self.drawn.get_mut(&document) {
            (drawn.seen, drawn.label) = (true, label.or(drawn.label));
        }
    }

    pub fn forget_answers(&mut self) {
        self.drawn.values_mut().for_each(|drawn| (drawn.seen, drawn.label) = (false, None));
    }

    /// The rows still to be read, in the order drawn, and each text once.
    pub fn unseen(&self, pool: &Pool) -> Vec<RowId> {
        let mut waiting = self.drawn.clone();
        let is_due = |row: &RowId| {
            pool.document(*row).and_then(|d| waiting.remove(&d)).is_some_and(|text| !text.seen)
        };
        self.design.rows.iter().map(|&(row, _)| row).filter(is_due).collect()
    }

    /// How many of the rows drawn have been seen.
    pub fn seen(&self) -> usize {
        self.draws(|text| text.seen)
    }

    pub fn is_complete(&self) -> bool {
        self.drawn.values().all(|text| text.seen)
    }

    /// `None` until it is complete: stopping when the figure looks good would bias it.
    pub fn finding(&self) -> Option<Finding> {
        let accuracy_plus = self.accuracy_plus()?;
        let pair = |text: &Drawn| Some(vec![(text.label?, text.predicted); text.draws]);
        let mut pairs: Vec<_> = self.drawn.values().filter_map(pair).flatten().collect();
        pairs.sort_unstable();
        Some(Finding {
            accuracy_plus,
            shares: self.shares(&pairs),
            undecided: self.design.rows.len() - pairs.len(),
            pairs,
        })
    }

    fn draws(&self, counts: impl Fn(&Drawn) -> bool) -> usize {
        self.drawn.values().filter(|text| counts(text)).map(|text| text.draws).sum()
    }

    /// The rows that reading has settled, copies included.
    fn settled(&self, counts: impl Fn(&Drawn, Label) -> bool) -> usize {
        let counted = |text: &&Drawn| text.label.is_some_and(|label| counts(text, label));
        self.drawn.values().filter(counted).map(|text| text.copies).sum()
    }

    /// Among the rows to which the model gave the labels `within`, the share whose true label is
    /// `marked`: as rows still unread, first the likeliest, then the fewest and the most.
    fn unread(
        &self,
        within: impl Fn(Label) -> bool,
        marked: impl Fn(&Drawn, Label) -> bool,
    ) -> [f64; 3] {
        let population = self.count(&within, |stratum| stratum.machine);
        let is_hit = |text: &Drawn, label| within(text.predicted) && marked(text, label);
        let drawn = self.draws(|text| within(text.predicted));
        let hits = self.draws(|text| text.label.is_some_and(|label| is_hit(text, label)));
        let parked = self.draws(|text| within(text.predicted) && text.label.is_none());

        let left = population - self.settled(|text, _| within(text.predicted));
        let still = |all: usize| all.saturating_sub(self.settled(is_hit)).min(left) as f64;
        let tail = tail(self.design.number);
        let fewest = still(Draw { population, drawn, hits }.fewest(tail));
        let most = still(Draw { population, drawn, hits: hits + parked }.most(tail));
        let likeliest = (left * hits) as f64 / (drawn - parked).max(1) as f64;
        [likeliest.clamp(fewest, most), fewest, most]
    }

    fn count(&self, within: impl Fn(Label) -> bool, rows: impl Fn(&Stratum) -> usize) -> usize {
        self.design.strata.iter().filter(|(label, _)| within(**label)).map(|(_, s)| rows(s)).sum()
    }

    fn rows(&self) -> f64 {
        self.count(|_| true, |stratum| stratum.given + stratum.machine) as f64
    }

    /// That of the [finding](Self::finding), for less work.
    pub fn accuracy_plus(&self) -> Option<Estimate> {
        let wrong = self.unread(|_| true, |text, label| label != text.predicted);
        let [value, high, low] = wrong.map(|rows| (self.rows() - rows) / self.rows());
        self.is_complete().then_some(Estimate { value, low, high })
    }

    /// The unread rows of each of the model's labels are dealt out as its rows in the check were,
    /// so with one class a row the shares add up to one. A class's interval joins two exact ones,
    /// for the rows wrongly put in it and those wrongly left out, by adding squared margins.
    fn shares(&self, pairs: &[(Label, Label)]) -> Vec<Estimate> {
        let left = |within: &dyn Fn(Label) -> bool| {
            (self.count(within, |s| s.machine) - self.settled(|t, _| within(t.predicted))) as f64
        };
        let mut dealt = vec![0.0; self.design.classes];
        for &predicted in self.design.strata.keys() {
            let own: Vec<Label> = pairs.iter().filter(|p| p.1 == predicted).map(|p| p.0).collect();
            let own = if own.is_empty() { vec![predicted] } else { own };
            let each = left(&|label| label == predicted) / own.len() as f64;
            own.into_iter().flat_map(Label::classes).for_each(|class| dealt[class] += each);
        }
        let share = |(class, dealt): (usize, f64)| {
            let has = |label: Label| label.contains(class);
            let [extra, least_extra, most_extra] = self.unread(has, |_, label| !has(label));
            let [lost, least_lost, most_lost] = self.unread(|p| !has(p), |_, label| has(label));
            let centre = left(&has) - extra + lost;
            let low = (centre - (most_extra - extra).hypot(lost - least_lost)).min(dealt);
            let high = (centre + (extra - least_extra).hypot(most_lost - lost)).max(dealt);
            let known = (self.count(has, |s| s.given) + self.settled(|_, label| has(label))) as f64;
            let [value, low, high] = [dealt, low, high].map(|rows| (known + rows) / self.rows());
            Estimate { value, low, high }
        };
        dealt.into_iter().enumerate().map(share).collect()
    }
}

/// A check that has not begun, for choosing its size.
#[derive(Debug, Clone, Copy)]
pub struct Prospect {
    /// Rows with text, and those of them that the machine labels.
    pub rows: usize,
    pub unread: usize,
    pub number: usize,
    /// The accuracy+ that is expected.
    pub expected: f64,
}

impl Prospect {
    fn wrong(self) -> usize {
        (((1.0 - self.expected) * self.rows as f64).round() as usize).min(self.unread)
    }

    /// Half the width that the interval for accuracy+ is likely to have.
    pub fn margin(self, size: usize) -> f64 {
        let hits = (size * self.wrong() + self.unread / 2) / self.unread.max(1);
        let draw = Draw { population: self.unread, drawn: size, hits };
        let tail = tail(self.number);
        (draw.most(tail) - draw.fewest(tail)) as f64 / 2.0 / self.rows as f64
    }

    /// The fewest rows, in tens up to `most`, with which a check would show `target` four times in five.
    pub fn size_for(self, target: f64, most: usize) -> Option<usize> {
        let allowed = ((1.0 - target) * self.rows as f64 + 1e-9) as usize;
        let sizes = (20..=most).step_by(10).map(|size| size.min(self.unread));
        sizes.take_while(|_| self.expected > target).find(|&drawn| {
            let draw = |hits| Draw { population: self.unread, drawn, hits };
            let hits = first(0, drawn, |hits| draw(hits).at_most(self.wrong()) >= POWER);
            draw(hits).at_most(allowed + hits + 1) <= tail(self.number)
        })
    }
}

//! The final check: the model is frozen, a fixed number of the unread rows are drawn at random
//! and read, and the errors among them give an exact interval for the exported labels. A copy is
//! as unread as a row that the machine labelled.

use std::collections::{BTreeMap, HashMap};

use tagalong_ids::RowId;

use crate::estimate::shrunk;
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
    /// Each row drawn, with the label that it would be exported with.
    pub rows: Vec<(RowId, Label)>,
    pub classes: usize,
    pub strata: BTreeMap<Label, Stratum>,
}

/// The rows that had a label of their own, and the unread rows that would be exported with it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stratum {
    pub given: usize,
    pub unread: usize,
}

/// A check, and the answers so far.
#[derive(Debug, Clone)]
pub struct FinalCheck {
    design: Design,
    drawn: HashMap<RowId, Drawn>,
    /// Rows that the design counts as given, though nobody had read them. They may all be wrong.
    pub unsampled: usize,
}

#[derive(Debug, Clone, Copy)]
struct Drawn {
    predicted: Label,
    seen: bool,
    label: Option<Label>,
}

/// What a complete check shows of the exported labels.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub accuracy_plus: Estimate,
    /// Each class's true share of the rows with text.
    pub shares: Vec<Estimate>,
    /// For each row drawn and decided, the person's label and the frozen one.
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

    /// Draws `size` of the rows without a label of their own, or all if there are fewer.
    pub fn draw(
        pool: &Pool,
        ledger: &Ledger,
        predicted: &[Label],
        classes: usize,
        draw: (u64, usize, usize),
    ) -> Self {
        let unread = |document| ledger.label(document).unwrap_or(predicted[document]);
        let mut strata = BTreeMap::<Label, Stratum>::new();
        for at in pool.occurrences() {
            match ledger.own_label(at.row) {
                Some(label) => strata.entry(label).or_default().given += 1,
                None => strata.entry(unread(at.document)).or_default().unread += 1,
            }
        }
        let rows = Self::rows(pool, ledger, draw).into_iter();
        let rows = rows.filter_map(|row| Some((row, unread(pool.document(row)?)))).collect();
        Self { number: draw.1, rows, classes, strata }
    }

    /// The rows that a check would draw. They depend on no model.
    pub fn rows(
        pool: &Pool,
        ledger: &Ledger,
        (seed, number, size): (u64, usize, usize),
    ) -> Vec<RowId> {
        let is_unread = |row| pool.document(row).is_some() && ledger.own_label(row).is_none();
        Order::Final.first_rows(seed.wrapping_add(number as u64), pool.row_ids(), size, is_unread)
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
    /// `None` if the design contradicts itself.
    pub fn new(design: Design) -> Option<Self> {
        let (mut drawn, mut strata) = (HashMap::new(), design.strata.clone());
        for &(row, predicted) in &design.rows {
            let left = &mut strata.get_mut(&predicted)?.unread;
            *left = left.checked_sub(1)?;
            drawn.insert(row, Drawn { predicted, seen: false, label: None });
        }
        (drawn.len() == design.rows.len() && (1..=Design::MOST_TRIES).contains(&design.number))
            .then_some(Self { design, drawn, unsampled: 0 })
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn has(&self, row: RowId) -> bool {
        self.drawn.contains_key(&row)
    }

    /// As [`Ledger::record`], for a row that it [has](Self::has).
    pub fn record(&mut self, row: RowId, label: Option<Label>) {
        if let Some(drawn) = self.drawn.get_mut(&row) {
            (drawn.seen, drawn.label) = (true, label.or(drawn.label));
        }
    }

    pub fn forget_answers(&mut self) {
        self.drawn.values_mut().for_each(|drawn| (drawn.seen, drawn.label) = (false, None));
    }

    /// The rows still to be read, in the order drawn.
    pub fn unseen(&self) -> impl Iterator<Item = RowId> {
        self.design.rows.iter().map(|&(row, _)| row).filter(|row| !self.drawn[row].seen)
    }

    /// How many of the rows drawn have been seen.
    pub fn seen(&self) -> usize {
        self.draws(|row| row.seen)
    }

    pub fn is_complete(&self) -> bool {
        self.drawn.values().all(|row| row.seen)
    }

    /// `None` until it is complete, since stopping when the figure looks good would bias it, and if
    /// every row was put aside.
    pub fn finding(&self) -> Option<Finding> {
        let accuracy_plus = self.accuracy_plus()?;
        let mut pairs =
            Vec::from_iter(self.drawn.values().filter_map(|row| Some((row.label?, row.predicted))));
        pairs.sort_unstable();
        Some(Finding {
            accuracy_plus,
            shares: self.shares(&pairs),
            undecided: self.design.rows.len() - pairs.len(),
            pairs,
        })
    }

    fn draws(&self, counts: impl Fn(&Drawn) -> bool) -> usize {
        self.drawn.values().filter(|row| counts(row)).count()
    }

    /// The rows that reading has settled.
    fn settled(&self, counts: impl Fn(&Drawn, Label) -> bool) -> usize {
        self.draws(|row| row.label.is_some_and(|label| counts(row, label)))
    }

    /// Among the rows that were frozen with the labels `within`, the share whose true label is
    /// `marked`: as rows still unread, first the likeliest, then the fewest and the most.
    fn unread(
        &self,
        within: impl Fn(Label) -> bool,
        marked: impl Fn(&Drawn, Label) -> bool,
    ) -> [f64; 3] {
        let population = self.count(&within, |stratum| stratum.unread);
        let drawn = self.draws(|row| within(row.predicted));
        let decided = self.settled(|row, _| within(row.predicted));
        let hits = self.settled(|row, label| within(row.predicted) && marked(row, label));

        let left = population - decided;
        let still = |all: usize| all.saturating_sub(hits).min(left) as f64;
        let tail = tail(self.design.number);
        let fewest = still(Draw { population, drawn, hits }.fewest(tail));
        let most = still(Draw { population, drawn, hits: hits + drawn - decided }.most(tail));
        let likeliest = left as f64 * shrunk(hits as f64 / decided.max(1) as f64, decided as f64);
        [likeliest, fewest.min(likeliest), most.max(likeliest)]
    }

    fn count(&self, within: impl Fn(Label) -> bool, rows: impl Fn(&Stratum) -> usize) -> usize {
        self.design.strata.iter().filter(|(label, _)| within(**label)).map(|(_, s)| rows(s)).sum()
    }

    fn rows(&self) -> f64 {
        self.count(|_| true, |stratum| stratum.given + stratum.unread) as f64
    }

    /// That of the [finding](Self::finding), for less work.
    pub fn accuracy_plus(&self) -> Option<Estimate> {
        let decided = self.settled(|_, _| true) as f64;
        let is_wrong = |row: &Drawn, label| label != row.predicted;
        let [likeliest, fewest, most] = self.unread(|_| true, is_wrong);
        let (unsampled, share) = (self.unsampled as f64, self.settled(is_wrong) as f64 / decided);
        let wrong = [likeliest + unsampled * shrunk(share, decided), fewest, most + unsampled];
        let [value, high, low] = wrong.map(|rows| (self.rows() - rows) / self.rows());
        (self.is_complete() && decided > 0.0).then_some(Estimate { value, low, high })
    }

    /// The unread rows of each of the model's labels are dealt out as its rows in the check were,
    /// so with one class a row the shares add up to one. A class's interval joins two exact ones,
    /// for the rows wrongly put in it and those wrongly left out, by adding squared margins.
    fn shares(&self, pairs: &[(Label, Label)]) -> Vec<Estimate> {
        let left = |within: &dyn Fn(Label) -> bool| {
            (self.count(within, |s| s.unread) - self.settled(|t, _| within(t.predicted))) as f64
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
    /// Rows with text, and those of them that nobody has read.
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

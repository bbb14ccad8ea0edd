//! The curve: a point for each round.

use std::sync::Arc;

use tagalong_project::CurvePoint;

use crate::history::History;

/// In the order in which they were made.
#[derive(Clone)]
pub(crate) struct Curve(Arc<Vec<CurvePoint>>);

impl Curve {
    pub fn new(points: Vec<CurvePoint>) -> Self {
        Self(Arc::new(points))
    }

    pub fn add(&mut self, point: CurvePoint) {
        if self.0.last() != Some(&point) {
            Arc::make_mut(&mut self.0).push(point);
        }
    }

    /// All but the first `count` that were made.
    pub fn after(&self, count: usize) -> &[CurvePoint] {
        self.0.get(count..).unwrap_or_default()
    }

    /// The points that no undo has overtaken. One with as few labels as an earlier one, after a
    /// correction or the deleting of a class, takes its place.
    pub fn standing(&self, history: &History) -> Vec<&CurvePoint> {
        let mut points = Vec::from_iter(self.0.iter().rev().filter(|p| history.stands(p.tip)));
        points.sort_by_key(|point| std::cmp::Reverse(point.tip));
        points.dedup_by(|earlier, later| earlier.labels >= later.labels);
        points.reverse();
        points
    }
}

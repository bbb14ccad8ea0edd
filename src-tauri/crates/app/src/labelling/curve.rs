//! The curve's points, which are saved in batches so that they cost a label no time.

use tagalong_project::{CurvePoint, Project};

use crate::Error;
use crate::history::History;

const MOST_UNSAVED: usize = 10;

pub(super) struct Curve {
    /// In the order in which they were made.
    points: Vec<CurvePoint>,
    saved: usize,
}

impl Curve {
    pub fn new(points: Vec<CurvePoint>) -> Self {
        Self { saved: points.len(), points }
    }

    pub fn add(&mut self, point: CurvePoint) {
        if self.points.last() != Some(&point) {
            self.points.push(point);
        }
    }

    /// The points that no undo has overtaken. One with as few labels as an earlier one, after a
    /// correction or the deleting of a class, takes its place.
    pub fn standing(&self, history: &History) -> Vec<&CurvePoint> {
        let mut points: Vec<_> =
            self.points.iter().rev().filter(|p| history.stands(p.tip)).collect();
        points.sort_by_key(|point| std::cmp::Reverse(point.tip));
        points.dedup_by(|earlier, later| earlier.labels >= later.labels);
        points.reverse();
        points
    }

    pub fn save_if_behind(&mut self, project: &mut Project) -> Result<(), Error> {
        if self.points.len() - self.saved < MOST_UNSAVED { Ok(()) } else { self.save(project) }
    }

    pub fn save(&mut self, project: &mut Project) -> Result<(), Error> {
        if self.saved < self.points.len() {
            project.save_points(&self.points[self.saved..])?;
            self.saved = self.points.len();
        }
        Ok(())
    }
}

//! A project's curve.

use plotters::prelude::*;
use serde::Serialize;
use tagalong_learn::{Label, Task};
use tagalong_messages::{Message, message};
use tagalong_study::Question;
use tagalong_study::history::Origin;
use ts_rs::TS;

use super::frame::{Drawn, Frame, colour, svg};
use crate::Error;

/// More points than pixels would only cost time.
const MAX_POINTS: usize = 400;
/// The label by which the estimate comes, which the axis always leaves room for.
const MIN_SPAN: u32 = 30;

#[derive(Debug, Serialize, TS)]
pub struct Chart {
    pub(crate) svg: String,
    pub(crate) shows: Measure,
    /// For the page's tooltip.
    points: Vec<ChartPoint>,
    /// The labels at which a newly trained network took over.
    marks: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    AccuracyPlus,
    Estimate,
    ShareLabelled,
    /// A count, where the others are shares.
    Finds,
}

impl Measure {
    /// The horizontal axis, then the vertical.
    fn axes(self) -> [Message; 2] {
        match self {
            Self::AccuracyPlus => [message!("axis-labels"), message!("axis-accuracy")],
            Self::Estimate => [message!("axis-labels"), message!("axis-estimate")],
            Self::ShareLabelled => [message!("axis-labels"), message!("axis-share-labelled")],
            Self::Finds => [message!("axis-read"), message!("axis-found")],
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct ChartPoint {
    x: i32,
    y: i32,
    labels: u32,
    value: f64,
    band: Option<(f64, f64)>,
}

impl ChartPoint {
    fn lowest(&self) -> f64 {
        self.band.map_or(self.value, |(low, _)| low)
    }
}

pub(crate) struct Series {
    shows: Measure,
    points: Vec<ChartPoint>,
    /// The label at which the curve starts: 0, unless labels were imported.
    origin: u32,
    target: Option<f64>,
    marks: Vec<u32>,
}

impl Series {
    pub fn of(question: &Question) -> Self {
        let (shows, mut points) = match question.book().loop_task() {
            Task::Search(sought) => (Measure::Finds, finds(question, sought)),
            Task::SingleLabel | Task::MultiLabel => shares(question),
        };
        // Thinned from the end, so that the latest point is always drawn.
        let every = points.len().div_ceil(MAX_POINTS).max(1);
        points = points.into_iter().rev().step_by(every).rev().collect();
        let imported =
            question.all_given().filter(|(_, given)| given.origin == Origin::Import).count() as u32;
        // Labels that were imported later come after the first point.
        let origin = points.first().map_or(imported, |first| first.labels.min(imported)) / 10 * 10;
        let is_quality = matches!(shows, Measure::AccuracyPlus | Measure::Estimate);
        let curve = question.curve();
        let runs = curve.chunk_by(|a, b| a.tuned_at == b.tuned_at).map(|run| run[0]);
        let marks =
            runs.filter(|point| point.tuned_at.is_some()).map(|point| point.labels).collect();
        Self { shows, points, origin, marks, target: is_quality.then_some(question.target) }
    }

    /// The axis ends at a round number, and so moves only now and then.
    fn right_end(&self) -> u32 {
        let span = self
            .points
            .last()
            .map_or(0, |last| last.labels.saturating_sub(self.origin))
            .max(MIN_SPAN);
        let step = (10u32.pow(span.ilog10()) / 2).max(20);
        self.origin + (span / step + 1) * step
    }

    /// A long curve's first few points would flatten the rest, so they may fall off the bottom.
    fn floor(&self) -> f64 {
        let later = self.points.iter().skip(self.points.len() / 10);
        let lowest = later.map(ChartPoint::lowest).reduce(f64::min).unwrap_or(0.0);
        ((lowest * 5.0).floor() / 5.0).clamp(0.0, 0.8)
    }

    /// The vertical axis, and what a value is multiplied by to go on it.
    fn scale(&self) -> (f64, f64, f64) {
        if self.shows != Measure::Finds {
            return (self.floor(), 100.0, 100.0);
        }
        let most = self.points.last().map_or(0, |last| last.value as u32).max(1);
        let step = (10u32.pow(most.ilog10()) / 2).max(5);
        (0.0, f64::from((most / step + 1) * step), 1.0)
    }

    pub fn draw(mut self, frame: &Frame) -> Result<Chart, Error> {
        let svg = svg(|svg| self.plot(frame, svg))?;
        Ok(Chart { svg, shows: self.shows, points: self.points, marks: self.marks })
    }

    fn plot(&mut self, frame: &Frame, svg: &mut String) -> Drawn<()> {
        let [line, text] = [frame.line, frame.text].map(colour);
        let ((floor, top, factor), right_end) = (self.scale(), self.right_end());
        let off_chart = self.points.iter().rposition(|point| point.value < floor);
        self.points.drain(..off_chart.map_or(0, |last| last + 1));

        let unit = if self.shows == Measure::Finds { "" } else { "%" };
        let (area, up) = (frame.area(svg, 0)?, (floor * factor).round()..top);
        let mut chart = frame.axes(&area, self.origin..right_end, up, self.shows.axes(), unit)?;

        if let Some(target) = self.target.filter(|&target| target >= floor) {
            let ends = [self.origin, right_end].map(|labels| (labels, factor * target));
            chart.draw_series(DashedLineSeries::new(ends, 4, 4, text.mix(0.7).into()))?;
        }
        let at = |point: &ChartPoint, share: f64| (point.labels, factor * share.max(floor));
        let highs = self.points.iter().filter_map(|point| Some(at(point, point.band?.1)));
        let lows = self.points.iter().rev().filter_map(|point| Some(at(point, point.band?.0)));
        let outline: Vec<_> = highs.chain(lows).collect();
        if !outline.is_empty() {
            chart.draw_series([Polygon::new(outline, line.mix(0.16))])?;
        }
        let values = || self.points.iter().map(|point| at(point, point.value));
        chart.draw_series(LineSeries::new(values(), line.stroke_width(2)))?;
        if let Some(last) = self.points.last() {
            // The interval as a bar too, since a band of one point has no width.
            let bar = last.band.map(|(low, high)| vec![at(last, low), at(last, high)]);
            chart
                .draw_series(bar.map(|bar| PathElement::new(bar, line.mix(0.5).stroke_width(2))))?;
            chart.draw_series([Circle::new(at(last, last.value), 4, line.filled())])?;
        }
        for &labels in &self.marks {
            let upright = vec![(labels, floor * factor), (labels, top)];
            chart.draw_series([PathElement::new(upright, text.mix(0.35))])?;
            chart.draw_series([TriangleMarker::new((labels, floor * factor), 5, text.filled())])?;
        }
        for point in &mut self.points {
            (point.x, point.y) = chart.backend_coord(&at(point, point.value));
        }
        area.present()
    }
}

fn finds(question: &Question, sought: Label) -> Vec<ChartPoint> {
    let (mut found, mut given) = (0, Vec::from_iter(question.all_given()));
    given.sort_unstable_by_key(|&(row, given)| (given.event, row));
    let each = given.iter().map(|(_, given)| {
        found += u32::from(given.label.overlaps(sought));
        found
    });
    let point =
        |(labels, found)| ChartPoint { x: 0, y: 0, labels, value: f64::from(found), band: None };
    (0..).zip(std::iter::once(0).chain(each)).map(point).collect()
}

fn shares(question: &Question) -> (Measure, Vec<ChartPoint>) {
    // Later rounds are not what would be exported while a final check stands.
    let check = question.history().standing_check();
    let mut curve = question.curve();
    curve.retain(|point| check.is_none_or(|check| point.tip <= check.event));
    let checked = check.and_then(|attempt| attempt.check.accuracy_plus());
    let shows = match curve.last() {
        _ if question.answers().is_some() => Measure::AccuracyPlus,
        _ if checked.is_some() => Measure::Estimate,
        Some(last) if last.estimate.is_some() => Measure::Estimate,
        _ => Measure::ShareLabelled,
    };
    let points = curve.iter().filter_map(|point| {
        let (value, band) = match shows {
            Measure::AccuracyPlus => (point.accuracy_plus?, None),
            Measure::Estimate => {
                point.estimate.map(|[value, low, high]| (value, Some((low, high))))?
            }
            _ => (point.share_labelled, None),
        };
        Some(ChartPoint { x: 0, y: 0, labels: point.labels, value, band })
    });
    let checked = checked.filter(|_| shows == Measure::Estimate).map(|found| {
        let labels = question.labelled() as u32;
        ChartPoint { x: 0, y: 0, labels, value: found.value, band: Some((found.low, found.high)) }
    });
    (shows, points.chain(checked).collect())
}

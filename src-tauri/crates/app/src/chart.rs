//! The curve, as SVG. It holds only numbers and our own words, never the person's text, so
//! the page can put it straight into the document.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::types::{RangedCoordf64, RangedCoordu32};
use plotters::prelude::*;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::history::Origin;
use crate::outcome::tuned_at;
use crate::{Error, Labelling};

/// More points than pixels would only cost time.
const MAX_POINTS: usize = 400;
/// The label by which the estimate comes, which the axis always leaves room for.
const MIN_SPAN: u32 = 30;

/// The size in pixels, and the page's colours as red, green and blue.
#[derive(Debug, Deserialize, TS)]
pub struct Frame {
    width: u32,
    height: u32,
    line: [u8; 3],
    grid: [u8; 3],
    text: [u8; 3],
    /// With a background and its axes named, to stand outside the window.
    #[serde(skip)]
    #[ts(skip)]
    pub(crate) alone: bool,
}

pub(crate) type Drawn<T> = Result<T, DrawingAreaErrorKind<std::io::Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Axes<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordu32, RangedCoordf64>>;

fn colour([red, green, blue]: [u8; 3]) -> RGBColor {
    RGBColor(red, green, blue)
}

impl Frame {
    pub(crate) const PAPER: Self = Self {
        width: 800,
        height: 440,
        line: [15, 118, 110],
        grid: [224, 222, 216],
        text: [60, 66, 63],
        alone: true,
    };

    /// With room for this much `more` below.
    pub(crate) fn area<'a>(&self, svg: &'a mut String, more: u32) -> Drawn<Area<'a>> {
        let size = (self.width.clamp(120, 4000), self.height.clamp(90, 4000) + more);
        let area = SVGBackend::with_string(svg, size).into_drawing_area();
        if self.alone {
            area.fill(&WHITE)?;
        }
        Ok(area)
    }

    pub(crate) fn font(&self) -> TextStyle<'static> {
        ("sans-serif", if self.alone { 17 } else { 14 }).into_font().color(&colour(self.text))
    }

    pub(crate) fn axes<'a, 'b>(
        &self,
        area: &'a Area<'b>,
        across: Range<u32>,
        up: Range<f64>,
        names: (&str, &str),
        unit: &str,
    ) -> Drawn<Axes<'a, 'b>> {
        let (margin, room, names) = if self.alone { (20, 26, names) } else { (0, 0, ("", "")) };
        let mut chart = ChartBuilder::on(area)
            .margin(margin)
            .margin_top(12 + margin)
            .margin_right(14 + margin)
            .x_label_area_size(22 + room)
            .y_label_area_size(40 + room)
            .build_cartesian_2d(across, up)?;
        chart
            .configure_mesh()
            .x_desc(names.0)
            .y_desc(names.1)
            .disable_x_mesh()
            .max_light_lines(1) // With none, plotters 0.3 never returns.
            .light_line_style(TRANSPARENT)
            .bold_line_style(colour(self.grid))
            .axis_style(TRANSPARENT)
            .set_all_tick_mark_size(3)
            .label_style(self.font())
            .x_labels(6)
            .y_labels(6)
            .y_label_formatter(&|value| format!("{value:.0}{unit}"))
            .draw()?;
        Ok(chart)
    }
}

#[derive(Debug, Serialize, TS)]
pub struct Chart {
    pub(crate) svg: String,
    shows: Measure,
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
    fn axes(self) -> (&'static str, &'static str) {
        match self {
            Self::AccuracyPlus => ("Labels given", "Share labelled right (accuracy+)"),
            Self::Estimate => ("Labels given", "Estimated accuracy+, with 95% interval"),
            Self::ShareLabelled => ("Labels given", "Share labelled"),
            Self::Finds => ("Documents read", "Documents found"),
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
    pub fn of(labelling: &Labelling) -> Self {
        let (shows, mut points) = match labelling.goal.find {
            Some(class) => (Measure::Finds, finds(labelling, class)),
            None => shares(labelling),
        };
        // Thinned from the end, so that the latest point is always drawn.
        let every = points.len().div_ceil(MAX_POINTS).max(1);
        points = points.into_iter().rev().step_by(every).rev().collect();
        let given = labelling.history().effect().given.values();
        let imported = given.filter(|given| given.origin == Origin::Import).count() as u32;
        // Labels that were imported later come after the first point.
        let origin = points.first().map_or(imported, |first| first.labels.min(imported)) / 10 * 10;
        let is_quality = matches!(shows, Measure::AccuracyPlus | Measure::Estimate);
        let curve = labelling.curve();
        let runs = curve.chunk_by(|a, b| tuned_at(a) == tuned_at(b)).map(|run| run[0]);
        let marks =
            runs.filter(|point| tuned_at(point).is_some()).map(|point| point.labels).collect();
        Self { shows, points, origin, marks, target: is_quality.then_some(labelling.goal.target) }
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
        let mut svg = String::new();
        self.plot(frame, &mut svg).map_err(|error| Error::Internal(error.to_string()))?;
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

fn finds(labelling: &Labelling, class: usize) -> Vec<ChartPoint> {
    let (mut found, given) = (0, labelling.history().ledger().labelled());
    let each = given.map(|(_, given)| {
        found += u32::from(given.contains(class));
        found
    });
    let point =
        |(labels, found)| ChartPoint { x: 0, y: 0, labels, value: f64::from(found), band: None };
    (0..).zip(std::iter::once(0).chain(each)).map(point).collect()
}

fn shares(labelling: &Labelling) -> (Measure, Vec<ChartPoint>) {
    // Later rounds are not what would be exported while a final check stands.
    let frozen = labelling.history().current().map(|attempt| attempt.event);
    let mut curve = labelling.curve();
    curve.retain(|point| frozen.is_none_or(|frozen| point.tip <= frozen));
    let shows = match curve.last() {
        _ if labelling.has_answers() => Measure::AccuracyPlus,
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
    let checked = labelling.checked().filter(|_| shows == Measure::Estimate).map(|found| {
        let labels = labelling.history().effect().given.len() as u32;
        ChartPoint { x: 0, y: 0, labels, value: found.value, band: Some((found.low, found.high)) }
    });
    (shows, points.chain(checked).collect())
}

//! The live curve, as SVG. It holds only numbers and our own words, never the person's text, so
//! the page can put it straight into the document.

use plotters::prelude::*;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
}

#[derive(Debug, Serialize, TS)]
pub struct Chart {
    svg: String,
    shows: Measure,
    /// For the page's tooltip.
    points: Vec<ChartPoint>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    AccuracyPlus,
    Estimate,
    ShareLabelled,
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

pub(super) struct Series {
    shows: Measure,
    points: Vec<ChartPoint>,
    /// The label at which the curve starts: 0, unless labels were imported.
    origin: u32,
}

impl Series {
    pub fn of(labelling: &Labelling) -> Self {
        let curve = labelling.curve();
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
                Measure::ShareLabelled => (point.share_labelled, None),
            };
            Some(ChartPoint { x: 0, y: 0, labels: point.labels, value, band })
        });
        // Thinned from the end, so that the latest point is always drawn.
        let mut points: Vec<_> =
            points.rev().step_by(curve.len().div_ceil(MAX_POINTS).max(1)).collect();
        points.reverse();
        let imported = labelling.history().given().values().filter(|given| given.imported).count();
        Self { shows, points, origin: imported as u32 / 10 * 10 }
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

    pub fn draw(mut self, frame: &Frame) -> Result<Chart, Error> {
        let mut svg = String::new();
        self.plot(frame, &mut svg).map_err(|error| Error::Internal(error.to_string()))?;
        Ok(Chart { svg, shows: self.shows, points: self.points })
    }

    fn plot(
        &mut self,
        frame: &Frame,
        svg: &mut String,
    ) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
        let [line, grid, text] =
            [frame.line, frame.grid, frame.text].map(|[r, g, b]| RGBColor(r, g, b));
        let (floor, right_end) = (self.floor(), self.right_end());
        let off_chart = self.points.iter().rposition(|point| point.value < floor);
        self.points.drain(..off_chart.map_or(0, |last| last + 1));

        let size = (frame.width.clamp(120, 4000), frame.height.clamp(90, 4000));
        let area = SVGBackend::with_string(svg, size).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin_top(12)
            .margin_right(14)
            .x_label_area_size(22)
            .y_label_area_size(40)
            .build_cartesian_2d(self.origin..right_end, (floor * 100.0).round()..100.0)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(1) // With none, plotters 0.3 never returns.
            .light_line_style(TRANSPARENT)
            .bold_line_style(grid)
            .axis_style(TRANSPARENT)
            .set_all_tick_mark_size(3)
            .label_style(("sans-serif", 14).into_font().color(&text))
            .x_labels(6)
            .y_labels(6)
            .y_label_formatter(&|percent| format!("{percent:.0}%"))
            .draw()?;

        let at = |point: &ChartPoint, share: f64| (point.labels, 100.0 * share.max(floor));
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
        for point in &mut self.points {
            (point.x, point.y) = chart.backend_coord(&at(point, point.value));
        }
        area.present()
    }
}

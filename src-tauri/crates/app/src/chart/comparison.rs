//! A comparison's mean curves, each in a band of one standard deviation.

use plotters::prelude::*;
use tagalong_messages::message;
use tagalong_pipeline::catalogue::words;
use tagalong_pipeline::compare::{Comparison, MethodRuns};
use tagalong_pipeline::method::model_name;

use super::frame::{Drawn, Frame, palette, svg};
use crate::Error;

/// Only a figure that stands alone has a legend, and so any name that the person chose.
pub(crate) fn draw_comparison(comparison: &Comparison, frame: &Frame) -> Result<String, Error> {
    svg(|svg| plot(comparison, frame, svg))
}

fn plot(comparison: &Comparison, frame: &Frame, svg: &mut String) -> Drawn<()> {
    let means = Vec::from_iter(comparison.entries.iter().map(MethodRuns::means));
    let lows = means.iter().flatten().map(|&(_, mean, sd)| mean - sd);
    let floor = (lows.reduce(f64::min).unwrap_or(50.0) / 10.0).floor().clamp(0.0, 9.0) * 10.0;
    let legend = if frame.alone { 24 * means.len() as u32 + 12 } else { 0 };
    let whole = frame.area(svg, legend)?;
    let (area, below) = whole.split_vertically(whole.dim_in_pixel().1 - legend);
    let axes = [message!("axis-labels"), message!("axis-mean-accuracy")];
    let mut chart = frame.axes(&area, 0..comparison.labels as u32, floor..100.0, axes, "%")?;
    for (index, means) in means.iter().enumerate().filter(|(_, means)| !means.is_empty()) {
        let edge = |side: f64| {
            means.iter().map(move |&(x, mean, sd)| (x, (mean + side * sd).clamp(floor, 100.0)))
        };
        let outline = Vec::from_iter(edge(1.0).chain(edge(-1.0).rev()));
        chart.draw_series([Polygon::new(outline, palette(index).mix(0.13))])?;
        chart.draw_series(LineSeries::new(edge(0.0), palette(index).stroke_width(2)))?;
    }
    for (index, MethodRuns { method, .. }) in
        comparison.entries.iter().enumerate().filter(|_| frame.alone)
    {
        let (y, name) = (
            24 * index as i32 + 8,
            message!(
                "legend-method",
                model = model_name(method),
                strategy = words(&method.strategy).term
            ),
        );
        below
            .draw(&PathElement::new([(86, y + 6), (112, y + 6)], palette(index).stroke_width(3)))?;
        below.draw(&Text::new(name.to_string(), (122, y), frame.font()))?;
    }
    whole.present()
}

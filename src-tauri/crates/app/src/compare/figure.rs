//! A comparison's mean curves, each in a band of one standard deviation.

use plotters::prelude::*;
use tagalong_learn::mean_and_sd;

use super::{Comparison, Contender};
use crate::Error;
use crate::chart::{Drawn, Frame};

/// The page's `--class-0` to `--class-9`, by which its table names the curves.
const COLOURS: [u32; super::MOST_METHODS] = [
    0x14998b, 0xe8863a, 0x4a7fe0, 0xdd62a4, 0x8fa327, 0x9568dd, 0xdd5650, 0x3fb0d9, 0xa87d55,
    0x858e8c,
];

impl Contender {
    /// Labels, then the mean and spread over the runs that have got that far.
    fn means(&self) -> Vec<(u32, f64, f64)> {
        let at = |place: usize| {
            let points = Vec::from_iter(self.curves.iter().filter_map(|curve| curve.get(place)));
            let (mean, sd) =
                mean_and_sd(&Vec::from_iter(points.iter().map(|p| 100.0 * f64::from(p.1))));
            Some((points.first()?.0, mean, sd.unwrap_or_default()))
        };
        (0..).map_while(at).collect()
    }
}

impl Comparison {
    /// Only a figure that stands alone has a legend, and so any name that the person chose.
    pub fn draw(&self, frame: &Frame) -> Result<String, Error> {
        let mut svg = String::new();
        self.plot(frame, &mut svg).map_err(|error| Error::Internal(error.to_string()))?;
        Ok(svg)
    }

    fn plot(&self, frame: &Frame, svg: &mut String) -> Drawn<()> {
        let means = Vec::from_iter(self.contenders.iter().map(Contender::means));
        let lows = means.iter().flatten().map(|&(_, mean, sd)| mean - sd);
        let floor = (lows.reduce(f64::min).unwrap_or(50.0) / 10.0).floor().clamp(0.0, 9.0) * 10.0;
        let legend = if frame.alone { 24 * means.len() as u32 + 12 } else { 0 };
        let whole = frame.area(svg, legend)?;
        let (area, below) = whole.split_vertically(whole.dim_in_pixel().1 - legend);
        let axes = ("Labels given", "Accuracy+ (mean and standard deviation)");
        let mut chart = frame.axes(&area, 0..self.labels as u32, floor..100.0, axes, "%")?;
        let colour = |place: usize| {
            let [_, red, green, blue] = COLOURS[place].to_be_bytes();
            RGBColor(red, green, blue)
        };
        for (place, means) in means.iter().enumerate().filter(|(_, means)| !means.is_empty()) {
            let edge = |side: f64| {
                means.iter().map(move |&(x, mean, sd)| (x, (mean + side * sd).clamp(floor, 100.0)))
            };
            let outline = Vec::from_iter(edge(1.0).chain(edge(-1.0).rev()));
            chart.draw_series([Polygon::new(outline, colour(place).mix(0.13))])?;
            chart.draw_series(LineSeries::new(edge(0.0), colour(place).stroke_width(2)))?;
        }
        for (place, Contender { method, .. }) in
            self.contenders.iter().enumerate().filter(|_| frame.alone)
        {
            let (y, name) = (
                24 * place as i32 + 8,
                format!("{} · {}", method.model_name(), method.strategy_term()),
            );
            below.draw(&PathElement::new(
                [(86, y + 6), (112, y + 6)],
                colour(place).stroke_width(3),
            ))?;
            below.draw(&Text::new(name, (122, y), frame.font()))?;
        }
        whole.present()
    }
}

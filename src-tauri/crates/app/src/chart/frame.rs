//! What every chart has: a size, colours and axes.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::types::{RangedCoordf64, RangedCoordu32};
use plotters::prelude::*;
use serde::Deserialize;
use tagalong_messages::{Message, grouped};
use ts_rs::TS;

use crate::Error;

/// The size in pixels, and the page's colours as red, green and blue.
#[derive(Debug, Deserialize, TS)]
pub struct Frame {
    width: u32,
    height: u32,
    pub(super) line: [u8; 3],
    grid: [u8; 3],
    pub(super) text: [u8; 3],
    /// What divides the thousands in the system's locale.
    thousands: Option<char>,
    /// With a background and its axes named, to stand outside the window.
    #[serde(skip)]
    #[ts(skip)]
    pub(super) alone: bool,
}

pub(super) type Drawn<T> = Result<T, DrawingAreaErrorKind<std::io::Error>>;
pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Axes<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordu32, RangedCoordf64>>;

pub(super) fn svg(plot: impl FnOnce(&mut String) -> Drawn<()>) -> Result<String, Error> {
    let mut svg = String::new();
    plot(&mut svg).map_err(tagalong_pipeline::Error::internal)?;
    Ok(svg)
}

pub(super) fn colour([red, green, blue]: [u8; 3]) -> RGBColor {
    RGBColor(red, green, blue)
}

/// The page's `--class-0` to `--class-9`, by which it names the lines of a chart.
pub(crate) const COLOURS: [u32; 10] = [
    0x14998b, 0xe8863a, 0x4a7fe0, 0xdd62a4, 0x8fa327, 0x9568dd, 0xdd5650, 0x3fb0d9, 0xa87d55,
    0x858e8c,
];

pub(super) fn palette(index: usize) -> RGBColor {
    let [_, red, green, blue] = COLOURS[index % COLOURS.len()].to_be_bytes();
    RGBColor(red, green, blue)
}

impl Frame {
    pub(crate) const PAPER: Self = Self {
        width: 800,
        height: 440,
        line: [15, 118, 110],
        grid: [224, 222, 216],
        text: [60, 66, 63],
        thousands: None,
        alone: true,
    };

    /// With room for this much `more` below.
    pub(super) fn area<'a>(&self, svg: &'a mut String, more: u32) -> Drawn<Area<'a>> {
        self.area_of(svg, (self.width.clamp(120, 4000), self.height.clamp(90, 4000) + more))
    }

    pub(super) fn area_of<'a>(&self, svg: &'a mut String, size: (u32, u32)) -> Drawn<Area<'a>> {
        let area = SVGBackend::with_string(svg, size).into_drawing_area();
        if self.alone {
            area.fill(&WHITE)?;
        }
        Ok(area)
    }

    pub(super) fn font(&self) -> TextStyle<'static> {
        ("sans-serif", if self.alone { 17 } else { 14 }).into_font().color(&colour(self.text))
    }

    fn number(&self, value: u32) -> String {
        grouped(value as usize).replace(',', &String::from_iter(self.thousands))
    }

    pub(super) fn axes<'a, 'b>(
        &self,
        area: &'a Area<'b>,
        across: Range<u32>,
        up: Range<f64>,
        names: [Message; 2],
        unit: &str,
    ) -> Drawn<Axes<'a, 'b>> {
        self.axes_named(area, across, up, names, unit, &|&labels| self.number(labels))
    }

    /// `tick` names each place across.
    pub(super) fn axes_named<'a, 'b>(
        &self,
        area: &'a Area<'b>,
        across: Range<u32>,
        up: Range<f64>,
        names: [Message; 2],
        unit: &str,
        tick: &dyn Fn(&u32) -> String,
    ) -> Drawn<Axes<'a, 'b>> {
        let (margin, room) = if self.alone { (20, 26) } else { (0, 0) };
        let [across_name, up_name] =
            names.map(|n| if self.alone { n.to_string() } else { String::new() });
        let mut chart = ChartBuilder::on(area)
            .margin(margin)
            .margin_top(12 + margin)
            .margin_right(14 + margin)
            .x_label_area_size(22 + room)
            .y_label_area_size(40 + room)
            .build_cartesian_2d(across, up)?;
        chart
            .configure_mesh()
            .x_desc(across_name)
            .y_desc(up_name)
            .disable_x_mesh()
            .max_light_lines(1) // With none, plotters 0.3 never returns.
            .light_line_style(TRANSPARENT)
            .bold_line_style(colour(self.grid))
            .axis_style(TRANSPARENT)
            .set_all_tick_mark_size(3)
            .label_style(self.font())
            .x_labels(6)
            .y_labels(6)
            .x_label_formatter(tick)
            .y_label_formatter(&|value| self.number(value.round() as u32) + unit)
            .draw()?;
        Ok(chart)
    }
}

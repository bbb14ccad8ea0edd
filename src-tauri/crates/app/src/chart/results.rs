//! A table of results as bars, as a panel of bars for each group, or as lines through time.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use tagalong_messages::{Digits, Message, message};
use tagalong_study::quality::Interval;
use tagalong_study::results::{Group, Line, Table};
use tagalong_study::text::excerpt;

use super::frame::{Area, Drawn, Frame, colour, palette, svg};
use crate::Error;
use crate::report::{group_name, mark};

/// Of a trend, unless the person has chosen.
const USUAL_LINES: usize = 5;
/// More groups than this are left to the table, the smallest first.
pub(crate) const MOST_PANELS: usize = 6;
const MOST_BARS: usize = 40;
const BAR: i32 = 28;
const TITLE: i32 = 56;

/// The window draws its own bars, and gets only a trend, without the names that the person chose.
pub(crate) fn draw_results(
    table: &Table,
    lines: Option<&[usize]>,
    frame: &Frame,
) -> Result<String, Error> {
    svg(|svg| match table.is_trend() {
        true => trend(table, lines.unwrap_or(&usual_lines(table)), frame, svg),
        false if frame.alone => bars(table, frame, svg),
        false => Ok(()),
    })
}

pub(crate) fn usual_lines(table: &Table) -> Vec<usize> {
    (0..table.lines.len()).filter(|&at| !table.lines[at].nested).take(USUAL_LINES).collect()
}

pub(crate) fn title(table: &Table) -> Message {
    table
        .title
        .as_ref()
        .map_or_else(|| message!("results-title"), |by| message!("results-title-by", by))
}

/// XML has no way to write control characters.
fn short(text: &str, limit: usize) -> String {
    excerpt(&text.replace(char::is_control, " "), limit)
}

fn write(
    area: &Area<'_>,
    text: &str,
    at: (i32, i32),
    side: HPos,
    font: &TextStyle<'_>,
) -> Drawn<()> {
    area.draw_text(text, &font.pos(Pos::new(side, VPos::Center)), at)
}

fn heading(area: &Area<'_>, table: &Table, frame: &Frame) -> Drawn<()> {
    let font = ("sans-serif", 21, FontStyle::Bold).into_font().color(&colour(frame.text));
    write(area, &short(&title(table).to_string(), 70), (24, 28), HPos::Left, &font)
}

/// The places of those that a chart has room for, in order.
pub(crate) fn largest_groups(table: &Table) -> Vec<usize> {
    let mut places = Vec::from_iter(0..table.groups.len());
    places.sort_by_key(|&at| std::cmp::Reverse(table.groups[at].rows));
    places.truncate(MOST_PANELS);
    places.sort_unstable();
    places
}

/// The groups that get a panel, each with its place, or else the one of all the rows.
fn panels(table: &Table) -> Vec<Option<(usize, &Group)>> {
    let groups = largest_groups(table).into_iter().map(|at| Some((at, &table.groups[at])));
    if table.groups.is_empty() { vec![None] } else { groups.collect() }
}

fn bars(table: &Table, frame: &Frame, svg: &mut String) -> Drawn<()> {
    let (panels, lines) = (panels(table), &table.lines[..table.lines.len().min(MOST_BARS)]);
    let (names, width) = (300, (520 / panels.len() as i32).max(190));
    let top = TITLE + if table.groups.is_empty() { 4 } else { 50 };
    let bottom = top + BAR * lines.len() as i32;
    let area = frame
        .area_of(svg, ((names + width * panels.len() as i32 + 16) as u32, bottom as u32 + 50))?;
    let figure = |line: &Line, panel: Option<(usize, &Group)>| match panel {
        Some((at, _)) => line.cells[at].map(|cell| (cell.share, cell.difference)),
        None => Some((line.overall?, None)),
    };
    let all = lines.iter().flat_map(|line| panels.iter().filter_map(|&panel| figure(line, panel)));
    let scale = f64::from(width - 76) / all.map(|(share, _)| share.high).fold(0.01, f64::max);
    let (font, ink) = (frame.font(), colour(frame.text));
    let (bold, small) = (
        ("sans-serif", 17, FontStyle::Bold).into_font().color(&ink),
        ("sans-serif", 14).into_font().color(&ink),
    );
    heading(&area, table, frame)?;
    for (line, y) in lines.iter().zip((top + BAR / 2..).step_by(BAR as usize)) {
        let own = if line.class.is_some() { &font } else { &bold };
        write(
            &area,
            &short(&line.name, 34),
            (if line.nested { 40 } else { 24 }, y),
            HPos::Left,
            own,
        )?;
        for (&panel, left) in panels.iter().zip((names..).step_by(width as usize)) {
            let Some((Interval { value, low, high }, difference)) = figure(line, panel) else {
                continue;
            };
            let x = |share: f64| left + (share * scale).round() as i32;
            let fill = colour(frame.line).mix(if line.nested { 0.45 } else { 0.75 }).filled();
            area.draw(&Rectangle::new([(left, y - 9), (x(value), y + 9)], fill))?;
            area.draw(&PathElement::new([(x(low), y), (x(high), y)], ink.stroke_width(2)))?;
            let words = format!("{:.0}%{}", 100.0 * value, mark(difference));
            write(
                &area,
                &words,
                (x(high) + 7, y),
                HPos::Left,
                if difference.is_some() { &bold } else { &font },
            )?;
        }
    }
    for ((_, group), left) in panels.iter().flatten().zip((names..).step_by(width as usize)) {
        write(
            &area,
            &short(&group_name(group), width as usize / 9),
            (left, TITLE + 12),
            HPos::Left,
            &bold,
        )?;
        write(
            &area,
            &message!("report-rows", rows = group.rows).in_words(Digits::Grouped),
            (left, TITLE + 32),
            HPos::Left,
            &small,
        )?;
    }
    let left_out = table.lines.len() - lines.len() + table.groups.len().saturating_sub(MOST_PANELS);
    let note = message!(
        "results-bars-note",
        rows = table.rows,
        groups = table.groups.len(),
        cut = left_out
    );
    write(&area, &note.in_words(Digits::Grouped), (24, bottom + 24), HPos::Left, &small)?;
    area.present()
}

fn trend(table: &Table, chosen: &[usize], frame: &Frame, svg: &mut String) -> Drawn<()> {
    let periods = Vec::from_iter(
        table.trend().filter_map(|at| Some((at, table.groups[at].place?, &table.groups[at].name))),
    );
    let lines = Vec::from_iter(chosen.iter().filter_map(|&at| table.lines.get(at)));
    let points = |line: &Line| {
        Vec::from_iter(
            periods.iter().filter_map(|&(at, place, _)| Some((place, line.cells[at]?.share))),
        )
    };
    // The bands of many lines would hide them all.
    let has_bands = lines.len() <= 2;
    let highest = lines
        .iter()
        .flat_map(|line| points(line))
        .map(|(_, share)| if has_bands { share.high } else { share.value });
    let ceiling = (highest.fold(0.04, f64::max) * 20.0).ceil() * 5.0;
    let [above, below] =
        if frame.alone { [TITLE as u32 - 20, 24 * lines.len() as u32 + 12] } else { [0, 0] };
    let whole = frame.area(svg, above + below)?;
    let (area, legend) = whole.split_vertically(whole.dim_in_pixel().1 - below);
    let (area, first) = (area.margin(above, 0, 0, 22), periods[0].1);
    let name = |&x: &u32| {
        periods
            .iter()
            .find(|one| one.1 - first == x as i32)
            .map(|one| one.2.clone())
            .unwrap_or_default()
    };
    let (across, names) = (
        0..(periods[periods.len() - 1].1 - first) as u32,
        [Message::verbatim(""), message!("axis-share")],
    );
    let mut chart = frame.axes_named(&area, across, 0.0..ceiling, names, "%", &name)?;
    for (index, line) in lines.iter().enumerate() {
        let (own, ink) = (points(line), palette(index));
        let edge = |side: fn(&Interval) -> f64| {
            own.iter().map(move |(place, share)| ((place - first) as u32, 100.0 * side(share)))
        };
        if has_bands {
            let outline =
                Vec::from_iter(edge(|share| share.high).chain(edge(|share| share.low).rev()));
            chart.draw_series([Polygon::new(outline, ink.mix(0.13))])?;
        }
        chart.draw_series(
            LineSeries::new(edge(|share| share.value), ink.filled().stroke_width(2)).point_size(3),
        )?;
        if frame.alone {
            let y = 24 * index as i32 + 8;
            legend.draw(&PathElement::new([(86, y), (112, y)], ink.stroke_width(3)))?;
            write(&legend, &short(&line.name, 70), (122, y), HPos::Left, &frame.font())?;
        }
    }
    if frame.alone {
        heading(&whole, table, frame)?;
    }
    whole.present()
}

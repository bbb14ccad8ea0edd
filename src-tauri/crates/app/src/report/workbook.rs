//! The workbook that is handed in: a sheet for each table with its chart, and then the quotations, the
//! codebook and the method. Every text is written as a string, so none is ever a formula.

use rust_xlsxwriter::{
    Chart, ChartErrorBars, ChartErrorBarsType, ChartFormat, ChartLegendPosition, ChartLine,
    ChartRange, ChartSolidFill, Color, Format, FormatAlign, FormatBorder, Workbook, Worksheet,
    XlsxError,
};
use tagalong_messages::{Message, message};
use tagalong_study::Codebook;
use tagalong_study::quality::Interval;
use tagalong_study::results::{Line, Table};
use tagalong_study::text::excerpt;

use super::findings::{Findings, group_name, mark};
use super::page::say;
use crate::chart::{COLOURS, MOST_PANELS, largest_groups, title, usual_lines};

/// The row that names a table's columns.
const HEAD: u32 = 3;
const LONGEST_CELL: usize = 16_000;

type Written = Result<(), XlsxError>;

pub(super) fn of(
    findings: &Findings,
    book: &Codebook,
    methods: [Message; 2],
) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, mut names) = (Workbook::new(), Vec::new());
    for table in &findings.tables {
        let name = table
            .title
            .as_ref()
            .map_or_else(|| message!("results-sheet"), |by| message!("results-sheet-by", by));
        let sheet = add_sheet(&mut workbook, &mut names, name)?;
        text(sheet, (0, 0), &say(title(table)), &Format::new().set_bold().set_font_size(14))?;
        if table.title.is_none() { overall(sheet, table) } else { by_group(sheet, table) }?;
    }
    if !findings.quotations.is_empty() {
        let sheet = add_sheet(&mut workbook, &mut names, message!("results-quotations"))?;
        header(
            sheet,
            0,
            [
                (message!("report-class"), 32),
                (message!("results-quotation"), 90),
                (message!("results-row"), 8),
            ],
        )?;
        for (one, row) in findings.quotations.iter().zip(1..) {
            text(sheet, (row, 0), &one.label, &wrapped())?;
            text(sheet, (row, 1), &one.text, &wrapped())?;
            sheet.write_with_format(row, 2, one.row as u32, &wrapped())?;
        }
    }
    let sheet = add_sheet(&mut workbook, &mut names, message!("results-codebook"))?;
    let columns = [
        (message!("results-code"), 8),
        (message!("results-name"), 60),
        (message!("results-heading"), 24),
        (message!("results-definition"), 70),
    ];
    header(sheet, 0, columns)?;
    for (class, row) in book.classes().iter().zip(1..) {
        sheet.write_with_format(row, 0, class.code(), &wrapped().set_align(FormatAlign::Left))?;
        (1..)
            .zip([&class.name, &class.heading, &class.definition])
            .try_for_each(|(column, own)| text(sheet, (row, column), own, &wrapped()))?;
    }
    let sheet = add_sheet(&mut workbook, &mut names, message!("report-methods"))?;
    sheet.set_column_width(0, 120)?;
    for (paragraph, row) in methods.into_iter().map(say).zip(0..) {
        text(sheet, (row, 0), &paragraph, &wrapped())?;
        sheet.set_row_height(row, (15 * (paragraph.len() / 110 + 2)).min(400) as f64)?;
    }
    workbook.save_to_buffer()
}

fn wrapped() -> Format {
    Format::new().set_text_wrap().set_align(FormatAlign::Top)
}

fn heading() -> Format {
    Format::new().set_bold().set_text_wrap().set_border_bottom(FormatBorder::Thin)
}

fn share(mark: &str) -> Format {
    match mark {
        "" => Format::new().set_num_format("0.0%"),
        mark => Format::new().set_num_format(format!("0.0%\"{mark}\"")).set_bold(),
    }
}

fn text(sheet: &mut Worksheet, (row, column): (u32, u16), text: &str, format: &Format) -> Written {
    sheet.write_string_with_format(row, column, excerpt(text, LONGEST_CELL), format).map(drop)
}

/// Its name is made one that Excel allows, and that no other sheet has.
fn add_sheet<'a>(
    workbook: &'a mut Workbook,
    names: &mut Vec<String>,
    name: Message,
) -> Result<&'a mut Worksheet, XlsxError> {
    let plain = say(name)
        .replace(|c: char| "[]:*?/\\'".contains(c) || c.is_control() || c.len_utf16() > 1, " ");
    let mut name = String::from_iter(plain.chars().take(27)).trim().to_owned();
    if names.contains(&name.to_lowercase()) {
        name += &format!(" {}", names.len() + 1);
    }
    names.push(name.to_lowercase());
    let sheet = workbook.add_worksheet().set_name(name)?;
    Ok(sheet.set_screen_gridlines(false).set_landscape().set_print_fit_to_pages(1, 0))
}

/// Each column's name, with its width.
fn header<const N: usize>(
    sheet: &mut Worksheet,
    row: u32,
    columns: [(Message, u32); N],
) -> Written {
    columns.into_iter().zip(0..).try_for_each(|((name, width), column)| {
        sheet.set_column_width(column, width)?;
        text(sheet, (row, column), &say(name), &heading())
    })
}

fn width_of_names(table: &Table) -> u32 {
    table.lines.iter().map(|line| line.name.chars().count() + 4).fold(24, usize::max).min(80) as u32
}

fn name(sheet: &mut Worksheet, row: u32, line: &Line) -> Written {
    let format = if line.class.is_some() { Format::new() } else { Format::new().set_bold() };
    text(sheet, (row, 0), &line.name, &format.set_indent(line.nested.into()))
}

fn fill(index: usize) -> ChartFormat {
    ChartFormat::new()
        .set_solid_fill(ChartSolidFill::new().set_color(Color::RGB(COLOURS[index % COLOURS.len()])))
        .clone()
}

fn bar_chart(table: &Table, series: usize) -> Chart {
    let mut chart = Chart::new_bar();
    chart.title().set_name(&say(title(table)));
    chart.y_axis().set_reverse();
    chart
        .x_axis()
        .set_num_format("0%")
        .set_min(0)
        .set_major_gridlines_line(ChartLine::new().set_color("#E0DED8"));
    chart.set_width(680).set_height(bar_height(table, series));
    chart
}

fn overall(sheet: &mut Worksheet, table: &Table) -> Written {
    text(sheet, (1, 0), &say(message!("results-base-of", rows = table.rows)), &Format::new())?;
    sheet.set_column_width(0, width_of_names(table))?;
    text(sheet, (HEAD, 0), &say(message!("report-class")), &heading())?;
    let columns = [
        message!("results-code"),
        message!("results-share"),
        message!("results-low"),
        message!("results-high"),
        message!("results-below"),
        message!("results-above"),
    ];
    (1..).zip(columns).try_for_each(|(column, name)| {
        text(sheet, (HEAD, column), &say(name), &heading().set_align(FormatAlign::Right))
    })?;
    for (line, row) in table.lines.iter().zip(HEAD + 1..) {
        name(sheet, row, line)?;
        sheet.write(row, 1, line.code)?;
        let figures = line.overall.iter().flat_map(|&Interval { value, low, high }| {
            [value, low, high, value - low, high - value]
        });
        for (figure, column) in figures.zip(2..) {
            sheet.write_with_format(row, column, figure, &share(""))?;
        }
    }
    let (own, last) = (sheet.name(), HEAD + table.lines.len() as u32);
    let column = |column| ChartRange::new_from_range(&own, HEAD + 1, column, last, column);
    let mut chart = bar_chart(table, 1);
    chart.legend().set_hidden();
    let series = chart
        .add_series()
        .set_categories(&column(0))
        .set_values(&column(2))
        .set_format(&mut fill(0))
        .set_gap(40);
    series.set_x_error_bars(
        ChartErrorBars::new().set_type(ChartErrorBarsType::Custom(column(6), column(5))),
    );
    sheet.insert_chart(HEAD, 8, &chart).map(drop)
}

/// The shares with their bases, and below the chart the two ends of their intervals.
fn by_group(sheet: &mut Worksheet, table: &Table) -> Written {
    text(sheet, (1, 0), &say(message!("results-marks")), &Format::new())?;
    sheet
        .set_column_width(0, width_of_names(table))?
        .set_column_range_width(1, table.groups.len() as u16 + 1, 13)?
        .set_freeze_panes(0, 1)?;
    let height = table.lines.len() as u32 + 4;
    let (chart, chart_rows) = chart_by_group(&sheet.name(), table);
    sheet.insert_chart(HEAD + height, 0, &chart)?;
    block(sheet, HEAD, message!("results-share"), table, |share| share.value)?;
    block(sheet, HEAD + height + chart_rows, message!("results-low-ends"), table, |share| {
        share.low
    })?;
    block(sheet, HEAD + 2 * height + chart_rows, message!("results-high-ends"), table, |share| {
        share.high
    })
}

fn block(
    sheet: &mut Worksheet,
    top: u32,
    what: Message,
    table: &Table,
    figure: fn(Interval) -> f64,
) -> Written {
    let (base, muted) = (
        top + table.lines.len() as u32 + 1,
        Format::new().set_italic().set_border_top(FormatBorder::Thin),
    );
    text(sheet, (top, 0), &say(what), &heading())?;
    text(sheet, (base, 0), &say(message!("results-base")), &muted)?;
    let groups = table.groups.iter().map(|group| (group_name(group), group.rows));
    for ((name, rows), column) in
        [(say(message!("results-all")), table.rows)].into_iter().chain(groups).zip(1..)
    {
        text(sheet, (top, column), &name, &heading().set_align(FormatAlign::Right))?;
        sheet.write_with_format(
            base,
            column,
            rows as u32,
            &muted.clone().set_num_format("#,##0"),
        )?;
    }
    for (line, row) in table.lines.iter().zip(top + 1..) {
        name(sheet, row, line)?;
        let cells = line
            .cells
            .iter()
            .map(|cell| cell.map(|cell| (cell.share, cell.difference.filter(|_| top == HEAD))));
        for (cell, column) in
            [line.overall.map(|share| (share, None))].into_iter().chain(cells).zip(1..)
        {
            if let Some((own, difference)) = cell {
                sheet.write_with_format(row, column, figure(own), &share(mark(difference)))?;
            }
        }
    }
    Ok(())
}

/// With the number of the sheet's rows that it covers.
fn chart_by_group(sheet: &str, table: &Table) -> (Chart, u32) {
    let mut chart = bar_chart(table, table.groups.len().min(MOST_PANELS));
    if table.is_trend() {
        let (first, last) = (2 + table.trend().start as u16, 1 + table.trend().end as u16);
        chart = Chart::new_line();
        chart.set_width(900).set_height(420).title().set_name(&say(title(table)));
        chart
            .y_axis()
            .set_num_format("0%")
            .set_min(0)
            .set_major_gridlines_line(ChartLine::new().set_color("#E0DED8"));
        for (row, colour) in
            usual_lines(table).into_iter().map(|line| HEAD + 1 + line as u32).zip(COLOURS)
        {
            let series = chart
                .add_series()
                .set_name((sheet, row, 0))
                .set_categories((sheet, HEAD, first, HEAD, last));
            series
                .set_values((sheet, row, first, row, last))
                .set_format(ChartLine::new().set_color(Color::RGB(colour)));
        }
    } else {
        let last = HEAD + table.lines.len() as u32;
        for (index, at) in largest_groups(table).into_iter().enumerate() {
            let column = 2 + at as u16;
            let series = chart.add_series().set_name((sheet, HEAD, column)).set_categories((
                sheet,
                HEAD + 1,
                0,
                last,
                0,
            ));
            series
                .set_values((sheet, HEAD + 1, column, last, column))
                .set_format(&mut fill(index))
                .set_gap(60);
        }
    }
    chart.legend().set_position(ChartLegendPosition::Bottom);
    let height =
        if table.is_trend() { 420 } else { bar_height(table, table.groups.len().min(MOST_PANELS)) };
    (chart, height / 20 + 2)
}

/// In pixels.
fn bar_height(table: &Table, series: usize) -> u32 {
    (130 + table.lines.len() * (12 + 9 * series)).min(1600) as u32
}

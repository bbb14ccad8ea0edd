//! The HTML and XML that web systems save as .xls.

use tagalong_corpus::{Kind, ReadOptions};

use super::saved;
use crate::support::*;

const TABLE: &str = "<table><tr><th>id<th>text<tr><td>007<td>Late<tr><td>008<td>Wet</table>";
const ROWS: [&str; 3] = ["id|text", "007|Late", "008|Wet"];
const FRAMES: &str = "<html><frameset><frame src='a_files/sheet001.htm'></frameset></html>";

fn workbook(sheets: &str) -> String {
    format!(r#"<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">{sheets}</Workbook>"#)
}

fn cell(attributes: &str, kind: &str, value: &str) -> String {
    format!(r#"<Cell {attributes}><Data ss:Type="{kind}">{value}</Data></Cell>"#)
}

#[test]
fn a_table_reads_the_same_as_libreoffice_saves_it_in_html_and_xml() {
    let expected = [
        "id|code|comment",
        "1|A07|Late, and wet",
        "2||Café staff were kind & quick",
        "3|B12|1 < 2",
    ];
    for name in ["page.xls", "spreadsheet.xml"] {
        for called in ["a.xls", "a.html", "a"] {
            assert_eq!(lines(&read(called, saved(name))), expected, "{name} as {called}");
        }
    }
}

#[test]
fn the_table_is_found_in_whatever_is_around_it() {
    let part = |page| format!("--b\nContent-Type: text/html\n\n{page}\n");
    let archive = "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n";
    for page in [
        TABLE.into(),
        TABLE.replace("table", "TABLE").replace("tr", "TR"),
        format!("Complaints<br>{TABLE}"),
        TABLE.replace("<table>", "<table><tr><td colspan=2>Complaints<tr><td>&nbsp;"),
        TABLE.replace("<table>", "").replace("</table>", "</tr>"),
        TABLE.replace("007", "=\"007\"").replace("<tr>", "<tr style='display:none'>"),
        format!("<table><tr><th>Report<tr><td><table><tr><td>{TABLE}</table></table>"),
        TABLE.replace("<tr><td>008", "</table><table><tr><th>id<th>text<tr><td>008"),
        format!("{archive}{}{}--b--", part(FRAMES), part(TABLE)),
    ] {
        assert_eq!(lines(&read("a.xls", &page)), ROWS, "{page}");
    }
    assert_eq!(lines(&read("a.html", format!("<h1>May</h1>{TABLE}"))), ROWS);
    assert_eq!(lines(&read("a.csv", TABLE)), ROWS);
}

#[test]
fn spanning_cells_keep_the_rest_in_their_columns() {
    let page = "<table><tr><th>branch<th>day<th>text
        <tr><td rowspan=2>North<td>Mon<td>Late<br>again
        <tr><td>&nbsp;<td><table><tr><td>Wet<td>box</table>
        <tr><td colspan=2>South<td>Torn</table>";
    let expected = ["branch|day|text", "North|Mon|Late\nagain", "North||Wet\nbox", "South||Torn"];
    assert_eq!(lines(&read("a.xls", page)), expected);
}

#[test]
fn the_largest_table_is_read_unless_another_is_chosen() {
    let page = format!("<table><caption>Key</caption><tr><th>k<tr><td>v</table>{TABLE}");
    let table = read("a.xls", &page);
    assert_eq!(lines(&table), ROWS);
    assert_eq!(table.parts()[0].layout.sheets, ["Key", "table 2"]);
    let options = ReadOptions { sheet: Some("key".into()), ..ReadOptions::default() };
    assert_eq!(lines(&read_as("a.xls", &page, options).unwrap()), ["k", "v"]);
}

#[test]
fn a_page_with_no_table_of_its_own_is_refused_with_the_cause() {
    assert!(refusal("a.xls", FRAMES).contains("_files"));
    assert!(refusal("a.xls", "<html><p>Please log in</p></html>").contains("no table"));
}

#[test]
fn an_xml_spreadsheet_keeps_its_types_and_the_places_of_its_cells() {
    let header = ["code", "day", "paid", "text"].map(|name| cell("", "String", name)).concat();
    let first = [
        cell(r#"ss:StyleID="z""#, "Number", "7"),
        cell("", "DateTime", "2025-04-03T14:30:00.000"),
        cell("", "Boolean", "1"),
        cell("", "String", "<B>Fish</B> & chips&#10;caf&eacute;")
            .replace("</Cell>", "<Comment><Data>Check</Data></Comment></Cell>"),
    ];
    let rows = [
        header,
        first.concat(),
        cell(r#"ss:MergeAcross="2""#, "Number", "0.10000000000000001") + &cell("", "String", "Wet"),
        cell(r#"ss:Index="2""#, "DateTime", "2025-04-04T00:00:00.000"),
    ];
    let rows = rows.map(|row| format!("<Row>{row}</Row>")).concat();
    let file = workbook(&format!(
        r#"<Style ss:ID="z"><NumberFormat ss:Format="000"/></Style>
        <Worksheet ss:Name="About"><Row>{}</Row></Worksheet>
        <Worksheet ss:Name="Answers">{rows}</Worksheet>"#,
        cell("", "String", "April")
    ));
    let table = read("a.xls", file);
    let expected = [
        "code|day|paid|text",
        "007|2025-04-03 14:30:00|TRUE|Fish & chips\ncafé",
        "0.1|||Wet",
        "|2025-04-04||",
    ];
    assert_eq!(lines(&table), expected);
    let kinds = table.typed_rows().next().unwrap().kinds;
    assert_eq!(kinds, [Kind::Number, Kind::Time, Kind::Truth, Kind::Text]);
    assert_eq!(table.parts()[0].layout.sheets, ["About", "Answers"]);
}

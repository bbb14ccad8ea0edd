//! Cells' texts, and archives as other programs write them.

use super::*;
use crate::support::{column, lines, refusal};

#[test]
fn a_cell_keeps_what_identifies_it_in_every_kind_of_workbook() {
    let shown = "02134|001-2345|02134-0001|(555) 123-4567|ID-0007|1200|\
                 2025-04-03 14:30:05.250|00:01:23.500|100:30:00";
    for name in ["values.xlsx", "values.xls", "values.ods"] {
        let table = read(name, book(name));
        assert_eq!(lines(&table)[1..], [shown, shown], "{name}");
        let again = read("a.xlsx", Export::whole(&table).bytes);
        assert_eq!(lines(&again)[1], format!("{shown}|late|1"), "{name}");
        assert_eq!(again.typed_rows().next().unwrap().kinds[6..9], [Kind::Time; 3], "{name}");
    }
}

#[test]
fn a_format_changes_a_cells_text_only_if_it_makes_an_identifier() {
    let cases = [
        (-7.0, "000", "-007"),
        (123_456.0, "00-00", "1234-56"),
        (1_234_567.0, r"[<=9999999]###\-####;\(###\)\ ###\-####", "123-4567"),
        (1_234_567_890.0, r"000\.000\.000\-00", "012.345.678-90"),
        (7.0, "[Red]0000_)", "0007"),
        (7.5, "000", "7.5"),
        (1234.0, "# ##0", "1234"),
        (5.0, r#"0" kg""#, "5"),
        (1.0, "0.00%", "1"),
        (1.5, "h:mm", "36:00:00"),
        (45_750.5, "h:mm", "2025-04-03 12:00:00"),
        (45_750.999_999_999, "yyyy-mm-dd hh:mm", "2025-04-04"),
        (-0.25, "[h]:mm", "-06:00:00"),
        (20_250_403.0, "yyyy-mm-dd", "20250403"),
    ];
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet().write(0, 0, "value").unwrap();
    for ((number, code, _), row) in cases.iter().zip(1..) {
        let format = rust_xlsxwriter::Format::new().set_num_format(*code);
        sheet.write_with_format(row, 0, *number, &format).unwrap();
    }
    let table = read("a.xlsx", book.save_to_buffer().unwrap());
    assert_eq!(column(&table, "value"), cases.map(|(.., shown)| shown));
}

#[test]
fn a_strict_workbooks_times_read_like_any_others() {
    let times =
        ["2025-04-03T14:29:59.99999999997", "2025-04-03T00:00:00.5", "PT36H", "09:15:00.000"];
    let rows = times.map(|time| format!(r#"<row><c t="d"><v>{time}</v></c></row>"#)).concat();
    let table = with_sheet(&format!("<sheetData><row>{}</row>{rows}</sheetData>", texts(&["at"])));
    let expected = ["2025-04-03 14:30:00", "2025-04-03 00:00:00.500", "36:00:00", "09:15:00"];
    assert_eq!(column(&table, "at"), expected);
}

#[test]
fn an_archive_is_read_by_its_directory_whatever_else_it_says() {
    let (plain, own) = (book("orders.xlsx"), parts(&book("orders.xlsx")));
    let options = SimpleFileOptions::default();
    // The offsets are those of a local file header's fields, in APPNOTE 4.3.7.
    let with_headers = |change: fn(&mut [u8])| {
        let mut bytes = packed(&own, options);
        let starts =
            Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"PK\x03\x04")));
        starts.into_iter().for_each(|start| change(&mut bytes[start..]));
        bytes
    };
    let renamed = |name: fn(&str) -> String| {
        packed(&own.iter().map(|(part, text)| (name(part), text.clone())).collect(), options)
    };
    let mut streamed = zip::ZipWriter::new_stream(Vec::new());
    for (name, text) in &own {
        streamed.start_file(name, options).unwrap();
        streamed.write_all(text.as_bytes()).unwrap();
    }
    let expected = Export::whole(&read("a.xlsx", &plain)).lines();
    for (what, bytes) in [
        ("two times", with_headers(|header| header[10] ^= 1)),
        ("two sets of flags", with_headers(|header| header[6] ^= 0b1110)),
        ("no sizes", with_headers(|header| header[14..26].fill(0))),
        ("data descriptors", streamed.finish().unwrap().into_inner()),
        ("zip64", packed(&own, options.large_file(true))),
        ("backslashes", renamed(|name| name.replace('/', "\\"))),
        ("capitals", renamed(str::to_uppercase)),
        ("from the root", renamed(|name| format!("/{name}"))),
        ("in a web page", [b"\xEF\xBB\xBF\r\n", &*plain, b"<html></html>"].concat()),
    ] {
        let export = Export::whole(&read(what, bytes));
        assert_eq!((&export.lines(), export.warnings.len()), (&expected, 0), "{what}");
    }
}

#[test]
fn a_workbook_that_is_cut_anywhere_is_called_damaged() {
    for name in ["values.xlsx", "values.xls", "values.ods"] {
        let bytes = book(name);
        for length in (8..bytes.len() - 256).step_by(97) {
            assert!(refusal(name, &bytes[..length]).contains("is damaged"), "{name} at {length}");
        }
    }
}

#[test]
fn another_sheet_never_passes_for_one_that_is_damaged() {
    let mut own = parts(&book("orders.xlsx"));
    let half = own[SHEET].split_once(r#"<row r="5""#).unwrap().0.to_owned();
    own.insert(SHEET.into(), half);
    assert!(refusal("a.xlsx", packed(&own, SimpleFileOptions::default())).contains("is damaged"));
}

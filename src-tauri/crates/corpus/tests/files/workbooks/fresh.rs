//! Exports that cannot be the person's own workbook.

use tagalong_corpus::ReadOptions;

use super::*;
use crate::support::{column, lines};

#[track_caller]
fn assert_lacks(export: &Export, words: &str) {
    assert!(!format!("{:?}", parts(&export.bytes)).to_lowercase().contains(words));
    export.assert_warns("leaves out");
}

#[test]
fn a_row_that_is_filtered_out_leaves_no_trace_and_the_others_keep_their_looks() {
    let table = read("a.xlsx", book("orders.xlsx"));
    let export =
        Export::of(&table, table.contents(), |row| (row.origin.row != 1).then(|| "x".into()));
    assert_lacks(&export, "withheld");
    assert_eq!(export.lines()[1], "12345|45750|12.5|0.25|The parcel came late again|open|x|1");

    let mut book = export.open();
    assert_eq!(book.sheet_names(), ["Orders & notes"]);
    let styles = book.worksheet_style("Orders & notes").unwrap();
    let top = styles.start().unwrap().0;
    let code = |column| {
        &*styles.get((2 - top, column)).unwrap().number_format.as_ref().unwrap().format_code
    };
    assert_eq!([0, 1, 2, 3].map(code), ["000-0000", "d mmm yyyy", "#,##0.00 \"€\"", "0.0%"]);
    let links = book.hyperlinks_by_sheet_id(0).unwrap();
    let links = Vec::from_iter(
        links.iter().map(|link| (link.range.start, link.target.as_deref().unwrap())),
    );
    let expected = [
        ((1, 5), "https://example.org/one?a=1&b=2"),
        ((2, 5), "https://example.org/three?a=1&b=2"),
    ];
    assert_eq!(links, expected);
    export.assert_has(SHEET, &[r#"<col min="1" max="4" width="13""#, r#"max="5" width="40""#]);
}

#[test]
fn a_row_column_or_text_that_was_erased_never_comes_back() {
    let table = read("a.xlsx", book("orders.xlsx"));
    let label = || Some("x".into());

    let mut contents = table.contents();
    contents.sources[0].rows = 1;
    contents.sources[0].original.as_mut().unwrap().placement.rows.truncate(1);
    let first = Export::of(&table, contents, |row| label().filter(|_| row.origin.row == 0));
    assert_lacks(&first, "withheld");

    for is_placed_anew in [true, false] {
        let mut contents = table.contents();
        contents.columns.pop();
        if is_placed_anew {
            contents.sources[0].original.as_mut().unwrap().placement.columns.pop();
        }
        assert_lacks(
            &Export::of(&table, contents, |row| row.cells.pop().and(label())),
            "example.org",
        );
    }

    let changed = Export::of(&table, table.contents(), |row| {
        if row.origin.row == 1 {
            row.cells.fill("gone".into());
        }
        label()
    });
    assert_lacks(&changed, "withheld");
    assert_lacks(&changed, "7654321");
}

#[test]
fn rows_from_several_workbooks_keep_their_own_formats_and_dates() {
    let paths = ["orders.xlsx", "values.xlsx"].map(|name| fixture("workbooks").join(name));
    let table = Table::read(&paths, &ReadOptions::default()).unwrap();
    let export = Export::whole(&table);
    export.assert_warns("more than one file");
    let again = read("a.xlsx", &export.bytes);
    assert!(lines(&again).iter().zip(lines(&table)).all(|(new, old)| new.starts_with(&old)));
    assert_eq!(column(&again, "instant")[3], "2025-04-03 14:30:05.250");
    export.assert_has("xl/styles.xml", &[r"00000\-0000", "mm:ss.0"]);
}

#[test]
fn only_a_source_that_was_a_workbook_gets_a_warning() {
    Export::whole(&read("A.XLS", book("values.xls"))).assert_warns("A.XLS were not kept");
    assert!(Export::whole(&read("a.csv", "id,text\na,Too slow\n")).warnings.is_empty());

    let table = read("a.xlsx", book("orders.xlsx"));
    let mut contents = table.contents();
    contents.sources[0].original = None;
    Export::of(&table, contents, |_| Some("x".into())).assert_warns("no copy of that workbook");
}

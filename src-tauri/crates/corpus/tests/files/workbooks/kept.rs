//! Exports into the person's own workbook.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::support::{column, lines};

#[test]
fn the_workbook_comes_back_with_the_new_columns_beside_its_table() {
    let (before, export) =
        (parts(&book("orders.xlsx")), Export::whole(&read("a", book("orders.xlsx"))));
    let after = parts(&export.bytes);
    assert!(before.keys().eq(after.keys()) && export.warnings.is_empty());
    let changed = Vec::from_iter(before.keys().filter(|&part| before[part] != after[part]));
    assert_eq!(changed, ["xl/drawings/drawing1.xml", "xl/workbook.xml", SHEET]);

    let expected = [
        "Orders, spring|||||||",
        "|||||||",
        "id|day|price|share|comment|page|label|rank",
        "12345|45750|12.5|0.25|The parcel came late again|open|late|1",
        "7654321|45751|1200|0.5|Withheld: staff were rude to me|open|late|2",
        "|||||||",
        "42|45752|0.3|0.125|I could not find the form|open|late|3",
    ];
    assert_eq!(export.lines(), expected);
    for cell in before[SHEET].split("<c ").skip(1) {
        export.assert_has(
            SHEET,
            &[cell.split("</c>").next().unwrap().split("</row>").next().unwrap()],
        );
    }
    export.assert_has(SHEET, &[before[SHEET].split_once("<mergeCells").unwrap().1]);
    export.assert_has(SHEET, &[r#"<dimension ref="A1:H7"/>"#, r#"<autoFilter ref="A3:H7"/>"#]);
    export.assert_has("xl/workbook.xml", &["'Orders &amp; notes'!$A$3:$H$7<"]);
    export.assert_has("xl/drawings/drawing1.xml", &["<xdr:from><xdr:col>9<"]);
    let styles = export.open().worksheet_style("Orders & notes").unwrap();
    assert_eq!(styles.get((2, 7)), styles.get((2, 5)));
}

#[test]
fn an_excel_table_takes_in_the_new_columns_and_macros_are_left_out() {
    let export = Export::whole(&read("a.xlsm", book("form.xlsm")));
    let columns = r#"<tableColumn id="3" name="label"/><tableColumn id="4" name="rank"/></"#;
    export.assert_has(
        "xl/tables/table1.xml",
        &[r#" ref="B2:E4"><autoFilter ref="B2:E4"/><tableColumns count="4">"#, columns],
    );
    export.assert_has("[Content_Types].xml", &["spreadsheetml.sheet.main+xml"]);
    export.assert_warns("macros were left out");
    let all = format!("{:?}", parts(&export.bytes));
    assert!(!all.contains("vbaProject") && !all.contains("macro"));
}

#[test]
fn a_table_that_a_query_fills_is_left_alone_with_a_warning() {
    let (mut own, part) = (parts(&book("form.xlsm")), "xl/tables/table1.xml");
    let table = own[part].replace("<table ", r#"<table tableType="queryTable" "#);
    own.insert(part.into(), table.clone());
    let export = Export::whole(&read("a", packed(&own, SimpleFileOptions::default())));
    export.assert_has(part, &[&table]);
    assert!(export.warnings[1].contains("“Table1”"));
}

#[test]
fn new_cells_take_the_place_of_empty_ones_in_columns_that_were_hidden() {
    let (header, row) = (texts(&["id", "text"]), texts(&["a", "Too slow"]));
    let export = Export::whole(&with_sheet(&format!(
        r#"<cols><col min="2" max="16384" hidden='1'/></cols><sheetData><row spans="1:2">{header}</row>
           <row>{row}<c s="1"/><c s="1"><v/></c><c s="2"/></row></sheetData>"#
    )));
    assert_eq!(export.lines(), ["id|text|label|rank", "a|Too slow|late|1"]);
    let expected = [
        r#"<cols><col hidden="1" min="2" max="2"/><col width="31" customWidth="1" min="3" max="3"/>"#,
        r#"<col hidden="1" min="5" max="16384"/></cols><sheetData><row r="1">"#,
        r#"<c r="D2"><v>1</v></c><c s="2" r="E2"/></row>"#,
    ];
    export.assert_has(SHEET, &expected.map(prefixed).each_ref().map(String::as_str));
}

#[test]
fn nothing_beside_the_table_is_overwritten() {
    let (header, row) = (texts(&["id", "text"]), texts(&["a", "Too slow"]));
    let sheet = |beside: &str, below: &str, after: &str| {
        let rows = format!("<row>{header}</row><row>{row}{beside}</row>{below}");
        Export::whole(&with_sheet(&format!("<sheetData>{rows}</sheetData>{after}")))
    };
    let merged = |range| format!(r#"<mergeCells><mergeCell ref="{range}"/></mergeCells>"#);
    let note = |cell| format!(r#"<row r="9"><c r="{cell}"><v>5</v></c></row>"#);
    assert_eq!(sheet("<c><f>1+1</f></c>", "", "").lines()[0], "id|text||label|rank");
    assert_eq!(sheet("", "", &merged("B2:D2")).lines()[0], "id|text|||label|rank");
    assert_eq!(sheet("", "", &merged("A7:Z7")).lines()[0], "id|text|label|rank");
    assert_eq!(sheet("", &note("D9"), "").lines()[0], "id|text|||label|rank");
    assert_eq!(sheet("", &note("G9"), "").lines()[0], "id|text|label|rank|||");

    let full = sheet("", "", &merged("B2:XFC2"));
    full.assert_warns("no room");
    assert_eq!(full.lines(), ["id|text|label|rank", "a|Too slow|late|1"]);
}

#[test]
fn without_a_header_row_the_names_go_above_the_table_or_else_below() {
    let from = |row: u32| {
        let (first, second) = (texts(&["1", "Too slow"]), texts(&["2", "Kind"]));
        let rows = format!(r#"<row r="{row}">{first}</row><row>{second}</row>"#);
        Export::whole(&with_sheet(&format!("<sheetData>{rows}</sheetData>")))
    };
    assert_eq!(from(3).lines(), ["||label|rank", "1|Too slow|late|1", "2|Kind|late|2"]);
    assert_eq!(from(1).lines(), ["1|Too slow|late|1", "2|Kind|late|2", "|||", "||label|rank"]);
    from(1).assert_warns("row 4 from column C");
}

#[test]
fn a_sheet_whose_rows_are_out_of_order_gives_a_fresh_workbook() {
    let (header, row) = (texts(&["id", "text"]), texts(&["a", "Too slow"]));
    let rows = format!(r#"<sheetData><row r="2">{row}</row><row r="1">{header}</row></sheetData>"#);
    let export = Export::whole(&with_sheet(&rows));
    export.assert_warns("not laid out as Excel saves one");
    assert_eq!(export.lines(), ["id|text|label|rank", "a|Too slow|late|1"]);
}

#[test]
fn any_table_anywhere_in_a_sheet_gets_each_label_on_its_own_row() {
    let mut rng = ChaCha8Rng::seed_from_u64(17);
    let pieces = [
        "a", " ", "\n", "\r", "=", "<", "&", "\"", "]]>", "😀", "\u{1}", "\u{FFFF}", "_x000D", "_",
    ];
    let text = |rng: &mut ChaCha8Rng| {
        let length = rng.random_range(0..5);
        String::from_iter((0..length).map(|_| pieces[rng.random_range(0..pieces.len())]))
    };
    for _ in 0..30 {
        let mut book = rust_xlsxwriter::Workbook::new();
        let sheet = book.add_worksheet();
        let (mut row, left) = (rng.random_range(0..4), rng.random_range(0..30));
        sheet.write_row(row, left, ["id", "text", "n"]).unwrap();
        let format = rust_xlsxwriter::Format::new().set_num_format("000-00");
        for id in 0..rng.random_range(2..12) {
            row += rng.random_range(1..3);
            sheet
                .write_row(row, left, [format!("r{id}"), text(&mut rng).replace("_x", "")])
                .unwrap();
            sheet.write_with_format(row, left + 2, rng.random_range(0..99_999), &format).unwrap();
            sheet.write_blank(row, left + rng.random_range(3..7), &format).unwrap();
        }
        let table = read("a.xlsx", book.save_to_buffer().unwrap());
        let labels = Vec::from_iter(table.rows().map(|_| text(&mut rng)));
        let export =
            Export::of(&table, table.contents(), |row| Some(labels[row.origin.row].clone()));
        let again = read("a.xlsx", &export.bytes);
        assert_eq!(column(&again, "label"), labels);
        assert!(lines(&again).iter().zip(lines(&table)).all(|(new, old)| new.starts_with(&old)));
        assert!(!export.warnings.concat().contains("new workbook"));

        let some =
            Export::of(&table, table.contents(), |row| (row.origin.row > 0).then(|| "x".into()));
        for name in table.columns() {
            assert_eq!(column(&read("a.xlsx", &some.bytes), name), column(&table, name)[1..]);
        }
    }
}

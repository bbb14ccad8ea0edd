//! RIS as databases write it, and as it is written back.

use tagalong_corpus::result_columns;

use super::{as_ris, values};
use crate::support::*;

const TWO: &str = "TY  - JOUR\nTI  - One\nAB  - It ran\n  on two lines\nLB  - 0\nER  - \n\n\
                   TY  - BOOK\nT1  - Two\nER  - \n\n";

fn written(ris: &str) -> String {
    as_ris(&read("a.ris", ris), &[]).replace("\r\n", "\n")
}

#[test]
fn what_stands_between_records_is_in_none_of_them() {
    let ovid = "\nLink to the Ovid Full Text: https://example.org\n\nC1  - Database: Embase\n\n\
                Search Strategy:\n\n1  frogs.mp. (2)\n\n2.\n";
    for junk in [ovid, "Record #2 of 2\nProvider: A press\n\n", "L2  - https://example.org\n2.\n"] {
        let ris = format!("{junk}{}{junk}", TWO.replacen("\n\n", &format!("\n{junk}"), 1));
        assert_eq!(lines(&read("a.txt", &ris)), lines(&read("a.ris", TWO)));
        assert_eq!(written(&ris), TWO);
    }
}

#[test]
fn a_record_needs_no_end_tag() {
    assert_eq!(written(&TWO.replace("ER  - \n", "")), TWO);
    assert_eq!(written(&TWO.replacen("ER  - \n\n", "\n2.\n", 1)), TWO);
    assert_eq!(written(&TWO.replace("ER  - \n\n", "")), TWO);
}

#[test]
fn tags_with_other_spaces_and_dashes_are_read_and_written_so_that_others_can_read_them() {
    for separator in [" - ", "- ", "\u{A0} – "] {
        let ris = TWO.replace("  - ", separator);
        assert_eq!(lines(&read("a.txt", &ris)), lines(&read("a.ris", TWO)));
        assert_eq!(written(&ris), TWO);
    }
    let table = read("a.ris", TWO.replace("AB  - ", "AB - "));
    assert_eq!(column(&table, "abstract"), ["It ran on two lines", ""]);
}

#[test]
fn a_type_among_the_other_tags_starts_no_record_and_is_written_first() {
    let record = |title| format!("DB  - Shelf\nTI  - {title}\nTY  - JOUR\nPY  - 2020\n");
    let expected =
        |title| format!("TY  - JOUR\nDB  - Shelf\nTI  - {title}\nPY  - 2020\nER  - \n\n");
    for end in ["ER  - \n", "ER  - \n\n", "\n"] {
        let ris = ["One", "Two"].map(|title| record(title) + end).concat();
        assert_eq!(written(&ris), ["One", "Two"].map(expected).concat());
    }
}

#[test]
fn a_wrapped_line_that_looks_like_a_tag_continues_its_field() {
    for line in
        ["ER-positive", "ER - positive", "ER  - positive", "TY - a dog", "AB - x", "Database: y"]
    {
        let ris = TWO.replace("  on two lines", line);
        assert_eq!(column(&read("a.ris", &ris), "abstract"), [&format!("It ran {line}"), ""]);
        assert_eq!(written(&ris), ris);
    }
}

#[test]
fn older_and_repeated_tags_fill_the_same_columns() {
    let ris = "TY  - JOUR\nT1  - One\nA1  - Office for Parks, Ponds and Woods\nAU  - Ito, D., Jr.\n\
               Y1  - 2021/04//\nJF  - Pond Notes\nJO  - Pond N\nAB  - First.\nAB  - Second.\n\
               N2  - Erstens.\nKW  - frogs\ncommon toads\nM3  - Review\nSP  - 7‐9\n\
               UR  - https://example.org\n     U2  - L12\nL3  - 10.5555/a\nC2  - 101\nER  -\n";
    let expected = [
        "title|abstract|authors|year|date|journal|pages|doi|keywords|urls|type|pmid|JO|N2|U2",
        "One|First.\n\nSecond.|Office for Parks, Ponds and Woods; Ito, D., Jr.|2021|2021/04|\
         Pond Notes|7-9|10.5555/a|frogs; common toads|https://example.org; 10.5555/a|\
         Journal Article; Review|101|Pond N|Erstens.|L12",
    ];
    assert_eq!(lines(&read("a.ris", ris)), expected);
}

#[test]
fn added_columns_are_notes_that_become_columns_again() {
    let added =
        [("q1_label", "keep"), ("q1_rank", ""), ("q1_is_a: b", "1"), ("q1_note", "x\nER  - ")];
    let ris = as_ris(&read("a.ris", TWO.replace("LB  - 0", "N1  - Seen: twice")), &added);
    assert!(ris.ends_with("N1  - q1_is_a: b: 1\r\nN1  - q1_note: x ER  -\r\nER  - \r\n\r\n"));

    let again = read("a.ris", &ris);
    assert_eq!(column(&again, "q1_label"), ["keep", "keep"]);
    assert_eq!(column(&again, "q1_is_a: b"), ["1", "1"]);
    assert_eq!(column(&again, "N1"), ["Seen: twice", ""]);
    assert_eq!(result_columns(again.columns(), "q1", &["label"]), ["q1_label_2"]);

    let twice = as_ris(&again, &[("q1_label_2", "drop")]);
    assert_eq!(values(&twice, "N1").len(), values(&ris, "N1").len() + 2);
    assert_eq!(column(&read("a.ris", twice), "q1_label_2"), ["drop", "drop"]);
}

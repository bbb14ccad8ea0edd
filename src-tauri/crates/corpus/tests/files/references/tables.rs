//! Databases' tables: which columns are their text, and how their rows are written as RIS.

use tagalong_corpus::{Error, ReadOptions, Table};

use super::{as_ris, values};
use crate::support::*;

/// A table of one row, from `name=cell` with `|` between them.
fn tsv(row: &str) -> String {
    let (names, cells): (Vec<_>, Vec<_>) = row.split('|').flat_map(|it| it.split_once('=')).unzip();
    format!("{}\n{}\n", names.join("\t"), cells.join("\t"))
}

fn text_names(table: &Table) -> Vec<&str> {
    table.guess_text(&[]).iter().map(|&at| &*table.columns()[at]).collect()
}

const DATABASES: [&str; 13] = [
    "Authors=Ito D.|Author full names=Ito, D. (571); Okafor, C. (572)|Title=Frogs|Year=2021|\
     Source title=Notes|Page start=7|Page end=9|DOI=10.5555/a|Abstract=Spawn|Source=Scopus",
    "PT=J|AU=Ito, D.; Okafor, C.|TI=Frogs|SO=Notes|AB=Spawn|PY=2021|BP=7|EP=9|DI=10.5555/a",
    "Publication Type=J|Authors=Ito, D.; Okafor, C.|Article Title=Frogs|Source Title=Notes|\
     Abstract=Spawn|Publication Year=2021|Start Page=7|End Page=9|DOI=10.5555/a",
    "Document Title=Frogs|Authors=D. Ito; C. Okafor|Publication Title=Notes|Publication Year=2021|\
     Start Page=7|End Page=9|Abstract=Spawn|DOI=10.5555/a|Document Identifier=IEEE Journals",
    "Title=Frogs|Author Names=Ito D., Okafor C.|Source=Notes (2021)|Source title=Notes|\
     Publication Year=2021|First Page=7|Last Page=9|Abstract=Spawn|DOI=10.5555/a",
    "Item Type=journalArticle|Publication Year=2021|Author=Ito, D.; Okafor, C.|Title=Frogs|\
     Publication Title=Notes|DOI=10.5555/a|Abstract Note=Spawn|Pages=7–9",
    "key=rayyan-1|title=Frogs|year=2021|journal=Notes|pages=7-9|authors=Ito, D. and Okafor, C.|\
     abstract=Spawn|doi=10.5555/a",
    "Title=Frogs|Authors=Ito, D.; Okafor, C.|Abstract=Spawn|Published Year=2021|Journal=Notes|\
     Pages=7-9|DOI=10.5555/a|Covidence #=#1",
    "DOI=10.5555/a|Title=Frogs|Abstract=Spawn|Source title/Anthology title=Notes|PubYear=2021|\
     Pagination=7-9|Authors=Ito, D.; Okafor, C.",
    "Lens ID=1-2|Title=Frogs|Publication Year=2021|Publication Type=journal article|\
     Source Title=Notes|Author/s=D. Ito; C. Okafor|Abstract=Spawn|Start Page=7|End Page=9|DOI=10.5555/a",
    "CENTRAL ID=CN-1|Author(s)=Ito, D.; Okafor, C.|Title=Frogs|Source=Notes|Year=2021|\
     Abstract=Spawn|Pages=7‐9|DOI=10.5555/a",
    "primary_title=Frogs|notes_abstract=Spawn|first_authors=['Ito, D.', 'Okafor, C.']|\
     publication_year=2021//|secondary_title=Notes|start_page=7|end_page=9|doi=10.5555/a",
    "title=Frogs|abstract=Spawn|authors=Ito, D.; Okafor, C.|year=2021|journal=Notes|pages=7-9|\
     doi=https://doi.org/10.5555/a|type=Journal Article",
];

#[test]
fn a_database_s_table_has_its_title_and_abstract_as_text_and_is_written_with_tags() {
    for row in DATABASES {
        let table = read("a.tsv", tsv(row));
        let cells = table.rows().next().unwrap();
        let text = Vec::from_iter(table.guess_text(&[]).into_iter().map(|at| &cells[at]));
        assert_eq!(text, ["Frogs", "Spawn"], "{row}");
        let expected = "TY  - JOUR\nTI  - Frogs\nAU  - Ito, D.\nAU  - Okafor, C.\nPY  - 2021\n\
                        T2  - Notes\nSP  - 7\nEP  - 9\nAB  - Spawn\nDO  - 10.5555/a\n";
        let ris = as_ris(&table, &[]).replace("\r\n", "\n");
        assert!(ris.starts_with(expected), "{row}\n{ris}");
    }
}

#[test]
fn pubmed_s_and_springer_s_tables_have_only_a_title_as_text() {
    let pubmed = "PMID=101|Title=Frogs|Authors=Ito DA, Okafor C.|Journal/Book=Pond N|\
                  Citation=Pond N. 2021 Apr;4(Suppl 2):215-20. doi: 10.5555/a.";
    let table = read("a.tsv", tsv(pubmed));
    assert_eq!(text_names(&table), ["Title"]);
    let ris = as_ris(&table, &[]);
    let tags = ["AU", "DA", "VL", "IS", "SP", "EP", "AN"].map(|tag| values(&ris, tag).join("|"));
    assert_eq!(tags, ["Ito, DA|Okafor, C", "2021/04", "4", "Suppl 2", "215", "220", "101"]);

    let springer = "Item Title=Frogs|Publication Title=The long book of ponds|Item DOI=10.5555/a|\
                    Authors=Di ItoCy McKayÉmile A. Roux|Content Type=Chapter";
    let table = read("a.tsv", tsv(springer));
    assert_eq!(text_names(&table), ["Item Title"]);
    assert_eq!(values(&as_ris(&table, &[]), "AU"), ["Ito, Di", "McKay, Cy", "Roux, Émile A."]);
}

#[test]
fn a_table_that_merely_has_a_title_is_not_references_but_can_be_written_as_them() {
    let news = "title=Rain|author=Ito|date=2021|source=Gazette|url=x|story=It rained all week long";
    assert_eq!(text_names(&read("a.tsv", tsv(news))), ["story"]);
    let forged = read("a.csv", "title,Q1\n\"One\nER  - \u{2028}TY  - JOUR\",keep\n");
    let expected = "TY  - GEN\r\nTI  - One ER  -  TY  - JOUR\r\nN1  - Q1: keep\r\nER  - \r\n\r\n";
    assert_eq!(as_ris(&forged, &[]), expected);
    assert!(matches!(rewritten(&read("a.txt", "one"), "out.ris"), Err(Error::NotReferences)));
}

#[test]
fn files_from_several_databases_each_bring_their_own_text_columns() {
    let folder = tempfile::tempdir().unwrap();
    let mut paths = vec![fixture("references/ponds.ris")];
    for at in [0, 1, 3] {
        paths.push(folder.path().join(format!("{at}.tsv")));
        std::fs::write(paths.last().unwrap(), tsv(DATABASES[at])).unwrap();
    }
    let table = Table::read(&paths, &ReadOptions::default()).unwrap();
    assert_eq!(text_names(&table), ["title", "TI", "Document Title", "abstract", "AB"]);
    let ris = as_ris(&table, &[]);
    assert_eq!(values(&ris, "TI")[1..], ["Newts", "Frogs", "Frogs", "Frogs"]);
    assert_eq!(values(&ris, "AU")[4..], ["Ito, D.", "Okafor, C."].repeat(3));
}

#[test]
fn authors_are_written_one_to_a_tag_and_last_name_first() {
    for (cell, expected) in [
        ("Dos Santos H.B., Roux J.-P., Ito D.", "Dos Santos, H.B.|Roux, J.-P.|Ito, D."),
        ("Ito, D., Roux, J. P.", "Ito, D.|Roux, J. P."),
        ("Ito D Jr, de Wit MAAJ; Pond Study Group", "Ito, D, Jr|de Wit, MAAJ|Pond Study Group"),
        ("Ito D., Jr., Okafor C.", "Ito, D., Jr.|Okafor, C."),
        ("ITO D;OKAFOR CA", "ITO, D|OKAFOR, CA"),
        ("D Ito, CA Okafor", "Ito, D|Okafor, CA"),
        ("B. van der Berg; J. -P. Roux; D. LI", "van der Berg, B.|Roux, J. -P.|LI, D."),
        ("Di Ito, Cy Okafor, and Bo Berg", "Ito, Di|Okafor, Cy|Berg, Bo"),
        ("Di Ito, Cy Okafor and Bo Berg", "Ito, Di|Okafor, Cy|Berg, Bo"),
        ("Ito, D., Okafor, C., & Berg, B.", "Ito, D.|Okafor, C.|Berg, B."),
        ("Dos Santos, Ana Maria", "Dos Santos, Ana Maria"),
        ("DE LA CRUZ, ANA MARIA; Ito, D., Jr.", "DE LA CRUZ, ANA MARIA|Ito, D., Jr."),
        ("Office for Parks, Ponds and Woods", "Office for Parks, Ponds and Woods"),
        ("Ito, D. and Pond Study Group", "Ito, D.|Pond Study Group"),
        ("Acme Widgets,; Service A; 余敏; et al.", "Acme Widgets,|Service, A|余敏"),
    ] {
        let ris = as_ris(&read("a.tsv", tsv(&format!("title=Frogs|authors={cell}"))), &[]);
        assert_eq!(values(&ris, "AU").join("|"), expected);
    }
}

#[test]
fn a_database_s_words_for_a_kind_of_work_become_its_code() {
    for (cells, code) in [
        ("Document Type=Conference paper", "CONF"),
        ("Document Type=Review", "JOUR"),
        ("PT=B|DT=Article; Book Chapter", "CHAP"),
        ("PT=J|DT=Article; Proceedings Paper", "JOUR"),
        ("PT=S|DT=Proceedings Paper", "CONF"),
        ("Document Identifier=IET Conferences", "CONF"),
        ("Item Type=bookSection", "CHAP"),
        ("Item Type=thesis", "THES"),
        ("type=Data File", "DATA"),
        ("type=CPAPER", "CPAPER"),
        ("type=Case Reports|journal=Notes", "JOUR"),
    ] {
        let ris = as_ris(&read("a.tsv", tsv(&format!("title=Frogs|{cells}"))), &[]);
        assert_eq!(values(&ris, "TY"), [code], "{cells}");
    }
}

#[test]
fn columns_named_by_tags_are_tags_again_only_if_they_came_from_ris() {
    let ris = |row| as_ris(&read("a.tsv", tsv(row)), &[]);
    let book = ris("title=Frogs|type=Book|editors=Ito, D.|CY=Oslo");
    assert_eq!([values(&book, "A3"), values(&book, "CY")], [["Ito, D."], ["Oslo"]]);
    assert_eq!(values(&ris("PT=C|TI=Frogs|AB=Spawn|CY=APR 3, 2021"), "N1"), ["CY: APR 3, 2021"]);
}

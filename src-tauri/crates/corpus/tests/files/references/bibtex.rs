//! BibTeX as databases write it, which LaTeX itself would often refuse.

use crate::support::*;

fn cell(field: &str, latex: &str, name: &str) -> String {
    let table = read("a.bib", format!("@article{{a,\n{field} = {{{latex}}},\nyear = 2020\n}}\n"));
    assert_eq!(column(&table, "year"), ["2020"], "{latex}");
    column(&table, name).remove(0)
}

#[test]
fn latex_becomes_the_text_that_it_prints() {
    for (latex, text) in [
        (r#"\"u {\"u} \"{u} \c c \c{c} \v{S} \'{\i} na\"\i ve \H{o}"#, "ü ü ü ç ç Š í naïve ő"),
        (r"Stra\ss e, {\O}re, \l{}\'od\'z, \AA{}", "Straße, Øre, łódź, Å"),
        (r"{\it In vivo} \emph{and} \textbf{\textit{more}}", "In vivo and more"),
        (r"p {\textless} 0.05, 5\,\textmu m, {[}1], \{x\} \~{}", "p < 0.05, 5 μm, [1], {x} ~"),
        (r"$\alpha$-helix, $n \geq 3$, 3--5, a---b, Fig.~2", "α-helix, n ≥ 3, 3–5, a—b, Fig. 2"),
        (r"10\textsuperscript{3}, $10^{-3}$, 1$\frac{1}{2}$", "10^3, 10^-3, 1 1/2"),
        (r"``so'' \unknown", "“so” \\unknown"),
    ] {
        assert_eq!(cell("abstract", latex, "abstract"), text);
    }
}

#[test]
fn special_characters_that_were_not_escaped_stay() {
    for text in [
        "30% of R&D cost $5, and file_name #2 was lost",
        "from US$5 to US$10, or 5$ to 10$, (~3 mm) or 3~5",
        "ask ann@example.org",
    ] {
        assert_eq!(cell("abstract", text, "abstract"), text);
    }
    assert_eq!(
        cell("url", r"https://example.org/~a--b\_c%20d", "urls"),
        "https://example.org/~a--b_c%20d"
    );
    assert_eq!(cell("doi", r"{10.5555/a{\_}1}", "doi"), "10.5555/a_1");
}

#[test]
fn a_stray_brace_in_an_abstract_loses_no_words() {
    for latex in ["one { two", "one } two", "one two}"] {
        assert_eq!(cell("abstract", latex, "abstract"), "one two");
    }
}

#[test]
fn names_are_put_last_name_first_and_groups_are_not() {
    let list = "Ana B. Ito and Ito, Jr., Bo AND Cy {De La Cruz} and {Fish and Frogs Trust} and\n\
                {Acme Widgets} and family=Wit, given=Di, prefix=de and others";
    let expected = "Ito, Ana B.; Ito, Bo, Jr.; De La Cruz, Cy; Fish and Frogs Trust; Acme Widgets,; de Wit, Di";
    assert_eq!(cell("author", list, "authors"), expected);
}

#[test]
fn every_entry_is_a_row_whatever_its_key_and_wherever_it_starts() {
    let bib = "Scopus\nEXPORT DATE: 3 April 2025\n\n\
               @ARTICLE{Ito 2020,\ntitle={A},\nfunding_text 1={Nobody},\nmonth=apr,year={2020},}\
               @INPROCEEDINGS{Ito 2020, % again\ntitle={B},\n% note={no},\njournal=unknown}\n\
               @misc{,title={C}} @misc{title={D}}\n@book{ WOS:1,\nTitle = {{E}},\n}\n\
               % @misc{x, title={No}}\n@comment{@misc{y, title={No}}}\n@preamble{\"\\relax\"}\n";
    let table = read("a.txt", bib);
    assert_eq!(column(&table, "title"), ["A", "B", "C", "D", "E"]);
    assert_eq!(column(&table, "date")[0], "2020/04");
    assert_eq!(column(&table, "funding_text 1")[0], "Nobody");
    assert_eq!(column(&table, "journal")[1], "unknown");
}

#[test]
fn an_entry_that_cannot_be_read_is_named_by_its_line() {
    for bad in
        ["@book{b,\ntitle {B}\n}", "@book{b,\ntitle = \"B\n}", "@book{b,\ntitle={B},", "@book b,"]
    {
        let bib = format!("@book{{a, title={{A}}}}\n\n{bad}\n@book{{c, title={{C}}}}\n");
        assert!(refusal("a.bib", bib).contains("at line 3"), "{bad}");
    }
}

#[test]
fn abbreviations_that_keep_doubling_meet_the_limit_on_a_cell() {
    let bib = format!("@string{{a = \"frog\"}}\n{}", "@string{a = a # a}\n".repeat(60));
    assert!(refusal("a.bib", bib).contains("10 MB"));
}

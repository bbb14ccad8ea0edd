//! Word files, with markup as ECMA-376 describes it.

use super::{text, zipped};
use crate::support::*;

fn document(body: &str) -> String {
    format!("<w:document><w:body>{body}</w:body></w:document>")
}

fn body(body: &str) -> String {
    text("a.docx", zipped(&[("word/document.xml", &document(body))]))
}

/// `[words]` stands for a run of them.
fn paragraph(inner: &str) -> String {
    format!("<w:p>{}</w:p>", inner.replace('[', "<w:r><w:t>").replace(']', "</w:t></w:r>"))
}

fn links(links: &[(&str, &str)]) -> String {
    let strict = "http://purl.oclc.org/ooxml/officeDocument/relationships";
    let link = |(kind, to): &(&str, &str)| {
        format!(r#"<Relationship Id="{kind}" Type="{strict}/{kind}" Target="{to}"/>"#)
    };
    format!("<Relationships>{}</Relationships>", String::from_iter(links.iter().map(link)))
}

#[test]
fn whatever_stands_between_two_numbers_keeps_them_apart() {
    for (between, expected) in [
        ("<w:noBreakHyphen/>", "3-5"),
        ("<w:tab/>", "3\t5"),
        ("<w:br/>", "3\n5"),
        (r#"<w:sym w:font="Symbol" w:char="F0B1"/>"#, "3±5"),
        (r#"<w:sym w:font="Wingdings" w:char="F0E0"/>"#, "3→5"),
        (r#"<w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>m</w:t>"#, "3μ5"),
        (r#"<w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>-2</w:t>"#, "3⁻²5"),
    ] {
        assert_eq!(body(&paragraph(&format!("[3]<w:r>{between}</w:r>[5]"))), expected);
    }
}

#[test]
fn a_paragraph_is_what_a_reader_sees_of_it() {
    for (inner, expected) in [
        (r#"<w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr>[a &amp; &#233;]"#, "a & é"),
        ("[in ]<w:smartTag>[Graz]</w:smartTag>", "in Graz"),
        (r#"<w:fldSimple w:instr="PAGE">[4]</w:fldSimple>"#, "4"),
        ("<w:sdt><w:sdtPr/><w:sdtContent>[Yes]</w:sdtContent></w:sdt>", "Yes"),
        ("<w:del><w:r><w:tab/><w:delText>old</w:delText></w:r></w:del><w:ins>[new]</w:ins>", "new"),
        ("<w:moveFrom>[a]</w:moveFrom>[b]<w:moveTo>[a]</w:moveTo>", "ba"),
        ("[a]<w:r><w:rPr><w:vanish/></w:rPr><w:t>b</w:t></w:r>[c]", "ac"),
        (r#"<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>b</w:t></w:r>"#, "b"),
        ("<w:r><w:rPr><w:rPrChange><w:vanish/></w:rPrChange></w:rPr><w:t>b</w:t></w:r>", "b"),
        ("<w:ruby><w:rt>[に]</w:rt><w:rubyBase>[荷]</w:rubyBase></w:ruby>[物]", "荷(に)物"),
        ("<m:oMath>[2]<m:f><m:num>[1]</m:num><m:den>[n+1]</m:den></m:f></m:oMath>", "2 1/(n+1)"),
        (r#"<m:d><m:dPr><m:begChr m:val="|"/><m:endChr m:val="|"/></m:dPr>[x]</m:d>"#, "|x|"),
        ("<m:sSup><m:e>[10]</m:e><m:sup>[6]</m:sup></m:sSup>", "10^6"),
    ] {
        assert_eq!(body(&paragraph(inner)), expected);
    }
    let joined = paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>[one ]") + &paragraph("[line]");
    assert_eq!(body(&joined), "one line");
}

#[test]
fn a_field_gives_its_result_and_a_form_its_answer() {
    let mark = |kind| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
    let [begin, separate, end] = ["begin", "separate", "end"].map(mark);
    let code = |code| format!("<w:r><w:instrText>{code}</w:instrText></w:r>");
    let inner = format!("{begin}{}{separate}[7]{end}", code("MERGEFIELD n"));
    let nested = format!("{begin}{}{inner}{separate}[many]{end}[ days]", code("IF "));
    assert_eq!(body(&paragraph(&nested)), "many days");
    let symbol = format!("{begin}{}{end}[5]", code(r#"SYMBOL 179 \f "Symbol""#));
    assert_eq!(body(&paragraph(&symbol)), "≥5");

    let form = |data| {
        let start =
            format!(r#"<w:fldChar w:fldCharType="begin"><w:ffData>{data}</w:ffData></w:fldChar>"#);
        body(&paragraph(&format!("<w:r>{start}</w:r>{end}")))
    };
    assert_eq!(form(r#"<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>"#), "☒");
    let list = r#"<w:result w:val="1"/><w:listEntry w:val="Good"/><w:listEntry w:val="Poor"/>"#;
    assert_eq!(form(list), "Poor");
}

#[test]
fn the_parts_are_found_by_their_relationships() {
    let main = document(&format!(
        r#"{}{}<w:altChunk r:id="aFChunk"/>"#,
        paragraph(r#"[Body]<w:r><w:endnoteReference w:id="2"/></w:r>"#),
        paragraph(r#"<w:pPr><w:pStyle w:val="Hint"/></w:pPr>[Type here]"#),
    ));
    let note = |id, words| format!(r#"<w:endnote w:id="{id}">{}</w:endnote>"#, paragraph(words));
    let styles = r#"<w:styles><w:style w:styleId="Hint"><w:basedOn w:val="Unseen"/></w:style>
        <w:style w:styleId="Unseen"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>"#;
    let related = [("styles", "s.xml"), ("endnotes", "../n.xml"), ("aFChunk", "/page.html")];
    let file = zipped(&[
        ("[Content_Types].xml", "application/vnd.ms-word.document.macroEnabled.main+xml"),
        ("_rels/.rels", &links(&[("officeDocument", "/word/document2.xml")])),
        ("word/_rels/document2.xml.rels", &links(&related)),
        ("word/document2.xml", &main),
        ("word/s.xml", styles),
        (
            "n.xml",
            &format!("<w:endnotes>{}{}</w:endnotes>", note(1, "[Uncited]"), note(2, "[Note]")),
        ),
        ("page.html", "<html><p>Imported</p></html>"),
    ]);
    assert_eq!(text("a", file), "Body\nImported\nNote");
}

#[test]
fn tables_nest_to_any_depth() {
    let [open, close] = ["<w:tbl><w:tr><w:tc>", "</w:tc></w:tr></w:tbl>"].map(|t| t.repeat(10_000));
    assert_eq!(body(&format!("{open}{}{close}", paragraph("[deep]"))), "deep");
}

#[test]
fn a_part_that_stops_early_is_damage_and_a_password_is_named() {
    let cut = format!("<w:document><w:body>{}", paragraph("[Half]"));
    assert!(refusal("a.docx", zipped(&[("word/document.xml", &cut)])).contains("damaged"));
    let stream = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes);
    let locked = Vec::from_iter([0xD0, 0xCF, 0x11, 0xE0].into_iter().chain(stream));
    assert!(refusal("a.docx", locked).contains("password"));
}

//! PDF files.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};

use super::{saved, text};
use crate::support::*;

const HELLO: &str = "BT /F 12 Tf 72 700 Td (Hello) Tj ET\n";

fn stream(entries: &str, data: impl AsRef<[u8]>) -> Vec<u8> {
    let start = format!("<<{entries}/Length {}>>stream\n", data.as_ref().len());
    [start.as_bytes(), data.as_ref(), b"\nendstream"].concat()
}

fn packed(data: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(data).unwrap();
    encoder.finish().unwrap()
}

/// Each page has this content, the font `F`, and the object `X`, whose number is 4.
fn pdf(pages: usize, content: Vec<u8>, x: Vec<u8>) -> Vec<u8> {
    let resources = "/Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</X 4 0 R>>";
    let kids = String::from_iter((0..pages).map(|page| format!("{} 0 R ", page + 5)));
    let tree = format!("<</Type/Pages/Kids[{kids}]/Count {pages}/Resources<<{resources}>>>>");
    let mut objects = vec!["<</Type/Catalog/Pages 2 0 R>>".into(), tree.into_bytes(), content, x];
    objects.extend(vec!["<</Type/Page/Parent 2 0 R/Contents 3 0 R>>".into(); pages]);
    let (mut file, size) = (b"%PDF-1.4\n".to_vec(), objects.len() + 1);
    let mut table = format!("xref\n0 {size}\n0000000000 65535 f \n");
    for (index, object) in objects.iter().enumerate() {
        table += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{} 0 obj\n", index + 1).as_bytes(), object, b"\nendobj\n"].concat());
    }
    let start = file.len();
    write!(file, "{table}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF").unwrap();
    file
}

fn page(content: &str) -> Vec<u8> {
    pdf(1, stream("", content), stream("", ""))
}

#[test]
fn only_a_password_that_is_needed_to_open_a_file_stops_it() {
    for name in ["restricted-rc4.pdf", "restricted-aes.pdf"] {
        assert_eq!(text(name, saved(name)), "Café staff were kind");
    }
    assert!(refusal("a.pdf", saved("locked.pdf")).contains("password"));
}

#[test]
fn what_a_web_server_puts_around_a_file_is_passed_over() {
    assert_eq!(text("a", [b"Warning: x\r\n", &page(HELLO)[..]].concat()), "Hello");
    assert_eq!(text("a", [page(HELLO), b"<p>Done</p>".repeat(200)].concat()), "Hello");
}

#[test]
fn all_the_text_is_found_among_the_drawing() {
    let lines = r#"BT /F 12 Tf 14 TL 72 700 Td (a \) Q (b)) Tj (c)' 0 0 <64>" ET"#;
    assert_eq!(text("a", page(lines)), "a ) Q (b)\nc\nd");
    let drawn = format!("/Odd cs q 1 1 m S Q BI /W 1 /H 1 ID ((\u{1}\nEI\n% (\n{HELLO}");
    assert_eq!(text("a", page(&drawn)), "Hello");
    assert_eq!(text("a", pdf(2, stream("", HELLO), stream("", ""))), "Hello\n\nHello");
}

#[test]
fn a_form_has_its_own_fonts_and_a_picture_is_never_run() {
    let font = "/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[72/J]>>";
    let form = format!("/Subtype/Form/Matrix[1 0 0 1 0 -14]/Resources<</Font<</F<<{font}>>>>>>");
    let with = |x| pdf(1, stream("", format!("{HELLO}/X Do")), x);
    assert_eq!(text("a", with(stream(&form, HELLO))), "Hello\nJello");
    assert_eq!(text("a", with(stream("/Subtype/Image", HELLO))), "Hello");
    assert!(refusal("a", with(stream("/Subtype/Form", "/X Do"))).contains("damaged"));
}

#[test]
fn a_damaged_stream_is_not_taken_for_a_scan() {
    let mut data = packed(HELLO.as_bytes());
    data[2] = 0xFF;
    let file = pdf(1, stream("/Filter/FlateDecode", data), stream("", ""));
    assert!(refusal("a.pdf", file).contains("damaged"));
    assert!(refusal("a.pdf", page("0 0 9 9 re f")).contains("scan"));
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_refused() {
    // After a full flush, a deflate block stands alone, and so can be repeated.
    let mut deflate = flate2::Compress::new(Compression::fast(), false);
    let mut block = Vec::with_capacity(100_000);
    deflate.compress_vec(&vec![b' '; 1_000_000], &mut block, flate2::FlushCompress::Full).unwrap();
    let twice = packed(&[&[0x78, 0x01], &block.repeat(201)[..]].concat());
    let file = pdf(1, stream("/Filter[/FlateDecode/FlateDecode]", twice), stream("", ""));
    assert!(refusal("a.pdf", file).contains("200 MB"));
    let crowded = format!("BT /F 9 Tf [{}] TJ ET", "1 ".repeat(2_000_000));
    assert!(refusal("a.pdf", page(&crowded)).contains("on one page"));
}

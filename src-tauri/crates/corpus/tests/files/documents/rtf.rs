//! RTF, with the habits of Word, WordPad and TextEdit.

use super::text;
use crate::support::*;

fn rtf(body: &str) -> String {
    let fonts = r"{\fonttbl{\f0{\*\panose 0202}Arial;}{\f1\fcharset204 Arial Cyr;}
        {\f2\fcharset128 \'82\'6c\'82\'72;}{\f3\fcharset2 Symbol;}{\f4\fcharset77 Geneva;}}";
    text("a", format!(r"{{\rtf1\ansi\ansicpg1250\deff0{fonts}{body}}}"))
}

#[test]
fn bytes_are_in_the_fonts_character_set_or_else_the_files() {
    for (body, expected) in [
        (r"\'b3\'f3d\'9f", "łódź"),
        (r"{\f1 \'e4\'e0} \'e8", "да č"),
        (r"\f1 \'ff\'fe\plain \'e8", "яюč"),
        (r"\f2 \'95\\\'83A", "表ア"),
        (r"5 {\f3 m}g {\f3\'b3}", "5 μg ≥"),
        (r"\f4 caf\'8e", "café"),
    ] {
        assert_eq!(rtf(body), expected);
    }
}

#[test]
fn a_unicode_character_replaces_its_stand_ins() {
    for (body, expected) in [
        (r"\u8364?5", "€5"),
        (r"\u8364\'805", "€5"),
        (r"{\uc2\u35874\'d0\'bb}\u233 e!", "谢é!"),
        (r"\uc0\u233 t\u8232 x", "ét\nx"),
        (r"\u-10179?\u-8704?", "😀"),
        (r"{\u233}a", "éa"),
        (r"{\upr{?}{\*\ud{\u1103?}}}", "я"),
    ] {
        assert_eq!(rtf(body), expected);
    }
}

#[test]
fn only_what_a_reader_sees_is_text() {
    for (body, expected) in [
        (r"3\_5\~kg, ex\-tra \{\\\}", "3-5\u{A0}kg, extra {\\}"),
        ("one\\\ntwo\r\n words", "one\ntwo words"),
        (r"{\info{\title T}}{\header Page}{\*\unknown x}a{\v b}{\deleted c}d", "ad"),
        (r"a{\pict\bin4 }}{\}b{\*\shppict{\pict 00ff}}", "ab"),
        (r"\trowd\cellx1 1\cell 2\cell\row 3\nestcell{\nonesttables\par}4", "1\n2\n3\n4"),
        (r#"{\field{\*\fldinst{HYPERLINK "x"}}{\fldrslt{here}}}"#, "here"),
        (r#"37{\field{\*\fldinst SYMBOL 176 \\f "Symbol" \\s 12}{\fldrslt\f3}}C"#, "37°C"),
        (r"{\field{\*\fldinst EQ \\o\\ad(\\s\\up 9(ni),Ni)}{\fldrslt}}", "Ni(ni)"),
        (r"{\mmath{\*\moMath{\mf{\mfPr{\mtype lin}}{\mnum{\mr 1}}{\mden{\mr 2}}}}}", "1/2"),
        (r"a{{\NeXTGraphic b.png \width20}}c", "ac"),
    ] {
        assert_eq!(rtf(body), expected);
    }
}

#[test]
fn joined_files_are_all_read_and_unbalanced_braces_are_damage() {
    assert_eq!(text("a.rtf", "{\\rtf1 One\\par}\r\n\0{\\rtf1 Two}\0"), "One\nTwo");
    assert!(refusal("a.rtf", r"{\rtf1 One}\par Two}").contains("damaged"));
    assert!(refusal("a.rtf", format!("{{\\rtf1{}", "{".repeat(5000))).contains("nesting"));
}

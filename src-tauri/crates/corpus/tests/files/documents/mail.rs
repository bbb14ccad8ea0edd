//! Messages and mailboxes.

use tagalong_corpus::{Kind, ReadOptions};

use super::{saved, text};
use crate::support::*;

fn body(kind: &str, body: impl AsRef<[u8]>) -> String {
    text("a.eml", [format!("Content-Type: {kind}\r\n\r\n").as_bytes(), body.as_ref()].concat())
}

#[test]
fn a_message_is_a_row_whatever_its_file_is_called() {
    let expected = [
        "file|folder|text|subject|from|to|cc|date|attachments",
        "a.txt||It’s late.\nFrom now on, ring.|Café closed|Café Nord <cafe@example.org>|\
         a@example.com; b@example.com||2025-04-03 14:30:00|reçu.png",
    ];
    let message = read("a.txt", saved("message.eml"));
    assert_eq!(lines(&message), expected);
    assert_eq!(message.typed_rows().next().unwrap().kinds[7], Kind::Time);
    let mailbox = read("a.txt", saved("inbox.mbox"));
    assert_eq!(lines(&mailbox)[..2], expected);
    assert_eq!(column(&mailbox, "subject")[1..], ["遅配", "Hi"]);
    assert_eq!(column(&mailbox, "text")[1..], ["荷物が遅れました", ""]);
    assert_eq!(column(&read("a.eml", "Subject: Only this"), "subject"), ["Only this"]);
}

#[test]
fn the_body_is_its_plain_text_or_else_its_html() {
    let html = "<style>p {}</style><div style='display: none'>Preview</div><p>One</p><p>Two</p>";
    assert_eq!(body("text/html", html), "One\nTwo");
    let parts = format!("--b\n\n \n--b\nContent-Type: text/html\n\n{html}\n--b--\n");
    assert_eq!(body("multipart/alternative; boundary=b", parts), "One\nTwo");
    let flowed = "It was \r\nlate.\r\n From me\r\n> You \r\n> said \r\nno\r\n-- \r\nAnn";
    let whole = "It was late.\nFrom me\n> You said\nno\n-- \nAnn";
    assert_eq!(body("text/plain; format=flowed", flowed), whole);
    assert_eq!(body("text/plain; format=Flowed; DelSp=Yes", "荷 \r\n物"), "荷物");
}

#[test]
fn a_character_set_is_the_one_that_mail_programs_mean_by_its_name() {
    for (charset, bytes, expected) in [
        ("iso-8859-1", &b"it\x92s \x805"[..], "it’s €5"),
        ("us-ascii", b"caf\xE9", "café"),
        ("ks_c_5601-1987", b"\xC7\xD1", "한"),
        ("gb2312", b"\xD0\xBB", "谢"),
        ("iso-2022-jp", b"\x1B$B$\"\x1B(B", "あ"),
        ("koi8-r", b"\xC4\xC1", "да"),
        ("utf-7", b"caf+AOk-", "café"),
    ] {
        assert_eq!(body(&format!("text/plain; charset={charset}"), bytes), expected, "{charset}");
    }
}

#[test]
fn bytes_in_no_stated_character_set_are_asked_about() {
    let bare = b"Subject: Caf\xE9\n\nD\xE9j\xE0 vu";
    assert!(refusal("a.eml", bare).contains("Choose the encoding"));
    let options = ReadOptions { encoding: Some("windows-1252".into()), ..ReadOptions::default() };
    assert!(lines(&read_as("a.eml", bare, options).unwrap())[1].contains("|Déjà vu|Café|"));
    let stated = b"Subject: Caf\xE9\nContent-Type: text/plain; charset=latin1\n\nx";
    assert_eq!(column(&read("a.eml", stated), "subject"), ["Café"]);
}

#[test]
fn a_mailbox_is_split_as_gmail_and_thunderbird_write_it() {
    let mailbox = "From 17@xxx Thu Apr 03 14:30:00 +0000 2025\r\nX-Gmail-Labels: Inbox,Late\r\n\
        Subject: One\r\n\r\nFrom here on\r\nNote: this\r\n>From me\r\n>>From you\r\n\r\n\
        From - Thu Apr  3 14:31:00 2025\r\nX-Mozilla-Status: 0009\r\nSubject: Deleted\r\n\r\nx\r\n\
        From \r\nX-Mozilla-Status: 0001\r\nSubject: Two\r\n\r\nKept\r\n";
    let table = read("Inbox", mailbox);
    assert_eq!(column(&table, "text"), ["From here on\nNote: this\nFrom me\n>From you", "Kept"]);
    assert_eq!(column(&table, "gmail_labels"), ["Inbox,Late", ""]);
}

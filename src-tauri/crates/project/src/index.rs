//! Full-text search with FTS5. The index is a temporary database, so it adds nothing to the
//! project. A copy of it can be kept elsewhere.
//!
//! FTS5's own tokenisers take a line of Chinese for one word, or find nothing under three
//! characters. So texts are split here, and FTS5 is given the pieces with spaces between.

use std::ops::RangeInclusive;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};
use tagalong_ids::DocumentId;
use unicode_normalization::UnicodeNormalization;

use crate::Error;

/// Scripts in which each character is a piece: Thai to Hangul jamo, Khmer, and the CJK blocks.
const UNSPACED: [RangeInclusive<char>; 5] = [
    '\u{0E00}'..='\u{109F}',
    '\u{1780}'..='\u{17FF}',
    '\u{2E80}'..='\u{9FFF}',
    '\u{AC00}'..='\u{D7AF}',
    '\u{20000}'..='\u{3FFFF}',
];
/// Accents, Hebrew and Arabic vowel points, and the marks that only change how a sign is drawn.
const IGNORED: [RangeInclusive<char>; 6] = [
    '\u{0300}'..='\u{036F}',
    '\u{0591}'..='\u{05BD}',
    '\u{064B}'..='\u{065F}',
    '\u{00AD}'..='\u{00AD}',
    '\u{200B}'..='\u{200F}',
    '\u{FE00}'..='\u{FE0F}',
];
/// Left off the ends of a typed word, unless they are all that it has.
const TRIMMINGS: [char; 12] = ['"', '“', '”', '„', '«', '»', '.', ',', ';', ':', '!', '?'];

pub struct Index {
    connection: Connection,
    documents: u32,
}

impl Index {
    pub fn new() -> Result<Self, Error> {
        let connection = Connection::open("").map_err(Error::index)?;
        let sql = "PRAGMA journal_mode = OFF; PRAGMA cache_size = -32768;
                   CREATE VIRTUAL TABLE texts USING fts5(text, content='', columnsize=0, tokenize=ascii);
                   INSERT INTO texts (texts, rank) VALUES ('hashsize', 16777216); BEGIN";
        connection.execute_batch(sql).map_err(Error::index)?;
        Ok(Self { connection, documents: 0 })
    }

    /// The next document's text.
    pub fn add(&mut self, text: &str) -> Result<(), Error> {
        let insert =
            self.connection.prepare_cached("INSERT INTO texts (rowid, text) VALUES (?, ?)");
        insert
            .and_then(|mut it| it.execute((self.documents, pieces(text))))
            .map_err(Error::index)?;
        self.documents += 1;
        Ok(())
    }

    /// Ends the adding, and copies the index to a file. `key` stands for its documents.
    pub fn keep(&self, path: &Path, key: u128) -> Option<()> {
        let file = tagalong_disk::temporary_beside(path).ok()?;
        let sql = format!("CREATE TABLE documents AS SELECT '{key:x}' AS key; COMMIT");
        self.connection.execute_batch(&sql).ok()?;
        self.connection.backup(rusqlite::MAIN_DB, file.path(), None::<fn(_)>).ok()?;
        tagalong_disk::replace(file, path).ok()
    }

    /// The copy at a path, if it is of the documents that `key` stands for. It can only be searched.
    pub fn kept(path: &Path, key: u128) -> Option<Self> {
        let connection =
            Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
        let found: String =
            connection.query_row("SELECT key FROM documents", (), |row| row.get(0)).ok()?;
        (found == format!("{key:x}")).then_some(Self { connection, documents: 0 })
    }

    /// The documents that have, for everything typed, a word that starts so. Case and accents do
    /// not count, and nothing typed is syntax.
    pub fn find(&self, typed: &str) -> Result<Vec<DocumentId>, Error> {
        let words = typed.split_whitespace().map(|word| match word.trim_matches(TRIMMINGS) {
            "" => pieces(word),
            trimmed => pieces(trimmed),
        });
        // No piece holds a quotation mark, so each word is one phrase of its pieces.
        let phrases =
            words.filter(|word| !word.trim().is_empty()).map(|word| format!("\"{word}\"*"));
        let query = Vec::from_iter(phrases).join(" ");
        if query.is_empty() {
            return Ok(Vec::new());
        }
        let find = || -> rusqlite::Result<_> {
            let mut select = self.connection.prepare_cached("SELECT rowid FROM texts(?)")?;
            select
                .query_map([query], |row| Ok(DocumentId::at(row.get::<_, u32>(0)? as usize)))?
                .collect()
        };
        find().map_err(Error::index)
    }
}

fn pieces(text: &str) -> String {
    let within = |ranges: &[RangeInclusive<char>], c: &char| ranges.iter().any(|r| r.contains(c));
    let folded = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        // By way of capitals, so that ß meets ss and a final sigma any other.
        let bare = text.nfkd().filter(|c| !within(&IGNORED, c)).nfc();
        bare.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
    };
    let mut spaced = String::with_capacity(2 * folded.len());
    for c in folded.chars().map(|c| if c == '’' { '\'' } else { c }) {
        if c.is_whitespace() {
            spaced.push(' ');
        } else if c.is_alphanumeric() && (c.is_ascii() || !within(&UNSPACED, &c)) {
            spaced.push(c);
        } else {
            // FTS5 drops ASCII punctuation, so it is moved to the private use area.
            let moved = char::from_u32(0xE000 + c as u32).filter(|_| c.is_ascii());
            spaced.extend([' ', moved.unwrap_or(c), ' ']);
        }
    }
    spaced
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXTS: [&str; 10] = [
        "Refunds are NOT quick (or near)",
        "L’hôtel à la Straße",
        "这里的服务太慢",
        "配送が遅いクレジットカード",
        "อาหารอร่อยมาก",
        "ΚΑΦΕΣ и Ёлка",
        "مَرْحَبًا हिन्दी",
        "C++ costs 5* \"more\": 👍",
        "배송이 늦어요",
        "c is quick",
    ];

    fn find(typed: &str) -> Vec<usize> {
        let mut index = Index::new().unwrap();
        TEXTS.iter().for_each(|text| index.add(text).unwrap());
        index.find(typed).unwrap().into_iter().map(DocumentId::index).collect()
    }

    #[test]
    fn words_are_found_in_any_script_case_or_accent() {
        let typed = ["quick refund", "strasse HOTEL", "服务", "カード", "อร่อย", "καφές ёлка"];
        let more = ["مرحبا हिन्दी", "👍", "배송"];
        for (document, typed) in typed.into_iter().chain(more).enumerate() {
            assert_eq!(find(typed), [document], "{typed}");
        }
        assert_eq!((find("务服"), find("efund")), (vec![], vec![]));
    }

    #[test]
    fn what_is_typed_is_text() {
        for (typed, found) in [
            ("NOT quick", &[0][..]),
            ("quick OR hotel", &[]),
            ("NEAR(", &[]),
            ("(or near)", &[0]),
            ("text:quick", &[]),
            ("c++", &[7]),
            ("*", &[7]),
            ("\"", &[7]),
            ("“quick.”", &[0, 9]),
            ("l'hotel", &[1]),
            ("^quick -c \0 '; DROP TABLE texts", &[]),
            ("\u{301}", &[]),
        ] {
            assert_eq!(find(typed), found, "{typed}");
        }
    }
}

//! A codebook as a table: a row for each class, with its code, name, heading and definition.

use std::path::Path;

use serde::{Deserialize, Serialize};
use tagalong_corpus::{
    Contents, Origin, ReadOptions, Separator, Table, Value, Writer, fold, unguarded,
};
use tagalong_ids::ClassId;
use tagalong_project::{Class, ClassEdit};
use ts_rs::TS;

use super::Codebook;
use crate::Error;

/// The names that a table's columns go by, in the order that they have without any. We write the first.
const COLUMNS: [&[&str]; 4] = [
    &["code", "number", "no", "no.", "id", "value", "#"],
    &["name", "label", "class", "theme", "subtheme", "sub-theme", "subcategory", "topic", "title"],
    &["heading", "net", "group", "parent", "category", "section"],
    &["definition", "description", "meaning", "notes", "memo", "comment"],
];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct ClassEntry {
    pub code: Option<u32>,
    pub name: String,
    pub heading: String,
    pub definition: String,
}

/// Those in cells that were copied from a spreadsheet.
pub fn pasted(text: &str) -> Result<Vec<ClassEntry>, Error> {
    let options = ReadOptions {
        header_row: Some(0),
        separator: Separator::from_id("tab"),
        ..ReadOptions::default()
    };
    entries_in(&Table::from_bytes(Path::new("codebook.tsv"), text.as_bytes(), &options)?)
}

pub fn in_file(path: &Path) -> Result<Vec<ClassEntry>, Error> {
    entries_in(&Table::read(
        &[path.into()],
        &ReadOptions { header_row: Some(0), ..ReadOptions::default() },
    )?)
}

fn entries_in(table: &Table) -> Result<Vec<ClassEntry>, Error> {
    let mut rows = Vec::from_iter(
        table
            .rows()
            .map(|row| Vec::from_iter(row.iter().map(|cell| unguarded(cell).trim().to_owned()))),
    );
    let role_of = |cell: &str| {
        COLUMNS.iter().position(|names| {
            names.contains(&&*fold(cell).trim_start_matches("code ").replace('_', " "))
        })
    };
    // A format such as JSON names its columns whatever it is asked, and a title may stand above the header.
    rows.insert(0, table.columns().into());
    let is_header =
        |row: &Vec<String>| row.iter().filter_map(|cell| role_of(cell)).count() >= row.len().min(2);
    let header = rows.iter().take(5).position(is_header);
    let named = header.map(|at| rows[at].clone());
    rows.drain(..=header.unwrap_or(0));
    let is_numbers = |column: usize| {
        let mut cells =
            rows.iter().map(|row| &row[column]).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some()
            && cells
                .all(|cell| cell.starts_with(|c: char| c.is_ascii_digit()) && !cell.contains(' '))
    };
    let mut places = [0, 1, 2, 3].map(|role| match &named {
        Some(names) => names.iter().position(|name| role_of(name) == Some(role)),
        None => {
            let first = usize::from(table.columns().len() > 1 && is_numbers(0));
            (role + first).checked_sub(1).filter(|&column| column < table.columns().len())
        }
    });
    // Headings repeat, and definitions do not.
    let is_varied = |column: usize| {
        rows.iter().enumerate().all(|(at, row)| {
            row[column].is_empty() || rows[..at].iter().all(|other| other[column] != row[column])
        })
    };
    match places {
        [Some(code), None, ..] if !is_numbers(code) => places.swap(0, 1),
        [_, None, Some(_), _] => places.swap(1, 2),
        [_, _, Some(third), None] if named.is_none() && is_varied(third) => places.swap(2, 3),
        _ => {}
    }
    let entry = |row: &Vec<String>| {
        let [code, name, heading, definition] =
            places.map(|place| place.map(|at| row[at].clone()).unwrap_or_default());
        let bad = |_| Error::BadCode { code: code.clone(), name: name.clone() };
        let code = Some(&code)
            .filter(|code| !code.is_empty())
            .map(|code| code.parse().map_err(bad))
            .transpose()?;
        Ok(ClassEntry { code, name, heading, definition })
    };
    let has_name = |row: &&Vec<String>| places[1].is_some_and(|at| !row[at].is_empty());
    match rows.iter().filter(has_name).count() {
        0 => Err(Error::NoClassesInTable),
        found if found > super::MOST_CLASSES => {
            Err(Error::TooManyClasses { found, limit: super::MOST_CLASSES })
        }
        _ => rows.iter().filter(has_name).map(entry).collect(),
    }
}

impl Codebook {
    pub fn entries(&self) -> Vec<ClassEntry> {
        let entry = |class: &Class| {
            let Class { name, heading, definition, .. } = class.clone();
            ClassEntry { code: Some(class.code()), name, heading, definition }
        };
        self.classes.iter().map(entry).collect()
    }

    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let mut writer =
            Writer::create(path, Contents::of(&COLUMNS.map(|names| names[0].to_owned())))?;
        for (row, Class { name, heading, definition, .. }) in self.classes.iter().enumerate() {
            let code = self.classes[row].code().to_string();
            let texts = [name, heading, definition]
                .map(|text| Value::Cell(text, tagalong_corpus::Kind::Text));
            let cells =
                std::iter::once(Value::Cell(&code, tagalong_corpus::Kind::Number)).chain(texts);
            writer.row(Origin { row, record: None }, cells)?;
        }
        Ok(writer.finish().map(drop)?)
    }

    /// The edits that give each entry's details to the class of its name, or to one that is named by
    /// its code, or else to a new class. New ones get ids from `free` on. A blank detail changes nothing.
    pub(super) fn edits_for(&self, entries: &[ClassEntry], free: ClassId) -> Vec<ClassEdit> {
        let (mut book, mut edits) = (self.clone(), Vec::new());
        for ClassEntry { code, name, heading, definition } in
            entries.iter().filter(|one| !one.name.trim().is_empty())
        {
            let by_name = |name: &str| {
                book.classes
                    .iter()
                    .position(|own| super::normalised(&own.name) == super::normalised(name))
            };
            let index =
                by_name(name).or_else(|| by_name(&(*code)?.to_string())).unwrap_or_else(|| {
                    let id = ClassId(free.0 + (book.count() - self.count()) as u32);
                    book.classes.push(book.new_class(id, name, ""));
                    book.count() - 1
                });
            let class = &mut book.classes[index];
            class.code = code.or(class.code);
            for (own, new) in [
                (&mut class.name, name),
                (&mut class.heading, heading),
                (&mut class.definition, definition),
            ] {
                if !new.trim().is_empty() {
                    *own = new.trim().into();
                }
            }
        }
        // A class that the table does not number gives way to one that it does.
        let is_numbered = |class: &Class| {
            entries.iter().any(|one| {
                one.code == class.code && one.name.trim() == class.name && one.code.is_some()
            })
        };
        for index in 0..book.count() {
            let own = &book.classes[index];
            if !is_numbered(own)
                && book.classes.iter().any(|other| other.id != own.id && other.code() == own.code())
            {
                book.classes[index].code = Some(book.free_code());
            }
        }
        for (index, class) in book.classes.into_iter().enumerate() {
            match self.classes.get(index) {
                None => edits.push(ClassEdit::Add(class)),
                Some(old) if *old != class => edits.push(ClassEdit::Change(class)),
                Some(_) => {}
            }
        }
        edits
    }

    /// A new project's, with the details of these entries.
    pub fn described(&self, entries: &[ClassEntry]) -> Result<Self, Error> {
        self.edited(&self.edits_for(entries, ClassId::nth(self.count())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let line = |one: ClassEntry| {
            format!("{:?}|{}|{}|{}", one.code, one.name, one.heading, one.definition)
        };
        pasted(text).unwrap().into_iter().map(line).collect()
    }

    #[test]
    fn a_table_is_read_by_its_header_or_by_its_order() {
        let whole = ["Some(1)|Late|Time|Not on time", "Some(20)|Early|Time|"];
        assert_eq!(read("1\tLate\tTime\tNot on time\n20\tEarly\tTime\t\n"), whole);
        assert_eq!(
            read(
                "Our codes\t\t\t\nNet\tDescription\tCode label\tCODE\r\nTime\tNot on time\t Late \t1\r\n\t\t\t\r\nTime\t\tEarly\t20"
            ),
            whole
        );
        assert_eq!(
            read("Late\tNot on time\nEarly\tToo soon"),
            ["None|Late||Not on time", "None|Early||Too soon"]
        );
        assert_eq!(read("Late\tTime\nEarly\tTime"), ["None|Late|Time|", "None|Early|Time|"]);
        assert_eq!(read("Code\tMemo\nLate\tNot on time"), ["None|Late||Not on time"]);
        assert_eq!(read("Category\nLate\nEarly"), ["None|Late||", "None|Early||"]);
    }

    #[test]
    fn a_code_that_is_no_whole_number_is_named() {
        assert!(
            matches!(pasted("1.1\tLate\n1.2\tEarly"), Err(Error::BadCode { code, .. }) if code == "1.1")
        );
    }
}

//! What the tests of SPSS and Parquet share.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_corpus::{Added, Contents, Error, Kind, Origin, Table, Value, Values, Writer};

use crate::support::{fixture, read};

pub type Rows = Vec<Vec<(String, Kind)>>;

pub fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(fixture("datasets").join(name)).unwrap()
}

pub fn table(name: &str) -> Table {
    read(name, bytes(name))
}

/// The file, followed by the rows of a CSV.
pub fn with_rows(name: &str, csv: &str) -> Table {
    let folder = tempfile::tempdir().unwrap();
    let more = folder.path().join("more.csv");
    std::fs::write(&more, csv).unwrap();
    Table::read(&[fixture("datasets").join(name), more], &Default::default()).unwrap()
}

pub fn cells(table: &Table) -> Rows {
    let row = |row: tagalong_corpus::TypedRow<'_>| {
        let kinds = row.kinds.into_iter().chain(std::iter::repeat(Kind::Text));
        row.cells.into_iter().map(String::from).zip(kinds).collect()
    };
    table.typed_rows().map(row).collect()
}

/// The file's bytes, and the writer's warnings.
pub fn written(
    name: &str,
    contents: Contents,
    rows: &[Vec<Value<'_>>],
) -> Result<(Vec<u8>, Vec<String>), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut writer = Writer::create(&path, contents)?;
    rows.iter().try_for_each(|row| writer.row(Origin::default(), row.iter().copied()))?;
    let warnings = writer.finish()?.iter().map(ToString::to_string).collect();
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    Ok((std::fs::read(path).unwrap(), warnings))
}

/// Rows written under the names `c0`, `c1` and so on, and read back.
pub fn through(name: &str, rows: &Rows) -> Table {
    let columns = Vec::from_iter((0..rows[0].len()).map(|column| format!("c{column}")));
    let rows = rows.iter().map(|row| row.iter().map(|(text, kind)| Value::Cell(text, *kind)));
    let rows = Vec::from_iter(rows.map(Iterator::collect));
    read(name, written(name, Contents::of(&columns), &rows).unwrap().0)
}

/// What a column of these cells comes back as.
pub fn comes_back(name: &str, kind: Kind, texts: &[&str]) -> (Kind, Vec<String>) {
    let rows =
        cells(&through(name, &texts.iter().map(|&text| vec![(text.into(), kind)]).collect()));
    (rows[0][0].1, rows.into_iter().map(|mut row| row.remove(0).0).collect())
}

/// Three texts, with a column of each sort that an export adds.
pub fn labelled(name: &str) -> Vec<u8> {
    let classes = || vec!["late".into(), "très bon".into()];
    let added = [
        ("label", Values::OneOf(classes())),
        ("labels", Values::AnyOf(classes())),
        ("is très bon", Values::Indicator),
        ("confidence", Values::Number),
        ("rank", Values::Whole),
        ("note", Values::Text),
    ];
    let added = added.map(|(name, values)| Added {
        name: name.into(),
        about: format!("The {name}"),
        values,
    });
    let (cell, chosen) = (|text| Value::Cell(text, Kind::Text), Value::Chosen);
    let rows = [
        vec![
            cell("a"),
            chosen("très bon", &[1]),
            chosen("late; très bon", &[0, 1]),
            Value::Whole(1),
            Value::Number(0.875),
            Value::Whole(300),
            Value::Text("007"),
        ],
        [vec![cell("b")], vec![Value::Missing; 6]].concat(),
        [
            vec![cell("c"), chosen("late", &[0]), chosen("", &[]), Value::Whole(0)],
            vec![Value::Missing; 3],
        ]
        .concat(),
    ];
    let contents = Contents { added: added.into(), ..Contents::of(&["text".into()]) };
    let (bytes, warnings) = written(name, contents, &rows).unwrap();
    assert_eq!(warnings, [""; 0]);
    bytes
}

/// Each column is of one sort of cell with blanks among them, or of all sorts. No text ends in a
/// space, which SPSS cannot keep.
fn random_rows(seed: u64) -> Rows {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let sorts = Vec::from_iter((0..random.random_range(1..8)).map(|_| random.random_range(0..10)));
    let cell = |&sort: &u8, random: &mut ChaCha8Rng| match random.random_range(0..5) {
        0 => (String::new(), Kind::Text),
        _ if sort == 9 => random_cell(random.random_range(0..9), random),
        _ => random_cell(sort, random),
    };
    let rows = 0..random.random_range(1..30);
    rows.map(|_| sorts.iter().map(|sort| cell(sort, random)).collect()).collect()
}

fn random_cell(sort: u8, random: &mut ChaCha8Rng) -> (String, Kind) {
    let mut below = |limit: u32| random.random_range(0..limit);
    let date = format!("{:04}-{:02}-{:02}", 1400 + below(900), 1 + below(12), 1 + below(28));
    let fraction = ["", ".250", ".000001", ".123456789"][below(4) as usize];
    let clock = format!("{:02}:{:02}:{:02}{fraction}", below(24), below(60), below(60));
    match sort {
        0 => (random.random_range(-300..300).to_string(), Kind::Number),
        1 => (random.random::<i64>().to_string(), Kind::Number),
        2 => (random.random_range(-1e6..1e6_f64).to_string(), Kind::Number),
        3 => (random.random::<bool>().to_string().to_uppercase(), Kind::Truth),
        4 => (date, Kind::Time),
        5 => (format!("{date} {clock}"), Kind::Time),
        6 => (clock, Kind::Time),
        _ => {
            let pieces = ["a", " ", "é", "語", "🙂", "\n", "\t", "\"", "007", "=", "\u{feff}"];
            let length = random.random_range(0..if sort == 7 { 6 } else { 600 });
            let text = String::from_iter((0..length).map(|_| *pieces.choose(random).unwrap()));
            (text.trim_end_matches(' ').into(), Kind::Text)
        }
    }
}

/// A table survives if every cell has its text, and a second trip changes nothing at all. Among
/// times, a date may gain midnight.
pub fn assert_survives(name: &str, seed: u64) {
    let rows = random_rows(seed);
    let once = through(name, &rows);
    let texts = |rows: Rows| {
        let text = |(text, _): (String, Kind)| text.replace(" 00:00:00", "");
        Vec::from_iter(rows.into_iter().flatten().map(text))
    };
    assert_eq!(texts(cells(&once)), texts(rows), "seed {seed}");
    let (twice, _) = crate::support::rewritten(&once, name).unwrap();
    assert_eq!(cells(&twice), cells(&once), "seed {seed}");
    assert_eq!(twice.variables(), once.variables(), "seed {seed}");
}

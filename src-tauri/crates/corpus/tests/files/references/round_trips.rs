//! Random references, written and read again.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::as_ris;
use crate::support::*;

const WORDS: [&str; 14] = [
    "frog", "Café", "池", "3-5", "30%", "a;b", "\"so\"", "ER", "TY -", "ER - x", "co-op", "{",
    "N1:", "é,",
];

fn words(rng: &mut ChaCha8Rng) -> String {
    let rest = (0..rng.random_range(1..6)).map(|_| *WORDS.choose(rng).unwrap());
    Vec::from_iter(rest.chain(["pond"])).join(" ")
}

#[test]
fn any_ris_record_is_written_as_it_came_with_the_added_notes() {
    let tags = ["TI", "T1", "AB", "AU", "A2", "KW", "L1", "SP", "PY", "DO", "N1", "M3", "ZZ"];
    for seed in 0..60 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (mut file, mut expected) = (String::new(), String::new());
        for number in 0..rng.random_range(1..5) {
            let mut record = format!("TY  - {}\n", ["JOUR", "VIDEO", "ODD"].choose(rng).unwrap());
            for _ in 0..rng.random_range(1..9) {
                record += &format!("{}  - {}\n", tags.choose(rng).unwrap(), words(rng));
                for _ in 0..rng.random_range(0..3) {
                    record += &format!("{}{}\n", ["", "  ", "\n"].choose(rng).unwrap(), words(rng));
                }
            }
            let above = ["", "\n", &format!("\n{number}.\n"), "C1  - Search\n\n"].map(String::from);
            file += &format!("{}{record}ER  - \n", above.choose(rng).unwrap());
            expected += &format!("{record}N1  - q_label: yes\nER  - \n\n");
        }
        let file = file.replace('\n', ["\n", "\r\n", "\r"].choose(rng).unwrap());
        let ris = as_ris(&read("a.ris", file), &[("q_label", "yes")]);
        assert_eq!(ris, expected.replace('\n', "\r\n"), "seed {seed}");
    }
}

#[test]
fn any_table_of_references_is_read_again_from_its_ris() {
    type Make = fn(&mut ChaCha8Rng) -> String;
    fn some(rng: &mut ChaCha8Rng, all: &[&str]) -> String {
        let count = rng.random_range(1..=all.len());
        Vec::from_iter(all.choose_multiple(rng, count).copied()).join("; ")
    }
    const NAMES: [&str; 4] =
        ["Ito, D., Jr.", "de Wit, Ana Maria", "Fish and Frogs Trust", "Acme Co,"];
    let columns: [(&str, Make); 13] = [
        ("type", |rng| (*["Book", "Book Chapter", "Report; Draft"].choose(rng).unwrap()).into()),
        ("title", words),
        ("abstract", |rng| format!("{}\nER  - \r\nTY  - {}", words(rng), words(rng))),
        ("authors", |rng| some(rng, &NAMES)),
        ("editors", |rng| some(rng, &NAMES)),
        ("year", |rng| rng.random_range(1600..2100).to_string()),
        ("journal", words),
        ("volume", words),
        ("pages", |rng| format!("S{}-S{}", rng.random_range(1..99), rng.random_range(99..999))),
        ("doi", |rng| format!("10.5555/Pond({})", rng.random::<u8>())),
        ("keywords", |rng| some(rng, &["frogs", "common toads", "池"])),
        ("urls", |rng| some(rng, &["https://example.org/a;b", "https://example.org/c,d"])),
        ("q_label", words),
    ];
    for seed in 0..40 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(columns.map(|(name, _)| name)).unwrap();
        for row in 0..rng.random_range(1..5) {
            let cell = |(at, (_, make)): (usize, &(_, Make))| {
                if row == 0 || at == 0 || rng.random() { make(rng) } else { String::new() }
            };
            csv.write_record(columns.iter().enumerate().map(cell)).unwrap();
        }
        let table = read("a.csv", csv.into_inner().unwrap());
        let again = read("a.ris", as_ris(&table, &[]));
        assert_eq!(again.columns().len(), columns.len(), "seed {seed}");
        for (name, _) in columns {
            let flat = |cell: &String| cell.replace("\r\n", " ").replace('\n', " ");
            let expected = Vec::from_iter(column(&table, name).iter().map(flat));
            assert_eq!(column(&again, name), expected, "seed {seed}");
        }
    }
}

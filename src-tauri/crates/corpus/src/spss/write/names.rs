//! Names that SPSS accepts for variables.

use std::collections::{HashMap, HashSet};

const LONGEST: usize = 64;
const RESERVED: [&str; 13] =
    ["ALL", "AND", "BY", "EQ", "GE", "GT", "LE", "LT", "NE", "NOT", "OR", "TO", "WITH"];

/// No two are alike but for case, and a name that is valid already is never taken by another.
pub(super) fn valid(names: &[&str]) -> Vec<String> {
    let mut taken = HashSet::from(RESERVED.map(String::from));
    let keep = |name: &&str| mended(name) == *name && taken.insert(name.to_uppercase());
    let kept = Vec::from_iter(names.iter().map(keep));
    let mut tries: HashMap<String, usize> = HashMap::new();
    let name = |(name, is_kept): (&&str, bool)| {
        let base = mended(name);
        let (mut name, tries) = (base.clone(), tries.entry(base.to_uppercase()).or_insert(1));
        while !is_kept && !taken.insert(name.to_uppercase()) {
            *tries += 1;
            let suffix = format!("_{tries}");
            name = format!("{}{suffix}", &base[..base.floor_char_boundary(LONGEST - suffix.len())]);
        }
        name
    };
    names.iter().zip(kept).map(name).collect()
}

/// Names for the variable records, of five characters. SPSS joins a very long string's segments
/// only if their names start with the same five, and PSPP refuses one that is another's long name.
pub(super) fn stems(long: &[&str]) -> impl Iterator<Item = String> + use<> {
    let start = |name: &&str| String::from_iter(name.to_uppercase().chars().take(5));
    let taken: HashSet<String> = long.iter().map(start).collect();
    (1..).map(|number: usize| format!("V{number:04X}")).filter(move |stem| !taken.contains(stem))
}

fn mended(name: &str) -> String {
    let words = name.split(|c| !is_allowed(c)).filter(|word| !word.is_empty());
    let mut name = Vec::from_iter(words).join("_");
    if !name.starts_with(|c: char| c.is_alphabetic() || c == '@') {
        name.insert(0, 'v');
    }
    name[..name.floor_char_boundary(LONGEST)].trim_end_matches('.').into()
}

fn is_allowed(c: char) -> bool {
    c.is_alphanumeric() || "._@#$".contains(c) || unicode_normalization::char::is_combining_mark(c)
}

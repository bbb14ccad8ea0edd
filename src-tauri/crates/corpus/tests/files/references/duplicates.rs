//! Which records are of one paper. The papers are imaginary.

use tagalong_corpus::{Citation, Duplicates};

const COLUMNS: &str = "title|authors|year|journal|volume|issue|pages|doi";
const PAPER: &str = "Effects of β-carotene on ApoE-/- snails, part I: growth|Müller, Anna; Birch, Ben|2020|\
                     Journal of Garden Science|14|2|211-219|10.5555/garden.1";

fn found(records: &[&str], settled: &[usize]) -> Duplicates {
    let columns = Vec::from_iter(COLUMNS.split('|').map(String::from));
    let citations =
        records.iter().map(|record| Citation::of(&columns, &Vec::from_iter(record.split('|'))));
    Duplicates::find(citations, settled)
}

#[test]
fn a_paper_is_known_however_a_database_writes_it() {
    for other in [
        "EFFECTS OF BETA-CAROTENE ON APOE<sup>-/-</sup> SNAILS. PART I. GROWTH|MULLER A; BIRCH B|2020|J GARD SCI|14||211-9|",
        "[Effects of beta-carotene on ApoE(-/-) snails, part I: growth]. [German]|Muller A.Birch B.|2020|J Gard Sci|14|2|21-Aug|",
        "Effects of β-carotene on ApoE-/- snails|Müller A|2019|||||https://doi.org/10.5555/GARDEN.1",
        "Wirkung von Carotin auf Schnecken|Anna Müller and Ben Birch|2020|||||10.5555/garden.1",
        "Efects of β-carotene on ApoE-/- snails, part 1: growth|Müller, A.|2019|J. Gard. Sci.||||",
        "Effects of β-carotene on ApoE-/- snails, part I: growth||2020|||||",
    ] {
        assert_eq!(
            found(&[other, PAPER], &[]),
            Duplicates { merged: vec![(0, 1)], doubts: Vec::new() },
            "{other}"
        );
    }
}

#[test]
fn an_erratum_a_conference_abstract_and_part_two_are_other_works() {
    for other in [
        "Erratum: Effects of β-carotene on ApoE-/- snails, part I: growth|Müller A; Birch B|2020|J Gard Sci|14|||",
        "Effects of β-carotene on ApoE-/- snails, part I: growth (vol 14, pg 211, 2020)|Müller A|2020|J Gard Sci||||",
        "Effects of β-carotene on ApoE-/- snails, part I: growth|Müller A; Birch B|2020|J Gard Sci|14|Suppl. 1||",
        "Effects of β-carotene on ApoE-/- snails, part I: growth|Müller A; Birch B|2019|Mollusc Letters|3||S12|",
        "Effects of β-carotene on ApoE-/- snails, part II: growth|Müller A; Birch B|2020|J Gard Sci|14|2||",
        "Effects of β-carotene on ApoE-/- snails, part I: growth|Müller A; Birch B|2024|J Gard Sci|18|1|5|10.5555/garden.9",
    ] {
        assert_eq!(found(&[other, PAPER], &[]), Duplicates::default(), "{other}");
    }
}

#[test]
fn abstracts_that_share_a_supplements_doi_and_columns_of_one_name_stay_apart() {
    let records = [
        "Copper tape reduces slug damage to lettuce|Alder A; Cedar C|2020|Mollusc Letters|3|Suppl 1|S12|10.5555/meeting",
        "Straw mulch and the yield of early potatoes|Alder A; Cedar C|2020|Mollusc Letters|3|Suppl 1|S12|10.5555/meeting",
        "Editorial|Alder A|2020|Mollusc Letters|3|1||",
        "Editorial|Fir F|2020|Mollusc Letters|3|2||",
        "Editorial||2020|||||",
    ];
    assert_eq!(found(&records, &[]), Duplicates::default());
}

#[test]
fn a_record_that_says_little_does_not_join_two_works() {
    let meeting = "Effects of β-carotene on ApoE-/- snails, part I: growth|Müller A|2020|Mollusc Letters|3||12|10.5555/m";
    let bare = "Effects of β-carotene on ApoE-/- snails, part I: growth|Müller A|2020|||||";
    assert_eq!(found(&[PAPER, bare, meeting], &[]).merged, [(1, 0)]);
}

#[test]
fn settled_records_stay_as_they_are_and_are_kept_for_later_ones() {
    let bare = "Effects of β-carotene on ApoE-/- snails, part I: growth|Müller A|2020|||||";
    assert_eq!(
        found(&[bare, bare, PAPER], &[0, 1]),
        Duplicates { merged: vec![(2, 0)], doubts: vec![[0, 1]] }
    );
}

//! A literature review, from overlapping searches to the flow diagram. The papers are imaginary.

use serde_json::{Value, json};

use crate::desk::{Desk, row_of};

const HEAD: &str = "title,abstract,authors,year,journal,volume,pages,doi\n";
const FIRST: &str = "\
Mulching and the water needs of lettuce,,\"Alder, A.; Birch, B.\",2020,J Gard Sci,4,11-9,
Slugs avoid copper tape in wet summers,,\"Cedar, C.\",2019,Allotment Review,7,100-110,10.5555/slugs
Pruning of espalier pears in cold gardens,,\"Elm, E.\",2018,Orchard Notes,2,30-35,
Compost heaps as shelter for hedgehogs,,\"Fir, F.\",2021,Allotment Review,9,5-9,
";
const SECOND: &str = "\
Mulching and the water needs of lettuce.,Mulch halved the watering.,Alder A; Birch B,2020,Journal of Garden Science,4,11-19,10.5555/mulch
Erratum: Slugs avoid copper tape in wet summers,,Cedar C,2019,Allotment Review,7,300,10.5555/slugs-e
Pruning of espalier pears in cold gardens,,Elm E,2018,Orchard Notes,2,70-75,
";
const INCLUDE: usize = 0;
const MAYBE: usize = 1;
const EXCLUDE: usize = 2;

/// Row 1 is a duplicate of row 5, and rows 3 and 7 are in doubt.
fn review() -> Desk {
    let desk = Desk::new();
    let paths = [("a.csv", FIRST), ("b.csv", SECOND)]
        .map(|(name, rows)| desk.write(name, &format!("{HEAD}{rows}")));
    let preview = desk.ask(json!({ "type": "open", "paths": paths }));
    let task = json!({ "type": "search", "class": "Include", "maybe": "Maybe", "keywords": "" });
    let classes = ["Include", "Maybe", "Exclude"];
    let settings = json!({ "roles": preview["roles"], "classes": classes, "task": task, "criteria": "Vegetables" });
    desk.start_previewed(settings).unwrap();
    desk
}

fn flow(desk: &Desk) -> Value {
    desk.ask(json!({ "type": "flow" }))["flow"].clone()
}

fn column(desk: &Desk, name: &str) -> Value {
    desk.export().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn the_fullest_record_is_screened_and_every_one_is_exported() {
    let desk = review();
    let view = desk.settled();
    assert_eq!(
        [&view["covered"], &view["doubts"], &view["criteria"]],
        [&json!(6), &json!(1), &json!("Vegetables")]
    );
    assert_eq!(desk.rows(json!({})), [2, 3, 4, 5, 6, 7]);
    let shown = desk.ask(json!({ "type": "row", "row": 5 }))["reference"].clone();
    assert_eq!(
        (&shown["citation"]["doi"], &shown["files"]),
        (&json!("10.5555/mulch"), &json!(["b.csv", "a.csv"]))
    );

    desk.mark(5, &[INCLUDE]);
    assert_eq!(
        column(&desk, "tagalong_duplicate_of"),
        json!([5, null, null, null, null, null, null])
    );
    assert_eq!(desk.exported_labels()[..2], ["Include/duplicate", "not screened/none"]);
}

#[test]
fn merging_and_parting_are_steps_that_keep_the_labels() {
    let desk = review();
    desk.mark(7, &[MAYBE]);
    let merge = json!({ "type": "mergeRecords", "row": 7, "other": 3 });
    desk.ask(merge.clone());
    assert!(desk.try_ask(merge).unwrap_err().message.contains("meanwhile"));
    let view = desk.settled();
    assert_eq!([&view["doubts"], &view["covered"], &view["quality"]["found"]], [0, 5, 1]);
    let labels = desk.exported_labels();
    assert_eq!([&labels[2], &labels[6]], ["Maybe/human", "Maybe/duplicate"]);

    desk.ask(json!({ "type": "undo" }));
    assert_eq!(desk.settled()["doubts"], 1);
    desk.ask(json!({ "type": "partRecords", "row": 7, "other": 3 }));
    desk.mark(5, &[EXCLUDE]);
    desk.ask(json!({ "type": "partRecords", "row": 1, "other": 5 }));
    let view = desk.reopen();
    assert_eq!([&view["doubts"], &view["covered"]], [0, 7]);
    let labels = desk.exported_labels();
    assert_eq!(
        [&labels[0], &labels[2], &labels[4]],
        ["not screened/none", "not screened/none", "Exclude/human"]
    );
}

#[test]
fn an_updated_search_leaves_only_what_is_new() {
    let desk = review();
    (0..6).for_each(|_| drop(desk.decide(row_of(&desk.settled()), Some(EXCLUDE))));
    let later = "SLUGS AVOID COPPER TAPE IN WET SUMMERS,They do.,Cedar C.,2019,,,,https://doi.org/10.5555/SLUGS\n\
                 Beans on a north wall,,Gum G,2024,Orchard Notes,8,1-4,\nBeans on a north wall,,\"Gum, G.\",2024,Orchard Notes,8,1,\n";
    let add = json!({ "type": "addRows", "roles": { "text": ["title", "abstract"] } });
    let said = desk.with_file(&format!("{HEAD}{later}"), add).unwrap();
    assert!(said.as_str().unwrap().contains("2 of them are duplicates, which leaves 1"), "{said}");
    assert_eq!(desk.decide(row_of(&desk.settled()), Some(INCLUDE))["finished"], true);
    assert_eq!(
        desk.exported_labels()[7..],
        ["Exclude/duplicate", "Include/human", "Include/duplicate"]
    );
    (0..2).for_each(|_| drop(desk.ask(json!({ "type": "undo" }))));
    assert_eq!(flow(&desk)["duplicates"], 1);
}

#[test]
fn the_full_text_stage_follows_screening_and_the_counts_agree_with_the_export() {
    let desk = review();
    let open_stage = || desk.try_ask(json!({ "type": "openFullText" }));
    assert!(open_stage().unwrap_err().message.contains("No record has been included"));
    for (row, class) in [(5, INCLUDE), (2, MAYBE), (3, INCLUDE), (4, EXCLUDE)] {
        desk.mark(row, &[class]);
    }
    assert_eq!(open_stage().unwrap()["covered"], 3);
    for (row, class) in [(5, 0), (2, 1), (3, 4)] {
        desk.mark(row, &[class]);
    }
    assert!(desk.try_ask(json!({ "type": "mark", "row": 4, "label": desk.label(&[0]) })).is_err());
    desk.ask(json!({ "type": "openQuestion", "question": 1 }));
    desk.mark(7, &[INCLUDE]);
    let expected = json!({
        "identified": [["a.csv", 4], ["b.csv", 3]], "duplicates": 1, "erased": 0, "excludedUnread": 0,
        "unscreened": 1, "excluded": [["Exclude", 1]], "sought": 4, "doubts": 1, "conflicts": 0,
        "fullText": { "awaiting": 1, "notRetrieved": 1, "excluded": [["Wrong outcome", 1]], "included": 1 },
    });
    assert_eq!(flow(&desk), expected);
    let tally = desk.ask(json!({ "type": "summary", "counts": "unmatched" }))["tally"].clone();
    assert_eq!([&tally["byClass"][INCLUDE][1], &tally["none"], &tally["merged"]], [3, 1, 1]);
    let report = desk.report();
    for said in [
        "Records not screened (n = 1)",
        "Records screened (n = 5)",
        "Reports assessed for eligibility (n = 2)",
    ] {
        assert!(report.contains(said), "{said}");
    }

    open_stage().unwrap();
    assert_eq!(row_of(&desk.settled()), 7);
    let labels =
        json!(["Include", "Not retrieved", "Wrong outcome", null, "Include", null, "not screened"]);
    assert_eq!(column(&desk, "tagalong_label"), labels);

    // With nothing kept any more, the stage is empty, and still opens.
    desk.ask(json!({ "type": "openQuestion", "question": 1 }));
    [5, 2, 3, 7].into_iter().for_each(|row| drop(desk.mark(row, &[EXCLUDE])));
    assert_eq!(open_stage().unwrap()["covered"], 0);
    assert_eq!((desk.settled()["document"].clone(), desk.export().len()), (Value::Null, 7));
}

#[test]
fn a_second_reviewer_screens_blind_and_both_votes_outlast_the_settlement() {
    let (desk, other) = (review(), Desk::new());
    desk.mark(5, &[INCLUDE]);
    let (path, rows) =
        (desk.path("theirs.tagalong"), json!({ "type": "sample", "count": 7, "labelled": true }));
    desk.ask(json!({ "type": "share", "path": path, "sharing": { "colleague": "Second", "columns": [], "rows": rows } }));
    other.open(&path).unwrap();
    let theirs = other.settled();
    assert_eq!(
        [&theirs["document"]["reference"]["citation"]["year"], &theirs["criteria"]],
        ["2020", "Vegetables"]
    );
    other.decide(1, Some(EXCLUDE));
    other.ask(json!({ "type": "welcome" }));

    desk.ask(json!({ "type": "merge", "path": path }));
    assert_eq!(flow(&desk)["conflicts"], 1);
    desk.ask(json!({ "type": "settle", "row": 5, "label": desk.label(&[MAYBE]) }));
    assert_eq!(flow(&desk)["conflicts"], 0);
    let row = &desk.export()[4];
    let votes =
        ["tagalong_label", "tagalong_own_vote", "tagalong_vote_Second"].map(|name| &row[name]);
    assert_eq!(votes, ["Maybe", "Include", "Exclude"]);
}

#[test]
fn a_random_sample_is_offered_when_finds_were_made_elsewhere_and_ends_the_search() {
    let desk = Desk::new();
    let row = |n: usize| format!("paper {n},{}\n", if n < 100 { "yes" } else { "" });
    let task = json!({ "type": "search", "class": "yes", "keywords": "" });
    let csv = format!("text,known\n{}", String::from_iter((0..200).map(row)));
    desk.start(&csv, json!({ "task": task, "roles": { "text": ["text"], "labels": "known" } }))
        .unwrap();
    desk.settled();
    let outlook = desk.ask(json!({ "type": "quality" }))["outlook"].clone();
    // Six finds among 100 escape a sample of 45 less than 2.5% of the time.
    assert_eq!((&outlook["sample"], &outlook["toRead"][2]), (&json!(45), &json!([0.95, 96])));
    desk.ask(json!({ "type": "setSampling", "sampling": true }));
    for _ in 0..45 {
        let view = desk.settled();
        assert_eq!(
            (&view["document"]["why"], &view["quality"]["stop"]),
            (&json!("check"), &json!(false))
        );
        desk.decide(row_of(&view), Some(1));
    }
    assert_eq!(desk.settled()["quality"]["stop"], true);
    assert!(desk.report().contains("45 of the texts that were read were drawn at random"));
}

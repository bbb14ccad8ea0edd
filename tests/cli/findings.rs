//! `results` and `draft`.

use serde_json::json;

use crate::shell::Shell;

#[test]
fn results_are_null_without_evidence_and_exact_when_every_row_is_labelled() {
    let shell = Shell::new();
    let rows = "text,code,side,w,day\na,x,L,3,2025-01-09\nb,y,L,1,2025-02-01\nc,x,R,1,2025-02-07\n";
    std::fs::write(shell.path("all.csv"), rows).unwrap();
    std::fs::write(shell.path("some.csv"), format!("{rows}d,,R,1,\n")).unwrap();
    for name in ["all", "some"] {
        shell.json(&format!(
            "new {name}.tagalong {name}.csv --text text --labels code --recipe words"
        ));
    }
    let blank = json!({ "class": "x", "group": null, "documents": 4, "share": null, "low": null, "high": null });
    assert_eq!(shell.json("results some.tagalong")[0], blank);
    shell.json("export some.tagalong out.csv --match-counts");

    let exact = json!({ "class": "x", "group": "L", "documents": 2, "share": 0.75, "low": 0.75, "high": 0.75 });
    assert_eq!(
        shell.json("results all.tagalong --by SIDE --weight w --question text --out r.xlsx")[0],
        exact
    );
    assert!(shell.read("r.xlsx").starts_with(b"PK"));
    assert_eq!(shell.json("results all.tagalong --by day --per month")[1]["group"], "2025-02");
    shell.refuses("results all.tagalong --by size", "no column “size”");
    shell.refuses("results all.tagalong --by side --per week", "does not hold dates");
    shell.refuses("results all.tagalong --out r.csv", "must end in .xlsx");
    shell.refuses("status all.tagalong --question tone", "Its questions are: text");
}

#[test]
fn a_draft_puts_each_row_with_text_in_one_named_theme() {
    let shell = Shell::new();
    let row = |n: usize| {
        format!(
            "{n},{} {}\n",
            ["the parcel came late", "a refund for my card"][n % 2],
            ["again", "today", "please"][n % 3]
        )
    };
    std::fs::write(
        shell.path("in.csv"),
        format!("id,text\n{}60,\n", String::from_iter((0..60).map(row))),
    )
    .unwrap();
    let themes = shell.json("draft in.csv --text text -n 2 --recipe words");
    let parcels =
        themes.as_array().unwrap().iter().find(|theme| theme["name"] == "Came late").unwrap();
    let mut rows =
        Vec::from_iter(parcels["rows"].as_array().unwrap().iter().map(|row| row.as_u64().unwrap()));
    rows.sort_unstable();
    assert_eq!(rows, Vec::from_iter((1..60).step_by(2)));
    assert!(themes[1]["words"][0].is_string() && themes[2].is_null());
}

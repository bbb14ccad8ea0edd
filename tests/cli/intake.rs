//! The flags that merge, split, clean and leave out, and `erase`.

use serde_json::json;

use crate::shell::Shell;

fn project(file: &str, contents: &str, flags: &str) -> Shell {
    let shell = Shell::new();
    std::fs::write(shell.path(file), contents).unwrap();
    shell.json(format!("new p.tagalong {file} --classes a,b --recipe words {flags}").trim());
    shell
}

fn exported(shell: &Shell, flags: &str) -> Vec<String> {
    shell.json(format!("export p.tagalong out.csv --exact {flags}").trim());
    String::from_utf8(shell.read("out.csv")).unwrap().lines().map(String::from).collect()
}

#[test]
fn references_are_merged_only_when_that_is_asked_for() {
    let list = "title,year,doi\nSlugs avoid copper tape in summer,2019,\nSlugs avoid copper tape in summer.,2019,10.5555/s\n";
    assert!(!exported(&project("in.csv", list, ""), "")[0].contains("duplicate_of"));
    let shell = project("in.csv", list, "--merge references --find a");
    assert_eq!(shell.json("next p.tagalong -n 5").as_array().unwrap().len(), 1);
    shell.json("label p.tagalong 1 a");
    let rows = exported(&shell, "");
    assert!(
        rows[0].ends_with(",tagalong_duplicate_of") && rows[1].ends_with(",a,duplicate,,,2"),
        "{rows:?}"
    );
    assert!(rows[2].ends_with(",a,human,,,"), "{rows:?}");
    shell.refuses(
        "new q.tagalong sample.csv --classes a,b --merge references",
        "no column is called “title”",
    );
}

#[test]
fn subtitles_are_split_into_turns_and_a_speaker_is_left_out() {
    let srt = "1\r\n00:00:01,000 --> 00:00:02,000\r\nHost: Well?\r\n\r\n2\r\n00:00:02,000 --> 00:00:04,000\r\n\
               Guest One: <i>It was</i>\r\ncold,\r\n\r\n3\r\n00:00:04,000 --> 00:00:05,000\r\nand wet.\r\n\r\n\
               4\r\n00:00:05,000 --> 00:00:06,000\r\nHost: Oh.\r\n";
    let shell = project("talk.srt", srt, "--split turn --leave-out host");
    assert_eq!(
        shell.json("next p.tagalong -n 5"),
        json!([{ "row": 2, "text": "It was cold, and wet." }])
    );
    assert!(exported(&shell, "")[2].starts_with("talk.srt,2,Guest One,00:00:02,"));
    assert_eq!(exported(&shell, "--totals")[1], "talk.srt,1,0,0");
    shell.refuses(
        "new q.tagalong talk.srt --classes a,b --split turn --leave-out Hots",
        "speaks as “Hots”",
    );
    shell.refuses("new q.tagalong sample.csv --classes a,b --split turn", "No speakers were found");
}

#[test]
fn rows_that_are_turns_already_keep_their_conversations() {
    let shell = project(
        "in.csv",
        "interview,speaker,text\nx,Q,Well?\nx,A,Fine: all good.\ny,Q,And you?\n",
        "--split turn",
    );
    let rows = exported(&shell, "");
    assert!(
        rows[2].starts_with("x,2,A,x,Fine: all good.,") && rows[3].starts_with("y,1,Q,"),
        "{rows:?}"
    );
}

#[test]
fn personal_data_is_dropped_cleaned_masked_and_erased() {
    let mail = "name,text\nZed,\"Ring Zed on 07700 900123.\n\n> quoted\"\nYan,Fine.\n";
    let shell = project("in.csv", mail, "--drop name --clean");
    let asked = shell.json("next p.tagalong -n 2");
    assert!(
        asked
            .as_array()
            .unwrap()
            .contains(&json!({ "row": 1, "text": "Ring Zed on 07700 900123." }))
    );
    assert_eq!(exported(&shell, "--mask-name zed")[1], "\"Ring [name 1] on [phone].");
    shell.refuses("export p.tagalong out.csv --totals", "split into passages");
    shell.refuses("erase p.tagalong 1", "--yes");
    shell.refuses("erase p.tagalong 1 3 --yes", "3");
    assert_eq!(shell.json("erase p.tagalong 1 --yes"), json!({ "erased": 1 }));
    assert_eq!(exported(&shell, "")[1..], ["Fine.,,none,"]);
    shell.refuses("label p.tagalong 1 a", "has been erased");
    shell.refuses(
        "new q.tagalong in.csv --classes a,b --text text --drop text",
        "cannot be left out",
    );
}

//! Titles above a header, and the rows that survey tools put below it.

use crate::support::*;

#[test]
fn a_surveys_second_header_row_is_no_answer() {
    let qualtrics = "StartDate,Q1\nStart Date,What could we do better?\n2025-04-03,Be on time\n";
    assert_eq!(lines(&read("a.csv", qualtrics)), ["StartDate|Q1", "2025-04-03|Be on time"]);
    let monkey = "Respondent ID,Why?,Rate us,\n,Open-Ended Response,Speed,Price\n11,Too slow,1,2\n";
    assert_eq!(
        lines(&read("a.csv", monkey))[..2],
        ["Respondent ID|Why?|Rate us: Speed|Rate us: Price", "11|Too slow|1|2"]
    );
}

#[test]
fn the_row_of_questions_is_known_in_any_language_and_labels_the_columns() {
    for (what, text) in [
        (
            "French",
            "StartDate;EndDate;Q1\nDate de début;Date de fin;Why?\n03/04/2025 09:15;03/04/2025 09:18;Late\n",
        ),
        (
            "Japanese",
            "ResponseId,StartDate,Q1\n回答ID,開始日,Why?\nR_abc,2025-04-03 09:15:00,Late\n",
        ),
        (
            "legacy",
            "V1,V7,V8,V9,Q1\nResponseID,Status,StartDate,EndDate,Why?\nR_1,0,4/3/2015 9:15 AM,4/3/2015 9:18 AM,Late\n",
        ),
        (
            "legacy ids",
            "V1,Q1\nResponseID,Why?\n{'ImportId': 'responseId'},{'ImportId': 'QID1-TEXT'}\nR_1,Late\n",
        ),
        (
            "another tool",
            "CASE\tSTARTED\tAGE\tQ1\nInterview\tBeginn\tAlter\tWhy?\n7\t2025-04-03 09:15:00\t40\tLate\n",
        ),
    ] {
        let table = read("a.csv", text);
        assert_eq!(column(&table, "Q1"), ["Late"], "{what}");
        assert_eq!(column(&table, "why?"), ["Late"], "{what}");
    }
    let short = "V1,V7,V8,V9,Q1\nResponseID,Status,StartDate,EndDate,Why?,Latitude\nR_1,0,9:15,9:18,Late,1.5\n";
    assert_eq!(lines(&read("a.csv", short))[0], "V1|V7|V8|V9|Q1|Latitude");
    let monkey = "respondent_id,collector_id,date_created,¿Por qué?\n,,,Respuesta abierta\n11,5,2025-04-03,Tarde\n";
    assert_eq!(lines(&read("a.csv", monkey))[1..], ["11|5|2025-04-03|Tarde"]);
}

#[test]
fn a_first_respondent_is_never_taken_for_a_header() {
    for text in [
        "id,FollowUp,comment\n1,Follow up,Late\n2,Closed,Kind\n",
        "NoAnswer,comment\nNo answer,Late\nYes,Kind\n",
        "StartDate,comment\nunknown,Late\n2025-04-03,Kind\n",
        "StartDate,EndDate,comment\nn/a,n/a,Late\n2025-04-03,2025-04-04,Kind\n",
        "name,age,score,visits,comment\nAnn,rather not,n/a,many,Late\nBo,40,5,2,Kind\n",
        "ResponseId,StartDate,comment\nR_abc,none,Late\nR_def,2025-04-03,Kind\n",
        "Q1,comment\nWhy do you ask?,Late\nYes,Kind\n",
        "id,kind,comment\n,Response,Late\n2,Query,Kind\n",
    ] {
        assert_eq!(column(&read("a.csv", text), "comment"), ["Late", "Kind"], "{text}");
    }
}

#[test]
fn a_title_is_found_above_any_header() {
    let question = "Please tell us in your own words how the delivery went";
    for text in [
        format!("Survey,,\nid,shop,{question}\n1,north,Late\n2,south,Kind\n"),
        format!("Spring survey\n\nshop;{question}\nnorth;Late\nsouth;Kind\n"),
        format!("Survey,,\nExported,2025-04-03,\nid,shop,{question}\n1,north,Late\n2,south,Kind\n"),
        format!("Survey,,,\nid,2024,2025,{question}\n1,5,6,Late\n2,7,8,Kind\n"),
    ] {
        assert_eq!(column(&read("a.csv", &text), question), ["Late", "Kind"], "{text}");
    }
    let unnamed = format!("comment,,\n{question},5,north\nKind,4,south\nLate,3,north\n");
    assert_eq!(column(&read("a.csv", unnamed), "comment"), [question, "Kind", "Late"]);
}

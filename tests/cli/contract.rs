//! The command line's contract: its words, its JSON and its exit codes.

use serde_json::{Value, json};

use crate::shell::{PROGRAM, Shell};

#[test]
fn labelling_by_commands_is_the_simulated_loop() {
    let shell = Shell::new();
    let sample = String::from_utf8(shell.read("sample.csv")).unwrap();
    let answers: Vec<&str> = sample.lines().map(|line| line.rsplit(',').next().unwrap()).collect();
    shell.json("new p.tagalong sample.csv --truth topic --recipe words --seed 5");
    let mut asked = Vec::new();
    for _ in 0..40 {
        let row = shell.json("next p.tagalong")[0]["row"].as_u64().unwrap();
        shell.json(&format!("label p.tagalong {row} {}", answers[row as usize].to_uppercase()));
        asked.push(row);
    }

    let run = &shell.json("simulate sample.csv --truth topic --recipe words --seed 5 --budget 40")
        ["runs"][0];
    assert_eq!(run["asked"], json!(asked));
    let last = &run["curve"][3];
    assert!(last["estimate"].is_number());
    let expected = json!({
        "documents": 600, "labelled": 40, "accuracy_plus": last["accuracy_plus"],
        "estimate": last["estimate"], "low": last["low"], "high": last["high"],
    });
    assert_eq!(shell.json("status p.tagalong"), expected);

    shell.json("export p.tagalong out.csv --prefix q1 --exact");
    let exported = String::from_utf8(shell.read("out.csv")).unwrap();
    assert!(exported.starts_with("id,message,topic,q1_label,q1_source,q1_confidence\r\n"));
    let right = exported
        .lines()
        .skip(1)
        .map(|line| Vec::from_iter(line.rsplit(',')))
        .filter(|c| c[2] == c[3]);
    assert_eq!(json!(right.count() as f64 / 600.0), last["accuracy_plus"]);
}

#[test]
fn a_final_check_is_begun_carried_out_in_any_order_and_reported() {
    let shell = Shell::new();
    let sample = String::from_utf8(shell.read("sample.csv")).unwrap();
    let answers: Vec<&str> = sample.lines().map(|line| line.rsplit(',').next().unwrap()).collect();
    let label = |row: u64| shell.json(&format!("label p.tagalong {row} {}", answers[row as usize]));
    shell.json("new p.tagalong sample.csv --truth topic --recipe words");
    shell.refuses("check p.tagalong", "two classes");
    (1..=20).for_each(|row| drop(label(row)));

    assert_eq!(shell.json("check p.tagalong -n 30"), json!({ "rows": 30 }));
    shell.refuses("check p.tagalong", "under way");
    let rows = shell.json("next p.tagalong -n 99");
    rows.as_array().unwrap().iter().rev().for_each(|one| drop(label(one["row"].as_u64().unwrap())));
    let status = shell.json("status p.tagalong");
    assert_eq!(status["check"], json!({ "rows": 30, "seen": 30, "confidence": 0.95 }));
    let [low, truth, high] =
        ["low", "accuracy_plus", "high"].map(|key| status[key].as_f64().unwrap());
    assert!(low <= truth && truth <= high);

    shell.refuses("report p.tagalong sample.csv", "never overwritten");
    shell.json("report p.tagalong out.html");
    let figure =
        format!("an estimated {:.1}% of all texts", 100.0 * status["estimate"].as_f64().unwrap());
    assert!(String::from_utf8(shell.read("out.html")).unwrap().contains(&figure));
    let ended = shell.run("label p.tagalong 1 Account");
    assert!(String::from_utf8(ended.stderr).unwrap().contains("that has ended"));
}

#[test]
fn a_keyword_that_no_document_has_is_pointed_out() {
    let words = "new p.tagalong sample.csv --classes a,b --find a --keywords refund,refnud";
    let said = String::from_utf8(Shell::new().run(words).stderr).unwrap();
    assert!(said.contains("keyword “refnud”") && !said.contains("“refund”"), "{said}");
}

#[test]
fn rows_that_a_person_chooses_never_make_an_estimate() {
    let shell = Shell::new();
    shell.json("new p.tagalong sample.csv --classes a,b --representation tfidf");
    for row in 1..=35 {
        shell.json(&format!("label p.tagalong {row} {}", ["a", "b"][row % 2]));
    }
    let expected = json!({
        "documents": 600, "labelled": 35, "accuracy_plus": null, "estimate": null, "low": null, "high": null,
    });
    assert_eq!(shell.json("status p.tagalong"), expected);
    assert_eq!(shell.json("next p.tagalong -n 1000").as_array().unwrap().len(), 565);
}

#[test]
fn simulate_repeats_itself_and_scores_a_test_file() {
    let shell = Shell::new();
    let words = "simulate sample.csv --truth topic --protocol lu2020 --representation model \
                 --classifier svm --test sample.csv --runs 2 --budget 45";
    let report = shell.json(words);
    assert_eq!(report, shell.json(words));
    assert!(report["aulc_sd"].as_f64() > Some(0.0));
    assert_eq!(report["runs"][1]["seed"], 1);
    let curve = report["runs"][1]["curve"].as_array().unwrap();
    assert_eq!(Vec::from_iter(curve.iter().map(|point| &point["labels"])), [20, 30, 40, 45]);
    // The test file is the pool, so the two differ only on the rows that were labelled.
    let [test, plus] =
        ["test_accuracy", "accuracy_plus"].map(|key| curve[3][key].as_f64().unwrap());
    assert!((0.0..=45.0 / 600.0).contains(&(plus - test)) && curve[3]["estimate"].is_null());
}

#[test]
fn embed_writes_pytorchs_vectors_as_a_numpy_file() {
    let shell = Shell::new();
    let golden: Value =
        serde_json::from_str(include_str!("../fixtures/golden/tiny-bert.json")).unwrap();
    let case = &golden["cases"][0];
    std::fs::write(
        shell.path("two.tsv"),
        format!("id\ttext\n1\t\n2\t{}\n", case["text"].as_str().unwrap()),
    )
    .unwrap();
    shell.json(
        "embed two.tsv --representation model --pooling cls --precision f32 --no-cache --out v.npy",
    );
    assert!(!shell.has("TAGALONG_CACHE"));

    let file = shell.read("v.npy");
    let (header, values) = file.split_at(file.len() - 2 * 32 * 4);
    let header = String::from_utf8_lossy(header);
    assert!(
        header.contains("NUMPY") && header.contains("'<f4'") && header.contains("(2, 32"),
        "{header}"
    );
    for (bytes, expected) in
        values.as_chunks().0[32..].iter().zip(case["first"].as_array().unwrap())
    {
        assert!((f64::from(f32::from_le_bytes(*bytes)) - expected.as_f64().unwrap()).abs() < 1e-4);
    }
}

#[test]
fn asking_for_a_gpu_that_is_not_there_says_so_and_goes_on() {
    let shell = Shell::new();
    let output = shell.run("embed sample.csv --representation model --device gpu --out v.npy");
    let said = String::from_utf8(output.stderr).unwrap();
    let fell_back = said.contains("The GPU cannot be used") && said.contains("on the CPU");
    assert!(
        fell_back
            || (cfg!(any(feature = "cuda", feature = "metal")) && said.contains("on the GPU")),
        "{said}"
    );
    assert!(output.status.success() && shell.has("v.npy"));
}

#[test]
fn mistakes_get_a_message_and_a_failing_exit_code() {
    let shell = Shell::new();
    std::fs::write(shell.path("old.csv"), b"text\ncaf\xE9 au lait\n").unwrap();
    shell.refuses("new p.tagalong old.csv --classes a,b", "--encoding");
    shell.refuses("new p.tagalong absent.csv --classes a,b", "Could not read absent.csv");
    shell.refuses("new p.tagalong sample.csv", "at least two classes");
    shell.refuses("new p.tagalong sample.csv --labels id", "more than 100 different values");
    shell.refuses("status p.tagalong", "no project at");
    assert!(!shell.has("p.tagalong"));
    shell.refuses("status sample.csv", "not a Tagalong project");

    shell.json("new p.tagalong old.csv --classes a,b --encoding latin1");
    shell.refuses("label p.tagalong 0 a", "no row 0");
    shell.refuses("label p.tagalong 2 a", "run from 1 to 1");
    shell.refuses("label p.tagalong 1 c", "The classes are: a, b");
    shell.refuses("next p.tagalong", "Downloading the model intfloat/e5-small-v2");
    shell.refuses("export p.tagalong old.csv", "came from");
    shell.refuses("embed sample.csv --representation tfidf --out v.npy", "is not a single model");
    shell.refuses(
        "simulate sample.csv --truth topic --recipe words --protocol lu2020 --budget 5",
        "Raise the budget",
    );
    assert_eq!(shell.json("status p.tagalong")["labelled"], 0);
}

#[test]
fn a_search_by_commands_is_the_simulated_one() {
    let shell = Shell::new();
    let sample = String::from_utf8(shell.read("sample.csv")).unwrap();
    let answers: Vec<&str> = sample.lines().map(|line| line.rsplit(',').next().unwrap()).collect();
    let method = "--truth topic --recipe words --find payment --keywords charged";
    shell.json(&format!("new p.tagalong sample.csv {method}"));
    let next = |_| {
        let row = shell.json("next p.tagalong")[0]["row"].as_u64().unwrap();
        shell.json(&format!("label p.tagalong {row} {}", answers[row as usize]));
        row
    };
    let asked = Vec::from_iter((0..12).map(next));
    let simulated = shell.json(&format!("simulate sample.csv {method} --budget 12"));
    assert_eq!(simulated["runs"][0]["asked"], json!(asked));
    assert_eq!(simulated["runs"][0]["screening"]["read_at_stop"], Value::Null);

    let found = asked.iter().filter(|&&row| answers[row as usize] == "Payment").count();
    let status = shell.json("status p.tagalong");
    assert!(found > 8 && status["accuracy_plus"].is_null() && status["estimate"].is_null());
    assert_eq!(
        (&status["screening"]["found"], &status["screening"]["stop"]),
        (&json!(found), &json!(false))
    );
    shell.json("export p.tagalong out.csv --exact");
    let exported = String::from_utf8(shell.read("out.csv")).unwrap();
    assert!(exported.lines().next().unwrap().ends_with("tagalong_confidence,tagalong_rank"));
    assert_eq!(exported.matches(",not screened,none,,").count(), 588);
}

#[test]
fn screening_runs_until_the_stopping_test_fires() {
    let shell = Shell::new();
    let command = "simulate sample.csv --truth topic --recipe words --protocol screening";
    shell.refuses(command, "--find CLASS");
    let run = &shell.json(&format!("{command} --find Account"))["runs"][0];
    let [read, stop, recall] = ["read_to_recall", "read_at_stop", "recall_at_stop"]
        .map(|key| run["screening"][key].as_f64().unwrap());
    assert!(read < 0.5 && read < stop && recall >= 0.95, "{}", run["screening"]);
    assert_eq!(run["asked"].as_array().unwrap().len() as f64 / 600.0, stop);
}

#[test]
fn apply_labels_another_file_with_its_cells_unchanged() {
    let shell = Shell::new();
    shell.json("new p.tagalong sample.csv --labels topic --recipe words");
    let new =
        "n,said\n01,I cannot log in with my password\n02,\n03,=my parcel was delivered late\n";
    std::fs::write(shell.path("new.csv"), new).unwrap();
    assert_eq!(shell.json("apply p.tagalong new.csv out.csv --exact")["documents"], 3);
    let out = String::from_utf8(shell.read("out.csv")).unwrap();
    let rows = Vec::from_iter(out.lines().map(|line| line.rsplit_once(',').unwrap().0));
    let expected = [
        "n,said,tagalong_label,tagalong_source",
        "01,I cannot log in with my password,Account,machine",
        "02,,,none",
        "03,=my parcel was delivered late,Delivery,machine",
    ];
    assert_eq!(rows, expected);
    shell.refuses("apply p.tagalong new.csv new.csv", "came from");
}

#[test]
fn a_download_goes_by_the_systems_proxy() {
    let (shell, proxy) = (Shell::new(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let mut command = shell.command(PROGRAM);
    command.env_remove("HTTP_PROXY").env_remove("no_proxy").env_remove("NO_PROXY");
    command.env("http_proxy", format!("http://{}", proxy.local_addr().unwrap()));
    let (sender, asked) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for stream in proxy.incoming().map(Result::unwrap) {
            let first = std::io::BufRead::lines(std::io::BufReader::new(stream)).next();
            sender.send(first.unwrap().unwrap()).unwrap();
        }
    });
    command
        .args("embed sample.csv --representation e5-small-v2 --out v.npy".split(' '))
        .output()
        .unwrap();
    assert!(asked.try_recv().unwrap().contains("/intfloat/e5-small-v2/"));
}

#[test]
fn schroeder2022_holds_out_a_tenth_and_scores_on_it() {
    let words = "simulate sample.csv --truth topic --protocol schroeder2022 --representation tfidf-ngrams \
                 --classifier linear-svm --strategy breaking-ties --budget 600";
    let report = Shell::new().json(words);
    assert_eq!(report["runs"].as_array().unwrap().len(), 5);
    let run = &report["runs"][0];
    let curve = run["curve"].as_array().unwrap();
    assert_eq!(json!([0, 1, 21].map(|at| &curve[at]["labels"])), json!([25, 50, 540]));
    let last = curve[21]["test_accuracy"].as_f64().unwrap();
    assert!(curve[21]["accuracy_plus"] == 1.0 && (0.6..1.0).contains(&last));
    assert!(run["aulc"].as_f64().unwrap() < last);
}

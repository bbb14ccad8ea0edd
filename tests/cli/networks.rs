//! Tuning, and the classifiers that are networks, on the command line.

use std::collections::HashSet;

use serde_json::Value;

use crate::shell::Shell;

const SIMULATE: &str = "simulate sample.csv --truth topic --text message --runs 1";

fn shell() -> Shell {
    let shell = Shell::new();
    let vectors = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vectors/glove.txt");
    std::fs::copy(vectors, shell.path("glove.txt")).unwrap();
    shell
}

fn networks_kept(shell: &Shell) -> usize {
    let entries = std::fs::read_dir(shell.path("TAGALONG_CACHE")).unwrap();
    entries.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count()
}

#[test]
fn tuning_first_shows_two_hundred_labels_after_the_start() {
    let shell = shell();
    let [off, light] = ["off", "light"].map(|tuning| {
        let method = format!("--representation model --tuning {tuning} --precision f32");
        let run = shell.json(&format!("{SIMULATE} --protocol lu2020 --budget 240 {method}"));
        run["runs"][0]["asked"].as_array().unwrap().clone()
    });
    assert!(off[..220] == light[..220] && off[220..] != light[220..]);
    assert_eq!(networks_kept(&shell), 0);
}

#[test]
fn both_networks_run_with_each_of_the_second_papers_strategies_and_repeat() {
    let shell = shell();
    for network in ["finetune --representation model", "kimcnn --representation glove.txt"] {
        let run = |strategy: &str| {
            let method = format!("--classifier {network} --strategy {strategy}");
            shell.json(&format!("{SIMULATE} --protocol schroeder2022 --budget 50 {method}"))["runs"]
                [0]
            .clone()
        };
        let runs =
            ["entropy", "breaking-ties", "least-confidence", "contrastive", "random"].map(run);
        assert_eq!(run("entropy"), runs[0]);
        let asked = HashSet::<&Value>::from_iter(runs.iter().map(|run| &run["asked"]));
        assert!(
            asked.len() > 3 && runs.iter().all(|run| run["curve"][1]["test_accuracy"].is_number())
        );
    }
}

#[test]
fn a_project_trains_once_and_applies_that_network_to_other_files() {
    let shell = shell();
    let sample = String::from_utf8(shell.read("sample.csv")).unwrap();
    let blanked = sample.lines().enumerate().map(|(row, line)| match row {
        ..=320 => format!("{line}\n"),
        _ => format!("{},\n", line.rsplit_once(',').unwrap().0),
    });
    std::fs::write(shell.path("some.csv"), String::from_iter(blanked)).unwrap();
    shell.json(
        "new p.tagalong some.csv --labels topic --classifier kimcnn --representation glove.txt",
    );
    let said = |words| String::from_utf8(shell.run(words).stderr).unwrap();
    assert!(said("next p.tagalong").contains("Training the model on the first 300 labels"));
    shell.json("label p.tagalong 400 Account");
    assert!(!said("export p.tagalong own.csv").contains("Training"));
    assert!(!said("apply p.tagalong some.csv applied.csv").contains("Training"));
    let [own, applied] = ["own.csv", "applied.csv"].map(|file| {
        Vec::from_iter(
            String::from_utf8(shell.read(file)).unwrap().lines().skip(401).map(String::from),
        )
    });
    assert!(own.len() == 200 && own == applied);
    assert_eq!(networks_kept(&shell), 1);
}

#[test]
fn parts_that_do_not_go_together_are_refused_before_any_work() {
    let shell = shell();
    for (method, message) in [
        ("--recipe words --tuning light", "needs a transformer of the BERT family"),
        ("--representation gpt2 --tuning full", "needs a transformer of the BERT family"),
        ("--representation model --classifier kimcnn", "KimCNN reads word vectors"),
        ("--representation e5-blend --classifier finetune", "needs one transformer"),
        ("--classifier finetune --tuning light", "tuning must be off"),
        ("--classifier finetune --strategy committee", "five networks"),
        ("--tuning light --find Account", "not in a search"),
        ("--several --find Account", "cannot be used with"),
    ] {
        shell.refuses(&format!("{SIMULATE} {method}"), message);
        shell.refuses(&format!("new p.tagalong sample.csv --truth topic {method}"), message);
    }
}

#[test]
fn several_classes_a_document_take_tuning_and_the_probability_strategies() {
    let shell = shell();
    let asked = |method: &str| {
        let run = shell
            .json(&format!("{SIMULATE} --several --budget 110 --representation model {method}"));
        run["runs"][0]["asked"].as_array().unwrap().clone()
    };
    let [off, light] = ["off", "light"].map(|tuning| asked(&format!("--tuning {tuning}")));
    assert!(off != light && light.len() == 110);
    let strategies = ["entropy", "breaking-ties", "least-confidence", "density", "contrastive"];
    let orders = strategies.map(|strategy| asked(&format!("--strategy {strategy}")));
    assert_eq!(HashSet::<_>::from_iter(orders).len(), strategies.len());
}

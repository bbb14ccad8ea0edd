//! Crashes, full disks and damage: each gets a message and loses nothing.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Output, Stdio};
use std::time::Instant;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::shell::{PROGRAM, Shell};

const NEW: &str = "sample.csv --classes a,b --text message";

fn labelled(shell: &Shell, method: &str) {
    shell.json(&format!("new p.tagalong {NEW} {method}"));
    shell.json("label p.tagalong 1 a");
    shell.json("label p.tagalong 2 b");
}

fn rows(shell: &Shell, file: &str) -> Vec<Value> {
    let text = String::from_utf8(shell.read(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn failed_with(output: &Output, message: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && said.contains(message), "{said}");
}

/// `KILLS=200` gives the long form.
#[test]
fn a_kill_at_any_moment_loses_no_label_and_leaves_no_half_file() {
    let kills: usize = std::env::var("KILLS").map_or(24, |kills| kills.parse().unwrap());
    let (shell, mut rng) = (Shell::new(), ChaCha8Rng::seed_from_u64(0));
    labelled(&shell, "--representation model");
    let (mut acknowledged, mut killed, mut took) = (vec![1, 2], 0, [None; 4]);
    for turn in (0..).take(20 * kills) {
        let (job, row) = (killed % 4, 3 + turn % 598);
        let words = [
            &format!("label p.tagalong {row} a"),
            &format!("new q.tagalong {NEW} --recipe words"),
            &format!("next p.tagalong -n {}", 300 + turn % 2),
            "export p.tagalong out.jsonl",
        ][job]
            .to_owned();
        if job == 2 {
            shell.json(&format!("label p.tagalong {row} a"));
            acknowledged.push(row);
            std::fs::remove_dir_all(shell.path("TAGALONG_CACHE")).ok();
        }
        let (began, mut command) = (Instant::now(), shell.command(PROGRAM));
        let mut child = command
            .args(words.split(' '))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // Each job first runs to its end, to learn how long it takes here.
        if let Some(took) = took[job] {
            std::thread::sleep(std::time::Duration::mul_f64(took, rng.random()));
            child.kill().unwrap();
        }
        match child.wait().unwrap().code() {
            None => killed += 1,
            Some(code) => {
                assert_eq!(code, 0, "{words}");
                took[job] = Some(began.elapsed());
                acknowledged.extend((job == 0).then_some(row));
            }
        }

        if shell.has("q.tagalong") {
            assert_eq!(shell.json("status q.tagalong")["documents"], 600);
            std::fs::remove_file(shell.path("q.tagalong")).unwrap();
        }
        assert!(!shell.has("out.jsonl") || rows(&shell, "out.jsonl").len() == 600);
        shell.json("export p.tagalong all.jsonl");
        let all = rows(&shell, "all.jsonl");
        assert!(
            acknowledged.iter().all(|row| all[row - 1]["tagalong_source"] == "human"),
            "{words}"
        );
        if killed == kills {
            return;
        }
    }
    panic!("only {killed} of {kills} kills came in time");
}

#[test]
fn a_disk_with_no_room_keeps_the_project_and_the_last_export() {
    let shell = Shell::new();
    labelled(&shell, "--recipe words");
    // A limit on a file's size fails its writes as a full disk does.
    let cramped = |words: &str| {
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {words}");
        shell.command("sh").args(["-c", &script, PROGRAM]).output().unwrap()
    };
    for file in ["out.csv", "out.xlsx"] {
        shell.json(&format!("export p.tagalong {file}"));
        let before = shell.read(file);
        failed_with(&cramped(&format!("export p.tagalong {file}")), "Could not write");
        assert!(shell.read(file) == before);
    }
    failed_with(&cramped("label p.tagalong 3 a"), "the disk is full");
    failed_with(&cramped(&format!("new q.tagalong {NEW}")), "Could not create");
    assert!(!shell.has("q.tagalong"));
    assert_eq!(shell.json("status p.tagalong")["labelled"], 2);
}

#[test]
fn a_read_only_folder_refuses_a_label_and_still_exports_elsewhere() {
    let shell = Shell::new();
    labelled(&shell, "--recipe words");
    let set_mode = |file: &str, mode| {
        std::fs::set_permissions(shell.path(file), PermissionsExt::from_mode(mode)).unwrap()
    };
    std::fs::create_dir(shell.path("open")).unwrap();
    // Root may write anywhere, so it runs a copy of the program as nobody.
    std::fs::copy(PROGRAM, shell.path("program")).unwrap();
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.tagalong");
    std::fs::copy(old, shell.path("old.tagalong")).unwrap();
    set_mode("old.tagalong", 0o666);
    let run = |words: &str| {
        let mut command = shell.command("sh");
        if shell.path("").metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        command.args(["-c", &format!("./program {words}")]).output().unwrap()
    };
    [("open", 0o777), ("", 0o555)].into_iter().for_each(|(file, mode)| set_mode(file, mode));
    let outputs =
        ["label p.tagalong 3 a", "export p.tagalong out.csv", "export p.tagalong open/out.jsonl"]
            .map(run);
    let exported_old = run("export old.tagalong open/old.jsonl");
    set_mode("", 0o755);
    assert!(
        exported_old.status.success() && shell.read("old.tagalong") == std::fs::read(old).unwrap()
    );
    failed_with(&outputs[0], "read-only");
    failed_with(&outputs[1], "Could not write");
    assert_eq!(rows(&shell, "open/out.jsonl")[1]["tagalong_label"], "b");
}

#[test]
fn commands_at_once_on_one_project_all_count() {
    let shell = Shell::new();
    labelled(&shell, "--recipe words");
    std::thread::scope(|scope| {
        for row in 3..11 {
            let shell = &shell;
            scope.spawn(move || shell.json(&format!("label p.tagalong {row} a")));
        }
    });
    assert_eq!(shell.json("status p.tagalong")["labelled"], 10);
}

#[test]
fn commands_at_once_on_a_project_of_an_older_format_all_count() {
    let shell = Shell::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2-compared.tagalong");
    std::fs::copy(fixture, shell.path("p.tagalong")).unwrap();
    let exported = fixture.replace(".tagalong", ".jsonl");
    let exported = std::fs::read_to_string(exported).unwrap();
    let unread = exported.lines().zip(1..).filter(|(line, _)| line.contains("machine")).take(8);
    std::thread::scope(|scope| {
        for (_, row) in unread {
            let shell = &shell;
            scope.spawn(move || shell.json(&format!("label p.tagalong {row} account")));
        }
    });
    assert_eq!(shell.json("status p.tagalong")["labelled"], 12 + 8);
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let shell = Shell::new();
    shell.json("embed sample.csv --representation model --out a.npy");
    for file in std::fs::read_dir(shell.path("TAGALONG_CACHE")).unwrap() {
        std::fs::write(file.unwrap().path(), "not a database".repeat(500)).unwrap();
    }
    let output = shell.run("embed sample.csv --representation model --out b.npy");
    assert!(String::from_utf8_lossy(&output.stderr).contains("damaged"));
    assert!(shell.read("a.npy") == shell.read("b.npy"));
}

#[test]
fn the_log_says_what_failed_and_holds_nothing_of_the_persons() {
    let shell = Shell::new();
    std::fs::write(shell.path("secret.csv"), "text,tag\nsecret one,secret a\nsecret two,\n")
        .unwrap();
    shell.refuses("new secret.tagalong secret.csv --labels tag --classes x,y", "“secret a”");
    shell.json("new secret.tagalong secret.csv --classes secret-x,secret-y --recipe words");
    shell.json("next secret.tagalong");
    shell.refuses("label secret.tagalong 1 secret-z", "no class");
    let files = std::fs::read_dir(shell.path("XDG_DATA_HOME/tagalong/logs")).unwrap();
    let log = String::from_iter(files.flat_map(|f| std::fs::read_to_string(f?.path())));
    for said in ["stray-class", "no-such-class", "opened a project rows=2"] {
        assert!(log.contains(said), "{log}");
    }
    assert!(!log.contains("secret"), "{log}");
}

//! Runs a command and puts its result into words and into JSON.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tagalong_app::{
    Error, Experiment, ExportOptions, Home, Import, Labelling, Method, MethodChoice, Only,
    Protocol, ReadOptions, Report, Roles, Search, Separator, Setup, Status, Table, Watcher,
    Written,
};

use crate::arguments::{self, Apply, Command, Embed, New, Simulate};

const NO_ESTIMATE: &str =
    "\nNo estimate yet: it needs ten random checks, which `next` asks for, and two classes.";

pub struct Answer {
    pub plain: String,
    pub json: Value,
}

pub fn run(command: Command, home: &Home, watcher: &dyn Watcher) -> Result<Answer, Error> {
    match command {
        Command::New(new) => create(new, home, watcher),
        Command::Next { project, n } => {
            let rows = Labelling::open(&project, home)?.next(n, home, watcher)?;
            if rows.is_empty() && n > 0 {
                watcher.notice("There is nothing left to label.");
            }
            let line =
                |(row, text): &(usize, String)| format!("{row}\t{}", text.replace('\n', " "));
            Ok(Answer {
                plain: rows.iter().map(line).collect::<Vec<_>>().join("\n"),
                json: rows.iter().map(|(row, text)| json!({ "row": row, "text": text })).collect(),
            })
        }
        Command::Label { project, row, class } => {
            Labelling::open(&project, home)?.label(row, &class, watcher)?;
            Ok(Answer { plain: format!("Labelled row {row}."), json: json!({ "row": row }) })
        }
        Command::Status { project } => {
            Ok(status(&Labelling::open(&project, home)?.status(home, watcher)?))
        }
        Command::Export { project, out, exact, prefix, only_given, only_class, min_confidence } => {
            let only = Only { given: only_given, class: only_class, confidence: min_confidence };
            let options = ExportOptions { prefix, exact, replace_input: false, only };
            let mut labelling = Labelling::open(&project, home)?;
            let written = labelling.export(&out, &options, home, watcher)?;
            let unlabelled = written.unlabelled;
            if labelling.is_search() {
                watcher.notice(&format!("Rows not screened: {unlabelled}."));
            } else if unlabelled > 0 {
                watcher.notice(&format!(
                    "Rows without a label: {}. The machine labels every row that has text once two classes have an example.",
                    unlabelled
                ));
            }
            Ok(wrote(&written, &out, watcher))
        }
        Command::Apply(apply) => label_another(apply, home, watcher),
        Command::Embed(embed) => vectors(embed, home, watcher),
        Command::Simulate(simulate) => experiment(simulate, home, watcher),
    }
}

fn read(paths: &[PathBuf], reading: &arguments::Reading) -> Result<Table, Error> {
    let (encoding, sheet) = (reading.encoding.clone(), reading.sheet.clone());
    let separator = reading.separator.as_deref().and_then(Separator::from_id);
    Ok(Table::read(
        paths,
        &ReadOptions { encoding, header_row: reading.header_row, separator, sheet },
    )?)
}

fn create(new: New, home: &Home, watcher: &dyn Watcher) -> Result<Answer, Error> {
    let (method, table) = (Method::choose(&new.method.choice())?, read(&new.input, &new.reading)?);
    let roles = Roles {
        text: new.reading.text,
        labels: new.labels,
        truth: new.truth,
        no_answer: new.reading.no_answer,
        several: new.method.several,
    };
    let import = Import::new(&table, &roles, watcher)?;
    let find = new.method.find(watcher);
    let setup = Setup {
        classes: &new.classes,
        find: find.as_ref(),
        method: &method,
        seed: new.method.seed,
    };
    import.create(&new.project, setup, home, watcher)?;
    let rows = table.row_count();
    Ok(Answer {
        plain: format!("Made {} with {rows} rows.", new.project.display()),
        json: json!({ "documents": rows }),
    })
}

fn label_another(apply: Apply, home: &Home, watcher: &dyn Watcher) -> Result<Answer, Error> {
    let (labelling, table) =
        (Labelling::open(&apply.project, home)?, read(&[apply.input], &apply.reading)?);
    let (mut text, own) = (apply.reading.text, labelling.text_columns());
    if text.is_empty() && own.iter().all(|name| table.column(name).is_ok()) {
        text = own;
    }
    let roles = Roles { text, no_answer: apply.reading.no_answer, ..Roles::default() };
    let options = ExportOptions { prefix: apply.prefix, exact: apply.exact, ..Default::default() };
    let import = Import::new(&table, &roles, watcher)?;
    Ok(wrote(&labelling.apply(&import, &apply.out, &options, home, watcher)?, &apply.out, watcher))
}

fn wrote(Written { rows, warnings, .. }: &Written, out: &Path, watcher: &dyn Watcher) -> Answer {
    warnings.iter().for_each(|warning| watcher.notice(warning));
    Answer {
        plain: format!("Wrote {rows} rows to {}.", out.display()),
        json: json!({ "documents": rows }),
    }
}

fn status(status: &Status) -> Answer {
    let mut plain = format!("Labelled {} of {} documents.", status.labelled, status.rows);
    if let Some(accuracy) = status.accuracy_plus {
        plain += &format!("\nAccuracy+ against the right answers: {:.1}%.", 100.0 * accuracy);
    }
    plain += &match status.estimate.map(|all| all.map(|share| 100.0 * share)) {
        Some([value, low, high]) => {
            format!("\nEstimated accuracy+: {value:.1}% (95% interval {low:.1}% to {high:.1}%).")
        }
        None => status.search.map_or(NO_ESTIMATE.into(), search),
    };
    let [estimate, low, high] = status.estimate.map_or([None; 3], |all| all.map(Some));
    let mut json = json!({
        "documents": status.rows, "labelled": status.labelled, "accuracy_plus": status.accuracy_plus,
        "estimate": estimate, "low": low, "high": high,
    });
    if let Some(Search { found, recall_at_least, stop, .. }) = status.search {
        json["screening"] =
            json!({ "found": found, "recall_at_least": recall_at_least, "stop": stop });
    }
    Answer { plain, json }
}

fn search(search: Search) -> String {
    let recall =
        search.recall_at_least.map_or("Recall is not known before a find.".into(), |share| {
            format!("Recall is at least {}%, with 95% confidence.", (100.0 * share).floor())
        });
    let next = if search.stop { "The stopping test is passed." } else { "Read on." };
    format!("\nFound {}. {recall} {next}", search.found)
}

fn vectors(embed: Embed, home: &Home, watcher: &dyn Watcher) -> Result<Answer, Error> {
    let (representation, pooling) = (Some(embed.representation), embed.pooling.map(Into::into));
    let method =
        Method::choose(&MethodChoice { representation, pooling, ..MethodChoice::default() })?;
    let table = read(&[embed.input], &embed.reading)?;
    let import =
        Import::new(&table, &Roles { text: embed.reading.text, ..Roles::default() }, watcher)?;
    let [rows, width] =
        tagalong_app::embed(&import, &method, !embed.no_cache, &embed.out, home, watcher)?;
    let plain = format!("Wrote {rows} vectors of {width} numbers to {}.", embed.out.display());
    Ok(Answer { plain, json: json!({ "documents": rows, "dimensions": width }) })
}

fn experiment(simulate: Simulate, home: &Home, watcher: &dyn Watcher) -> Result<Answer, Error> {
    let (protocol, usual_runs, usual_budget) = match simulate.protocol {
        arguments::Protocol::App => (Protocol::App, 1, 1000),
        arguments::Protocol::Lu2020 => (Protocol::Lu2020, 10, 1000),
        arguments::Protocol::Schroeder2022 => (Protocol::Schroeder2022, 5, 525),
        arguments::Protocol::Screening => (Protocol::Screening, 1, usize::MAX),
    };
    let table = read(&[simulate.input], &simulate.reading)?;
    let test = simulate.test.map(|test| read(&[test], &simulate.reading)).transpose()?;
    let roles = Roles {
        text: simulate.reading.text,
        labels: None,
        truth: Some(simulate.truth),
        no_answer: simulate.reading.no_answer,
        several: simulate.method.several,
    };
    let report = Experiment {
        import: &Import::new(&table, &roles, watcher)?,
        test: test.as_ref(),
        method: &Method::choose(&simulate.method.choice())?,
        protocol,
        runs: simulate.runs.map_or(usual_runs, Into::into),
        budget: simulate.budget.map_or(usual_budget, Into::into),
        find: simulate.method.find(watcher).as_ref(),
        seed: simulate.method.seed,
    }
    .run(home, watcher)?;
    Ok(Answer { plain: summary(&report), json: json!(report) })
}

fn summary(report: &Report) -> String {
    let share =
        |share: Option<f64>| share.map_or("not reached".into(), |share| format!("{share:.3}"));
    let searches = report.runs.iter().filter_map(|run| {
        let found = run.screening.as_ref()?;
        let [read, stop, recall] = [found.read_to_recall, found.read_at_stop, found.recall_at_stop].map(share);
        Some(format!("Seed {}: share read for 95% recall {read}; at the stopping test, share read {stop} and recall {recall}", run.seed))
    });
    let mut lines: Vec<String> = searches.collect();
    if !lines.is_empty() {
        return lines.join("\n");
    }
    for (run, last) in report.runs.iter().filter_map(|run| Some((run, run.curve.last()?))) {
        let test = last.test_accuracy.map(|share| format!(", test accuracy {share:.3}"));
        lines.push(format!(
            "Seed {}: AULC {:.3}; at {} labels, accuracy+ {:.3}{}",
            run.seed,
            run.aulc,
            last.labels,
            last.accuracy_plus,
            test.unwrap_or_default()
        ));
    }
    let spread = report.aulc_sd.map(|sd| format!(" (standard deviation {sd:.3})"));
    lines.push(format!("Mean AULC {:.3}{}", report.aulc, spread.unwrap_or_default()));
    lines.join("\n")
}

//! Runs a command. Scripts read what it prints, so its words stay here and are never translated.

use std::path::{Path, PathBuf};

use serde_json::json;
use tagalong_app::{Error, Home, Job, Session, Setup, create_project, erase_rows};
use tagalong_corpus::{Intake, ReadOptions, Separator, Table};
use tagalong_encode::absent_words;
use tagalong_ids::RowId;
use tagalong_messages::Message;
use tagalong_pipeline::Encoding;
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_pipeline::simulate::{Experiment, Protocol, Report};
use tagalong_study::export::{Counts, ExportOptions, Only, Questions, Shape, Written};
use tagalong_study::import::{Import, Merging, Roles, own_intake, own_roles};
use tagalong_study::quality::final_check;
use tagalong_study::{Capability, Queue, Task, Watcher, Which, labelling};

use crate::answer::Answer;
use crate::arguments::{self, Apply, Command, Embed, Export, New, Simulate};
use crate::findings::{draft, results};
use crate::status::status;

pub fn run(command: Command, home: &Home, job: &Job) -> Result<Answer, Error> {
    match command {
        Command::New(new) => create(new, home, job),
        Command::Next { project, n } => next(&project.open(home)?, n, job),
        Command::Label { project, row, class } => label(project.open(home)?, row, &class, job),
        Command::Check { project, n } => check(project.open(home)?, n.map(Into::into), job),
        Command::Report { project, out } => {
            let session = project.open(home)?;
            session.report(&out, job)?;
            let json = json!({ "documents": session.study().dataset().rows() });
            Ok(Answer { plain: format!("Wrote the report to {}.", out.display()), json })
        }
        Command::Status { project } => status(&project.open(home)?.settled(0, job)?),
        Command::Export(arguments) => export(arguments, home, job),
        Command::Erase { project, rows, .. } => erase(
            &project,
            &Vec::from_iter(rows.into_iter().map(|row| RowId::from_number(row.get()))),
            home,
            job,
        ),
        Command::Results(arguments) => results(arguments, home, job),
        Command::Draft(arguments) => draft(arguments, home, job),
        Command::Apply(apply) => label_another(apply, home, job),
        Command::Embed(embed) => vectors(embed, home, job),
        Command::Simulate(simulate) => experiment(simulate, home, job),
    }
}

pub fn read(paths: &[PathBuf], input: &arguments::Input) -> Result<Table, Error> {
    let (encoding, sheet, header_row) =
        (input.encoding.clone(), input.sheet.clone(), input.header_row);
    let separator = input.separator.as_deref().and_then(Separator::from_id);
    Ok(Table::read(paths, &ReadOptions { encoding, header_row, separator, sheet })?)
}

fn create(new: New, home: &Home, job: &Job) -> Result<Answer, Error> {
    let (method, table) = (&method::choose(&new.method.choice())?, read(&new.input, &new.options)?);
    let also = new.method.also.clone();
    let roles = Roles { also, labels: new.labels, truth: new.truth, ..new.options.roles() };
    let (table, roles) = new.intake.apply(table, roles)?;
    let import = Import::new(&table, &roles, job)?;
    import.require_speakers()?;
    let (task, seed) = (&new.method.task(job), new.method.seed);
    create_project(
        &new.project,
        &import,
        Setup { classes: &new.classes, entries: &[], lender: None, task, method, seed },
        home,
        job,
    )?;
    if let Task::Search { keywords, .. } = task {
        for word in absent_words(keywords, table.rows().map(|row| import.text_in(&row))) {
            job.notice(Message::verbatim(format!("No document has the keyword “{word}”.")));
        }
    }
    let rows = table.row_count();
    let mut plain = format!("Made {} with {rows} rows.", new.project.display());
    let mut json = json!({ "documents": rows });
    if roles.merging == Merging::References {
        let (merged, doubts) = (table.duplicates().merged.len(), table.duplicates().doubts.len());
        plain += &format!(
            "\nDuplicates merged: {merged}. Doubtful pairs, which the window shows: {doubts}."
        );
        (json["duplicates"], json["doubtful"]) = (merged.into(), doubts.into());
    }
    Ok(Answer { plain, json })
}

fn erase(project: &Path, rows: &[RowId], home: &Home, job: &Job) -> Result<Answer, Error> {
    let study = Session::open(project, Which::First, home)?.study();
    for &row in rows {
        study.dataset().row(row)?;
        study.question().coverage().require(row)?;
    }
    drop(study);
    let erased = erase_rows(project, Which::First, rows, home, job)?;
    Ok(Answer { plain: format!("Erased {erased} rows."), json: json!({ "erased": erased }) })
}

fn next(session: &Session, count: usize, job: &Job) -> Result<Answer, Error> {
    let study = session.settled(count, job)?;
    let asks = Queue::upcoming(study.question(), count).into_iter();
    let rows = asks.map(|ask| Ok((ask.row.number(), study.text(ask.row)?)));
    let rows = rows.collect::<Result<Vec<_>, Error>>()?;
    if rows.is_empty() && count > 0 {
        job.notice(Message::verbatim("There is nothing left to label."));
    }
    let line = |(row, text): &(usize, String)| format!("{row}\t{}", text.replace('\n', " "));
    Ok(Answer {
        plain: Vec::from_iter(rows.iter().map(line)).join("\n"),
        json: rows.iter().map(|(row, text)| json!({ "row": row, "text": text })).collect(),
    })
}

fn label(session: Session, row: usize, class: &str, job: &Job) -> Result<Answer, Error> {
    let before = session.study();
    session.commit(|study| {
        let book = study.question().book();
        labelling::decide(study, RowId::from_number(row), Some(&book.ids(book.read(class)?)))
    })?;
    let after = session.study();
    let [before, after] = [&before, &after].map(|study| study.question().history());
    if before.standing_check().is_some() && after.standing_check().is_none() {
        job.notice(Message::verbatim(format!(
            "Row {row} is not in the final check, so that has ended."
        )));
    } else if before.is_checking() && !after.is_checking() {
        job.notice(Message::verbatim(
            "The final check is complete, and `status` gives its figure.",
        ));
    }
    session.finish(job)?;
    Ok(Answer { plain: format!("Labelled row {row}."), json: json!({ "row": row }) })
}

fn check(session: Session, size: Option<usize>, job: &Job) -> Result<Answer, Error> {
    final_check::can_begin(session.study().question())?;
    session.settled(0, job)?;
    session.commit(|study| final_check::begin(study, size))?;
    let rows = Queue::upcoming(session.study().question(), usize::MAX).len();
    session.finish(job)?;
    let plain = format!("Began a final check of {rows} rows. `next` lists them.");
    Ok(Answer { plain, json: json!({ "rows": rows }) })
}

fn export(export: Export, home: &Home, job: &Job) -> Result<Answer, Error> {
    let session = export.project.open(home)?;
    let book = session.study().question().book().clone();
    let class = export.only_class.map(|name| book.id_named(&name)).transpose()?;
    let only = Only { given: export.only_given, class, confidence: export.min_confidence };
    let counts = if export.match_counts { Counts::Matched } else { Counts::Unmatched };
    let questions = if export.all_questions { Questions::All } else { Questions::One };
    let shape = if export.totals { Shape::Totals } else { Shape::Rows };
    let mut masking = session.study().masking()?;
    masking.on |= export.mask || !export.mask_name.is_empty();
    masking.names.extend(export.mask_name);
    let (prefix, exact, masking) = (export.prefix, export.exact, Some(masking));
    let options = ExportOptions { prefix, exact, only, counts, questions, shape, masking };
    let written = session.export(&export.out, &options, job)?;
    let unlabelled = written.unlabelled;
    if !book.task().allows(Capability::Classifying) {
        job.notice(Message::verbatim(format!("Rows not screened: {unlabelled}.")));
    } else if unlabelled > 0 {
        job.notice(Message::verbatim(format!(
            "Rows without a label: {unlabelled}. The machine labels every row that has text once two classes have an example."
        )));
    }
    Ok(wrote(written, &export.out, job))
}

fn label_another(apply: Apply, home: &Home, job: &Job) -> Result<Answer, Error> {
    let (session, table) = (apply.project.open(home)?, read(&[apply.input], &apply.options)?);
    let table = Intake { drop: Vec::new(), ..own_intake(&session.study(), &table) }.apply(table)?;
    let mut roles = apply.options.roles();
    let own = own_roles(&session.study(), &table);
    roles.no_answer.extend(own.no_answer);
    roles.left_out = own.left_out;
    if roles.text.is_empty() {
        roles.text = own.text;
    }
    let options = ExportOptions { prefix: apply.prefix, exact: apply.exact, ..Default::default() };
    let written = session.apply(&Import::new(&table, &roles, job)?, &apply.out, &options, job)?;
    Ok(wrote(written, &apply.out, job))
}

fn wrote(Written { rows, warnings, .. }: Written, out: &Path, job: &Job) -> Answer {
    warnings.into_iter().for_each(|warning| job.notice(warning));
    Answer {
        plain: format!("Wrote {rows} rows to {}.", out.display()),
        json: json!({ "documents": rows }),
    }
}

fn vectors(embed: Embed, home: &Home, job: &Job) -> Result<Answer, Error> {
    let (representation, pooling) = (Some(embed.representation), embed.pooling.map(Into::into));
    let method =
        method::choose(&MethodChoice { representation, pooling, ..MethodChoice::default() })?;
    let table = read(&[embed.input], &embed.options)?;
    let import = Import::new(&table, &embed.options.roles(), job)?;
    let how = if embed.no_cache { Encoding::Uncached } else { Encoding::Foreground };
    let [rows, width] =
        tagalong_pipeline::embed(&import, &method, &embed.out, &home.machine(), how, job)?;
    let plain = format!("Wrote {rows} vectors of {width} numbers to {}.", embed.out.display());
    Ok(Answer { plain, json: json!({ "documents": rows, "dimensions": width }) })
}

fn experiment(simulate: Simulate, home: &Home, job: &Job) -> Result<Answer, Error> {
    let (protocol, usual_runs, usual_budget) = match simulate.protocol {
        arguments::Protocol::App => (Protocol::App, 1, 1000),
        arguments::Protocol::Lu2020 => (Protocol::Lu2020, 10, 1000),
        arguments::Protocol::Schroeder2022 => (Protocol::Schroeder2022, 5, 525),
        arguments::Protocol::Screening => (Protocol::Screening, 1, usize::MAX),
    };
    let table = read(&[simulate.input], &simulate.options)?;
    let test = simulate.test.map(|test| read(&[test], &simulate.options)).transpose()?;
    let also = simulate.method.also.clone();
    let roles = Roles { also, truth: Some(simulate.truth), ..simulate.options.roles() };
    let report = Experiment {
        import: &Import::new(&table, &roles, job)?,
        test: test.as_ref(),
        method: &method::choose(&simulate.method.choice())?,
        protocol,
        runs: simulate.runs.map_or(usual_runs, Into::into),
        budget: simulate.budget.map_or(usual_budget, Into::into),
        task: &simulate.method.task(job),
        seed: simulate.method.seed,
    }
    .run(&home.machine(), job)?;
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

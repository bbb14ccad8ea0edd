//! `scripts/bench study`: the measurements of docs/methods/figures.md that need more than `simulate`
//! prints. Each file has `text`, or `title` and `abstract`, and a column `label` of right answers.
//! It gets a line of a Markdown table as soon as it is done, so a long study can be resumed.
//!
//! `RECIPE+light` adds light tuning, and ends the runs at 500 labels, and `RECIPE+int16` refuses 8 bits.
//! `FILE+A+B` learns from the other columns A and B too. A file that has a semicolon among its labels has
//! several classes a document.

mod added;
mod bulk;
mod check;
mod estimate;
mod field;
mod forecast;
mod screening;
mod second_look;
mod shares;
mod slips;

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use tagalong_app::Home;
use tagalong_corpus::{ReadOptions, Table};
use tagalong_encode::Precision;
use tagalong_learn::{Learner, Schedule};
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_pipeline::simulate::{Experiment, Prepared, Protocol};
use tagalong_study::import::{Import, Roles};
use tagalong_study::{Task, Tuning, Unwatched};

const USAGE: &str = "Usage: study estimate|every-label|field|shares|forecast|slips|second-look|screening|added|check|bulk \
    RECIPE RUNS FILE...";

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// A row of figures for each run.
type Runs = Result<Vec<Vec<f64>>, Failure>;

enum Study {
    OfTexts(fn(&mut Prepared, u64) -> Runs),
    OfTable(fn(&mut Prepared, u64, &Table) -> Runs),
}

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [study, recipe, runs, files @ ..] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let is_search = study == "screening";
    let (protocol, columns, study): (_, &[&str], Study) = match study.as_str() {
        "field" => (Protocol::App, field::COLUMNS, Study::OfTexts(field::study)),
        "shares" => (Protocol::App, shares::COLUMNS, Study::OfTable(shares::study)),
        "forecast" => (Protocol::AppInTens, forecast::COLUMNS, Study::OfTexts(forecast::study)),
        "second-look" => {
            (Protocol::AppInTens, second_look::COLUMNS, Study::OfTexts(second_look::study))
        }
        "estimate" => (Protocol::AppInTens, estimate::COLUMNS, Study::OfTexts(estimate::study)),
        "every-label" => (Protocol::App, estimate::COLUMNS, Study::OfTexts(estimate::study)),
        "slips" => (Protocol::AppInTens, slips::COLUMNS, Study::OfTexts(slips::study)),
        "screening" => (Protocol::Screening, screening::COLUMNS, Study::OfTexts(screening::study)),
        "added" => (Protocol::App, added::COLUMNS, Study::OfTexts(added::study)),
        "check" => (Protocol::AppInTens, check::COLUMNS, Study::OfTexts(check::study)),
        "bulk" => (Protocol::App, bulk::COLUMNS, Study::OfTexts(bulk::study)),
        other => return Err(format!("There is no study “{other}”.").into()),
    };
    let tuning = recipe.ends_with("+light").then_some(Tuning::Light);
    let mut machine = Home::default().machine();
    if recipe.ends_with("+int16") {
        machine.hardware.precision = Precision::Int16;
    }
    let recipe = recipe.split('+').next().map(String::from);
    let method = method::choose(&MethodChoice { recipe, tuning, ..Default::default() })?;

    println!("| File | {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len() + 1));
    let mut all = Vec::new();
    for mut parts in files.iter().map(|file| file.split('+').map(String::from)) {
        let (file, also) = (PathBuf::from(parts.next().unwrap_or_default()), parts.collect());
        let table = Table::read(std::slice::from_ref(&file), &ReadOptions::default())?;
        let is_text = |name: &&String| ["text", "title", "abstract"].contains(&name.as_str());
        let text = table.columns().iter().filter(is_text).cloned().collect();
        let import = Import::new(
            &table,
            &Roles { text, also, truth: Some("label".into()), ..Roles::default() },
            &Unwatched,
        )?;
        let label = table.column("label")?;
        let task = &match table.rows().any(|row| row[label].contains(';')) {
            _ if is_search => {
                Task::Search { class: "included".into(), keywords: String::new(), maybe: None }
            }
            true => Task::MultiLabel,
            false => Task::SingleLabel,
        };
        let budget = if protocol == Protocol::Screening {
            usize::MAX
        } else if tuning.is_some() {
            500
        } else {
            1000
        };
        let (import, method) = (&import, &method);
        let experiment =
            Experiment { import, test: None, method, task, protocol, runs: 1, budget, seed: 0 };
        let prepared = &mut experiment.prepare(&machine, &Unwatched)?;
        let figures = match study {
            Study::OfTexts(study) => study(prepared, runs.parse()?)?,
            Study::OfTable(study) => study(prepared, runs.parse()?, &table)?,
        };
        print_means(&file.file_stem().unwrap_or_default().to_string_lossy(), &figures);
        all.extend(figures);
    }
    print_means("All", &all);
    Ok(())
}

/// One like that of the run with this seed.
fn learner(prepared: &Prepared, seed: u64) -> Result<Learner, Failure> {
    let simulation = &prepared.simulation;
    let schedule = Arc::new(Schedule::new(simulation.pool.clone(), seed));
    Ok(Learner::new(simulation.features.clone(), schedule, simulation.classes, prepared.plan()?))
}

fn each_run(
    runs: u64,
    run: impl Fn(u64) -> Result<Vec<f64>, Failure> + Send + Sync,
) -> Result<Vec<Vec<f64>>, Failure> {
    (0..runs).into_par_iter().map(run).collect()
}

/// A run that has no figure for a column gives NaN there, and is left out of its mean.
fn print_means(name: &str, runs: &[Vec<f64>]) {
    let mean = |column: usize| {
        let known =
            Vec::from_iter(runs.iter().map(|run| run[column]).filter(|value| !value.is_nan()));
        format!("{:.3}", known.iter().sum::<f64>() / known.len() as f64)
    };
    println!(
        "| {name} | {} |",
        Vec::from_iter((0..runs.first().map_or(0, Vec::len)).map(mean)).join(" | ")
    );
}

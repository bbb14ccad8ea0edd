//! `scripts/bench reopening`: a large project with the recommended recipe is opened again, searched,
//! labelled and added to, through the window's requests.
//!
//! Encoding so many rows would take hours, so made-up vectors are put into the cache beforehand.
//!
//! Usage: time_reopening ROWS [LABELS]

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tagalong_app::{App, Home};
use xxhash_rust::xxh3::{xxh3_64_with_seed, xxh3_128};

const CLASSES: usize = 16;
const ADDED: usize = 1000;

type Failure = Box<dyn std::error::Error>;

fn uniform(stream: usize, index: usize) -> f64 {
    xxh3_64_with_seed(&index.to_le_bytes(), stream as u64) as f64 / u64::MAX as f64
}

/// Forty words drawn by Zipf's law, as in real text.
fn text(row: usize) -> String {
    let word = |place| format!("w{}", 50_000f64.powf(uniform(place, row)) as u32);
    Vec::from_iter((0..40).map(word)).join(" ")
}

fn table(rows: std::ops::Range<usize>, labels: usize) -> String {
    let label = |row| if row < labels { format!("c{}", row % CLASSES) } else { String::new() };
    format!(
        "text,label\n{}",
        String::from_iter(rows.map(|n| format!("{},{}\n", text(n), label(n))))
    )
}

/// Gives each row a vector in every file that has one already: noise around its class's centre.
fn fill(cache: &Path, rows: usize) -> Result<(), Failure> {
    for entry in std::fs::read_dir(cache)? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "sqlite") {
            continue;
        }
        let file = rusqlite::Connection::open(path)?;
        if file.pragma_query_value(None, "user_version", |row| row.get(0))? {
            continue;
        }
        let width: u32 =
            file.query_row("SELECT length(vector) / 4 FROM vectors", (), |r| r.get(0))?;
        file.execute_batch("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000; BEGIN")?;
        for row in 0..rows {
            let value = |at| (uniform(row + CLASSES, at) + 0.2 * uniform(row % CLASSES, at)) as f32;
            let vector = Vec::from_iter((0..width as usize).map(|at| value(at).to_ne_bytes()));
            file.prepare_cached("INSERT OR REPLACE INTO vectors VALUES (?, ?)")?
                .execute((xxh3_128(text(row).as_bytes()).to_le_bytes(), vector.as_flattened()))?;
        }
        file.execute_batch("COMMIT")?;
    }
    Ok(())
}

fn main() -> Result<(), Failure> {
    let mut numbers = std::env::args().skip(1).map(|number| number.parse::<usize>());
    let rows = numbers.next().ok_or("see the usage")??;
    let labels = numbers.next().unwrap_or(Ok(1000))?;
    let folder = tempfile::tempdir()?;
    let at = |name: &str| folder.path().join(name);
    let (settings, backups, cache) = (at("settings"), at("backups"), at("cache"));
    let app = App::new(Home { settings, backups, cache, ..Home::default() }, drop);
    let ask = |request: Value| app.handle(request).map_err(|problem| problem.message);
    let open = |name: &str| ask(json!({ "type": "open", "paths": [at(name)] }));
    let settle = || -> Result<(), Failure> {
        loop {
            let view = ask(json!({ "type": "view" }))?;
            match view["model"]["type"].as_str() {
                Some("failed") => return Err(view["model"].to_string().into()),
                Some("ready") if view["settled"] == true => return Ok(()),
                _ => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    };
    let start = |name: &str, rows| {
        std::fs::write(at("rows.csv"), table(0..rows, labels))?;
        open("rows.csv")?;
        ask(json!({
            "type": "start", "roles": { "text": ["text"], "labels": "label" }, "method": {},
            "classes": Vec::from_iter((0..CLASSES).map(|n| format!("c{n}"))), "path": at(name), "download": true,
        }))?;
        settle()
    };
    let label = |row: usize| {
        ask(json!({ "type": "mark", "row": row + 1, "label": [row % CLASSES + 1] }))?;
        settle()
    };
    let close = || ask(json!({ "type": "welcome" }));
    let timed = |name: &str, work: &dyn Fn() -> Result<(), Failure>| {
        let began = Instant::now();
        work().map(|()| println!("{name}: {:.2} s", began.elapsed().as_secs_f64()))
    };

    start("small.tagalong", CLASSES)?;
    close()?;
    fill(&at("cache"), rows + ADDED)?;
    let search = || Ok(ask(json!({ "type": "list", "query": { "words": "w77 w3" } })).map(drop)?);
    timed("Importing, to the first round", &|| start("large.tagalong", rows))?;
    timed("The very first search", &search)?;
    close()?;
    timed("Reopening, to a fresh round", &|| open("large.tagalong").map(|_| label(labels))?)?;
    timed("The first search", &search)?;
    (1..=5).try_for_each(|more| timed("A round after one more label", &|| label(labels + more)))?;
    std::fs::write(at("more.csv"), table(rows..rows + ADDED, 0))?;
    timed("Adding rows, to a fresh round", &|| {
        open("more.csv")?;
        ask(json!({ "type": "addRows", "roles": { "text": ["text"] } }))?;
        settle()
    })?;
    Ok(close().map(drop)?)
}

//! `scripts/bench results`: the Results screen's requests, at 100,000 rows in 16 classes.

use std::time::Instant;

use serde_json::{Value, json};
use tagalong_app::{App, Home};

const ROWS: usize = 100_000;
const CLASSES: usize = 16;
const LABELS: usize = 500;

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    let folder = tempfile::tempdir()?;
    let at = |name: &str| folder.path().join(name);
    let row = |n: usize| {
        let words =
            (1..12).map(|place| format!("w{} ", (n * 7919 + place * 104_729) % (300 * place)));
        let (month, day) = (1 + n % 12, 1 + n % 28);
        format!(
            "theme{} {}row{n},area {},2025-{month:02}-{day:02}\n",
            n % CLASSES,
            String::from_iter(words),
            n % 7
        )
    };
    std::fs::write(
        at("rows.csv"),
        format!("text,area,date\n{}", String::from_iter((0..ROWS).map(row))),
    )?;
    let home = Home {
        settings: at("settings"),
        backups: at("backups"),
        cache: at("cache"),
        ..Home::default()
    };
    let app = App::new(home, drop);
    let ask = |request: Value| app.handle(request).map_err(|problem| problem.message);
    ask(json!({ "type": "open", "paths": [at("rows.csv")] }))?;
    ask(json!({
        "type": "start", "roles": { "text": ["text"] }, "classes": Vec::from_iter((0..CLASSES).map(|n| format!("c{n}"))),
        "method": { "recipe": "words" }, "path": at("rows.tagalong"), "download": false,
    }))?;
    loop {
        let view = ask(json!({ "type": "view" }))?;
        match view["document"]["row"].as_u64() {
            Some(row) if view["labelled"] != LABELS => {
                ask(
                    json!({ "type": "decide", "row": row, "label": [(row as usize - 1) % CLASSES + 1] }),
                )?;
            }
            _ if view["labelled"] == LABELS && view["settled"] == true => break,
            _ => std::thread::sleep(std::time::Duration::from_millis(20)),
        }
    }
    // The results are saved once nothing has changed for a while.
    std::thread::sleep(std::time::Duration::from_secs(5));
    let (area, month) = (
        json!({ "type": "column", "column": 1 }),
        json!({ "type": "period", "column": 2, "period": "month" }),
    );
    for (name, by) in [("overall", Value::Null), ("by area", area), ("by month", month)] {
        let time = || {
            let began = Instant::now();
            ask(json!({ "type": "results", "by": by })).map(|_| began.elapsed().as_millis())
        };
        println!("{name}: {} ms the first time, then {} ms", time()?, time()?);
    }
    Ok(())
}

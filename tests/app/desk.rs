//! An app with folders of its own, spoken to in JSON as the page does.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tagalong_app::{App, Event, Home, ProblemCode};
use tagalong_corpus::{ReadOptions, Table};
use tagalong_encode::Hub;
use tagalong_messages::Message;
use tempfile::TempDir;

pub const TOPICS: [&str; 4] = ["Account", "Delivery", "Payment", "Product"];

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(path).canonicalize().unwrap()
}

/// The sample's right answers, by row from 0.
pub fn answers() -> Vec<usize> {
    let table =
        Table::read(&[repository("tests/fixtures/shop.csv")], &ReadOptions::default()).unwrap();
    table.rows().map(|row| TOPICS.iter().position(|topic| *topic == row[2]).unwrap()).collect()
}

pub fn row_of(view: &Value) -> usize {
    view["document"]["row"].as_u64().unwrap() as usize
}

/// A failure, with its message in words.
#[derive(Debug)]
pub struct Problem {
    pub code: ProblemCode,
    pub message: String,
}

/// Puts every message in a reply into words, as the page does.
fn in_words(value: Value) -> Value {
    match value {
        Value::Object(fields) if fields.contains_key("args") => {
            serde_json::from_value::<Message>(fields.into()).unwrap().to_string().into()
        }
        Value::Object(fields) => {
            fields.into_iter().map(|(key, own)| (key, in_words(own))).collect()
        }
        Value::Array(items) => items.into_iter().map(in_words).collect(),
        other => other,
    }
}

pub struct Desk {
    app: App,
    /// Those that came as events, in words.
    pub problems: Arc<Mutex<Vec<String>>>,
    pub home: Home,
    folder: TempDir,
}

impl Desk {
    /// With a model hub at which nothing listens.
    pub fn new() -> Self {
        let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        Self::with_hub(&format!("http://{closed}"))
    }

    /// With the sample open, on word counts.
    pub fn words() -> Self {
        let desk = Self::new();
        desk.start_sample(json!({ "recipe": "words" }), false);
        desk
    }

    pub fn with_hub(endpoint: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [settings, cache, models] =
            [".settings", ".cache", ".models"].map(|n| folder.path().join(n));
        let hub = Hub {
            endpoint: endpoint.into(),
            folder: models,
            bundled: Some(folder.path().join(".bundled")),
        };
        let home = Home {
            backups: folder.path().join(".backups"),
            logs: folder.path().join(".logs"),
            settings,
            cache,
            documents: folder.path().into(),
            hub,
            hardware: None,
        };
        let problems = Arc::<Mutex<Vec<String>>>::default();
        let heard = problems.clone();
        let app = App::new(home.clone(), move |event| {
            if let Event::Problem(problem) = event {
                heard.lock().unwrap().push(problem.message.to_string());
            }
        });
        Self { app, problems, home, folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn project(&self) -> PathBuf {
        self.path("p.tagalong")
    }

    /// As a syncing service does: by renaming, or on Windows, which forbids that of an open file, by copying.
    pub fn put_in_projects_place(&self, file: &Path) {
        if cfg!(windows) {
            std::fs::copy(file, self.project()).unwrap();
        } else {
            std::fs::rename(file, self.project()).unwrap();
        }
    }

    /// Every file but the app's own folders.
    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap);
        let files = entries.filter(|entry| entry.path().is_file());
        let mut names: Vec<_> =
            files.map(|entry| entry.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn try_ask(&self, request: Value) -> Result<Value, Problem> {
        let reply = self.app.handle(request).map(in_words);
        reply
            .map_err(|problem| Problem { code: problem.code, message: problem.message.to_string() })
    }

    pub fn ask(&self, request: Value) -> Value {
        self.try_ask(request).unwrap()
    }

    pub fn open(&self, path: &Path) -> Result<Value, Problem> {
        self.try_ask(json!({ "type": "open", "paths": [path] }))
    }

    /// Imports `csv` with word counts and the classes yes and no, unless `settings` says otherwise.
    pub fn start(&self, csv: &str, settings: Value) -> Result<Value, Problem> {
        std::fs::write(self.path("input.csv"), csv).unwrap();
        self.open(&self.path("input.csv"))?;
        self.start_previewed(settings)
    }

    /// The same, of whatever file has been opened.
    pub fn start_previewed(&self, settings: Value) -> Result<Value, Problem> {
        let mut request = json!({
            "type": "start", "roles": { "text": [] }, "classes": ["yes", "no"],
            "method": { "recipe": "words" }, "path": self.project(), "download": false,
        });
        request.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        self.try_ask(request)
    }

    /// Writes a file and gives its path.
    pub fn write(&self, name: &str, contents: &str) -> PathBuf {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    pub fn start_sample(&self, method: Value, download: bool) {
        let csv = std::fs::read_to_string(repository("tests/fixtures/shop.csv")).unwrap();
        self.start(&csv, json!({ "classes": TOPICS, "method": method, "download": download }))
            .unwrap();
    }

    pub fn reopen(&self) -> Value {
        self.ask(json!({ "type": "welcome" }));
        self.open(&self.project()).unwrap()
    }

    pub fn until(&self, is_so: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            let view = self.ask(json!({ "type": "view" }));
            if is_so(&view) {
                return view;
            }
            // Long enough for an emulated processor.
            assert!(began.elapsed() < Duration::from_secs(600), "still {view}");
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn settled(&self) -> Value {
        self.until(|view| view["settled"] == true)
    }

    pub fn model_is(&self, state: &str) -> Value {
        self.until(|view| view["model"]["type"] == state)
    }

    /// The id of the class at this position in the window's list. Beyond the list, no class's.
    pub fn class(&self, position: usize) -> Value {
        let id = self.ask(json!({ "type": "view" }))["classes"][position]["id"].clone();
        if id.is_null() { json!(9999) } else { id }
    }

    pub fn label(&self, positions: &[usize]) -> Value {
        positions.iter().map(|&position| self.class(position)).collect()
    }

    pub fn decide(&self, row: usize, class: Option<usize>) -> Value {
        self.ask(json!({ "type": "decide", "row": row, "label": class.map(|class| self.label(&[class])) }))
    }

    /// Gives the sample's right answers, and returns the view once the loop has settled.
    pub fn label_rightly(&self, count: usize) -> Value {
        let answers = answers();
        for _ in 0..count {
            let row = row_of(&self.settled());
            self.decide(row, Some(answers[row - 1]));
        }
        self.settled()
    }

    pub fn export_to(&self, path: &Path) -> Result<Value, Problem> {
        let options = json!({ "exact": false });
        self.try_ask(json!({ "type": "export", "path": path, "options": options }))
    }

    pub fn export(&self) -> Vec<Value> {
        self.export_to(&self.path("out.jsonl")).unwrap();
        let lines = std::fs::read_to_string(self.path("out.jsonl")).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The first rows that answer a query, and a selection of them all.
    pub fn list(&self, query: Value) -> (Vec<Value>, Value) {
        let list = self.ask(json!({ "type": "list", "query": query }));
        let all = json!({ "list": list["list"], "stretches": [[0, list["rows"]]] });
        let listed = self.ask(json!({ "type": "listed", "selection": all }));
        (listed.as_array().unwrap().clone(), all)
    }

    pub fn rows(&self, query: Value) -> Vec<usize> {
        self.list(query).0.iter().map(|row| row["row"].as_u64().unwrap() as usize).collect()
    }

    /// As the list of every row shows them. At most 500 at a time.
    pub fn listed(&self, rows: std::ops::RangeInclusive<usize>) -> Vec<Value> {
        let list = self.ask(json!({ "type": "list", "query": {} }));
        let some = json!({ "list": list["list"], "stretches": [[rows.start() - 1, rows.end()]] });
        self.ask(json!({ "type": "listed", "selection": some })).as_array().unwrap().clone()
    }

    pub fn mark(&self, row: usize, label: &[usize]) -> Value {
        self.ask(json!({ "type": "mark", "row": row, "label": self.label(label) }))
    }

    /// Gives the class at this position to a selection, or with `None` clears its labels.
    pub fn in_bulk(
        &self,
        selection: &Value,
        class: Option<usize>,
        replace: bool,
    ) -> Result<Value, Problem> {
        let change = class.map_or(
            json!({ "type": "clear" }),
            |at| json!({ "type": "add", "class": self.class(at) }),
        );
        self.try_ask(json!({ "type": "labelInBulk", "selection": selection, "change": change, "replace": replace }))
    }

    /// The report, less its markup.
    pub fn report(&self) -> String {
        self.ask(json!({ "type": "saveReport", "path": self.path("report.html") }));
        let html = std::fs::read_to_string(self.path("report.html")).unwrap();
        let words = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1));
        Vec::from_iter(words.filter(|words| !words.is_empty())).join(" ")
    }

    /// The change names classes by their positions.
    pub fn change_class(&self, mut change: Value) -> Result<Value, Problem> {
        for key in ["class", "from", "into"] {
            if let Some(position) = change[key].as_u64() {
                change[key] = self.class(position as usize);
            }
        }
        self.try_ask(json!({ "type": "changeClass", "change": change }))
    }

    /// Previews another file beside the open project, and sends a request about it.
    pub fn with_file(&self, csv: &str, request: Value) -> Result<Value, Problem> {
        std::fs::write(self.path("more.csv"), csv).unwrap();
        self.open(&self.path("more.csv"))?;
        self.try_ask(request)
    }

    /// Each row as `label/source`.
    pub fn exported_labels(&self) -> Vec<String> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let label =
            |row: &Value| text(&row["tagalong_label"]) + "/" + &text(&row["tagalong_source"]);
        self.export().iter().map(label).collect()
    }
}

pub fn roles(kind: &str, text: &str, labels: Option<&str>) -> Value {
    json!({ "type": kind, "roles": { "text": [text], "labels": labels } })
}

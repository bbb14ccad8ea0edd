//! Seeded walks through the window's requests, for each task. After every step, all that the window
//! shows must agree with a plain model. `WALKS=50` takes more of them.

mod model;
mod screens;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tagalong_app::ProblemCode;

use crate::desk::{Desk, row_of};
use model::{Label, Model, Op};
use screens::{compare, exported};

const STEPS: usize = 70;

#[test]
fn with_one_class_a_row() {
    walks(json!({ "type": "singleLabel" }));
}

#[test]
fn with_several_classes_a_row() {
    walks(json!({ "type": "multiLabel" }));
}

#[test]
fn in_a_search() {
    walks(json!({ "type": "search", "class": "first", "keywords": "red" }));
}

fn walks(task: Value) {
    for seed in 0..std::env::var("WALKS").map_or(3, |walks| walks.parse().unwrap()) {
        let mut walk = Walk::new(&task, seed);
        let start = walk.desk.export();
        for step in 0..STEPS {
            walk.step();
            walk.check(&format!("seed {seed}, step {step}"));
        }
        while walk.steps.len() > 1 {
            walk.undo();
        }
        walk.check(&format!("seed {seed}, all undone"));
        assert!(walk.desk.settled()["last"].is_null() && walk.desk.export() == start);
    }
}

struct Walk {
    desk: Desk,
    /// Another window on the same file, which looks at nothing before it writes.
    second: Desk,
    rng: ChaCha8Rng,
    several: bool,
    /// What Undo would take back, one at a time, and what Redo would bring back.
    steps: Vec<Vec<Op>>,
    undone: Vec<Vec<Op>>,
    names: usize,
}

impl Walk {
    fn new(task: &Value, seed: u64) -> Self {
        let (desk, second, rng) = (Desk::new(), Desk::new(), ChaCha8Rng::seed_from_u64(seed));
        let several = task["type"] == "multiLabel";
        let mut walk =
            Self { desk, second, rng, several, steps: Vec::new(), undone: Vec::new(), names: 0 };
        let (classes, (csv, rows)) = (["first", "second", "third"], walk.file(50, &[]));
        walk.desk
            .start(&csv, json!({ "roles": { "text": ["text"] }, "classes": classes, "task": task }))
            .unwrap();
        walk.second.open(&walk.desk.project()).unwrap();
        walk.steps.push([classes.map(|name| Op::AddClass(name.into())).to_vec(), rows].concat());
        walk
    }

    fn model(&self) -> Model {
        Model::after(&self.steps, self.several)
    }

    fn check(&self, when: &str) {
        if let Err(fault) = compare(&self.desk, &self.model()) {
            panic!("{when}: {fault}, after {:?}", &self.steps[1..]);
        }
    }

    fn step(&mut self) {
        let is_checking = self.model().frozen.is_some();
        match self.rng.random_range(0..24) {
            0..8 => self.answer(),
            8..11 => self.mark(),
            11 | 12 => self.bulk(),
            13 => self.edit_classes(),
            14 => self.add_rows(),
            15 => self.merge(),
            16 => self.begin_or_end_check(),
            17 | 18 if self.steps.len() > 1 => self.undo(),
            19 | 20 if !self.undone.is_empty() => {
                self.desk.ask(json!({ "type": "redo" }));
                self.steps.extend(self.undone.pop());
            }
            21 => drop(self.desk.reopen()),
            22 if !is_checking => self.replace_file(),
            _ => self.answer(),
        }
    }

    fn undo(&mut self) {
        self.desk.ask(json!({ "type": "undo" }));
        self.undone.extend(self.steps.pop());
    }

    fn took(&mut self, ops: Vec<Op>) {
        self.steps.push(ops);
        self.undone.clear();
    }

    /// Gives consent if it is asked for, which must be only while a final check stands. Returns the
    /// ending of that check, or `None` if the request was refused.
    fn send(&self, desk: &Desk, mut request: Value) -> Option<Vec<Op>> {
        match desk.try_ask(request.clone()) {
            Ok(_) => Some(Vec::new()),
            Err(problem) if problem.code == ProblemCode::WouldEndCheck => {
                assert!(self.model().frozen.is_some());
                request["endsCheck"] = true.into();
                desk.try_ask(request).ok().map(|_| vec![Op::EndCheck])
            }
            Err(_) => None,
        }
    }

    fn writer(&self, is_second: bool) -> &Desk {
        if is_second { &self.second } else { &self.desk }
    }

    fn new_name(&mut self) -> String {
        self.names += 1;
        format!("name{}", self.names)
    }

    /// Of which a third are stock phrases, and a few are blank. Some have one of `labels`.
    fn file(&mut self, rows: usize, labels: &[String]) -> (String, Vec<Op>) {
        let first = self.steps.iter().flatten().filter(|op| matches!(op, Op::Row(_))).count();
        let (mut csv, mut ops) = (String::from("id,text,label\n"), Vec::new());
        for row in first..first + rows {
            let (id, colour) = (self.new_name(), ["red", "green", "blue"][row % 3]);
            let text = match self.rng.random_range(0..12) {
                0 if row > first => String::new(),
                stock @ 1..5 => ["Nothing", "Yeah"][stock % 2].into(),
                _ => format!("{colour} {id}"),
            };
            let label = labels.get(self.rng.random_range(0..12)).filter(|_| text.contains(&id));
            csv += &format!("{id},{text},{}\n", label.map_or("", String::as_str));
            ops.push(Op::Row(text));
            let imported = |name: &String| Op::Label {
                row,
                label: [name.clone()].into(),
                source: "imported",
                copies: false,
                drawn: false,
            };
            ops.extend(label.map(imported));
        }
        (csv, ops)
    }

    fn any_row(&mut self, is_wanted: impl Fn(&Model, usize) -> bool) -> Option<usize> {
        let model = self.model();
        let rows = Vec::from_iter(
            (0..model.rows.len())
                .filter(|&row| !model.rows[row].is_empty() && is_wanted(&model, row)),
        );
        rows.get(self.rng.random_range(0..rows.len().max(1))).copied()
    }

    /// By names, and by ids.
    fn any_label(&mut self) -> (Label, Value) {
        let classes = self.model().classes;
        let count = if self.several { self.rng.random_range(0..3) } else { 1 };
        let positions = Vec::from_iter((0..count).map(|_| self.rng.random_range(0..classes.len())));
        (positions.iter().map(|&at| classes[at].clone()).collect(), self.desk.label(&positions))
    }

    /// Labels the document that is showing, or puts it aside.
    fn answer(&mut self) {
        let (view, model, (label, ids)) = (self.desk.settled(), self.model(), self.any_label());
        let Some(why) = view["document"]["why"].as_str() else { return };
        let (row, is_decided) = (row_of(&view) - 1, why == "again" || self.rng.random_bool(0.85));
        let request =
            json!({ "type": "decide", "row": row + 1, "label": is_decided.then_some(ids) });
        let ended = self.send(&self.desk, request).unwrap();
        let is_final = model.frozen.is_some() && ended.is_empty();
        let (copies, drawn) =
            (!is_final && (why == "again" || model.copies_follow(row)), is_final || why == "check");
        let op = if is_decided {
            Op::Label { row, label, source: "human", copies, drawn }
        } else {
            Op::PutAside { row, drawn }
        };
        self.took([ended, vec![op]].concat());
    }

    /// From Documents, in either window.
    fn mark(&mut self) {
        let (model, (label, ids), row) =
            (self.model(), self.any_label(), self.any_row(|_, _| true).unwrap());
        let [is_second, is_cleared, says, too] =
            [0.3, 0.2, 0.3, 0.5].map(|chance| self.rng.random_bool(chance));
        let said = (says && model.shared(row).is_some()).then_some(too);
        let request = json!({ "type": "mark", "row": row + 1, "label": (!is_cleared).then_some(ids), "copies": said });
        let ended = self.send(self.writer(is_second), request).unwrap();
        let drawn = model.frozen.is_some() && ended.is_empty();
        let copies = !drawn && said.unwrap_or(model.copies_follow(row));
        let op = if is_cleared {
            Op::Clear { row, copies }
        } else {
            Op::Label { row, label, source: "human", copies, drawn }
        };
        self.took([ended, vec![op]].concat());
    }

    fn bulk(&mut self) {
        let (model, before) = (self.model(), exported(&self.desk));
        let (first, at) = (
            self.rng.random_range(0..model.rows.len() - 5),
            self.rng.random_range(0..model.classes.len()),
        );
        let (kind, replace) = (
            ["clear", "add", "add", "remove"]
                [self.rng.random_range(0..3 + usize::from(self.several))],
            self.rng.random_bool(0.5),
        );
        let amends = self.several && kind != "clear";
        let changed = |row: usize| {
            let mut label = if amends { before[row].0.clone() } else { Label::new() };
            let is_changed = kind != "remove" || label.remove(&model.classes[at]);
            label.extend((kind == "add").then(|| model.classes[at].clone()));
            is_changed.then_some((kind != "clear").then_some(label))
        };
        let (mut unread, mut read, mut checks) = (Vec::<usize>::new(), Vec::new(), Vec::new());
        for row in (first..first + 5).filter(|&row| !model.rows[row].is_empty()) {
            let text = model.texts.get(&model.rows[row]).cloned().unwrap_or_default();
            let is_new = unread.iter().all(|&other| model.rows[other] != model.rows[row]);
            match text.label {
                None => unread.extend((model.own(row).is_none() && is_new).then_some(row)),
                Some(_) if text.drawn => checks.push(text.representative),
                Some(_) => read.push(text.representative),
            }
            read.extend(
                (model.own(row).is_some() && !model.was_drawn(row) && !checks.contains(&row))
                    .then_some(row),
            );
        }
        read.retain(|_| replace);
        let in_bulk = |&row: &usize| Some(Op::Bulk { row, label: changed(row)? });
        let amended = |&row: &usize| {
            let label = changed(row)?.filter(|label| *label != before[row].0)?;
            Some(Op::Label {
                row,
                label,
                source: "human",
                copies: model.copies_follow(row),
                drawn: false,
            })
        };
        let mut ops = Vec::from_iter(
            read.iter().filter_map(|row| if amends { amended(row) } else { in_bulk(row) }),
        );
        ops.extend(unread.iter().filter_map(in_bulk));

        let selection = json!({ "list": self.desk.list(json!({})).1["list"], "stretches": [[first, first + 5]] });
        let change = json!({ "type": kind, "class": self.desk.class(at) });
        let request = json!({ "type": "labelInBulk", "selection": selection, "change": change, "replace": replace });
        let ended = self.send(&self.desk, request);
        assert_eq!(ended.is_some(), !ops.is_empty());
        if let Some(ended) = ended {
            ops.extend(checks.iter().filter_map(in_bulk));
            self.took([ended, ops].concat());
        }
    }

    fn edit_classes(&mut self) {
        let (classes, name) = (self.model().classes, self.new_name());
        // The first class may be what a search looks for.
        let (from, into) =
            (self.rng.random_range(1..classes.len()), self.rng.random_range(0..classes.len()));
        let (change, op) = match self.rng.random_bool(0.5) || classes.len() < 3 {
            true => (json!({ "type": "add", "name": name, "definition": "" }), Op::AddClass(name)),
            false if from == into || into == 1 => (
                json!({ "type": "delete", "class": self.desk.class(from) }),
                Op::EndClass(classes[from].clone(), None),
            ),
            false => (
                json!({ "type": "merge", "from": self.desk.class(from), "into": self.desk.class(into) }),
                Op::EndClass(classes[from].clone(), Some(classes[into].clone())),
            ),
        };
        let is_second = self.rng.random_bool(0.3);
        let ended = self
            .send(self.writer(is_second), json!({ "type": "changeClass", "change": change }))
            .unwrap();
        self.took([ended, vec![op]].concat());
    }

    fn add_rows(&mut self) {
        let ((csv, ops), is_second) =
            (self.file(6, &self.model().classes), self.rng.random_bool(0.3));
        self.writer(is_second).with_file(&csv, json!({ "type": "recent" })).unwrap();
        let request =
            json!({ "type": "addRows", "roles": { "text": ["text"], "labels": "label" } });
        let ended = self.send(self.writer(is_second), request).unwrap();
        self.took([ended, ops].concat());
    }

    /// A colleague gets a copy, gives a row a class of their own, and sends it back.
    fn merge(&mut self) {
        let Some(row) = self.any_row(|model, row| !model.texts.contains_key(&model.rows[row]))
        else {
            return;
        };
        let (colleague, name) = (Desk::new(), self.new_name());
        let sharing = json!({ "colleague": name, "columns": [], "rows": { "type": "copy" } });
        self.desk.ask(json!({ "type": "share", "sharing": sharing, "path": colleague.project() }));
        self.took(Vec::new());
        colleague.open(&colleague.project()).unwrap();
        colleague.change_class(json!({ "type": "add", "name": name, "definition": "" })).unwrap();
        colleague.mark(row + 1, &[self.model().classes.len()]);
        colleague.ask(json!({ "type": "note", "row": row + 1, "text": "Mine" }));
        let ended =
            self.send(&self.desk, json!({ "type": "merge", "path": colleague.project() })).unwrap();
        self.took(
            [ended, vec![Op::AddClass(name.clone()), Op::Offer { row, label: [name].into() }]]
                .concat(),
        );
    }

    fn begin_or_end_check(&mut self) {
        let before = exported(&self.desk);
        if self.model().frozen.is_some() {
            self.desk.ask(json!({ "type": "endCheck" }));
            self.took(vec![Op::EndCheck]);
        } else if self.send(&self.desk, json!({ "type": "beginCheck", "rows": 5 })).is_some() {
            self.took(vec![Op::BeginCheck(before)]);
        }
    }

    /// A row is labelled here and another in a copy, which a sync then puts in the file's place.
    fn replace_file(&mut self) {
        let is_fresh = |model: &Model, row: usize| {
            model.rows[row].contains("name") && !model.texts.contains_key(&model.rows[row])
        };
        let Some(ours) = self.any_row(is_fresh) else { return };
        let Some(theirs) = self.any_row(|model, row| is_fresh(model, row) && row != ours) else {
            return;
        };
        let (other, (label, ids)) = (Desk::new(), self.any_label());
        let mark = |row: usize| json!({ "type": "mark", "row": row + 1, "label": ids });
        self.second.ask(json!({ "type": "welcome" }));
        self.desk.reopen();
        tagalong_project::Project::open(&self.desk.project())
            .unwrap()
            .back_up(&other.project())
            .unwrap();
        other.open(&other.project()).unwrap();
        other.ask(mark(theirs));
        other.ask(json!({ "type": "welcome" }));
        self.desk.ask(mark(ours));
        self.desk.settled();
        if self.rng.random_bool(0.5) {
            std::fs::copy(other.project(), self.desk.project()).unwrap();
        } else {
            self.desk.put_in_projects_place(&other.project());
        }
        self.desk.ask(json!({ "type": "merge", "path": self.desk.settled()["otherCopy"] }));
        self.second.open(&self.desk.project()).unwrap();
        for row in [theirs, ours] {
            self.took(vec![Op::Label {
                row,
                label: label.clone(),
                source: "human",
                copies: true,
                drawn: false,
            }]);
        }
    }
}

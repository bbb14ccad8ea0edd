//! What the manual says each step does, in the plainest terms: names, lists and a replay.

use std::collections::{BTreeMap, BTreeSet};

/// The names of its classes.
pub type Label = BTreeSet<String>;

#[derive(Debug, Clone)]
pub enum Op {
    Row(String),
    Label {
        row: usize,
        label: Label,
        source: &'static str,
        copies: bool,
        drawn: bool,
    },
    PutAside {
        row: usize,
        drawn: bool,
    },
    Clear {
        row: usize,
        copies: bool,
    },
    /// A colleague's, which counts only for a text that has no label.
    Offer {
        row: usize,
        label: Label,
    },
    Bulk {
        row: usize,
        label: Option<Label>,
    },
    AddClass(String),
    /// It is merged into another, or deleted.
    EndClass(String, Option<String>),
    /// With each row as it would then be exported.
    BeginCheck(Vec<(Label, String)>),
    EndCheck,
}

#[derive(Debug, Clone, Default)]
struct Reading {
    label: Option<Label>,
    source: &'static str,
    alone: bool,
    drawn: bool,
    imported: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Text {
    pub label: Option<Label>,
    pub representative: usize,
    pub drawn: bool,
}

#[derive(Debug, Default)]
pub struct Model {
    pub rows: Vec<String>,
    pub classes: Vec<String>,
    pub texts: BTreeMap<String, Text>,
    pub bulk: BTreeMap<String, Label>,
    pub frozen: Option<Vec<(Label, String)>>,
    readings: BTreeMap<usize, Reading>,
}

impl Model {
    /// A label means what the classes' later edits have made of it.
    pub fn after(steps: &[Vec<Op>], several: bool) -> Self {
        let ops = || steps.iter().flatten();
        let fate = |name: &String| {
            ops().try_fold(name.clone(), |name, op| match op {
                Op::EndClass(ended, heir) if *ended == name => heir.clone().ok_or(name),
                _ => Ok(name),
            })
        };
        let now = |label: &Label| -> Result<Label, String> {
            label.iter().map(fate).filter(|name| name.is_ok() || !several).collect()
        };
        let (mut model, mut unlabelled_by_deletion) = (Self::default(), Vec::new());
        for op in ops().cloned() {
            match op {
                Op::Row(text) => model.rows.push(text),
                Op::Label { row, label, source, copies, drawn } => match now(&label) {
                    Ok(label) => model.label(row, label, source, copies, drawn),
                    Err(_) if source == "imported" => {}
                    Err(deleted) => {
                        model.clear(row, copies, drawn);
                        unlabelled_by_deletion.push((deleted, row));
                    }
                },
                Op::PutAside { row, drawn } => drop(model.reading(row, "human", drawn)),
                Op::Clear { row, copies } => model.clear(row, copies, false),
                Op::Offer { row, label } => {
                    if let (Ok(label), None) = (now(&label), model.shared(row)) {
                        model.label(row, label, "colleague", true, false);
                    }
                }
                Op::Bulk { row, label } => {
                    model.in_bulk(row, label.and_then(|label| now(&label).ok()))
                }
                Op::AddClass(name) => model.classes.push(name),
                Op::EndClass(name, _) => {
                    model.classes.retain(|other| *other != name);
                    for &(_, row) in
                        unlabelled_by_deletion.iter().filter(|(deleted, _)| *deleted == name)
                    {
                        if model.readings.get(&row).is_some_and(|own| own.label.is_none())
                            && model.shared(row).is_none()
                        {
                            model.bulk.remove(&model.rows[row]);
                        }
                    }
                }
                Op::BeginCheck(frozen) => model.frozen = Some(frozen),
                Op::EndCheck => model.frozen = None,
            }
        }
        model
    }

    fn reading(&mut self, row: usize, source: &str, drawn: bool) -> &mut Reading {
        self.texts.entry(self.rows[row].clone()).or_insert(Text {
            label: None,
            representative: row,
            drawn,
        });
        self.readings.entry(row).or_insert(Reading {
            drawn,
            imported: source != "human",
            ..Reading::default()
        })
    }

    fn label(&mut self, row: usize, label: Label, source: &'static str, copies: bool, drawn: bool) {
        let own = self.reading(row, source, drawn);
        (own.label, own.source, own.alone) = (Some(label.clone()), source, !copies);
        let text = self.texts.get_mut(&self.rows[row]).unwrap();
        if copies || text.label.is_none() {
            (text.label, text.representative) = (Some(label), row);
        }
    }

    fn clear(&mut self, row: usize, copies: bool, drawn: bool) {
        self.reading(row, "human", drawn).label = None;
        if copies {
            self.bulk.remove(&self.rows[row]);
            let text = self.texts.get_mut(&self.rows[row]).unwrap();
            text.representative = row;
            if text.label.take().is_some() {
                self.forget_copies(row);
            }
        }
    }

    fn in_bulk(&mut self, row: usize, label: Option<Label>) {
        let text = self.rows[row].clone();
        match label {
            Some(label) => self.bulk.insert(text.clone(), label),
            None => self.bulk.remove(&text),
        };
        self.readings.retain(|&other, own| other != row || own.drawn);
        if self.texts.get(&text).is_some_and(|own| !own.drawn) {
            self.texts.remove(&text);
            self.forget_copies(row);
        }
    }

    /// But for checks, and rows that a person labelled alone.
    fn forget_copies(&mut self, row: usize) {
        let is_copy = |other: usize| other != row && self.rows[other] == self.rows[row];
        self.readings
            .retain(|&other, own| !is_copy(other) || own.drawn || (own.alone && !own.imported));
    }

    pub fn shared(&self, row: usize) -> Option<Label> {
        self.texts.get(&self.rows[row])?.label.clone()
    }

    pub fn own(&self, row: usize) -> Option<(Label, &'static str)> {
        let own =
            self.readings.get(&row).filter(|own| own.alone || own.label == self.shared(row))?;
        Some((own.label.clone()?, own.source))
    }

    pub fn was_drawn(&self, row: usize) -> bool {
        self.readings.get(&row).is_some_and(|own| own.drawn)
    }

    /// Whether a row's copies follow it, unless the person says otherwise.
    pub fn copies_follow(&self, row: usize) -> bool {
        let represents = || {
            self.texts[&self.rows[row]].representative == row
                && self.own(row).map(|own| own.0) == self.shared(row)
        };
        self.shared(row).is_none() || represents()
    }

    /// A row's label and its source. `None` leaves it to the machine.
    pub fn expected(&self, row: usize) -> Option<(Label, String)> {
        let own = self.own(row).map(|(label, source)| (label, source.into()));
        let frozen = || Some(self.frozen.as_ref()?[row].clone());
        let copy = || Some((self.shared(row)?, "duplicate".into()));
        let bulk = || Some((self.bulk.get(&self.rows[row])?.clone(), "bulk".into()));
        own.or_else(frozen).or_else(copy).or_else(bulk)
    }
}

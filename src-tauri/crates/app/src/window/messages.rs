//! Every message between the page and the app. `ui/src/api/types.ts` is generated from these.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::choices::Choices;
use super::intake::{Plan, Preview};
use super::settings::{Chore, Preferences, Settings};
use crate::chart::{Chart, Frame};
use crate::coders::{Agreement, Sharing};
use crate::compare::Contest;
use crate::labelling::{ClassChange, Pile};
use crate::quality::QualityView;
use crate::session::{CompareView, FullRow, Guess, List, ListedRow, ProjectView, Query, Selection};
use crate::{ExportOptions, Find, MethodChoice, Roles, Tally, Written};

/// Rows count from 1, and classes from 0 in the order of the view's list. A label lists its classes.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Closes whatever is open.
    Welcome,
    Recent,
    /// Opens a project, or previews any other files and leaves the open project open.
    Open {
        paths: Vec<PathBuf>,
        encoding: Option<String>,
        header_row: Option<usize>,
        separator: Option<String>,
        sheet: Option<String>,
    },
    /// Opens a copy of a damaged project's latest backup, made beside it.
    Restore {
        path: PathBuf,
    },
    /// The short texts that come most often in these columns of the previewed file.
    Commonest {
        text: Vec<String>,
    },
    /// Previews the sample.
    Sample,
    /// What Set-up needs to know about the previewed file.
    Plan {
        roles: Roles,
    },
    /// Texts of the previewed file to read before naming classes, other than those `shown`.
    Varied {
        roles: Roles,
        shown: Vec<String>,
    },
    /// These three take the previewed file to the open project.
    AddRows {
        roles: Roles,
    },
    AddLabels {
        roles: Roles,
    },
    Apply {
        roles: Roles,
        path: PathBuf,
    },
    /// Makes a project of the previewed file. `download` is the person's consent to fetch a model.
    Start {
        roles: Roles,
        classes: Vec<String>,
        find: Option<Find>,
        method: MethodChoice,
        path: PathBuf,
        download: bool,
    },
    View,
    /// Answers the row that is showing. With no label, "decide later".
    Decide {
        row: usize,
        label: Option<Vec<usize>>,
    },
    /// Labels or corrects any row. With no label, takes its label away.
    Mark {
        row: usize,
        label: Option<Vec<usize>>,
    },
    Undo,
    Redo,
    /// With no pile, goes back to the queue.
    Revisit {
        pile: Option<Pile>,
    },
    Guess {
        row: usize,
    },
    Note {
        row: usize,
        text: String,
    },
    SetAids {
        context: Vec<usize>,
        highlight: Vec<String>,
    },
    ChangeClass {
        change: ClassChange,
    },
    List {
        query: Query,
    },
    Listed {
        selection: Selection,
    },
    Row {
        row: usize,
    },
    /// How many documents a selection has, and how many of those have a label that could go.
    Selected {
        selection: Selection,
    },
    /// Labels a selection in bulk. With no label, clears it.
    Sweep {
        selection: Selection,
        label: Option<Vec<usize>>,
        replace: bool,
    },
    Share {
        sharing: Sharing,
        path: PathBuf,
    },
    Merge {
        path: PathBuf,
        colleague: Option<String>,
    },
    Agreement,
    Settle {
        row: usize,
        label: Vec<usize>,
    },
    /// The methods that the open project could change to.
    Choices,
    SetMethod {
        method: MethodChoice,
        download: bool,
    },
    Settings {
        chore: Option<Chore>,
    },
    Prefer {
        preferences: Preferences,
    },
    /// Downloads and encodes whatever is missing.
    Resume,
    Pause,
    /// Begins the network's lesson that is due, or stops the one that is running.
    Learn {
        wanted: bool,
    },
    /// With no frame, the figure that stands alone.
    Chart {
        frame: Option<Frame>,
    },
    /// Writes a picture that the page has made of a figure that stands alone.
    SavePicture {
        path: PathBuf,
        bytes: Vec<u8>,
    },
    /// With no contest, resumes the saved one. Either downloads the models that it needs.
    Compare {
        contest: Option<Contest>,
    },
    StopComparing,
    /// With no frame, its figure stands alone.
    Comparison {
        frame: Option<Frame>,
    },
    /// Writes its curves and figures as a table.
    SaveComparison {
        path: PathBuf,
    },
    SaveReport {
        path: PathBuf,
    },
    Quality,
    SetTarget {
        target: f64,
    },
    BeginCheck {
        rows: usize,
    },
    /// Ends the final check, complete or not, so that labelling can go on.
    EndCheck,
    /// What an export would hold.
    Summary,
    Export {
        path: PathBuf,
        options: ExportOptions,
    },
    /// Stops whatever is reading or writing a whole file.
    Cancel,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reply {
    /// Each encoding is its id, then its plain name.
    Welcome {
        encodings: Vec<(String, String)>,
        preferences: Preferences,
    },
    Recent {
        projects: Vec<Recent>,
    },
    Preview(Preview),
    Plan(Plan),
    Project(Box<ProjectView>),
    Choices(Choices),
    Chart(Chart),
    Comparison(CompareView),
    Quality(QualityView),
    Varied {
        texts: Vec<String>,
    },
    Guess(Guess),
    List(List),
    Listed {
        rows: Vec<ListedRow>,
    },
    Row(FullRow),
    Selected {
        unread: usize,
        read: usize,
        checks: usize,
    },
    Agreement(Agreement),
    Settings(Settings),
    /// What came of a request, in words for the person.
    Said {
        message: String,
    },
    Summary {
        tally: Tally,
        stand_in: bool,
        /// Whether the rows can be written as RIS.
        references: bool,
    },
    Commonest {
        texts: Vec<(String, usize)>,
    },
    Exported(Written),
    Done,
}

impl From<ProjectView> for Reply {
    fn from(view: ProjectView) -> Self {
        Self::Project(Box::new(view))
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "AppEvent")]
pub enum Event {
    /// Background work changed the open project.
    Project(Box<ProjectView>),
    /// Of whatever is reading or writing a whole file.
    Progress { share: f64 },
}

#[derive(Debug, Serialize, TS)]
pub struct Recent {
    pub(super) path: PathBuf,
    pub(super) name: String,
    pub(super) folder: PathBuf,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use ts_rs::{Config, TypeVisitor};

    use super::*;

    #[derive(Default)]
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::default();
            if T::output_path().is_some()
                && self.0.insert(T::ident(&config), T::decl(&config)).is_none()
            {
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_pages_types_are_up_to_date() {
        let mut found = Declarations::default();
        found.visit::<Request>();
        found.visit::<Reply>();
        found.visit::<Event>();
        found.visit::<crate::Problem>();
        let mut expected =
            String::from("// Generated from Rust: UPDATE_TYPES=1 scripts/test rewrites it.\n");
        for declaration in found.0.values() {
            let lines: Vec<&str> = declaration.lines().map(str::trim_end).collect();
            expected += &format!("\nexport {}\n", lines.join("\n"));
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/api/types.ts");
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(path, &expected).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == expected, "run with UPDATE_TYPES=1");
    }
}

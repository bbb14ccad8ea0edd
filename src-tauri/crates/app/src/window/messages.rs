//! Every message between the page and the app. `ui/src/api/types.ts` is generated from these.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::choices::Choices;
use super::intake::{Plan, Preview};
use crate::chart::{Chart, Frame};
use crate::quality::QualityView;
use crate::session::{Hit, ProjectView};
use crate::{ExportOptions, Find, MethodChoice, Roles, Tally, Written};

/// Rows count from 1, and classes from 0 in the order of the view's list.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Closes whatever is open.
    Welcome,
    /// Opens a project, or previews any other files.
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
    /// With no class, "decide later".
    Decide {
        row: usize,
        class: Option<usize>,
    },
    Undo,
    /// Goes through the parked documents.
    Revisit,
    /// The methods that the open project could change to.
    Choices,
    SetMethod {
        method: MethodChoice,
        download: bool,
    },
    /// For this machine, not the project.
    UseGpu {
        wanted: bool,
    },
    /// Downloads and encodes whatever is missing.
    Resume,
    Pause,
    /// With no frame, the figure that stands alone.
    Chart {
        frame: Option<Frame>,
    },
    /// Writes that figure as SVG, or else the PNG that the page has made of it.
    SaveChart {
        path: PathBuf,
        png: Option<Vec<u8>>,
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
    /// Confirms or corrects a doubtful label.
    Review {
        row: usize,
        class: usize,
    },
    /// The rows that hold these words.
    LookUp {
        words: String,
    },
    /// Labels a row that the person already knew.
    Mark {
        row: usize,
        class: usize,
    },
    /// What an export would hold.
    Summary,
    Export {
        path: PathBuf,
        options: ExportOptions,
    },
    /// Stops a `Start` or an `Export`.
    Cancel,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reply {
    /// Each encoding is its id, then its plain name.
    Welcome {
        recent: Vec<Recent>,
        encodings: Vec<(String, String)>,
    },
    Preview(Preview),
    Plan(Plan),
    Project(Box<ProjectView>),
    Choices(Choices),
    Chart(Chart),
    Quality(QualityView),
    Hits {
        hits: Vec<Hit>,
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
    /// Of a `Start` or an `Export`.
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

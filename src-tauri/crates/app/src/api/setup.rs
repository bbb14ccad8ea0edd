//! The Set-up screen: from the previewed file to a new project.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tagalong_encode::absent_words;
use tagalong_learn::Start;
use tagalong_pipeline::CorpusFeatures;
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_study::codebook::{Class, ClassEntry, FEWEST_CLASSES};
use tagalong_study::import::{AlsoOffer, Import, NewStudy, Roles, also_offers};
use tagalong_study::quality::FEWEST_EXAMPLES;
use tagalong_study::text::{Numbering, excerpt};
use tagalong_study::{Aids, Task, Unwatched, Which};
use ts_rs::TS;

use super::call::{Call, Previewed};
use super::codebook::lender;
use super::routes::Routes;
use crate::projects::{free_project, project_name};
use crate::session::Wanted;
use crate::views::{Choices, ProjectView, Suggestion};
use crate::{Error, Setup, create_project};

/// Every project made in the window has this seed, as on the command line unless it is given one.
const SEED: u64 = 0;
const TEXTS_FOR_LANGUAGE: usize = 400;
/// A varied sample has this many texts, chosen from this many.
const VARIED: [usize; 2] = [20, 3000];
const LONGEST_VARIED: usize = 700;
/// Up to this many classes get a key that is one press.
const PRESSED_CLASSES: usize = 10;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("plan", plan);
    routes.add("varied", varied);
    routes.add("absentKeywords", absent_keywords);
    routes.add("start", start);
}

#[derive(Deserialize, TS)]
struct Intent {
    roles: Roles,
    #[serde(default)]
    task: Task<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Plan {
    /// Those in the columns of labels and right answers.
    classes: Vec<String>,
    fewest_classes: usize,
    /// Those that have fewer examples than this.
    thin: Vec<String>,
    fewest_examples: usize,
    /// The keys that the classes will get, if there are no more classes than these.
    keys: Vec<String>,
    /// Distinct texts.
    documents: usize,
    empty_rows: usize,
    also: Vec<AlsoOffer>,
    /// A free name beside the file.
    path: PathBuf,
    suggestion: Suggestion,
    choices: Choices,
}

fn plan(call: &Call<'_>, Intent { roles, task }: Intent) -> Result<Plan, Error> {
    let (file, home) = (call.file()?, call.home());
    let import = Import::new(&file.table, &roles, &Unwatched)?;
    let (size, empty_rows) = import.measure()?;
    let (input, choices) =
        (&file.table.parts()[0].path, Choices::new(&task, size, &home.machine()));
    let (beside, suggestion) = match file.kind {
        // The sample has to work with no network.
        Previewed::Sample => (home.documents.join(input), Suggestion::fixed("words")),
        Previewed::File | Previewed::Project => {
            let texts = import.sample(TEXTS_FOR_LANGUAGE);
            (input.clone(), Suggestion::new(&texts, &task, |recipe| choices.seconds(recipe)))
        }
    };
    Ok(Plan {
        classes: import.classes_found(&task)?,
        fewest_classes: FEWEST_CLASSES,
        thin: import.thin_classes(&task)?,
        fewest_examples: FEWEST_EXAMPLES,
        keys: (0..PRESSED_CLASSES)
            .map(|index| Class::nth(index, PRESSED_CLASSES, "").key)
            .collect(),
        documents: size.documents,
        empty_rows,
        also: also_offers(&import),
        path: free_project(&beside, project_name(&beside)),
        suggestion,
        choices,
    })
}

#[derive(Deserialize, TS)]
struct Varied {
    roles: Roles,
    shown: Vec<String>,
}

/// Texts to read before naming classes: a typical one from each of the corpus's clusters, by word
/// counts. None has been `shown`.
fn varied(call: &Call<'_>, Varied { roles, shown }: Varied) -> Result<Vec<String>, Error> {
    let mut texts = Import::new(&call.file()?.table, &roles, &Unwatched)?.sample(VARIED[1]);
    let mut seen = Numbering::default();
    texts.retain(|text| seen.number(&text.as_str().into()).is_some_and(|(_, is_new)| is_new));
    texts.retain(|text| !shown.contains(&excerpt(text, LONGEST_VARIED)));
    if texts.is_empty() {
        return Ok(texts);
    }
    let counts = CorpusFeatures::stand_in(&texts.clone().into(), &call.home().machine());
    let chosen = Start::Centres.choose(&counts.features, VARIED[0], 0);
    Ok(chosen.into_iter().map(|index| excerpt(&texts[index], LONGEST_VARIED)).collect())
}

#[derive(Deserialize, TS)]
struct Keywords {
    keywords: String,
    /// Those of the previewed file. With none, the texts are the open project's.
    roles: Option<Roles>,
}

/// The keywords that no document has.
fn absent_keywords(
    call: &Call<'_>,
    Keywords { keywords, roles }: Keywords,
) -> Result<Vec<String>, Error> {
    let Some(roles) = roles else {
        return Ok(absent_words(&keywords, call.study()?.documents(call.job)?.texts));
    };
    let file = call.file()?;
    let import = Import::new(&file.table, &roles, &Unwatched)?;
    Ok(absent_words(&keywords, file.table.rows().map(|row| import.text_in(&row))))
}

#[derive(Deserialize, TS)]
struct NewProject {
    roles: Roles,
    classes: Vec<String>,
    /// Their codes, headings and definitions.
    #[serde(default)]
    entries: Vec<ClassEntry>,
    /// A project whose labelled texts are to be learnt from.
    lender: Option<PathBuf>,
    /// That of a question which is added to the open project. `path` then plays no part.
    #[serde(default)]
    name: String,
    #[serde(default)]
    task: Task<String>,
    /// What a review includes and excludes.
    #[serde(default)]
    criteria: String,
    method: MethodChoice,
    path: PathBuf,
    /// The person's consent to fetch a model.
    download: bool,
}

fn start(call: &Call<'_>, new: NewProject) -> Result<ProjectView, Error> {
    let (file, method) = (call.file()?, &method::choose(&new.method)?);
    let (lender, wanted) =
        (new.lender.map(lender).transpose()?, Wanted::with_consent(new.download));
    let (classes, entries, task) = (&new.classes, &new.entries, &new.task);
    let setup = Setup { classes, entries, lender: lender.as_ref(), task, method, seed: SEED };
    let import = Import::new(&file.table, &new.roles, call.job)?;
    if file.kind != Previewed::Project {
        create_project(&new.path, &import, setup, call.home(), call.job)?;
        call.open(&new.path, Which::First, wanted)?;
        return call.change(|session| {
            let aids = Aids { criteria: new.criteria, ..session.study().question().aids.clone() };
            let set = || session.change(|study| Ok(study.set_aids(aids.clone())?));
            if aids.criteria.trim().is_empty() { Ok(()) } else { set() }
        });
    }
    let (session, book) = (&call.project()?.session, &setup.codebook(&import, call.job)?);
    let added = NewStudy { book, method, seed: SEED, coder: &call.home().coder() };
    let question =
        session.change(|study| Ok(added.add_to(study, &new.name, &import, call.job)?))?;
    // Nothing else would have the question if the file were lost. Closing reports a failure.
    session.back_up_anyway().ok();
    call.open(session.current()?.project().path(), Which::Preferably(question), wanted)
}

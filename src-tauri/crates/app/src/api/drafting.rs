//! Drafting classes: on Set-up from the file, and later from the rows that may lack one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tagalong_ids::{ClassId, RowId};
use tagalong_messages::message;
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_pipeline::{Drafter, Theme};
use tagalong_study::import::{Import, Roles};
use tagalong_study::labels::Labels;
use tagalong_study::missing::{self, Among};
use tagalong_study::text::{Numbering, excerpt};
use tagalong_study::{Method, Unwatched};
use ts_rs::TS;

use super::call::Call;
use super::routes::Routes;
use crate::Error;

/// More texts would find the same themes, and keep the person waiting.
const MOST_TEXTS: usize = 3000;
const MOST_THEMES: usize = 60;
const EXAMPLES: usize = 15;
const LONGEST_EXAMPLE: usize = 300;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("suggest", suggest);
    routes.add("missing", missing);
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Drafted")]
struct Draft {
    themes: Vec<ThemeView>,
    /// How many were looked for.
    count: usize,
    /// Whether they come from word counts for want of the model, and if it is known, that model's size.
    stand_in: bool,
    megabytes: Option<u32>,
}

#[derive(Serialize, TS)]
struct ThemeView {
    name: String,
    definition: String,
    /// Of the rows that were looked at.
    share: f64,
    /// The most typical first.
    examples: Vec<String>,
    /// The class that most of its rows have, if there is one.
    mostly: Option<ClassId>,
}

#[derive(Deserialize, TS)]
struct Suggest {
    roles: Roles,
    method: MethodChoice,
    count: Option<usize>,
    /// The person's consent to fetch a model.
    download: bool,
}

fn suggest(
    call: &Call<'_>,
    Suggest { roles, method, count, download }: Suggest,
) -> Result<Draft, Error> {
    let (mut numbering, mut texts, mut copies) = (Numbering::default(), Vec::new(), Vec::new());
    for text in Import::new(&call.file()?.table, &roles, &Unwatched)?.sample(MOST_TEXTS) {
        match numbering.number(&text.as_str().into()) {
            Some((document, false)) => copies[document] += 1,
            Some((_, true)) => {
                texts.push(text);
                copies.push(1);
            }
            None => {}
        }
    }
    let count = count.unwrap_or(Drafter::usual_count(texts.len()));
    let (mut draft, themes) = drafted(call, &method::choose(&method)?, &texts, count, download)?;
    draft.themes.extend(themes.iter().map(|theme| ThemeView::of(theme, &texts, &copies)));
    draft.themes.sort_by(|a, b| b.share.total_cmp(&a.share));
    Ok(draft)
}

#[derive(Deserialize, TS)]
struct Missing {
    among: Among,
    count: Option<usize>,
}

fn missing(call: &Call<'_>, Missing { among, count }: Missing) -> Result<Draft, Error> {
    let study = call.settled()?;
    let (question, rows, labels) =
        (study.question(), among.rows(&study, MOST_TEXTS)?, Labels::shown(&study)?);
    let texts = rows.iter().map(|&row| study.text(row)).collect::<Result<Vec<_>, _>>()?;
    let copies =
        rows.iter().filter_map(|&row| Some(question.pool().copies(question.pool().document(row)?)));
    let (copies, usual) = (Vec::from_iter(copies), Drafter::usual_count(texts.len()));
    // A new theme is small, and shows only among many.
    let usual = if let Among::Newest = among { 2 * usual } else { usual };
    let (mut draft, themes) =
        drafted(call, &question.method, &texts, count.unwrap_or(usual), false)?;
    for theme in themes {
        let own: Vec<RowId> = theme.members.iter().map(|&at| rows[at]).collect();
        if matches!(among, Among::Newest) && !missing::is_new(&study, &own, &rows) {
            continue;
        }
        let mut times = HashMap::<usize, usize>::new();
        own.iter()
            .filter_map(|&row| labels.of(row))
            .flat_map(|own| own.label.classes())
            .for_each(|class| *times.entry(class).or_default() += 1);
        let mostly = times
            .into_iter()
            .filter(|&(_, times)| 2 * times > own.len())
            .max_by_key(|&(class, times)| (times, class));
        let mostly = mostly.map(|(class, _)| question.book().classes()[class].id);
        draft.themes.push(ThemeView { mostly, ..ThemeView::of(&theme, &texts, &copies) });
    }
    Ok(draft)
}

/// The draft has none of the themes yet.
fn drafted(
    call: &Call<'_>,
    method: &Method,
    texts: &[String],
    count: usize,
    download: bool,
) -> Result<(Draft, Vec<Theme>), Error> {
    let (machine, count) = (call.home().machine(), count.clamp(1, MOST_THEMES));
    let mut drafter = Drafter::of(method, &machine)?;
    let missing = if download { None } else { drafter.without_download()? };
    let (stand_in, megabytes) = (missing.is_some(), missing.and_then(|source| source.megabytes()));
    Ok((
        Draft { themes: Vec::new(), count, stand_in, megabytes },
        drafter.draft(texts, count, call.job)?,
    ))
}

impl ThemeView {
    fn of(Theme { name, words, members }: &Theme, texts: &[String], copies: &[usize]) -> Self {
        let rows: usize = members.iter().map(|&at| copies[at]).sum();
        Self {
            name: name.clone(),
            definition: if words.is_empty() {
                String::new()
            } else {
                message!("theme-definition", words).to_string()
            },
            share: rows as f64 / copies.iter().sum::<usize>() as f64,
            examples: members
                .iter()
                .take(EXAMPLES)
                .map(|&at| excerpt(&texts[at], LONGEST_EXAMPLE))
                .collect(),
            mostly: None,
        }
    }
}

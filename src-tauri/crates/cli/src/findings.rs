//! The commands `results` and `draft`.

use serde_json::{Value, json};
use tagalong_app::{Error, Home, Job, Session, ends, percent};
use tagalong_messages::message;
use tagalong_pipeline::Drafter;
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_study::Watcher;
use tagalong_study::import::Import;
use tagalong_study::quality::Interval;
use tagalong_study::results::{By, Difference, Line};
use tagalong_study::text::Numbering;

use crate::answer::Answer;
use crate::arguments::{Draft, Results};
use crate::commands::read;

pub fn results(results: Results, home: &Home, job: &Job) -> Result<Answer, Error> {
    let session = results.project.open(home)?;
    let study = session.study();
    let weight = results.weight.map(|name| study.dataset().column(&name)).transpose()?;
    let by =
        results.by.map(|name| by_name(&session, &name, results.per.map(Into::into))).transpose()?;
    let table = session.table(&study, by, weight, job)?;
    session.cautions(&study, by, job)?.into_iter().for_each(|caution| job.notice(caution));
    match results.out {
        _ if table.margin().is_none() => job.notice(message!("results-too-early")),
        Some(out) => session.workbook_of(by, weight, &out, job)?,
        None => {}
    }

    let (mut lines, mut all) = (Vec::new(), Vec::new());
    let mut add = |line: &Line,
                   group: Option<&str>,
                   documents: usize,
                   share: Option<Interval>,
                   difference| {
        let figure = share.map_or("no figure".into(), |Interval { value, low, high }| {
            format!("{}\t{}", percent(value), ends(low, high).join(" to "))
        });
        let mark = match difference {
            Some(Difference::Higher) => "\thigher",
            Some(Difference::Lower) => "\tlower",
            None => "",
        };
        let of = group.map(|group| format!("\t{group}")).unwrap_or_default();
        lines.push(format!("{}{of}\t{figure}\tof {documents}{mark}", line.name));
        let [share, low, high] =
            share.map_or([None; 3], |one| [one.value, one.low, one.high].map(Some));
        let figures = json!({ "class": line.name, "group": group, "documents": documents, "share": share, "low": low, "high": high });
        all.extend(line.class.map(|_| figures));
    };
    for line in &table.lines {
        if by.is_none() {
            add(line, None, table.rows, line.overall, None);
        }
        for (group, cell) in table.groups.iter().zip(&line.cells) {
            add(
                line,
                Some(&group.name),
                group.rows,
                cell.map(|cell| cell.share),
                cell.and_then(|cell| cell.difference),
            );
        }
    }
    Ok(Answer { plain: lines.join("\n"), json: all.into() })
}

/// A column, or if there is none of that name, another question.
fn by_name(
    session: &Session,
    name: &str,
    period: Option<tagalong_study::results::Period>,
) -> Result<By, Error> {
    let study = session.study();
    let question = study
        .other_questions()
        .find(|one| tagalong_corpus::fold(&one.name) == tagalong_corpus::fold(name));
    Ok(match (study.dataset().column(name), period, question) {
        (Ok(column), Some(period), _) => By::Period { column, period },
        (Err(_), None, Some(one)) => By::Question { question: one.id },
        (column, ..) => By::Column { column: column? },
    })
}

pub fn draft(draft: Draft, home: &Home, job: &Job) -> Result<Answer, Error> {
    let method = method::choose(&MethodChoice { recipe: draft.recipe, ..MethodChoice::default() })?;
    let table = read(&[draft.input], &draft.options)?;
    let import = Import::new(&table, &draft.options.roles(), job)?;
    let (mut numbering, mut texts, mut rows) =
        (Numbering::default(), Vec::new(), Vec::<Vec<usize>>::new());
    for (document, row) in table.rows().map(|row| import.document_in(&row)).zip(1..) {
        match numbering.number(&document) {
            Some((number, false)) => rows[number].push(row),
            Some((_, true)) => {
                texts.push(document.text);
                rows.push(vec![row]);
            }
            None => {}
        }
    }
    if texts.is_empty() {
        return Err(import.no_text().into());
    }
    let count = draft.n.map_or(Drafter::usual_count(texts.len()), usize::from);
    let themes = Drafter::of(&method, &home.machine())?.draft(&texts, count, job)?.into_iter();
    let mut themes = Vec::from_iter(
        themes.map(|theme| (Vec::from_iter(theme.members.iter().flat_map(|&at| &rows[at])), theme)),
    );
    themes.sort_by_key(|(rows, _)| std::cmp::Reverse(rows.len()));
    let lines = themes
        .iter()
        .map(|(rows, theme)| format!("{}\t{}\t{}", rows.len(), theme.name, theme.words.join(", ")));
    let all = themes
        .iter()
        .map(|(rows, theme)| json!({ "name": theme.name, "words": theme.words, "rows": rows }));
    Ok(Answer { plain: Vec::from_iter(lines).join("\n"), json: Value::from_iter(all) })
}

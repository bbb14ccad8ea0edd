//! The Model dialog, and the controls for downloading, encoding and fine-tuning.

use serde::Deserialize;
use tagalong_ids::DocumentId;
use tagalong_pipeline::method::{self, MethodChoice};
use tagalong_study::text::CorpusSize;
use ts_rs::TS;

use super::call::Call;
use super::routes::{NoFields, Routes};
use crate::session::Wanted;
use crate::views::Choices;
use crate::{Error, Session};

/// The corpus's size is judged from this many documents, spread evenly through it.
const SAMPLED: usize = 300;

pub(super) fn routes(routes: &mut Routes) {
    routes.add("choices", choices);
    routes.add("setMethod", |call, SetMethod { method, download }| {
        call.change(|session| {
            let (method, study) = (method::choose(&method)?, session.current()?);
            if method != study.question().method {
                call.may_end_check(&study)?;
            }
            session.set_method(method, Wanted::with_consent(download))
        })
    });
    let controls: [(_, fn(&Session)); 4] = [
        ("resume", |session| session.resume(Wanted::Model)),
        ("pause", Session::pause),
        ("fineTune", Session::fine_tune),
        ("stopFineTuning", Session::stop_fine_tuning),
    ];
    for (name, control) in controls {
        routes.add(name, move |call, NoFields {}| {
            control(&call.project()?.session);
            call.view()
        });
    }
}

#[derive(Deserialize, TS)]
struct SetMethod {
    method: MethodChoice,
    /// The person's consent to fetch a model.
    download: bool,
}

/// The methods that the open project could change to.
fn choices(call: &Call<'_>, NoFields {}: NoFields) -> Result<Choices, Error> {
    let study = call.study()?;
    let (pool, documents) = (study.question().pool(), study.question().pool().documents());
    let sample = (0..documents).step_by(documents.div_ceil(SAMPLED)).map(DocumentId::at);
    let texts = sample.map(|d| study.text(pool.first_row(d))).collect::<Result<Vec<_>, _>>()?;
    let bytes = texts.iter().map(String::len).sum::<usize>() * documents / texts.len();
    Ok(Choices::new(
        study.question().task(),
        CorpusSize { documents, bytes },
        &call.home().machine(),
    ))
}

//! The Compare screen.

use serde::{Deserialize, Serialize};
use tagalong_messages::Message;
use tagalong_pipeline::compare::{Comparison, ComparisonDesign, Material, Ranking};
use tagalong_study::Stage;
use ts_rs::TS;

use super::call::Call;
use super::routes::{AtPath, Framed, NoFields, Routes};
use crate::chart::{Frame, draw_comparison};
use crate::job::Status;
use crate::{Error, Progress};

pub(super) fn routes(routes: &mut Routes) {
    routes.add("compare", compare);
    routes.add("stopComparing", |call, NoFields {}| call.project()?.comparing.stop(&call.study()?));
    routes.add("comparison", view);
    // Its curves and figures, as a table.
    routes.add("saveComparison", |call, AtPath { path }| {
        call.protect(&path)?;
        Ok(last(call)?.write(&path)?)
    });
}

#[derive(Deserialize, TS)]
struct Compare {
    /// With none, the last is resumed. Either downloads the models that it needs.
    design: Option<ComparisonDesign>,
}

fn compare(call: &Call<'_>, Compare { design }: Compare) -> Result<(), Error> {
    let study = call.study()?;
    let comparison = match design {
        Some(design) => Comparison::new(study.question(), &design)?,
        None => last(call)?,
    };
    call.project()?.comparing.start(comparison, study, call.home().machine())
}

fn last(call: &Call<'_>) -> Result<Comparison, Error> {
    call.project()?.comparing.comparison(&call.study()?).ok_or(Error::NoComparisonBegun)
}

#[derive(Serialize, TS)]
struct CompareView {
    material: Material,
    ranking: Option<Ranking>,
    svg: String,
    /// While it runs.
    activity: Option<Activity>,
    /// Why it stopped, if not for the person.
    failure: Option<Message>,
}

#[derive(Serialize, TS)]
struct Activity {
    model: Option<Message>,
    /// How far its download has got, or its reading of the texts.
    downloading: Option<f64>,
    encoding: Option<f64>,
}

fn view(call: &Call<'_>, Framed { frame }: Framed) -> Result<CompareView, Error> {
    let (comparing, study) = (call.project()?.comparing.clone(), call.study()?);
    // Looked at first, so that a comparison which has ended is never shown short of its end.
    let (activity, failure) = match comparing.running().map(|last| (last.job.status(), last.model))
    {
        Some((Status::Running(progress), model)) => {
            let share =
                |stage| progress.filter(|progress| progress.stage == stage).map(Progress::share);
            let (downloading, encoding) = (share(Stage::Downloading), share(Stage::Encoding));
            (Some(Activity { model: model.lock().clone(), downloading, encoding }), None)
        }
        Some((Status::Failed(message), _)) => (None, Some(message)),
        _ => (None, None),
    };
    let (comparison, frame) = (comparing.comparison(&study), frame.unwrap_or(Frame::PAPER));
    Ok(CompareView {
        material: Material::of(study.question()),
        ranking: comparison.as_ref().map(Comparison::ranking),
        svg: comparison.map(|all| draw_comparison(&all, &frame)).transpose()?.unwrap_or_default(),
        activity,
        failure,
    })
}

//! What is handed in: the report, which is one HTML file that needs nothing else and runs nothing, and
//! the workbook of results. The only documents that they quote are those that the person has starred.

mod facts;
mod figures;
mod findings;
mod methods;
mod page;
mod results;
mod workbook;

use tagalong_study::Study;

pub use figures::{ends, percent};
pub(crate) use findings::{Findings, group_name, mark};

use crate::Error;

/// For both, the study's last round must be up to date.
pub(crate) fn html(study: &Study, findings: Option<&Findings>) -> Result<String, Error> {
    let results = findings.map(results::section).transpose()?.unwrap_or_default();
    Ok(page::of(&facts::Facts::of(study)?, &results).into_string())
}

pub(crate) fn workbook(study: &Study, findings: &Findings) -> Result<Vec<u8>, Error> {
    let methods = [methods::paragraph(&facts::Facts::of(study)?), findings.method.clone()];
    Ok(workbook::of(findings, study.question().book(), methods)
        .map_err(tagalong_pipeline::Error::internal)?)
}

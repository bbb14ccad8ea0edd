//! What can stop a fit or a simulation.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "The SVM takes at most {limit} labels and this project has {labels}. \
         Choose the ridge classifier, which has no such limit."
    )]
    TooManyLabels { labels: usize, limit: usize },
    #[error("The classifier could not be trained ({0}). Try another model or classifier.")]
    Numerical(String),
    #[error(
        "A budget of {budget} is less than the {start} labels that this protocol starts with. \
         Raise the budget."
    )]
    BudgetBelowStart { budget: usize, start: usize },
    #[error("{0}")]
    Tutor(String),
}

//! The paragraph that a person can paste into a paper.

use super::Facts;
use super::words::{at_least, count, level, number, percent, range};
use crate::Search;
use crate::coders::Agreement;
use crate::quality::Quality;

impl Facts {
    pub(super) fn methods(&self) -> String {
        let (version, tally) = (env!("CARGO_PKG_VERSION"), &self.tally);
        let rows = count(self.rows_with_text, "text");
        let given = match tally.imported {
            0 => String::new(),
            rows => {
                format!(" Labels for {} were imported, and taken to be right.", count(rows, "row"))
            }
        };
        let given = match tally.bulk {
            0 => given,
            rows => {
                format!("{given} Labels for {} were given in bulk, unread.", count(rows, "row"))
            }
        } + &self.coders();
        let represented = format!("Texts were represented by {}", self.representation);
        if let (Quality::Search(search), Some(class)) = (&self.standing, &self.sought) {
            let keywords = match &*self.keywords {
                "" => String::new(),
                words => format!(", starting from the keywords “{words}”"),
            };
            let order = if self.ranked {
                format!(
                    "read likeliest first, as ranked by a class-weighted linear support vector machine that was retrained as decisions were made{keywords}"
                )
            } else {
                "read in random order".into()
            };
            return format!(
                "We screened {rows} for the class “{class}” with Tagalong {version}. {represented}, and {order}.{given} {}",
                self.stopping(search)
            );
        }
        format!(
            "We sorted {rows} into {} classes{} by active learning with Tagalong {version}. {represented} and classified by {}. \
             Documents to label were chosen by {}, with some drawn at random to monitor accuracy.{given} \
             {} labelled {}{}, and the classifier labelled {}. {}",
            self.classes.len(),
            if self.several {
                " (any number a text, which counts as right only if all are)"
            } else {
                ""
            },
            self.classifier,
            self.strategy,
            if self.agreement.colleagues.is_empty() { "A person" } else { "The coders" },
            count(tally.human, "row"),
            match tally.duplicate {
                0 => String::new(),
                rows => format!(" ({} more had identical texts)", number(rows)),
            },
            number(tally.machine),
            self.accuracy(),
        )
    }

    fn coders(&self) -> String {
        let Agreement { colleagues, documents, alpha, pairs, settled, disputed, .. } =
            &self.agreement;
        let Some(alpha) = alpha else { return String::new() };
        let kappa = match &pairs[..] {
            [only] => only.kappa.map(|kappa| format!("Cohen’s κ = {kappa:.2}, ")),
            _ => None,
        };
        format!(
            " Of {} coders, at least two labelled {} independently ({}Krippendorff’s α = {alpha:.2}); {} of {} were then settled.",
            colleagues.len() + 1,
            count(*documents, "text"),
            kappa.unwrap_or_default(),
            number(*settled),
            count(settled + disputed, "disagreement"),
        )
    }

    fn stopping(&self, search: &Search) -> String {
        let Search { read, unread, found, known, .. } = *search;
        let known = match known {
            0 => String::new(),
            known => {
                format!(" ({} known beforehand, and left out of the stopping test)", number(known))
            }
        };
        let test = "the hypergeometric test of Callaghan and Müller-Hansen (2020)";
        let verdict = match (search.stop, search.recall_at_least) {
            _ if unread == 0 => {
                return format!(
                    "All {} were read, and {} found{known}.",
                    count(read, "distinct text"),
                    number(found)
                );
            }
            (true, _) => {
                format!("By {test}, a recall below {} was rejected at p < .05.", level(self.target))
            }
            (false, Some(recall)) => format!(
                "By {test}, recall is at least {} with 95% confidence; the target of {} was not shown.",
                at_least(recall),
                level(self.target)
            ),
            (false, None) => {
                "With no find among those read in ranked order, recall cannot be estimated.".into()
            }
        };
        format!(
            "Of {}, {} were read and {} found{known}; the other {} were not screened. {verdict}",
            count(read + unread, "distinct text"),
            number(read),
            number(found),
            number(unread)
        )
    }

    fn accuracy(&self) -> String {
        let current = self.current_check();
        let Some((check, result)) = current.and_then(|check| Some((check, check.result.as_ref()?)))
        else {
            return match self.standing {
                _ if self.tally.machine + self.tally.bulk == 0 => {
                    "No label came from the classifier.".into()
                }
                Quality::Estimated { value, low, high, checks } => format!(
                    "From {} made while labelling, an estimated {} of all texts carry the right label (approximate 95% interval {} to {}); no final check confirms this{}.",
                    count(checks, "random check"),
                    percent(value),
                    percent(low),
                    percent(high),
                    match self.outdated_checks {
                        0 => String::new(),
                        checks => format!(
                            ", and {checks} of the checks were made before the last class was added"
                        ),
                    }
                ),
                Quality::Measured { value: Some(value) } => {
                    format!(
                        "{} of the labels match the right answers that came with the corpus.",
                        percent(value)
                    )
                }
                _ => "The accuracy of these labels has not been measured.".into(),
            };
        };
        let undecided = match result.undecided {
            0 => String::new(),
            rows => format!(
                " and left {} undecided, which count both ways in the interval",
                number(rows)
            ),
        };
        let tries = match check.number {
            1 => String::new(),
            number => format!(
                " This was check number {number}, and its level allows for the earlier ones."
            ),
        };
        format!(
            "The person’s part includes a final check: with the classifier frozen, a random sample of {} that it had labelled was read without seeing its labels, and \
             the person disagreed with {}{undecided}. Taking the person’s labels as right, an estimated {} of all texts carry the right label \
             (exact hypergeometric {} interval {}).{tries}",
            count(check.rows, "row"),
            number(result.wrong),
            percent(result.accuracy_plus.value),
            level(check.confidence),
            range(result.accuracy_plus),
        )
    }
}

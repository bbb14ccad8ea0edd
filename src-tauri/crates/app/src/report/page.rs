//! Lays the report out. Maud escapes every value, so a class or file name stays text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Facts;
use super::words::{at_least, count, level, number, percent, range, ratio};
use crate::quality::{CheckState, CheckView, Evidence, Interval, Quality};

impl Facts {
    pub fn html(&self) -> String {
        let [first, last] = &self.dates;
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (self.name) ": labelling report" }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    h1 { bdi { (self.name) } }
                    p.note { "Labelled with Tagalong, " (first) @if first != last { " to " (last) } }
                    p.lead { (self.lead()) }
                    h2 { "Methods paragraph" }
                    blockquote { (self.methods()) }
                    h2 { "Corpus and method" }
                    (self.summary())
                    h2 { "Classes" }
                    (self.class_table())
                    h2 { "Progress" }
                    (PreEscaped(&self.curve))
                    @if matches!(self.standing, Quality::Checked { .. } | Quality::Estimated { .. }) {
                        p.note {
                            "The dashed line is the target."
                            @if self.current_check().is_some() { " The last point is the final check." }
                        }
                    }
                    @if self.sought.is_none() {
                        h2 { "Final checks" }
                        (self.check_table())
                        (self.agreement())
                    }
                }
            }
        };
        page.into_string()
    }

    fn lead(&self) -> Markup {
        let target = level(self.target);
        html! {
            @match self.standing {
                Quality::Checked { value, low, high, confidence, met, .. } => {
                    strong { @if low < 1.0 { "About " } (percent(value)) " labelled right" }
                    (level(confidence)) " interval " (range(Interval { value, low, high })) ", from a final check. "
                    @if met { "The target of " (target) " is met." } @else { "It does not show the target of " (target) "." }
                }
                Quality::Search(search) => {
                    strong { (number(search.found)) " found in " (number(search.read)) " read" }
                    @match search.recall_at_least {
                        Some(recall) => { "With 95% confidence, that is at least " (at_least(recall)) " of those to be found. " }
                        None => { "Recall cannot be estimated before the search has made a find of its own. " }
                    }
                    "The stopping test for " (target) @if search.stop { " is passed." } @else { " is not yet passed." }
                }
                Quality::Measured { value: Some(value) } => {
                    strong { (percent(value)) " labelled right" } "Measured against the right answers that came with the corpus."
                }
                _ if self.tally.machine + self.tally.bulk == 0 => { strong { "No label comes from the machine" } "So there is nothing to check." }
                Quality::Estimated { value, low, high, .. } => {
                    strong { "About " (percent(value)) " labelled right" }
                    "Probably " (percent(low)) " to " (percent(high)) ". This is a running estimate, which no final check confirms."
                }
                Quality::Checking { .. } => { strong { "No figure yet" } "A final check is under way." }
                _ => { strong { "No figure yet" } "There have been too few random checks for an estimate." }
            }
        }
    }

    fn summary(&self) -> Markup {
        let tally = &self.tally;
        let sources = [
            ("Labelled by a person", tally.human),
            ("Imported with a label", tally.imported),
            ("Copies of those", tally.duplicate),
            ("Labelled in bulk", tally.bulk),
            ("Labelled by the machine", tally.machine),
            (if self.sought.is_some() { "Not screened" } else { "Without a label" }, tally.none),
        ];
        html! {
            dl {
                dt { "Files" } dd { bdi { (self.files.join(", ")) } }
                dt { "Text columns" } dd { bdi { (self.text_columns.join(", ")) } }
                dt { "Size" }
                dd { (count(self.rows, "row")) ", of which " (number(self.rows_with_text)) " have text and " (number(self.documents)) " are distinct" }
                @for (title, rows) in sources.into_iter().filter(|&(_, rows)| rows > 0) {
                    dt { (title) } dd { (count(rows, "row")) }
                }
                dt { "Representation" } dd { (self.representation) }
                @if self.sought.is_none() {
                    dt { "Classifier" } dd { (self.classifier) }
                    dt { "Strategy" } dd { (self.strategy) }
                }
                dt { "Seed" } dd { (self.seed) }
            }
        }
    }

    fn class_table(&self) -> Markup {
        let shares = self
            .current_check()
            .and_then(|check| Some((&check.result.as_ref()?.shares, check.confidence)));
        html! {
            table {
                thead { tr {
                    th { "Class" } th { "Labels given" } th { "Rows exported" }
                    @if let Some((_, confidence)) = shares { th { "True share" } th { (level(confidence)) " interval" } }
                } }
                tbody { @for (class, name) in self.classes.iter().enumerate() { tr {
                    th { bdi { (name) } @if !self.definitions[class].is_empty() { p.note { bdi { (self.definitions[class]) } } } }
                    td { (number(self.given[class])) } td { (number(self.tally.by_class[class])) }
                    @if let Some((shares, _)) = shares { td { (percent(shares[class].value)) } td { (range(shares[class])) } }
                } } }
            }
            @if shares.is_some() {
                p.note { "The true share of the corpus is corrected for the machine’s errors in the final check, so it can differ from the share of rows exported." }
            }
        }
    }

    fn check_table(&self) -> Markup {
        let state = |check: &CheckView| match check.state {
            CheckState::Running => "Under way",
            CheckState::Current => "Current",
            CheckState::OutOfDate => "Out of date",
            CheckState::Unfinished => "Not finished",
        };
        html! {
            @if self.quality.checks.is_empty() { p { "None has been made." } } @else {
                table {
                    thead { tr { th { "Check" } th { "State" } th { "Rows" } th { "Machine wrong" } th { "Labelled right" } th { "Interval" } } }
                    tbody { @for check in &self.quality.checks { tr {
                        th { (check.number) ", " (check.date) } td { (state(check)) } td { (number(check.rows)) }
                        @if let Some(result) = &check.result {
                            td { (result.wrong) @if result.undecided > 0 { " (" (result.undecided) " undecided)" } }
                            td { (percent(result.accuracy_plus.value)) }
                            td { (range(result.accuracy_plus)) " (" (level(check.confidence)) ")" }
                        } @else { td colspan="3" { "No figure without all its rows" } }
                    } } }
                }
                p.note { "Every check that was tried is listed. Each is held to a higher level than the last, so that the chance that any of them overstates stays under 5%." }
            }
        }
    }

    fn agreement(&self) -> Markup {
        let fair =
            self.quality.confusions.first().filter(|table| table.evidence != Evidence::AllLabels);
        html! {
            @if let Some(table) = fair {
                h2 { "The machine’s labels, class by class" }
                table {
                    thead { tr { th { "Class" } th { "Precision" } th { "Recall" } } }
                    tbody { @for (name, score) in self.classes.iter().zip(&table.classes) { tr {
                        th { bdi { (name) } } td { (ratio(score.agreed, score.predicted)) } td { (ratio(score.agreed, score.given)) }
                    } } }
                }
                p.note { (table.note) }
            }
        }
    }
}

//! The PRISMA 2020 flow diagram for a new review that searched databases.

use maud::{Markup, html};
use serde::Serialize;
use tagalong_messages::{Digits, Message, message};
use tagalong_study::review::{Assessed, Flow};
use tagalong_study::text::excerpt;
use ts_rs::TS;

/// In pixels.
const LEFT: usize = 62;
const WIDTH: usize = 360;
const GAP: usize = 44;
const MARGIN: usize = 16;
const LINE: usize = 19;
const PADDING: usize = 10;
const BETWEEN: usize = 26;
/// Names are cut to so many characters, which leaves room for their counts.
const LONGEST_NAME: usize = 30;
const MOST_PARTS: usize = 10;
const INK: &str = "#222826";

#[derive(Serialize, TS)]
#[ts(rename = "FlowDiagram")]
pub(crate) struct Prisma {
    pub svg: String,
    /// Every line of it, for someone who cannot see it.
    words: String,
}

/// A box's lines, each with whether it is a part of the line above.
type Lines = Vec<(String, bool)>;

/// What goes on, and beside it what leaves the review there.
type Step = [Lines; 2];

fn line(message: Message) -> Lines {
    vec![(message.in_words(Digits::Grouped), false)]
}

fn parts(all: &[(String, usize)]) -> Lines {
    let (named, rest) =
        all.split_at(if all.len() > MOST_PARTS { MOST_PARTS - 1 } else { all.len() });
    let named = named
        .iter()
        .map(|(name, n)| message!("prisma-part", name = excerpt(name, LONGEST_NAME), n));
    let rest = (!rest.is_empty())
        .then(|| message!("prisma-others", others = rest.len(), n = Flow::total(rest)));
    named.chain(rest).map(|part| (part.in_words(Digits::Grouped), true)).collect()
}

/// Each with its name.
fn phases(flow: &Flow) -> [(Message, Vec<Step>); 3] {
    let unless_none = |n: usize, said| if n > 0 { line(said) } else { Lines::new() };
    let Assessed { awaiting, not_retrieved, excluded, included } =
        flow.full_text.clone().unwrap_or(Assessed { awaiting: flow.sought, ..Assessed::default() });
    let found = [
        line(message!("prisma-identified", n = Flow::total(&flow.identified))),
        parts(&flow.identified),
    ];
    let removed = [
        line(message!("prisma-duplicates", n = flow.duplicates)),
        unless_none(
            flow.excluded_unread,
            message!("prisma-excluded-unread", n = flow.excluded_unread),
        ),
        unless_none(flow.erased, message!("prisma-erased", n = flow.erased)),
    ];
    let removed = removed.concat().into_iter().map(|(words, _)| (words, true));
    let identification =
        [found.concat(), line(message!("prisma-removed")).into_iter().chain(removed).collect()];

    let mut screening = Vec::from_iter((flow.unscreened > 0).then(|| {
        [
            message!("prisma-to-screen", n = flow.screened() + flow.unscreened),
            message!("prisma-unscreened", n = flow.unscreened),
        ]
        .map(line)
    }));
    let reasons = if flow.excluded.len() > 1 { parts(&flow.excluded) } else { Lines::new() };
    screening.extend([
        [
            line(message!("prisma-screened", n = flow.screened())),
            [line(message!("prisma-excluded", n = Flow::total(&flow.excluded))), reasons].concat(),
        ],
        [
            line(message!("prisma-sought", n = flow.sought)),
            [
                line(message!("prisma-not-retrieved", n = not_retrieved)),
                unless_none(awaiting, message!("prisma-awaiting", n = awaiting)),
            ]
            .concat(),
        ],
        [
            line(message!("prisma-assessed", n = included + Flow::total(&excluded))),
            [
                line(message!("prisma-reports-excluded", n = Flow::total(&excluded))),
                parts(&excluded),
            ]
            .concat(),
        ],
    ]);
    [
        (message!("prisma-identification"), vec![identification]),
        (message!("prisma-screening"), screening),
        (
            message!("prisma-inclusion"),
            vec![[line(message!("prisma-included", n = included)), Lines::new()]],
        ),
    ]
}

/// A step has room for the name of its phase beside it.
fn height(step: &Step, steps: usize) -> usize {
    let least = if steps == 1 { 5 } else { 2 };
    step[0].len().max(step[1].len()).max(least) * LINE + 2 * PADDING
}

fn boxed(lines: &Lines, [x, y]: [usize; 2], height: usize) -> Markup {
    let first = y + (height - lines.len() * LINE) / 2 + 14;
    html! {
        rect x=(x) y=(y) width=(WIDTH) height=(height) fill="none" stroke=(INK) {}
        @for (index, (words, is_part)) in lines.iter().enumerate() {
            text x=(x + if *is_part { 26 } else { 12 }) y=(first + index * LINE) { (words) }
        }
    }
}

impl Prisma {
    pub fn of(flow: &Flow) -> Self {
        let (phases, mut drawn, mut y) = (phases(flow), Vec::new(), MARGIN);
        let (middle, right) = (LEFT + WIDTH / 2, LEFT + WIDTH + GAP);
        for (name, steps) in &phases {
            let top = y;
            for step in steps {
                let (height, across) =
                    (height(step, steps.len()), y + height(step, steps.len()) / 2);
                drawn.push(html! {
                    @if y > MARGIN { path d=(format!("M{middle} {}V{y}l-4 -8h8l-4 8", y - BETWEEN)) stroke=(INK) {} }
                    (boxed(&step[0], [LEFT, y], height))
                    @if !step[1].is_empty() {
                        path d=(format!("M{} {across}H{right}l-8 -4v8l8 -4", right - GAP)) stroke=(INK) {}
                        (boxed(&step[1], [right, y], height))
                    }
                });
                y += height + BETWEEN;
            }
            let turned =
                format!("translate({} {}) rotate(-90)", MARGIN + 20, top.midpoint(y - BETWEEN));
            drawn.push(html! {
                rect x=(MARGIN) y=(top) width="30" height=(y - BETWEEN - top) rx="6" fill="#cfe3f5" {}
                text transform=(turned) text-anchor="middle" font-size="12" font-weight="bold" { (name) }
            });
        }
        let [width, height] = [right + WIDTH + MARGIN, y - BETWEEN + MARGIN];
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox=(format!("0 0 {width} {height}"))
                font-family="Arial, Helvetica, sans-serif" font-size="13" fill=(INK) {
                rect width=(width) height=(height) fill="white" {}
                @for part in drawn { (part) }
            }
        };
        let lines = phases
            .iter()
            .flat_map(|(_, steps)| steps)
            .flatten()
            .flatten()
            .map(|(words, _)| &**words);
        Self {
            svg: svg.into_string().replace(char::is_control, " "),
            words: Vec::from_iter(lines).join(". "),
        }
    }
}

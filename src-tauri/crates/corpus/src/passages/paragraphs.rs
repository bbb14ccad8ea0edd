//! A text's paragraphs. Each line is one, unless the lines were wrapped, as they are in a PDF.

use super::Passage;
use super::speakers::{Line, lines};

/// No page or editor wraps at more characters than this.
const WIDEST: usize = 140;

pub(super) fn of(text: &str) -> Vec<Passage> {
    let lines = lines(text);
    let (width, mut all) = (wrapped_at(&lines), Vec::<Passage>::new());
    let (mut speaker, mut time, mut last_width) = ("", "", 0);
    for line in &lines {
        let is_new = line.speaker.is_some() || line.time.is_some();
        speaker = line.speaker.unwrap_or(speaker);
        time = line.time.unwrap_or(if is_new { "" } else { time });
        let runs_on = last_width > 0
            && !is_new
            && width.is_some_and(|width| 5 * last_width >= 4 * width || is_mid_sentence(line));
        match all.last_mut().filter(|_| runs_on) {
            _ if line.words.is_empty() => {}
            Some(last) => last.text.extend([" ", line.words]),
            None => all.push(Passage {
                text: line.words.into(),
                speaker: speaker.into(),
                time: time.into(),
                paragraph: all.len() + 1,
            }),
        }
        last_width = if line.words.is_empty() { 0 } else { line.width };
    }
    all
}

fn is_mid_sentence(line: &Line<'_>) -> bool {
    line.speaker.is_none() && line.words.starts_with(char::is_lowercase)
}

/// The width of the lines, if sentences often run on from one to the next.
fn wrapped_at(lines: &[Line<'_>]) -> Option<usize> {
    let width = lines.iter().map(|line| line.width).max().filter(|&width| width <= WIDEST)?;
    let full = lines.windows(2).filter(|two| 5 * two[0].width >= 4 * width && two[1].width > 0);
    let running_on = full.clone().filter(|two| is_mid_sentence(&two[1])).count();
    (running_on > 0 && 3 * running_on >= full.count()).then_some(width)
}

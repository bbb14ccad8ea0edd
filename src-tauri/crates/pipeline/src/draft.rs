//! A drafted codebook: themes in some texts, each with a name.

use std::collections::HashMap;

use tagalong_encode::{Fitted, Phrase, Words, telling_phrases};
use tagalong_learn::{Matrix, themes};
use tagalong_study::Method;
use tagalong_study::text::excerpt;

use crate::features::encode;
use crate::{Encoding, Error, Machine, ModelSource, Monitor, Weights, spec};

/// A theme is named from at most this many of its texts.
const MOST_READ: usize = 1000;
const LONGEST_NAME: usize = 40;
const WORDS_GIVEN: usize = 6;

#[derive(Debug, Clone)]
pub struct Theme {
    pub name: String,
    pub words: Vec<String>,
    /// Places among the texts, the most typical first.
    pub members: Vec<usize>,
}

/// What themes are drafted with: a method's last model, which in a blend is the one that was trained on
/// sentences, or else word counts alone.
pub struct Drafter<'a> {
    encoder: Option<(ModelSource, tagalong_encode::Extraction)>,
    machine: &'a Machine,
}

impl<'a> Drafter<'a> {
    pub fn of(method: &Method, machine: &'a Machine) -> Result<Self, Error> {
        Ok(Self { encoder: spec::encoders(method)?.pop(), machine })
    }

    /// Goes by word counts if the model would have to be downloaded, and then says which that is.
    pub fn without_download(&mut self) -> Result<Option<ModelSource>, Error> {
        let is_missing =
            self.encoder.as_ref().map(|(source, _)| source.needs_download(&self.machine.hub));
        let is_missing = is_missing.transpose()? == Some(true);
        Ok(self.encoder.take_if(|_| is_missing).map(|(source, _)| source))
    }

    /// As many as a person can take in, for this many texts.
    pub fn usual_count(texts: usize) -> usize {
        (texts / 10).isqrt().clamp(2, 16)
    }

    /// Up to `count`, the largest first. The texts are distinct, and none is blank.
    pub fn draft(
        &self,
        texts: &[String],
        count: usize,
        monitor: &dyn Monitor,
    ) -> Result<Vec<Theme>, Error> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let (mut vectors, mut mean) =
            (self.vectors(texts, Encoding::Foreground, monitor)?, Vec::new());
        if let Some(vectors) = &mut vectors {
            mean = mean_of(vectors, &Vec::from_iter(0..texts.len()));
            centre_by_addressee(vectors, texts, &mean);
        }
        let blocks = Vec::from_iter(vectors.clone());
        let weights = tagalong_encode::Weights {
            vectors: vec![1.0; blocks.len()],
            words: Some((Words::OWN, 1.0)),
            standardise: true,
        };
        let features = Fitted::new(&weights, texts, &blocks).transform(texts, blocks);
        let members = themes(&features, count)?.into_iter();
        let members = Vec::from_iter(
            members.map(|own| Vec::from_iter(own.into_iter().map(|document| document.index()))),
        );
        monitor.go_on()?;

        let read = |own: &Vec<usize>| {
            own.iter().step_by(own.len().div_ceil(MOST_READ)).map(|&at| &*texts[at]).collect()
        };
        let mut phrases = telling_phrases(&Vec::from_iter(members.iter().map(read)));
        let candidates = Vec::from_iter(phrases.iter().flatten().map(|phrase| phrase.text.clone()));
        if let (Some(vectors), Some(of_phrases)) =
            (&vectors, self.vectors(&candidates, Encoding::Uncached, monitor)?)
        {
            let mut rows = (0..candidates.len()).map(|row| of_phrases.row(row));
            for (phrases, members) in phrases.iter_mut().zip(&members) {
                let centre = mean_of(vectors, members);
                let mut scored =
                    Vec::from_iter(phrases.drain(..).zip(&mut rows).map(|(phrase, own)| {
                        (
                            aptness(
                                &phrase,
                                own.iter().zip(&mean).map(|(value, mean)| value - mean),
                                &centre,
                            ),
                            phrase,
                        )
                    }));
                scored.sort_by(|a, b| b.0.total_cmp(&a.0));
                phrases.extend(scored.into_iter().map(|(_, phrase)| phrase));
            }
        }
        let mut found: Vec<Theme> = Vec::new();
        for (phrases, members) in phrases.iter().zip(members) {
            let words = distinct(phrases);
            let typical = excerpt(&texts[members[0]], LONGEST_NAME);
            let is_free =
                |name: &String| found.iter().all(|other| !other.name.eq_ignore_ascii_case(name));
            let name = names(&words)
                .chain([typical])
                .find(is_free)
                .unwrap_or_else(|| (found.len() + 1).to_string());
            found.push(Theme { name, words, members });
        }
        Ok(found)
    }

    fn vectors(
        &self,
        texts: &[String],
        how: Encoding<'_>,
        monitor: &dyn Monitor,
    ) -> Result<Option<Matrix>, Error> {
        let encoders = if texts.is_empty() { &[] } else { self.encoder.as_slice() };
        Ok(encode(encoders, &Weights::Pretrained(None), texts, self.machine, how, monitor)?
            .vectors
            .pop())
    }
}

fn mean_of(vectors: &Matrix, rows: &[usize]) -> Vec<f32> {
    let mut mean = vec![0.0; vectors.columns()];
    for &row in rows {
        mean.iter_mut()
            .zip(vectors.row(row))
            .for_each(|(sum, value)| *sum += value / rows.len() as f32);
    }
    mean
}

/// Subtracts the corpus's `mean`. Posts would otherwise be grouped by whom they mention first, so those
/// that have that in common with many others lose their own mean instead.
fn centre_by_addressee(vectors: &mut Matrix, texts: &[String], mean: &[f32]) {
    let mut groups = HashMap::<_, Vec<usize>>::new();
    for (row, text) in texts.iter().enumerate() {
        let mention = text.split_whitespace().find(|word| word.starts_with('@'));
        let name = mention
            .map(|word| word.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase());
        groups.entry(name).or_default().push(row);
    }
    for (name, rows) in groups {
        let is_common = name.is_some() && rows.len() >= (texts.len() / 100).max(10);
        let own = if is_common { &mean_of(vectors, &rows) } else { mean };
        for row in rows {
            vectors.row_mut(row).iter_mut().zip(own).for_each(|(value, mean)| *value -= mean);
        }
    }
}

/// A name should mean what the theme's texts do, be common among them and rare elsewhere.
fn aptness(phrase: &Phrase, vector: impl Iterator<Item = f32>, centre: &[f32]) -> f32 {
    let sums = vector
        .zip(centre)
        .fold([0.0; 3], |[ab, aa, bb], (a, b)| [ab + a * b, aa + a * a, bb + b * b]);
    sums[0] / (sums[1] * sums[2]).sqrt().max(1e-12)
        + 0.3 * phrase.coverage.sqrt()
        + 0.1 * phrase.precision
}

/// The first few that say something new.
fn distinct(phrases: &[Phrase]) -> Vec<String> {
    let stems = |text: &str| {
        Vec::from_iter(
            text.to_lowercase().split(' ').map(|word| String::from_iter(word.chars().take(4))),
        )
    };
    let mut kept: Vec<String> = Vec::new();
    for Phrase { text, .. } in phrases {
        let own = stems(text);
        let repeats =
            |other: &String| stems(other).iter().any(|stem| stem.len() > 2 && own.contains(stem));
        if kept.len() < WORDS_GIVEN && !kept.iter().any(repeats) {
            kept.push(text.clone());
        }
    }
    kept
}

/// The best first. One word alone says too little.
fn names(words: &[String]) -> impl Iterator<Item = String> {
    let fewest = if words.first().is_some_and(|first| first.contains(' ')) {
        1
    } else {
        words.len().clamp(1, 2)
    };
    (fewest..=words.len()).map(|count| {
        let name = words[..count].join(", ");
        let first = name.chars().next().map_or(0, char::len_utf8);
        name[..first].to_uppercase() + &name[first..]
    })
}

//! How far coders agree, beyond chance. Values are nominal: two are either equal or not.

use std::collections::BTreeMap;

/// Cohen's κ = (pₒ − pₑ) / (1 − pₑ), where chance follows each coder's own shares. `None` if there
/// are no pairs, or both coders only ever gave one and the same value.
pub fn kappa<T: Ord + Copy>(pairs: &[(T, T)]) -> Option<f64> {
    let mut marginals: BTreeMap<T, (f64, f64)> = BTreeMap::new();
    for &(first, second) in pairs {
        marginals.entry(first).or_default().0 += 1.0;
        marginals.entry(second).or_default().1 += 1.0;
    }
    let count = pairs.len() as f64;
    let observed = pairs.iter().filter(|(first, second)| first == second).count() as f64 / count;
    let expected =
        marginals.values().map(|(first, second)| first * second).sum::<f64>() / count / count;
    (marginals.len() > 1).then(|| (observed - expected) / (1.0 - expected))
}

/// Krippendorff's α = 1 − Dₒ / Dₑ. Each unit lists the values that it was given, by however many
/// coders; one with fewer than two does not count. `None` if no two values differ.
pub fn alpha<T: Ord + Copy>(units: &[Vec<T>]) -> Option<f64> {
    let (mut totals, mut observed) = (BTreeMap::<T, f64>::new(), 0.0);
    for unit in units.iter().filter(|unit| unit.len() > 1) {
        for value in unit {
            *totals.entry(*value).or_default() += 1.0;
            let differing = unit.iter().filter(|other| *other != value).count();
            observed += differing as f64 / (unit.len() - 1) as f64;
        }
    }
    let all: f64 = totals.values().sum();
    let expected = totals.values().map(|count| count * (all - count)).sum::<f64>() / (all - 1.0);
    (totals.len() > 1).then(|| 1.0 - observed / expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs<const N: usize>(table: [[usize; N]; N]) -> Vec<(usize, usize)> {
        (0..N).flat_map(|a| (0..N).flat_map(move |b| vec![(a, b); table[a][b]])).collect()
    }

    fn units(coders: &[&str]) -> Vec<Vec<u8>> {
        let given = |unit| coders.iter().map(move |coder| coder.as_bytes()[unit]);
        (0..coders[0].len()).map(|unit| given(unit).filter(|&v| v != b'.').collect()).collect()
    }

    fn rounded(found: Option<f64>) -> f64 {
        (found.unwrap() * 1e3).round() / 1e3
    }

    #[test]
    fn kappa_matches_published_examples() {
        // The three tables in Wikipedia's article "Cohen's kappa".
        assert_eq!(rounded(kappa(&pairs([[20, 5], [10, 15]]))), 0.4);
        assert_eq!(rounded(kappa(&pairs([[45, 15], [25, 15]]))), 0.13);
        assert_eq!(rounded(kappa(&pairs([[25, 35], [5, 35]]))), 0.259);
    }

    #[test]
    fn alpha_matches_published_examples() {
        // Krippendorff (2011), four observers with missing data; then Wikipedia's example.
        let four = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."];
        assert_eq!(rounded(alpha(&units(&four))), 0.743);
        let three = [".....34121133.3", "1.213343.......", "..21344.21133.4"];
        assert_eq!(rounded(alpha(&units(&three))), 0.691);
    }

    #[test]
    fn without_any_variation_there_is_no_figure() {
        assert_eq!((kappa(&[(1, 1); 5]), kappa::<u8>(&[])), (None, None));
        assert_eq!(alpha(&units(&["11.2", "111."])), None);
    }
}

//! Regular expressions that are part of the program.

/// `pattern!(NAME = "…")` is a static that is compiled when it is first used.
macro_rules! pattern {
    ($name:ident = $source:expr) => {
        static $name: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new($source).expect("the tests use every pattern")
        });
    };
}

pub(crate) use pattern;

//! The part of the catalogue that Rust names. The page's own sentences are beside it, in `window/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde_json::{Map, Value};

pub const FILES: [&str; 13] = [
    include_str!("../../../../assets/locales/en/joining.ftl"),
    include_str!("../../../../assets/locales/en/files.ftl"),
    include_str!("../../../../assets/locales/en/files/references.ftl"),
    include_str!("../../../../assets/locales/en/files/documents.ftl"),
    include_str!("../../../../assets/locales/en/files/workbooks.ftl"),
    include_str!("../../../../assets/locales/en/files/datasets.ftl"),
    include_str!("../../../../assets/locales/en/models.ftl"),
    include_str!("../../../../assets/locales/en/project.ftl"),
    include_str!("../../../../assets/locales/en/study.ftl"),
    include_str!("../../../../assets/locales/en/methods.ftl"),
    include_str!("../../../../assets/locales/en/app.ftl"),
    include_str!("../../../../assets/locales/en/report.ftl"),
    include_str!("../../../../assets/locales/en/results.ftl"),
];

/// How whole numbers are written. Neither form follows the system's locale, so that what is
/// printed or saved is the same on every machine.
#[derive(Debug, Clone, Copy)]
pub enum Digits {
    /// 12345
    Plain,
    /// 12,345
    Grouped,
}

type Bundle = FluentBundle<FluentResource>;

static PLAIN: LazyLock<Bundle> = LazyLock::new(bundle);
static GROUPED: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = bundle();
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => number.as_string().parse().ok().map(grouped),
        _ => None,
    }));
    bundle
});

fn bundle() -> Bundle {
    let mut bundle = Bundle::new_concurrent(Vec::from_iter("en".parse()));
    bundle.set_use_isolating(false);
    // `NUMBER` and `LEVEL`, which the page has too. Adding one fails only if it is there already.
    bundle.add_builtins().ok();
    let added = bundle.add_function("LEVEL", |values, _| match values {
        [FluentValue::Number(share)] => level(share.value).into(),
        _ => FluentValue::Error,
    });
    added.ok();
    for file in FILES {
        // The tests refuse a file with a fault in it.
        let parsed = FluentResource::try_new(file.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(parsed);
    }
    bundle
}

/// A confidence level or a target, as a percentage with only the decimals that it has.
fn level(share: f64) -> String {
    format!("{}%", (share * 1e9).round() / 1e7)
}

pub fn grouped(number: usize) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Vec::from_iter(groups).join(",")
}

/// A message that the catalogue lacks comes out as its id.
pub(crate) fn format(id: &str, args: &Map<String, Value>, digits: Digits) -> String {
    let bundle = match digits {
        Digits::Plain => &*PLAIN,
        Digits::Grouped => &*GROUPED,
    };
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let variable = |value: &Value| match value.as_f64() {
        Some(number) => FluentValue::from(number),
        None => FluentValue::from(text(value, digits)),
    };
    let args = FluentArgs::from_iter(args.iter().map(|(name, value)| (&**name, variable(value))));
    bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into()
}

fn text(value: &Value, digits: Digits) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(|v| text(v, digits))).join(", "),
        Value::Object(_) => {
            let (id, none) = (value["id"].as_str().unwrap_or_default(), Map::new());
            format(id, value["args"].as_object().unwrap_or(&none), digits)
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Message, message};

    #[test]
    fn values_are_nested_listed_and_never_read_as_fluent() {
        let first = message!("verbatim", text = ["a", "{ $second }"]);
        let both = Message::all([first, message!("verbatim", text = 1_234_567)]);
        assert_eq!(both.to_string(), "a, { $second } and 1234567");
        assert_eq!(both.in_words(Digits::Grouped), "a, { $second } and 1,234,567");
    }
}

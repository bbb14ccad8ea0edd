//! The source and the catalogue agree: every message that is named exists with the variables that
//! it is given, and every message that exists is named.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use heck::ToKebabCase;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Variables = BTreeSet<String>;

/// The ids of the methods' names are worked out, and `pipeline` tests those.
const WORKED_OUT: &str = "entry-";

fn catalogue() -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for entry in tagalong_messages::FILES.iter().flat_map(|&file| parser::parse(file).unwrap().body)
    {
        let Entry::Message(mut message) = entry else { continue };
        let id = message.id.name;
        message.comment = None;
        let source = serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
        let name =
            |rest: &str| rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        let variables = source.split('$').skip(1).map(name).collect();
        assert!(messages.insert(id.to_owned(), variables).is_none(), "{id} stands twice");
    }
    messages
}

/// The items of a list with commas.
fn items(list: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = Vec::from_iter(list);
    let items = tokens.split(|token| matches!(token, TokenTree::Punct(p) if p.as_char() == ','));
    items.filter(|item| !item.is_empty()).map(Vec::from).collect()
}

fn name(item: &[TokenTree]) -> String {
    item.iter().find(|token| matches!(token, TokenTree::Ident(_))).unwrap().to_string()
}

fn variant(item: Vec<TokenTree>) -> Option<(String, Variables)> {
    let is_wrapper = item.iter().any(|token| token.to_string() == "[serde (untagged)]");
    let fields = match item.last() {
        Some(TokenTree::Group(fields)) => items(fields.stream()),
        _ => Vec::new(),
    };
    (!is_wrapper).then(|| (name(&item).to_kebab_case(), fields.iter().map(|f| name(f)).collect()))
}

/// Every use of `message!`, and every variant of an enum that is a set of messages.
fn find_uses(source: TokenStream, uses: &mut Vec<(String, Variables)>) {
    let (mut before, mut in_set) = (String::new(), false);
    for token in source {
        let TokenTree::Group(group) = token else {
            before += &token.to_string();
            continue;
        };
        if before.ends_with("message!") {
            let arguments = items(group.stream());
            if let TokenTree::Literal(id) = &arguments[0][0] {
                let variables = arguments[1..].iter().map(|argument| name(argument)).collect();
                uses.push((id.to_string().trim_matches('"').into(), variables));
            }
        } else if before.ends_with('#') {
            in_set |= group.to_string().contains(r#"tag = "id""#);
        } else if group.delimiter() == Delimiter::Brace && std::mem::take(&mut in_set) {
            uses.extend(items(group.stream()).into_iter().filter_map(variant));
        }
        find_uses(group.stream(), uses);
        before.clear();
    }
}

#[test]
fn the_source_and_the_catalogue_name_the_same_messages_and_variables() {
    let (mut uses, catalogue) = (Vec::new(), catalogue());
    for file in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")) {
        let path = file.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            find_uses(std::fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
        }
    }
    let wrong = uses.iter().filter(|(id, variables)| catalogue.get(id) != Some(variables));
    let wrong = Vec::from_iter(wrong);
    assert!(wrong.is_empty(), "the catalogue lacks {wrong:?}");
    let is_used = |id: &str| id.starts_with(WORKED_OUT) || uses.iter().any(|used| used.0 == id);
    let unused = Vec::from_iter(catalogue.keys().filter(|id| !is_used(id)));
    assert!(unused.is_empty(), "nothing names {unused:?}");
}

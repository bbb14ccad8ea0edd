//! Puts a row's cells together from the stored columns, by their definition and repetition levels.
//! `None` means that the file is damaged.

use serde_json::Value;

use super::leaf::{Leaf, Levels};
use super::scalar::Stored;
use super::schema::{Content, Node};
use crate::{Kind, limits};

pub(super) struct Assembler<'a> {
    pub leaves: Vec<Leaf>,
    pub stored: &'a mut [Stored],
}

impl Assembler<'_> {
    /// A list or a map is JSON.
    pub fn cell(&mut self, node: &Node) -> Option<(String, Kind)> {
        self.leaves[node.leaves.clone()].iter_mut().try_for_each(Leaf::begin_row)?;
        if self.passes_below(node, node.defined)? {
            self.stored[node.leaves.start].column.never_null = false;
            return Some(Default::default());
        }
        if let Content::Leaf = node.content {
            return self.scalar(node);
        }
        let mut json = String::new();
        self.json(node, &mut json).map(|()| (json, Kind::Text))
    }

    fn scalar(&mut self, node: &Node) -> Option<(String, Kind)> {
        self.stored[node.leaves.start].shown(self.leaves[node.leaves.start].value()?)
    }

    /// Whether its next definition level is below this one, in which case it is passed over.
    fn passes_below(&mut self, node: &Node, level: i16) -> Option<bool> {
        let leaves = &mut self.leaves[node.leaves.clone()];
        let is_below = leaves.first()?.levels()?.defined < level;
        if is_below {
            leaves.iter_mut().try_for_each(Leaf::skip)?;
        }
        Some(is_below)
    }

    fn json(&mut self, node: &Node, out: &mut String) -> Option<()> {
        if node.leaves.is_empty() || self.passes_below(node, node.defined)? {
            out.push_str("null");
            return Some(());
        }
        match &node.content {
            Content::Leaf => {
                *out += &match self.scalar(node)? {
                    (text, Kind::Number | Kind::Truth) => text.to_lowercase(),
                    (text, _) => Value::from(text).to_string(),
                }
            }
            Content::Struct(fields) => {
                for (index, (name, field)) in fields.iter().enumerate() {
                    *out +=
                        &format!("{}{}:", if index == 0 { '{' } else { ',' }, Value::from(&**name));
                    self.json(field, out)?;
                }
                out.push('}');
            }
            Content::List(levels, element) => {
                out.push('[');
                self.items(element, *levels, out, Self::json)?;
                out.push(']');
            }
            Content::Map(levels, entry) => {
                out.push('{');
                self.items(entry, *levels, out, Self::entry)?;
                out.push('}');
            }
        }
        Some(())
    }

    fn items(
        &mut self,
        item: &Node,
        Levels { defined, repeated }: Levels,
        out: &mut String,
        write: fn(&mut Self, &Node, &mut String) -> Option<()>,
    ) -> Option<()> {
        if self.passes_below(item, defined)? {
            return Some(());
        }
        loop {
            write(self, item, out)?;
            let next = self.leaves[item.leaves.start].levels();
            // A cell that is too long is refused by the caller, so the rest is not needed.
            if next.is_none_or(|next| next.repeated < repeated) || out.len() > limits::CELL.most {
                return Some(());
            }
            out.push(',');
        }
    }

    fn entry(&mut self, entry: &Node, out: &mut String) -> Option<()> {
        let Content::Struct(fields) = &entry.content else { return None };
        let mut key = String::new();
        self.json(&fields.first()?.1, &mut key)?;
        *out += &if key.starts_with('"') { key } else { Value::from(key).to_string() };
        out.push(':');
        match &fields[1..] {
            [(_, value)] => self.json(value, out)?,
            [] => out.push_str("null"),
            _ => return None,
        }
        Some(())
    }
}

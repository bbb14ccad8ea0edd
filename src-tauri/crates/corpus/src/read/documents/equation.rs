//! Office's equations on one line. Their text alone would turn a half into 12.

use super::text::Text;

/// An element of Office Math that has started, with its content still to come.
pub(super) struct Part {
    shape: Shape,
    mark: usize,
    /// The brackets, or the sign of a sum or an integral.
    before: String,
    after: String,
}

#[derive(Clone, Copy)]
enum Shape {
    /// Has its sign in front, and brackets unless it is one word or number.
    Operand,
    Enclosed,
}

impl Part {
    pub fn start(name: &str, text: &mut Text) -> Option<Self> {
        let (shape, before, after) = match name {
            "num" => (Shape::Operand, "", ""),
            "den" => (Shape::Operand, "/", ""),
            "sup" => (Shape::Operand, "^", ""),
            "sub" | "lim" => (Shape::Operand, "_", ""),
            "rad" => (Shape::Operand, "√", ""),
            "deg" => (Shape::Enclosed, "[", "]"),
            "d" => (Shape::Enclosed, "(", ")"),
            "nary" => (Shape::Enclosed, "∫", ""),
            "e" => (Shape::Enclosed, "", ""),
            _ => return None,
        };
        Some(Self { shape, mark: text.here().len(), before: before.into(), after: after.into() })
    }

    /// Takes a property that names another sign than the usual one.
    pub fn set(&mut self, property: &str, sign: String) {
        match (self.shape, property) {
            (Shape::Enclosed, "begChr" | "chr") => self.before = sign,
            (Shape::Enclosed, "endChr") => self.after = sign,
            _ => {}
        }
    }

    pub fn end(self, text: &mut Text) {
        let Self { shape, mark, before, after } = self;
        let inner = text.take_from(mark);
        let is_simple = inner.chars().all(|c| c.is_alphanumeric() || c == '.');
        let written = match shape {
            _ if inner.is_empty() => return,
            Shape::Operand if !is_simple => format!("{before}({inner})"),
            _ => format!("{before}{inner}{after}"),
        };
        if text.here().ends_with(char::is_alphanumeric)
            && written.starts_with(char::is_alphanumeric)
        {
            text.push(" ");
        }
        text.push(&written);
    }
}

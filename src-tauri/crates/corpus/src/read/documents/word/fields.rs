//! Word's complex fields. Each has a code, which is not shown, and then a result, which is.

use super::styles::is_on;
use crate::Error;
use crate::read::documents::field;
use crate::read::markup::xml::{Element, Node, Xml};

#[derive(Default)]
pub(super) struct Fields {
    open: Vec<Field>,
    /// How many of them are still in their code. A field in another's code shows nothing.
    in_code: usize,
}

#[derive(Default)]
struct Field {
    code: String,
    answer: Option<String>,
    /// The text's length when its result began.
    result: Option<usize>,
}

impl Fields {
    pub fn is_showing(&self) -> bool {
        self.in_code == 0
    }

    pub fn add_code(&mut self, code: &str) {
        if let Some(field) = self.open.last_mut() {
            field.code.push_str(code);
        }
    }

    /// Takes a `fldChar`. At the end of a field that had no result, gives what Word draws for it.
    pub fn pass(&mut self, mark: &Element<'_>, length: usize) -> Option<String> {
        match &*mark.get("fldCharType")? {
            "begin" => {
                self.open.push(Field::default());
                self.in_code += 1;
            }
            "separate" => {
                let was_in_code = self.open.last_mut()?.result.replace(length).is_none();
                self.in_code -= usize::from(was_in_code);
            }
            _ => {
                let Field { code, answer, result } = self.open.pop()?;
                self.in_code -= usize::from(result.is_none());
                if result.is_none_or(|start| start == length) {
                    return answer.or_else(|| field::drawn(&code));
                }
            }
        }
        None
    }

    /// From the `ffData` element that has just started: a form's tick box, or its list to choose from.
    pub fn read_answer(&mut self, xml: &mut Xml<'_>) -> Result<(), Error> {
        let (mut entries, mut default, mut chosen) = (Vec::new(), 0, None);
        xml.within(|node| {
            let Node::Start(element) = node else { return };
            let value = || element.number("val").unwrap_or_else(|| is_on(&element).into());
            match element.name() {
                "checkBox" => entries = vec!["☐".into(), "☒".into()],
                "listEntry" => entries.extend(element.get("val")),
                "default" => default = value(),
                "checked" | "result" => chosen = Some(value()),
                _ => {}
            }
        })?;
        if let Some(field) = self.open.last_mut() {
            field.answer = entries.into_iter().nth(chosen.unwrap_or(default));
        }
        Ok(())
    }
}

//! Word files: the parts of the package that hold text.

mod fields;
mod story;
mod styles;

use std::collections::HashMap;

use super::contains;
use super::package::Package;
use crate::read::Input;
use crate::read::markup::{self, xml::Node, xml::Xml};
use crate::{Error, FileKind, limits};
use story::Story;
use styles::Styles;

const KIND: FileKind = FileKind::Word;
const USUAL_PART: &str = "word/document.xml";
const MAIN_TYPES: [&str; 4] = [
    "wordprocessingml.document.main",
    "wordprocessingml.template.main",
    "ms-word.document.macroEnabled.main",
    "ms-word.template.macroEnabledTemplate.main",
];

pub(super) fn is_one(input: Input<'_>) -> bool {
    let is_named = ["docx", "docm", "dotx", "dotm"].contains(&&*input.extension());
    if !input.bytes.starts_with(b"PK\x03\x04") {
        return is_named && is_encrypted(input.bytes);
    }
    let Ok(mut package) = Package::open(input, KIND) else {
        // A file that is cut short has lost its list of parts, but each still has its name.
        let has = |name: &str| contains(input.bytes, name.as_bytes());
        return (is_named || has(USUAL_PART)) && !has("xl/workbook") && !has("ppt/slide");
    };
    let types = package.head("[Content_Types].xml");
    package.has(USUAL_PART) || MAIN_TYPES.iter().any(|main| types.contains(main))
}

/// With a password, the package is a stream in the container of the old .doc format.
fn is_encrypted(bytes: &[u8]) -> bool {
    let stream = Vec::from_iter("EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes));
    bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0]) && contains(bytes, &stream)
}

pub(super) fn text(input: Input<'_>) -> Result<String, Error> {
    if is_encrypted(input.bytes) {
        return Err(Error::FileNeedsPassword { file: input.file.into() });
    }
    nested_text(input, &mut 0, 0)
}

/// A Word file can hold others, which share its limits.
fn nested_text(input: Input<'_>, unpacked: &mut usize, depth: usize) -> Result<String, Error> {
    let file = input.file;
    limits::NESTING.check(file, depth)?;
    let mut package = Package::open(input, KIND)?;
    package.unpacked = *unpacked;
    let root = Relationships::of(file, &mut package, "")?;
    let main = root.of_type.get("officeDocument").map_or(USUAL_PART, |main| main);
    let related = Relationships::of(file, &mut package, main)?;
    let part = |package: &mut Package<'_>, kind| match related.of_type.get(kind) {
        Some(name) if package.has(name) => package.xml(name),
        _ => Ok(String::new()),
    };

    let styles = Styles::read(Xml::new(file, KIND, &part(&mut package, "styles")?))?;
    let mut story = Story::new(file, &styles);
    let body = package.xml(main)?;
    for source in [body, part(&mut package, "footnotes")?, part(&mut package, "endnotes")?] {
        let mut xml = Xml::new(file, KIND, &source);
        while let Some(id) = story.read_to_import(&mut xml)? {
            let name = related.by_id.get(&id).ok_or_else(|| Error::damaged(file, KIND))?;
            let bytes = &package.bytes(name)?;
            let inner = Input { bytes, ..input };
            let imported = match super::recognise(Input { file: name, ..inner }) {
                Some(KIND) => nested_text(inner, &mut package.unpacked, depth + 1)?,
                Some(FileKind::Rtf) => super::text(inner, FileKind::Rtf)?,
                Some(_) => super::text(inner, FileKind::WebPage)?,
                None => markup::text(inner)?,
            };
            story.text.push(imported.trim());
            story.text.end_paragraph();
        }
    }
    *unpacked = package.unpacked;
    Ok(story.text.finish())
}

/// The names of the parts that one part refers to.
#[derive(Default)]
struct Relationships {
    by_id: HashMap<String, String>,
    /// By the type's last word, which is the same in the Strict and Transitional formats.
    of_type: HashMap<String, String>,
}

impl Relationships {
    fn of(file: &str, package: &mut Package<'_>, part: &str) -> Result<Self, Error> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let (list, mut found) = (format!("{folder}_rels/{name}.rels"), Self::default());
        let source = if package.has(&list) { package.xml(&list)? } else { String::new() };
        let mut xml = Xml::new(file, KIND, &source);
        while let Some(node) = xml.next()? {
            let Node::Start(link) = node else { continue };
            let [Some(id), Some(kind), Some(target)] =
                ["Id", "Type", "Target"].map(|a| link.get(a))
            else {
                continue;
            };
            let target = resolved(folder, &target);
            found.of_type.insert(kind.rsplit('/').next().unwrap_or("").into(), target.clone());
            found.by_id.insert(id, target);
        }
        Ok(found)
    }
}

fn resolved(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in folder.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            step => steps.push(step),
        }
    }
    steps.join("/")
}

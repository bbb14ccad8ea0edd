//! An xlsx as a package of XML parts, which relationships tie together (ECMA-376 part 2).

mod element;
mod pieces;
mod range;

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Cursor};

use zip::ZipArchive;

pub use element::Element;
pub use pieces::{Piece, Pieces};
pub use range::{LAST_COLUMN, LAST_ROW, Range, letters, reference};

/// Parts are named in lower case here, since case does not count.
pub struct Package<'a> {
    pub archive: ZipArchive<Cursor<&'a [u8]>>,
    indexes: HashMap<String, usize>,
}

pub struct Relationship {
    pub id: String,
    /// The last word of its type, which is the same in Strict and Transitional files.
    pub kind: String,
    pub part: String,
}

pub struct Sheet {
    pub workbook: String,
    pub part: String,
    /// Among the workbook's sheets.
    pub index: usize,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> io::Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes))?;
        let names = archive.file_names().zip(0..);
        let indexes = names.filter_map(|(name, at)| Some((name.ok()?.to_ascii_lowercase(), at)));
        Ok(Self { indexes: indexes.collect(), archive })
    }

    pub fn pieces(&mut self, part: &str) -> io::Result<Pieces<impl BufRead>> {
        let &index = self.indexes.get(part).ok_or_else(malformed)?;
        Ok(Pieces::new(BufReader::new(self.archive.by_index(index)?)))
    }

    pub fn root(&mut self, part: &str) -> io::Result<Element> {
        self.pieces(part)?.root()
    }

    /// Those of a part, or of the package if `part` is empty.
    pub fn relationships(&mut self, part: &str) -> io::Result<Vec<Relationship>> {
        let list = relationships_part(part);
        if !self.indexes.contains_key(&list) {
            return Ok(Vec::new());
        }
        let relationship = |element: &Element| {
            let kind = element.get("Type")?.rsplit('/').next()?.into();
            let part = resolve(part, &element.get("Target")?);
            Some(Relationship { id: element.get("Id")?, kind, part })
        };
        Ok(self.root(&list)?.elements().filter_map(relationship).collect())
    }

    pub fn related(&mut self, part: &str, kind: &str) -> io::Result<Vec<String>> {
        let all = self.relationships(part)?.into_iter();
        Ok(all.filter(|related| related.kind == kind).map(|related| related.part).collect())
    }

    pub fn sheet(&mut self, name: &str) -> io::Result<Sheet> {
        let workbook = self.related("", "officeDocument")?.pop().ok_or_else(malformed)?;
        let (root, relationships) = (self.root(&workbook)?, self.relationships(&workbook)?);
        let mut sheets =
            root.elements().flat_map(Element::elements).filter(|e| e.is("sheet")).zip(0..);
        let found = sheets.find(|(sheet, _)| sheet.get("name").as_deref() == Some(name));
        let (id, index) =
            found.and_then(|(e, at)| Some((e.get("id")?, at))).ok_or_else(malformed)?;
        let related = relationships.into_iter().find(|related| related.id == id);
        Ok(Sheet { workbook, part: related.ok_or_else(malformed)?.part, index })
    }

    /// A sheet's `col` elements, each with the first and last column that it is for.
    pub fn columns(&mut self, sheet: &Sheet) -> io::Result<Vec<(u32, u32, Element)>> {
        let mut columns = Vec::new();
        for piece in self.pieces(&sheet.part)? {
            match piece? {
                Piece::Open(element) if element.is("sheetData") => break,
                Piece::Whole(list) if list.is("cols") => {
                    columns.extend(list.elements().filter_map(|col| {
                        let [min, max] = ["min", "max"].map(|end| col.number(end)?.checked_sub(1));
                        Some((min?, max?.min(LAST_COLUMN), col.clone()))
                    }))
                }
                _ => {}
            }
        }
        Ok(columns)
    }
}

pub fn malformed() -> io::Error {
    io::ErrorKind::InvalidData.into()
}

pub fn relationships_part(part: &str) -> String {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}_rels/{name}.rels")
}

/// A target starts from its part's folder, or with a slash from the package's root.
fn resolve(part: &str, target: &str) -> String {
    let target = target.replace('\\', "/").to_ascii_lowercase();
    let mut path = Vec::from_iter(part.split('/').filter(|_| !target.starts_with('/')));
    path.pop();
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}

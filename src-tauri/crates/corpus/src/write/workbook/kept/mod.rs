//! The person's own workbook, with the new columns beside its table. A part that needs no change
//! is copied as it is.

mod cells;
mod drawings;
mod filters;
mod macros;
mod sheet;
mod site;

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use tagalong_messages::{Message, message};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::package::{Element, Package, Sheet};
use super::spool::Rows;
use crate::{Added, Original, Output};
use site::Site;

const DECLARATION: &[u8] = br#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;

/// Everything that can be wrong with the workbook comes out in making this, before a byte is written.
pub(super) struct Plan<'a> {
    package: Package<'a>,
    sheet: Sheet,
    site: Site<'a>,
    /// The parts that change, apart from the sheet. `None` is left out.
    changes: HashMap<String, Option<Element>>,
    warnings: Vec<Message>,
}

impl<'a> Plan<'a> {
    /// Fails with the reason why this workbook cannot take the columns.
    pub fn new(original: &'a Original, added: &'a [Added]) -> Result<Self, Message> {
        let plan = || {
            let mut package = Package::open(&original.bytes)?;
            let sheet = package.sheet(&original.placement.sheet)?;
            let site = Site::find(&mut package, &sheet, &original.placement, added)?;
            let warnings = Vec::from_iter(site.warning());
            let mut plan = Self { package, sheet, site, changes: HashMap::new(), warnings };
            macros::remove(&mut plan)?;
            if !added.is_empty() {
                filters::extend(&mut plan)?;
                drawings::move_aside(&mut plan)?;
            }
            Ok(plan)
        };
        plan().map_err(|error: io::Error| {
            error.downcast().unwrap_or_else(|_| message!("workbook-is-irregular"))
        })
    }

    /// Returns what the person should know.
    pub fn write(mut self, output: &mut Output, mut rows: impl Rows) -> io::Result<Vec<Message>> {
        let (mut archive, options) = (ZipWriter::new(output), SimpleFileOptions::default());
        for index in 0..self.package.archive.len() {
            let name = self.package.archive.by_index_raw(index)?.name()?.into_owned();
            let part = name.to_ascii_lowercase();
            let root = match self.changes.remove(&part) {
                Some(None) => continue,
                None if part != self.sheet.part => {
                    archive.raw_copy_file(self.package.archive.by_index_raw(index)?)?;
                    continue;
                }
                change => change.flatten(),
            };
            archive.start_file(name, options)?;
            let mut out = BufWriter::with_capacity(1 << 16, &mut archive);
            out.write_all(DECLARATION)?;
            match root {
                Some(root) => root.write(&mut out)?,
                None => sheet::write(&mut self, &mut rows, &mut out)?,
            }
            out.into_inner().map_err(|failed| failed.into_error())?;
        }
        archive.finish()?;
        Ok(self.warnings)
    }
}

//! Rows kept on the disk, for the formats that must know a column's type before its first cell.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use crate::Output;

pub(crate) struct Spool {
    file: BufWriter<File>,
    columns: usize,
    pub rows: usize,
}

impl Spool {
    pub fn beside(output: &Output, columns: usize) -> io::Result<Self> {
        Ok(Self { file: BufWriter::new(output.scratch()?), columns, rows: 0 })
    }

    pub fn push(&mut self, cells: &[Cow<'_, str>]) -> io::Result<()> {
        for column in 0..self.columns {
            let cell = cells.get(column).map_or("", |cell| cell);
            let length = u32::try_from(cell.len()).map_err(|_| io::ErrorKind::FileTooLarge)?;
            self.file.write_all(&length.to_le_bytes())?;
            self.file.write_all(cell.as_bytes())?;
        }
        self.rows += 1;
        Ok(())
    }

    pub fn replay(self) -> io::Result<impl Iterator<Item = io::Result<Vec<String>>>> {
        let mut file = BufReader::new(self.file.into_inner()?);
        file.rewind()?;
        Ok((0..self.rows).map(move |_| (0..self.columns).map(|_| cell(&mut file)).collect()))
    }
}

fn cell(file: &mut impl Read) -> io::Result<String> {
    let mut length = [0; 4];
    file.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    file.read_exact(&mut bytes)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

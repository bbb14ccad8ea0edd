//! Vectors already computed: one SQLite file for each model revision and way of reading, keyed
//! by a hash of the text. It holds no text and can always be rebuilt.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension};
use xxhash_rust::xxh3::xxh3_128;

use crate::Error;

pub(crate) struct Cache {
    path: PathBuf,
    connection: Connection,
}

impl Cache {
    /// `identity` names everything besides the text on which a vector depends.
    pub fn open(folder: &Path, identity: &str) -> Result<Self, Error> {
        let path = folder.join(format!("vectors-{:032x}.sqlite", xxh3_128(identity.as_bytes())));
        std::fs::create_dir_all(folder).map_err(|error| failure(&path, error))?;
        let open = || {
            let connection = Connection::open(&path)?;
            connection.execute_batch(
                "PRAGMA page_size = 32768; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
                 CREATE TABLE IF NOT EXISTS vectors (text_hash BLOB PRIMARY KEY, vector BLOB NOT NULL)",
            )?;
            Ok::<_, rusqlite::Error>(connection)
        };
        let connection = open().map_err(|error| failure(&path, error))?;
        Ok(Self { path, connection })
    }

    /// Calls `found` with the index and vector of each text that is here.
    pub fn read(
        &self,
        texts: &[String],
        mut found: impl FnMut(usize, &[f32]),
    ) -> Result<(), Error> {
        let mut read = || {
            let _snapshot = self.connection.unchecked_transaction()?;
            let mut select =
                self.connection.prepare("SELECT vector FROM vectors WHERE text_hash = ?")?;
            for (index, text) in texts.iter().enumerate() {
                let stored = select.query_row([key(text)], |row| {
                    Ok(bytemuck::pod_collect_to_vec::<u8, f32>(row.get_ref(0)?.as_blob()?))
                });
                if let Some(vector) = stored.optional()? {
                    found(index, &vector);
                }
            }
            Ok::<_, rusqlite::Error>(())
        };
        read().map_err(|error| failure(&self.path, error))
    }

    pub fn write<'a>(
        &self,
        vectors: impl Iterator<Item = (&'a str, &'a [f32])>,
    ) -> Result<(), Error> {
        let write = || {
            let transaction = self.connection.unchecked_transaction()?;
            for (text, vector) in vectors {
                transaction
                    .prepare_cached("INSERT OR REPLACE INTO vectors VALUES (?, ?)")?
                    .execute((key(text), bytemuck::cast_slice::<f32, u8>(vector)))?;
            }
            transaction.commit()
        };
        write().map_err(|error| failure(&self.path, error))
    }
}

fn key(text: &str) -> [u8; 16] {
    xxh3_128(text.as_bytes()).to_le_bytes()
}

fn failure(path: &Path, reason: impl ToString) -> Error {
    Error::Cache { path: path.into(), reason: reason.to_string() }
}

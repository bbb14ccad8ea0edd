//! Vectors already computed: one SQLite file for each model revision and extraction, keyed
//! by a hash of the text. It holds no text and can always be rebuilt.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
use rusqlite::{Connection, OptionalExtension};
use xxhash_rust::xxh3::xxh3_128;

use crate::Error;

const SELECT: &str = "SELECT vector FROM vectors WHERE text_hash = ?";

pub(crate) struct Cache {
    path: PathBuf,
    connection: Connection,
}

impl Cache {
    /// `name` is from [`crate::keys`].
    pub fn path(folder: &Path, name: &str) -> Result<PathBuf, Error> {
        std::fs::create_dir_all(folder).map_err(|error| Error::cache(folder, error))?;
        Ok(folder.join(name))
    }

    /// Opens the cache and reads from it as [`Self::read`] does. A damaged one is begun again,
    /// which the `bool` says.
    pub fn load(
        path: &Path,
        texts: &[String],
        found: impl FnMut(usize, &[f32]),
    ) -> Result<(Self, bool), Error> {
        match Self::open(path).and_then(|cache| cache.read(texts, found).map(|()| cache)) {
            Ok(cache) => Ok((cache, false)),
            Err(error)
                if matches!(error.sqlite_error_code(), Some(NotADatabase | DatabaseCorrupt)) =>
            {
                // SQLite discards the write-ahead log of a database that is gone.
                std::fs::remove_file(path).map_err(|error| Error::cache(path, error))?;
                Ok((Self::open(path).map_err(|error| Error::cache(path, error))?, true))
            }
            Err(error) => Err(Error::cache(path, error)),
        }
    }

    fn open(path: &Path) -> rusqlite::Result<Self> {
        let connection = Connection::open(path)?;
        connection.execute_batch(
            "PRAGMA page_size = 32768; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             CREATE TABLE IF NOT EXISTS vectors (text_hash BLOB PRIMARY KEY, vector BLOB NOT NULL)",
        )?;
        Ok(Self { path: path.into(), connection })
    }

    /// Calls `found` with the index and vector of each text that is here.
    fn read(&self, texts: &[String], mut found: impl FnMut(usize, &[f32])) -> rusqlite::Result<()> {
        let _snapshot = self.connection.unchecked_transaction()?;
        let mut select = self.connection.prepare(SELECT)?;
        for (index, text) in texts.iter().enumerate() {
            let stored = select.query_row([key(text.as_bytes())], |row| {
                Ok(bytemuck::pod_collect_to_vec::<u8, f32>(
                    row.get_ref(0)?.as_blob().unwrap_or_default(),
                ))
            });
            // Damage inside a vector gets past SQLite, but mostly gives absurd numbers.
            let is_sane = |vector: &Vec<f32>| vector.iter().all(|value| value.abs() < 1e6);
            if let Some(vector) = stored.optional()?.filter(is_sane) {
                found(index, &vector);
            }
        }
        Ok(())
    }

    pub fn write<'a>(
        &self,
        vectors: impl Iterator<Item = (&'a str, &'a [f32])>,
    ) -> Result<(), Error> {
        self.put(vectors.map(|(text, vector)| (text.as_bytes(), bytemuck::cast_slice(vector))))
    }

    /// Takes these texts' vectors out of the file at a path, and out of its journal.
    pub fn forget(path: &Path, texts: &[String]) -> rusqlite::Result<()> {
        let Self { connection, .. } = Self::open(path)?;
        connection.execute_batch("PRAGMA secure_delete = ON; BEGIN IMMEDIATE")?;
        for text in texts {
            connection
                .prepare_cached("DELETE FROM vectors WHERE text_hash = ?")?
                .execute([key(text.as_bytes())])?;
        }
        let is_marked: bool =
            connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        connection.execute("DELETE FROM vectors WHERE ?", [is_marked])?;
        connection.execute_batch("COMMIT; PRAGMA wal_checkpoint(TRUNCATE)")
    }

    /// Marks it as one in which a text cannot be looked up, and which so forgets everything or nothing.
    pub fn not_keyed_by_texts(self) -> Result<Self, Error> {
        let marked = self.connection.pragma_update(None, "user_version", 1);
        marked.map_err(|error| Error::cache(&self.path, error)).map(|()| self)
    }

    /// `None` too if it cannot be read, since it can be worked out again.
    pub fn get(&self, of: &[u8]) -> Option<Vec<u8>> {
        self.connection.query_row(SELECT, [key(of)], |row| row.get(0)).ok()
    }

    pub fn put<'a>(
        &self,
        entries: impl Iterator<Item = (&'a [u8], &'a [u8])>,
    ) -> Result<(), Error> {
        let write = || {
            let transaction = self.connection.unchecked_transaction()?;
            for (of, bytes) in entries {
                transaction
                    .prepare_cached("INSERT OR REPLACE INTO vectors VALUES (?, ?)")?
                    .execute((key(of), bytes))?;
            }
            transaction.commit()
        };
        write().map_err(|error| Error::cache(&self.path, error))
    }
}

fn key(of: &[u8]) -> [u8; 16] {
    xxh3_128(of).to_le_bytes()
}

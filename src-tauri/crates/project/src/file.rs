//! An open project, and reading and writing through its connection.

use std::path::{Path, PathBuf};

use parking_lot::{Mutex, MutexGuard};
use rusqlite::types::Type;
use rusqlite::{Connection, Row, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tagalong_ids::RowId;
use tagalong_messages::Message;

use crate::continuity::Known;
use crate::{Damage, Error};

/// Threads may share it. Each call has the connection to itself for one query or transaction.
pub struct Project {
    path: PathBuf,
    connection: Mutex<Connection>,
    /// A second connection, so that making a backup keeps nobody from the first.
    pub(crate) for_backups: Mutex<Connection>,
    pub(crate) known: Mutex<Known>,
}

impl Project {
    pub(crate) fn new(path: PathBuf, connection: Connection, for_backups: Connection) -> Self {
        let known = Mutex::default();
        Self {
            path,
            connection: Mutex::new(connection),
            for_backups: Mutex::new(for_backups),
            known,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn damaged(&self, damage: Damage) -> Error {
        Error::ProjectDamaged { path: self.path().into(), reason: Message::of(&damage) }
    }

    pub(crate) fn failure(&self, error: rusqlite::Error) -> Error {
        Error::from_sqlite(&self.path, &error)
    }

    pub(crate) fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock()
    }

    pub(crate) fn read<T>(
        &self,
        read: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let connection = self.connection();
        let found = read(&connection);
        // A long read comes straight back for its next chunk, and must not starve a label.
        MutexGuard::unlock_fair(connection);
        found.map_err(|error| self.failure(error))
    }

    pub(crate) fn select<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        each: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.read(|connection| {
            connection.prepare_cached(sql)?.query_map(parameters, each)?.collect()
        })
    }

    /// One transaction, which is on disk when this returns.
    pub(crate) fn write<T>(
        &self,
        write: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        self.transact("", |transaction| write(transaction).map_err(|error| self.failure(error)))
    }

    /// The only way to write. It refuses a file that is no longer the one that was opened.
    /// `pragmas` hold for this transaction alone, since the next has a new connection.
    pub(crate) fn transact<T, E: From<Error>>(
        &self,
        pragmas: &str,
        write: impl FnOnce(&Transaction<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let (mut connection, failure) = (self.reconnected()?, |error| self.failure(error));
        connection.execute_batch(pragmas).map_err(failure)?;
        let transaction = connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(failure)?;
        let result = write(&transaction)?;
        Ok(transaction.commit().map(|()| result).map_err(failure)?)
    }
}

pub(crate) fn row_id(row: &Row<'_>, column: usize) -> rusqlite::Result<RowId> {
    row.get(column).map(|number: u32| RowId::from_number(number as usize))
}

pub(crate) fn to_json(value: &(impl Serialize + ?Sized)) -> rusqlite::Result<String> {
    serde_json::to_string(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

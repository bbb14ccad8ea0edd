//! The system's reasons for failing, in plain words.

use std::io::{self, ErrorKind};

use crate::{Message, message};

/// Windows' `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`, which have no [`ErrorKind`].
const IN_USE_ON_WINDOWS: [Option<i32>; 2] = [Some(32), Some(33)];

/// Why a file or a folder could not be used, as a clause that fits "Could not save X: …".
/// A message of ours that the error carries comes out as it is.
pub fn io_reason(error: &io::Error) -> Message {
    if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
        return ours.clone();
    }
    match error.kind() {
        _ if cfg!(windows) && IN_USE_ON_WINDOWS.contains(&error.raw_os_error()) => {
            message!("io-in-use")
        }
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => message!("io-in-use"),
        // Windows also denies access to whoever would replace a file that is open.
        ErrorKind::PermissionDenied if cfg!(windows) => message!("io-in-use-or-no-permission"),
        ErrorKind::PermissionDenied => message!("io-no-permission"),
        ErrorKind::NotFound => message!("io-missing"),
        ErrorKind::AlreadyExists => message!("io-name-taken"),
        ErrorKind::StorageFull => message!("io-disk-full"),
        ErrorKind::QuotaExceeded => message!("io-over-quota"),
        ErrorKind::FileTooLarge => message!("io-too-large"),
        ErrorKind::ReadOnlyFilesystem => message!("io-read-only"),
        ErrorKind::InvalidFilename => message!("io-bad-name"),
        ErrorKind::IsADirectory => message!("io-is-folder"),
        ErrorKind::NotADirectory => message!("io-not-folder"),
        ErrorKind::OutOfMemory => message!("io-out-of-memory"),
        _ => message!("io-other"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_words_come_out() {
        let full = io::Error::new(ErrorKind::StorageFull, "ENOSPC");
        assert_eq!(io_reason(&full).to_string(), "the disk is full");
        assert_eq!(io_reason(&io::Error::other("EIO")), message!("io-other"));
        assert_eq!(io_reason(&io::Error::other(message!("cancelled"))), message!("cancelled"));
    }

    #[test]
    fn error_32_is_a_file_in_use_only_on_windows() {
        let reason = io_reason(&io::Error::from_raw_os_error(32));
        assert_eq!(reason == message!("io-in-use"), cfg!(windows));
    }
}

//! Names the files that Tagalong does not read, so that none is ever taken for a table.

use file_format::{FileFormat, Kind};
use tagalong_messages::{Message, message};

use super::Input;
use crate::Error;

/// Whether more than one character in fifty is a control character that no text has.
pub(super) fn is_binary(text: &str) -> bool {
    let sample = Vec::from_iter(text.chars().take(1024));
    let is_control = |c: &&char| matches!(c, '\0'..='\x08' | '\x0E'..='\x19' | '\x1C'..='\x1F');
    let controls = sample.iter().filter(is_control).count();
    controls > 1 && 50 * controls > sample.len()
}

/// For a file that no reader has claimed. `None` if it may be delimited or plain text.
pub(super) fn refusal(input: Input<'_>) -> Option<Error> {
    let (head, extension) = (input.head(), input.extension());
    let named = if input.file.starts_with("~$") && is_binary(&head) {
        Some((message!("foreign-lock-file"), message!("advice-real-file")))
    } else if is_binary(&head) || (head.contains('\u{FFFD}') && by_extension(&extension).is_some())
    {
        by_extension(&extension).or_else(|| by_signature(FileFormat::from_bytes(input.bytes)))
    } else if input.options.separator.is_none() {
        by_opening(head.trim_start(), &extension)
    } else {
        None
    };
    named.map(|named| unsupported(input.file, named))
}

/// For a whole zip archive or compound file that its reader could make nothing of.
pub(super) fn in_container(input: Input<'_>) -> Option<Error> {
    use FileFormat::*;
    let is_whole = || zip::ZipArchive::new(std::io::Cursor::new(input.bytes)).is_ok();
    let named = match FileFormat::from_bytes(input.bytes) {
        _ if let Some(named) = by_extension(&input.extension()) => named,
        Zip if is_whole() => by_signature(Zip)?,
        Zip
        | CompoundFileBinary
        | MicrosoftExcelSpreadsheet
        | OfficeOpenXmlSpreadsheet
        | OpendocumentSpreadsheet
        | OfficeOpenXmlDocument
        | OpendocumentText => return None,
        _ if !super::workbook::is_one(input.bytes) => return None,
        format => by_signature(format)?,
    };
    Some(unsupported(input.file, named))
}

/// What a file is, and what to do about it.
type Named = (Message, Message);

fn unsupported(file: &str, (kind, advice): Named) -> Error {
    Error::UnsupportedFile { file: file.into(), kind, advice: advice.into() }
}

fn by_signature(format: FileFormat) -> Option<Named> {
    let name = format.extension().to_uppercase();
    Some(match (format, format.kind()) {
        (FileFormat::ArbitraryBinaryData | FileFormat::Empty, _) => return None,
        (FileFormat::MicrosoftWordDocument, _) => {
            (message!("foreign-old-word"), message!("advice-save-document"))
        }
        (FileFormat::WindowsShortcut | FileFormat::MacosAlias, _) => {
            (message!("foreign-shortcut"), message!("advice-real-file"))
        }
        (_, Kind::Image) => (message!("foreign-picture", name), message!("advice-recognise-text")),
        (_, Kind::Audio) => (message!("foreign-sound", name), message!("advice-transcribe")),
        (_, Kind::Video) => (message!("foreign-video", name), message!("advice-transcribe")),
        (_, Kind::Archive | Kind::Compressed) => {
            (message!("foreign-archive", name), message!("advice-unpack"))
        }
        (_, Kind::Presentation) => (message!("foreign-slides", name), message!("advice-save-pdf")),
        (_, Kind::Ebook) => (message!("foreign-book", name), message!("advice-save-document")),
        (_, Kind::Database) => (message!("foreign-database"), message!("advice-save-table")),
        (_, Kind::Executable | Kind::Package) => {
            (message!("foreign-program"), message!("advice-choose-another"))
        }
        (_, Kind::Document) => (of_program(format.name()), message!("advice-save-document")),
        _ => (of_program(format.name()), message!("advice-save-table")),
    })
}

/// Those that people in this work have, and whose first bytes say little or nothing.
fn by_extension(extension: &str) -> Option<Named> {
    let (program, advice) = match extension {
        "dta" => ("Stata", message!("advice-save-table")),
        "sas7bdat" | "xpt" => ("SAS", message!("advice-save-table")),
        "rds" | "rda" | "rdata" => ("R", message!("advice-save-table")),
        "pkl" | "pickle" | "npy" | "npz" => ("Python", message!("advice-save-table")),
        "spv" => ("SPSS Viewer", message!("advice-save-table")),
        "numbers" => ("Apple Numbers", message!("advice-save-table")),
        "nvp" | "nvpx" => ("NVivo", message!("advice-save-table")),
        "pages" => ("Apple Pages", message!("advice-save-document")),
        "enl" | "enlx" => ("EndNote library", message!("advice-save-references")),
        "msg" | "pst" | "ost" | "olm" => ("Outlook", message!("advice-save-mail")),
        _ => return None,
    };
    Some((of_program(program), advice))
}

/// Text that has a structure of its own, whose lines are no documents.
fn by_opening(head: &str, extension: &str) -> Option<Named> {
    let opens = |start: &str| head.starts_with(start);
    let is_markup = opens("<?xml") || (opens("<") && ["xml", "svg"].contains(&extension));
    let table = |program| Some((of_program(program), message!("advice-save-table")));
    match extension {
        _ if is_markup && head.contains("<svg") => by_signature(FileFormat::ScalableVectorGraphics),
        _ if is_markup => Some((message!("foreign-xml"), message!("advice-save-table"))),
        _ if opens("%!PS") => Some((of_program("PostScript"), message!("advice-save-pdf"))),
        _ if opens("[InternetShortcut]") || opens("version https://git-lfs") => {
            Some((message!("foreign-shortcut"), message!("advice-real-file")))
        }
        _ if opens("BEGIN:VCARD") => table("vCard"),
        _ if opens("BEGIN:VCALENDAR") => table("iCalendar"),
        _ if opens("ID;P") && head.contains("\nC;") => table("SYLK"),
        "dif" => table("DIF"),
        "por" => table("SPSS portable"),
        "sql" => table("SQL"),
        "yaml" | "yml" => table("YAML"),
        "arff" => table("Weka"),
        _ => None,
    }
}

fn of_program(name: &str) -> Message {
    message!("foreign-named", name)
}

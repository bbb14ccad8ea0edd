//! The columns that bibliographic files are read into, and the RIS tags that they are written as.

/// Between the values of a field that has several, such as its authors.
pub(crate) const BETWEEN: &str = "; ";

/// Each column, its tag, and whether it has several values.
pub(crate) const FIELDS: [(&str, &str, bool); 16] = [
    ("title", "TI", false),
    ("abstract", "AB", false),
    ("authors", "AU", true),
    ("year", "PY", false),
    ("date", "DA", false),
    ("journal", "JO", false),
    ("volume", "VL", false),
    ("issue", "IS", false),
    ("pages", "SP", false),
    ("doi", "DO", false),
    ("accession number", "AN", false),
    ("keywords", "KW", true),
    ("urls", "UR", true),
    ("issn", "SN", true),
    ("language", "LA", false),
    ("publisher", "PB", false),
];

/// The RIS codes of the commoner values of the column `type`.
pub(crate) const TYPES: [(&str, &str); 11] = [
    ("Journal Article", "JOUR"),
    ("Abstract", "ABST"),
    ("Book", "BOOK"),
    ("Book Chapter", "CHAP"),
    ("Conference Proceeding", "CONF"),
    ("Electronic Citation", "ELEC"),
    ("Magazine Article", "MGZN"),
    ("Newspaper", "NEWS"),
    ("Report", "RPRT"),
    ("Thesis/Dissertation", "THES"),
    ("Unpublished Work", "UNPB"),
];

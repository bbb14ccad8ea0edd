//! Kinds of work: their RIS codes, their names in the column `type`, and what others call them.

/// Others' words are in lower case and without spaces. BibTeX's start with `@`, and the single
/// letters are Web of Science's.
const TYPES: &[(&str, &str, &str)] = &[
    ("JOUR", "Journal Article", "@article j journal journals journalarticle"),
    ("ABST", "Abstract", ""),
    ("ADVS", "Audiovisual Material", ""),
    ("ART", "Art Work", "artwork"),
    ("BILL", "Bill/Resolution", "bill"),
    ("BOOK", "Book", "@book @mvbook @collection @proceedings @booklet books monograph"),
    ("CASE", "Case", ""),
    ("CHAP", "Book Chapter", "@incollection @inbook booksection bookchapter chapter chapters"),
    ("COMP", "Computer Program", "@software computerprogram"),
    (
        "CONF",
        "Conference Proceeding",
        "@inproceedings @conference c conferences conferencepaper conferenceproceedings \
         conferenceproceedingsarticle chapterconferencepaper proceeding proceedingspaper proceedingsarticle",
    ),
    ("CTLG", "Catalog", ""),
    ("DATA", "Data File", "@dataset dataset"),
    ("ELEC", "Electronic Citation", "@online @electronic @www webpage"),
    ("GEN", "Generic", "@misc @manual document"),
    ("HEAR", "Hearing", ""),
    ("ICOMM", "Internet Communication", ""),
    ("INPR", "In Press", ""),
    ("JFULL", "Journal/Periodical (Full)", "@periodical"),
    ("MAP", "Map", ""),
    ("MGZN", "Magazine Article", "magazines magazinearticle"),
    ("MPCT", "Motion Picture", "film filmorbroadcast"),
    ("MUSIC", "Music Score", ""),
    ("NEWS", "Newspaper", "newspaperarticle"),
    ("PAMP", "Pamphlet", ""),
    ("PAT", "Patent", "@patent p"),
    ("PCOMM", "Personal Communication", ""),
    ("RPRT", "Report", "@techreport @report"),
    ("SER", "Serial Publication", "serial"),
    ("SLIDE", "Slide", "presentation"),
    ("SOUND", "Sound Recording", "audiorecording"),
    ("STAT", "Statute", ""),
    ("THES", "Thesis/Dissertation", "@phdthesis @mastersthesis @thesis thesis dissertation"),
    ("UNBILL", "Unenacted Bill/Resolution", ""),
    ("UNPB", "Unpublished Work", "@unpublished"),
    ("VIDEO", "Video Recording", "videorecording"),
    // The column `type` has always shown these by their codes.
    ("BLOG", "BLOG", "blogpost"),
    ("CPAPER", "CPAPER", ""),
    ("DICT", "DICT", "dictionary dictionaryentry"),
    ("EBOOK", "EBOOK", "electronicbook"),
    ("ECHAP", "ECHAP", "electronicbooksection"),
    ("EDBOOK", "EDBOOK", "editedbook"),
    ("EJOUR", "EJOUR", "electronicarticle"),
    ("ENCYC", "ENCYC", "encyclopedia encyclopediaarticle referenceworkentry"),
    ("GOVDOC", "GOVDOC", "governmentdocument"),
    ("MANSCPT", "MANSCPT", "manuscript"),
    ("STAND", "STAND", "standard standards"),
];

/// Words that count only if no other does, since a chapter is an `Article; Book Chapter`.
const HINTS: [(&str, &str); 2] = [
    ("Book", "b"),
    ("Journal Article", "article articles review letter editorial note erratum shortsurvey"),
];

fn squeezed(words: &str) -> String {
    words.chars().filter(|&c| c.is_alphabetic() || c == '@').flat_map(char::to_lowercase).collect()
}

/// Tells whether these words are among a type's others. IEEE puts the publisher before a plural,
/// as in `IET Conferences`.
fn matcher(words: &str) -> impl Fn(&str) -> bool {
    let plural = words.rsplit(' ').next().filter(|last| last.ends_with('s')).map(squeezed);
    let forms = [Some(squeezed(words)), plural];
    move |others| others.split_terminator(' ').any(|it| forms.iter().flatten().any(|own| own == it))
}

fn find(words: &str) -> Option<&'static (&'static str, &'static str, &'static str)> {
    let is_among = matcher(words);
    let own =
        TYPES.iter().find(|(code, name, _)| *code == words || name.eq_ignore_ascii_case(words));
    own.or_else(|| TYPES.iter().find(|(.., others)| is_among(others)))
}

pub(super) fn code(words: &str) -> Option<&'static str> {
    find(words).map(|known| known.0)
}

/// The name of the first kind that is known, and then the other words.
pub(super) fn standard(values: &[String]) -> Vec<String> {
    let mut all = Vec::from_iter(values.iter().flat_map(|value| value.split(';')).map(str::trim));
    let known = all.iter().enumerate().find_map(|(at, words)| Some((at, find(words)?.1)));
    let name = known.map(|(at, name)| (all.remove(at), name).1).or_else(|| {
        let is_given = |hint: &&(_, &str)| all.iter().any(|words| matcher(words)(hint.1));
        HINTS.iter().find(is_given).map(|hint| hint.0)
    });
    all.retain(|words| words.len() > 1 && !name.is_some_and(|it| it.eq_ignore_ascii_case(words)));
    name.into_iter().chain(all).map(|words| words.trim_start_matches('@').into()).collect()
}

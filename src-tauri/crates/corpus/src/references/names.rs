//! People's names as `Last, First`, out of the lists that each database writes in its own way.

/// Words that are in the names of groups, and hardly ever in those of people.
const GROUP_WORDS: &str = "& academy administration agency alliance and association board bureau \
    center centers centre collaboration collaborative collaborators college commission committee \
    consortium council department executive federation for forum foundation group inc initiative \
    institute institutes investigators laboratory ltd ministry national nations network of office \
    organisation organization panel program programme project service society study taskforce \
    team the trial trust union university world";
const SUFFIXES: [&str; 7] = ["Jr", "Sr", "II", "III", "IV", "2nd", "3rd"];

/// The names in a table's cell.
pub(super) fn list(cell: &str) -> Vec<String> {
    let parts = items(cell).into_iter().flat_map(|item| item.split([';', '|', '\n']));
    let names = parts.flat_map(split_at_and).flat_map(split_at_commas);
    let is_name = |name: &String| !["", "et al", "et al.", "others"].contains(&name.trim());
    names.filter(is_name).map(|name| person(&name)).collect()
}

/// The items of a list as Python prints it, or else the whole cell.
pub(super) fn items(cell: &str) -> Vec<&str> {
    const QUOTES: [char; 2] = ['\'', '"'];
    let inner = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    match inner.filter(|inner| inner.is_empty() || inner.starts_with(QUOTES)) {
        Some(inner) => {
            let items = inner.split("', ").flat_map(|part| part.split("\", "));
            items.map(|item| item.trim_matches(QUOTES)).collect()
        }
        None => vec![cell],
    }
}

/// Springer runs its names together, as in `Ann AlderBen McBirch`.
pub(super) fn separated(cell: &str) -> String {
    let (mut out, mut word) = (String::new(), 0);
    for c in cell.chars() {
        let ends_name = c.is_uppercase()
            && out.ends_with(char::is_lowercase)
            && !["Mc", "Mac", "De", "Di", "La", "Le", "Van"].contains(&&out[word..]);
        out.push_str(if ends_name { "; " } else { "" });
        word = if ends_name || out.ends_with([' ', '-']) { out.len() } else { word };
        out.push(c);
    }
    out
}

/// A group's name, which ends in a comma as in EndNote if it could be taken for a person's.
pub(super) fn group(name: &str) -> String {
    if person(name) == name { name.into() } else { format!("{name},") }
}

pub(super) fn person(name: &str) -> String {
    let name = without_id(name.trim());
    if name.contains(',') || is_group(name) {
        return name.into();
    }
    let mut words = Vec::from_iter(name.split_whitespace());
    let suffix = if words.len() > 2 { words.pop_if(|word| is_suffix(word)) } else { None };
    let (last, first) = match trailing_initials(&words) {
        _ if words.len() < 2 => return name.into(),
        0 => {
            let particle =
                words.iter().skip(1).position(|word| word.starts_with(char::is_lowercase));
            let (first, last) = words.split_at(particle.map_or(words.len() - 1, |at| at + 1));
            (last, first)
        }
        initials => words.split_at(words.len() - initials),
    };
    let parts = [last.join(" "), first.join(" ")].into_iter().chain(suffix.map(String::from));
    Vec::from_iter(parts).join(", ")
}

/// Scopus follows a full name with its own number for the author.
fn without_id(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    parts.filter(|(_, id)| id.parse::<u64>().is_ok()).map_or(name, |(name, _)| name)
}

pub(super) fn is_suffix(word: &str) -> bool {
    SUFFIXES.contains(&word.trim_end_matches('.'))
}

/// `A.`, `J.-P.`, `Yu.A.` or `MJ`.
fn is_initials(word: &str) -> bool {
    let letters = || word.chars().filter(|c| !".-".contains(*c));
    let is_dotted = word.ends_with('.') && word.split(['.', '-']).all(|it| it.chars().count() <= 2);
    word.starts_with(char::is_uppercase)
        && (is_dotted || (letters().count() <= 4 && letters().all(char::is_uppercase)))
}

/// How many words of initials follow the surname. In `ANN ELM` there is no telling, and in
/// `A. LEE` they come first.
fn trailing_initials(words: &[&str]) -> usize {
    let Some((first, rest)) = words.split_first().filter(|it| !it.0.ends_with('.')) else {
        return 0;
    };
    let in_capitals = !first.contains(char::is_lowercase);
    let is_own = |word: &&&str| {
        is_initials(word) && (!in_capitals || word.contains('.') || word.chars().count() <= 2)
    };
    rest.iter().rev().take_while(is_own).count()
}

fn has_initials(name: &str) -> bool {
    let words = Vec::from_iter(name.split_whitespace().filter(|word| !is_suffix(word)));
    let leads = words.len() > 1 && is_initials(words[0]) && name.contains(char::is_lowercase);
    leads || trailing_initials(&words) > 0
}

fn is_group(name: &str) -> bool {
    let words = Vec::from_iter(name.split_whitespace());
    let is_telling = |word: &&str| {
        let word = word.trim_end_matches(['.', ',']);
        GROUP_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word))
    };
    let is_surname = words.len() == 2 && trailing_initials(&words) > 0;
    name.starts_with('[') || words.len() > 6 || (!is_surname && words.iter().any(is_telling))
}

fn is_person(name: &str) -> bool {
    name.trim().contains([' ', ',']) && !is_group(name)
}

/// Groups have `and` in their names too.
fn split_at_and(part: &str) -> Vec<&str> {
    let names = Vec::from_iter(part.split(" and ").flat_map(|name| name.split(" & ")));
    let pieces = Vec::from_iter(names.iter().flat_map(|name| name.split_terminator(',')));
    if pieces.len() > 2 && names.last() == pieces.last() && pieces.iter().all(|it| is_person(it)) {
        return pieces;
    }
    let is_list = |name: &&str| split_at_commas(name).len() > 1;
    let is_marked = |name: &&str| is_person(name) && (name.contains(',') || has_initials(name));
    let are_people = names.iter().all(|name| is_person(name))
        || names.first().is_some_and(|first| is_marked(first) || is_list(first));
    if are_people && !part.ends_with(',') {
        names.into_iter().map(|name| name.trim_end_matches(',')).collect()
    } else {
        vec![part]
    }
}

/// `Alder A, Birch B`, `Alder, A., Birch, B.` and `Ann Alder, Ben Birch, Cy Cedar` are lists, and
/// `Dos Santos, Ana Maria` is not.
fn split_at_commas(part: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for piece in part.split(',').map(str::trim) {
        match pieces.last_mut() {
            Some(name) if is_suffix(piece) && name.contains(' ') => name.extend([" ", piece]),
            _ => pieces.push(piece.into()),
        }
    }
    let are_initials = |piece: &String| piece.split(' ').all(|w| is_initials(w) || is_suffix(w));
    match &pieces[..] {
        [_, _, _, _, ..] if pieces.chunks(2).all(|two| two.get(1).is_some_and(are_initials)) => {
            pieces.chunks(2).map(|two| two.join(", ")).collect()
        }
        [first, second, ..] if is_person(first) && has_initials(first) && second.contains(' ') => {
            pieces
        }
        [_, _, _, ..] if pieces.iter().all(|piece| is_person(piece)) => pieces,
        _ => vec![part.into()],
    }
}

//! The files that word vectors are published in. Each is read once from start to end, keeping
//! only the words that are wanted.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use foldhash::{HashMap, HashSet};
use tagalong_messages::message;

use super::Lexicon;
use crate::{Error, Monitor};

const FASTTEXT_MAGIC: [u8; 4] = 793_712_314i32.to_le_bytes();
const WIDEST: usize = 10_000;
const BUFFER: usize = 4 << 20;

type Wanted = HashSet<Vec<u8>>;

pub(super) fn read(path: &Path, wanted: &Wanted, monitor: &dyn Monitor) -> Result<Lexicon, Error> {
    let read = || {
        let file = File::open(path)?;
        let source = Watched { total: file.metadata()?.len(), file, monitor };
        let mut source = BufReader::with_capacity(BUFFER, source);
        let name = path.to_string_lossy().to_lowercase();
        if let Some(name) = name.strip_suffix(".gz") {
            by_name(name, &mut BufReader::new(MultiGzDecoder::new(source)), wanted)
        } else if name.ends_with(".zip") {
            // GloVe's holds several widths, and fastText's both of its formats.
            let mut archive = zip::ZipArchive::new(source)?;
            let largest = (0..archive.len())
                .max_by_key(|&entry| archive.by_index(entry).map_or(0, |entry| entry.size()));
            let entry = archive.by_index(largest.unwrap_or_default())?;
            by_name(&entry.name()?.to_lowercase(), &mut BufReader::new(entry), wanted)
        } else {
            by_name(&name, &mut source, wanted)
        }
    };
    let lexicon = read().map_err(|error: io::Error| match error.kind() {
        _ if monitor.cancelled() => Error::Cancelled,
        io::ErrorKind::UnexpectedEof => Error::bad_file(path, message!("model-cut-short")),
        _ => Error::bad_file(path, error),
    })?;
    if lexicon.vectors.values().flatten().any(|value| !value.is_finite()) {
        return Err(Error::bad_file(path, message!("word-vectors-nan")));
    }
    Ok(lexicon)
}

struct Watched<'a> {
    file: File,
    total: u64,
    monitor: &'a dyn Monitor,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.monitor.progress(self.file.stream_position()?, self.total);
        if self.monitor.cancelled() {
            Err(io::Error::other(Error::Cancelled))
        } else {
            self.file.read(buffer)
        }
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

fn by_name(name: &str, source: &mut dyn BufRead, wanted: &Wanted) -> io::Result<Lexicon> {
    match (name.ends_with(".bin"), source.fill_buf()?.starts_with(&FASTTEXT_MAGIC)) {
        (_, true) => fasttext(source, wanted),
        (true, false) => word2vec(source, wanted),
        (false, false) => lines(source, wanted),
    }
}

fn not_vectors() -> io::Error {
    io::Error::other(message!("word-vectors-format"))
}

fn sane_width(width: usize) -> io::Result<usize> {
    if (2..=WIDEST).contains(&width) { Ok(width) } else { Err(not_vectors()) }
}

/// A line that gives the number of words and their width.
fn header(line: &str) -> Option<(usize, usize)> {
    let (words, width) = line.trim().split_once(' ')?;
    Some((words.parse().ok()?, width.parse().ok()?))
}

/// A word and its values on each line: GloVe's `.txt`, or with a header, a `.vec`.
fn lines(source: &mut dyn BufRead, wanted: &Wanted) -> io::Result<Lexicon> {
    let (mut width, mut vectors) = (None, HashMap::default());
    for (index, line) in source.split(b'\n').enumerate() {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}');
        let mut fields = line.split_ascii_whitespace();
        let Some(word) = fields.next().filter(|_| index > 0 || header(line).is_none()) else {
            continue;
        };
        if width.is_some() && !wanted.contains(word.as_bytes()) {
            continue;
        }
        let values: Result<Vec<f32>, _> = fields.clone().map(str::parse).collect();
        let width = match width {
            Some(width) => width,
            None => *width.insert(sane_width(values.as_ref().map_or(0, Vec::len))?),
        };
        match values {
            Ok(values) if values.len() == width => {
                vectors.entry(word.as_bytes().to_vec()).or_insert(values);
            }
            // A few of GloVe's words have spaces in them.
            _ if fields.count() > width => {}
            _ => {
                return Err(io::Error::other(message!(
                    "word-vectors-bad-line",
                    line = index + 1,
                    width
                )));
            }
        }
    }
    Ok(Lexicon { width: width.ok_or_else(not_vectors)?, vectors })
}

/// After the header, each word, a space, and its values as float32.
fn word2vec(source: &mut dyn BufRead, wanted: &Wanted) -> io::Result<Lexicon> {
    let mut word = Vec::new();
    source.take(64).read_until(b'\n', &mut word)?;
    let (words, width) = header(&String::from_utf8_lossy(&word)).ok_or_else(not_vectors)?;
    let (mut values, mut vectors) = (vec![0f32; sane_width(width)?], HashMap::default());
    for _ in 0..words {
        word.clear();
        source.read_until(b' ', &mut word)?;
        source.read_exact(bytemuck::cast_slice_mut(&mut values))?;
        if wanted.contains(word.trim_ascii()) {
            vectors.entry(word.trim_ascii().to_vec()).or_insert_with(|| values.clone());
        }
    }
    Ok(Lexicon { width, vectors })
}

/// A word's vector is the mean of its own row, if it has one, and its character n-grams' rows.
fn fasttext(source: &mut dyn BufRead, wanted: &Wanted) -> io::Result<Lexicon> {
    let mut head = [0u32; 21];
    source.read_exact(bytemuck::cast_slice_mut(&mut head))?;
    let [width, buckets, shortest, longest, entries, words] =
        [2, 10, 11, 12, 16, 17].map(|at| head[at] as usize);
    let mut values = vec![0f32; sane_width(width)?];
    source.read_exact(&mut [0; 8])?;

    // For each row that is needed, the words that use it.
    let (list, mut users) = (Vec::from_iter(wanted), HashMap::<usize, Vec<&Vec<u8>>>::default());
    for row in 0..entries {
        let mut word = Vec::new();
        source.read_until(0, &mut word)?;
        source.read_exact(&mut [0; 9])?;
        word.pop();
        if let Some(word) = wanted.get(&word).filter(|_| row < words) {
            users.entry(row).or_default().push(word);
        }
    }
    for word in list.into_iter().filter(|_| buckets > 0) {
        for hash in ngrams(&String::from_utf8_lossy(word), shortest..=longest) {
            users.entry(words + hash as usize % buckets).or_default().push(word);
        }
    }
    let mut matrix = [0; 17];
    source.read_exact(&mut matrix)?;
    if matrix[0] != 0 || matrix[1..9] != ((words + buckets) as u64).to_le_bytes() {
        return Err(io::Error::other(message!("word-vectors-compressed")));
    }

    let mut sums: HashMap<&Vec<u8>, (Vec<f32>, f32)> = HashMap::default();
    for row in 0..words + buckets {
        source.read_exact(bytemuck::cast_slice_mut(&mut values))?;
        for word in users.get(&row).into_iter().flatten() {
            let (sum, count) = sums.entry(word).or_insert_with(|| (vec![0.0; width], 0.0));
            sum.iter_mut().zip(&values).for_each(|(sum, value)| *sum += value);
            *count += 1.0;
        }
    }
    let means = sums.into_iter().map(|(word, (sum, count))| {
        (word.clone(), sum.into_iter().map(|sum| sum / count).collect())
    });
    Ok(Lexicon { width, vectors: means.collect() })
}

/// fastText's hashes of the runs of characters in `<word>`: FNV-1a, with each byte taken as signed.
fn ngrams(word: &str, lengths: std::ops::RangeInclusive<usize>) -> Vec<u32> {
    let characters = Vec::from_iter(format!("<{word}>").chars());
    let lengths = *lengths.start().max(&1)..=characters.len().min(*lengths.end());
    let runs = lengths.flat_map(|length| characters.windows(length));
    let hash = |run: &[char]| {
        let step = |hash: u32, byte: u8| (hash ^ byte as i8 as u32).wrapping_mul(16_777_619);
        String::from_iter(run).bytes().fold(2_166_136_261, step)
    };
    runs.filter(|run| !matches!(run, ['<' | '>'])).map(hash).collect()
}

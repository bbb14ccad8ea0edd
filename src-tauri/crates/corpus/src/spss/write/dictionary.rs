//! Writes an SPSS file's header and dictionary: little-endian, in UTF-8, and with no date, so that
//! the same rows always give the same file.

use tagalong_messages::{Message, message};

use super::column::Column;
use super::{BIAS, names};
use crate::spss::{SEGMENT, SLOT, SYSTEM_MISSING, extension, record, segments, slots};

/// A value label's length is a byte, and SPSS allows a variable label no more.
const LONGEST_LABEL: usize = 255;
const UTF_8_CODE_PAGE: i32 = 65001;

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn ints(&mut self, ints: &[i32]) {
        self.0.extend(ints.iter().flat_map(|int| int.to_le_bytes()));
    }

    fn padded(&mut self, bytes: impl AsRef<[u8]>, length: usize) {
        self.0.extend(bytes.as_ref().iter().chain(std::iter::repeat(&b' ')).take(length));
    }

    fn counted(&mut self, text: &str) {
        self.ints(&[text.len() as i32]);
        self.0.extend(text.as_bytes());
    }

    /// A number, or a string of up to eight bytes.
    fn value(&mut self, column: &Column, text: &str) {
        match column.variable.width {
            0 => self.0.extend(column.form().value(text).unwrap_or(SYSTEM_MISSING).to_le_bytes()),
            _ => self.padded(text, SLOT),
        }
    }

    fn extension(&mut self, subtype: i32, size: i32, Self(body): Self) {
        if !body.is_empty() {
            self.ints(&[record::EXTENSION, subtype, size, body.len() as i32 / size]);
            self.0.extend(body);
        }
    }
}

/// Each kind of record, as it grows with the variables.
#[derive(Default)]
struct Dictionary {
    slots: i32,
    weight: i32,
    variables: Bytes,
    labels: Bytes,
    display: Bytes,
    names: Vec<String>,
    widths: Bytes,
    long_labels: Bytes,
    long_missing: Bytes,
    /// The columns of which something did not fit.
    shortened: Vec<String>,
}

pub(super) fn bytes(columns: &[Column], cases: usize) -> (Vec<u8>, Option<Message>) {
    let stems = names::stems(&Vec::from_iter(columns.iter().map(|column| &*column.name)));
    let mut all = Dictionary::default();
    columns.iter().zip(stems).for_each(|(column, stem)| all.add(column, &stem));

    let mut out = Bytes::default();
    out.padded("$FL2@(#) SPSS DATA FILE Tagalong", 64);
    let (layout, bytecode) = (2, 1);
    out.ints(&[layout, all.slots, bytecode, all.weight, cases.try_into().unwrap_or(-1)]);
    out.0.extend(BIAS.to_le_bytes());
    out.padded("01 Jan 7000:00:00", 84);
    out.0.extend(all.variables.0);
    out.0.extend(all.labels.0);
    // Version 20.0.0, no machine, IEEE 754, compressed, little-endian.
    out.ints(&[record::EXTENSION, extension::INTEGER_INFO, 4, 8]);
    out.ints(&[20, 0, 0, -1, 1, 1, 2, UTF_8_CODE_PAGE]);
    let limits = [SYSTEM_MISSING, f64::MAX, SYSTEM_MISSING.next_up()];
    out.extension(extension::FLOAT_INFO, 8, Bytes(limits.map(f64::to_le_bytes).concat()));
    out.extension(extension::DISPLAY, 4, all.display);
    out.extension(extension::LONG_NAMES, 1, Bytes(all.names.join("\t").into()));
    out.extension(extension::VERY_LONG_STRINGS, 1, all.widths);
    out.extension(extension::ENCODING, 1, Bytes("UTF-8".into()));
    out.extension(extension::LONG_STRING_LABELS, 1, all.long_labels);
    out.extension(extension::LONG_STRING_MISSING, 1, all.long_missing);
    out.ints(&[record::END, 0]);
    let columns = all.shortened;
    (out.0, (!columns.is_empty()).then(|| message!("spss-shortened", columns)))
}

impl Dictionary {
    fn add(&mut self, column: &Column, stem: &str) {
        let Column { name, label, variable, .. } = column;
        let width = usize::from(variable.width);
        let fitting = variable.missing.iter().filter(|value| width == 0 || value.len() <= SLOT);
        let missing = Vec::from_iter(fitting.take(3));
        let mut labels = variable.labels.iter().map(|own| &own.label).chain([label]);
        if missing.len() < variable.missing.len() || labels.any(|own| own.len() > LONGEST_LABEL) {
            self.shortened.push(name.clone());
        }
        if variable.is_weight && width == 0 {
            self.weight = self.slots + 1;
        }
        let short_missing = if width > SLOT {
            self.long_string(column, &missing);
            &[][..]
        } else {
            self.value_labels(column);
            &missing
        };
        self.names.push(format!("{stem}={name}"));
        if width > SEGMENT {
            self.widths.0.extend(format!("{stem}={width}\0\t").bytes());
        }
        for (index, segment) in segments(width).enumerate() {
            let short = if index == 0 { stem.into() } else { format!("{stem}{index:02X}") };
            self.segment(column, segment, &short, short_missing);
        }
    }

    fn segment(&mut self, column: &Column, width: usize, name: &str, missing: &[&String]) {
        let (out, variable, label) = (&mut self.variables, &column.variable, cut(&column.label));
        let count = missing.len() as i32;
        let count = if variable.missing_range.is_some() { -2 - count } else { count };
        out.ints(&[record::VARIABLE, width as i32, (!label.is_empty()).into(), count]);
        // A string's format is A, with its width.
        out.ints(&if width == 0 { variable.formats } else { [1 << 16 | (width as i32) << 8; 2] });
        out.padded(name, 8);
        if !label.is_empty() {
            out.ints(&[label.len() as i32]);
            out.padded(label, label.len().next_multiple_of(4));
        }
        let values = variable.missing_range.iter().flatten().chain(missing.iter().copied());
        values.for_each(|value| out.value(column, value));
        for _ in 1..slots(width) {
            out.ints(&[record::VARIABLE, -1, 0, 0, 0, 0]);
            out.padded("", 8);
        }
        self.slots += slots(width) as i32;
        self.display.ints(&column.display());
    }

    fn value_labels(&mut self, column: &Column) {
        let (out, labels) = (&mut self.labels, &column.variable.labels);
        if labels.is_empty() {
            return;
        }
        out.ints(&[record::VALUE_LABELS, labels.len() as i32]);
        for own in labels {
            let label = cut(&own.label);
            out.value(column, &own.value);
            out.0.push(label.len() as u8);
            out.padded(label, (label.len() + 1).next_multiple_of(SLOT) - 1);
        }
        out.ints(&[record::LABELLED_VARIABLES, 1, self.slots + 1]);
    }

    fn long_string(&mut self, column: &Column, missing: &[&String]) {
        let (labels, width) = (&column.variable.labels, column.variable.width);
        if !labels.is_empty() {
            let out = &mut self.long_labels;
            out.counted(&column.name);
            out.ints(&[width.into(), labels.len() as i32]);
            for own in labels {
                out.ints(&[width.into()]);
                out.padded(&own.value, width.into());
                out.counted(cut(&own.label));
            }
        }
        if !missing.is_empty() {
            let out = &mut self.long_missing;
            out.counted(&column.name);
            out.0.push(missing.len() as u8);
            out.ints(&[SLOT as i32]);
            missing.iter().for_each(|value| out.value(column, value));
        }
    }
}

fn cut(label: &str) -> &str {
    &label[..label.floor_char_boundary(LONGEST_LABEL)]
}

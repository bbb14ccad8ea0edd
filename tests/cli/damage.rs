//! No file takes the program down. These run the readers in the real child process.

use std::path::{Path, PathBuf};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tagalong_corpus::{Error, ReadOptions, Table};

use crate::shell::{PROGRAM, Shell};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect()
}

#[test]
fn a_file_of_any_format_that_is_cut_or_damaged_anywhere_gives_a_table_or_a_message() {
    tagalong_corpus::isolate_readers_in(PROGRAM.into());
    let cases = std::env::var("DAMAGES").map_or(40, |cases| cases.parse().unwrap());
    let fixtures = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/files"));
    assert!(fixtures.len() > 20);
    for path in fixtures {
        let (whole, mut rng) = (std::fs::read(&path).unwrap(), ChaCha8Rng::seed_from_u64(0));
        let name = path.file_name().unwrap().to_str().unwrap();
        for case in 0..cases {
            let (mut bytes, at) = (whole.clone(), rng.random_range(0..whole.len()));
            let end = whole.len().min(at + rng.random_range(1..9));
            match case % 4 {
                0 => bytes.truncate(at),
                1 => bytes[at..end].fill(0xFF),
                2 => drop(bytes.drain(at..end)),
                _ => bytes[at] ^= 1 << rng.random_range(0..8),
            }
            match Table::from_bytes(&path, &bytes, &ReadOptions::default()) {
                Ok(table) => assert!(table.rows().all(|row| row.len() == table.columns().len())),
                Err(Error::FileTakesTooLong { .. }) => panic!("{name} hangs in case {case}"),
                Err(error) => assert!(error.to_string().contains(name), "{case}: {error}"),
            }
        }
    }
}

/// A page that draws a form, which draws itself.
fn endless_pdf() -> String {
    let resources = "/Resources << /XObject << /F 4 0 R >> >>";
    let objects = [
        "<< /Type /Catalog /Pages 2 0 R >>".into(),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>".into(),
        format!("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 9 9] {resources} /Contents 4 0 R >>"),
        format!(
            "<< /Subtype /Form /BBox [0 0 9 9] {resources} /Length 5 >>\nstream\n/F Do\nendstream"
        ),
    ];
    let (mut pdf, mut places) = (String::from("%PDF-1.4\n"), String::new());
    for (object, number) in objects.iter().zip(1..) {
        places += &format!("{:010} 00000 n \n", pdf.len());
        pdf += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let trailer = format!("trailer\n<< /Size 5 /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", pdf.len());
    format!("{pdf}xref\n0 5\n0000000000 65535 f \n{places}{trailer}")
}

#[test]
fn a_page_that_never_ends_is_refused_and_its_folder_is_still_read() {
    let (shell, fixtures) =
        (Shell::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    std::fs::create_dir(shell.path("letters")).unwrap();
    std::fs::write(shell.path("letters/a.pdf"), endless_pdf()).unwrap();
    std::fs::copy(fixtures.join("files/letters/praise/c.pdf"), shell.path("letters/b.pdf"))
        .unwrap();
    shell.refuses("new p.tagalong letters/a.pdf --classes a,b", "a.pdf is damaged");
    assert!(!shell.has("p.tagalong"));

    let made = shell.run("new p.tagalong letters --classes a,b");
    assert!(String::from_utf8(made.stderr).unwrap().contains("a.pdf is damaged"));
    assert_eq!(shell.json("status p.tagalong")["documents"], 1);
}

#[test]
fn a_small_file_that_would_fill_the_memory_is_refused() {
    let (shell, fixtures) =
        (Shell::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    std::fs::copy(fixtures.join("swelling.parquet"), shell.path("a.parquet")).unwrap();
    shell.refuses("new p.tagalong a.parquet --classes a,b", "a.parquet is over Tagalong’s limit");
}

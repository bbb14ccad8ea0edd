//! The reader's process is this test's own program, which ends as soon as it sees its argument. A
//! process has only one such program, so this is a test of its own.

use tagalong_corpus::{ReadOptions, Table};

#[test]
fn a_file_whose_reader_dies_is_refused_and_the_rest_of_its_folder_is_still_read() {
    tagalong_corpus::isolate_readers_in(std::env::current_exe().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (name, text) in [("a.rtf", r"{\rtf1 One}"), ("b.txt", "Two"), ("c.rtf", r"{\rtf1 Three}")] {
        std::fs::write(path(name), text).unwrap();
    }
    let refusal = Table::read(&[path("a.rtf")], &ReadOptions::default()).unwrap_err();
    assert!(refusal.to_string().starts_with("a.rtf could not be read"), "{refusal}");

    let table = Table::read(&[folder.path().into()], &ReadOptions::default()).unwrap();
    assert_eq!((table.row_count(), table.parts()[0].layout.left_out.len()), (1, 2));
}

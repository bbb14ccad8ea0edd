//! A corpus so large that its features and its index for searching are kept in the cache.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use serde_json::json;
use tagalong_study::text::MANY_DOCUMENTS;

use crate::desk::{Desk, roles};

/// Each file that is kept of the whole corpus, with the time when it was written.
fn kept(desk: &Desk) -> Vec<(PathBuf, SystemTime)> {
    let entries =
        |folder: &PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries(&desk.home.cache).filter(|path| path.is_dir()).flat_map(|at| entries(&at));
    let mut files =
        Vec::from_iter(files.map(|at| (at.clone(), at.metadata().unwrap().modified().unwrap())));
    files.sort();
    files
}

fn large() -> Desk {
    let rows = (0..MANY_DOCUMENTS).map(|n| format!("order {n} late {} my {}\n", n % 7, n % 31));
    let (desk, csv) = (Desk::new(), format!("text\nzyzzyva\n{}", String::from_iter(rows)));
    desk.start(&csv, json!({})).unwrap();
    desk.model_is("ready");
    desk
}

fn found(desk: &Desk, words: &str) -> Vec<usize> {
    desk.rows(json!({ "words": words }))
}

#[test]
fn reopening_works_nothing_out_again_and_gives_the_labels_that_an_empty_cache_does() {
    let desk = large();
    (2..8).for_each(|row| drop(desk.mark(row, &[row % 2])));
    assert_eq!(found(&desk, "zyzz"), [1]);
    let (first, mut exports) = (kept(&desk), Vec::new());
    assert_eq!(first.len(), 2);
    for is_cleared in [false, true] {
        if is_cleared {
            desk.ask(json!({ "type": "clearCache" }));
        }
        desk.reopen();
        desk.model_is("ready");
        desk.mark(9, &[0]);
        desk.settled();
        exports.push(desk.exported_labels());
        desk.ask(json!({ "type": "undo" }));
        assert_eq!(found(&desk, "zyzz"), [1]);
        assert_eq!(kept(&desk) == first, !is_cleared);
    }
    assert!(exports[0] == exports[1]);
}

#[test]
fn what_is_kept_follows_added_undone_and_erased_rows() {
    let desk = large();
    for (word, earlier) in [("aardvark", "wombat"), ("wombat", "aardvark")] {
        desk.with_file(&format!("text\n{word}\n"), roles("addRows", "text", None)).unwrap();
        desk.reopen();
        assert_eq!((found(&desk, word), found(&desk, earlier)), (vec![MANY_DOCUMENTS + 2], vec![]));
        desk.model_is("ready");
        desk.ask(json!({ "type": "undo" }));
    }
    desk.model_is("ready");
    assert_eq!(kept(&desk).len(), 2);

    let has_word = |(path, _): &(PathBuf, _)| {
        fs::read(path).unwrap().windows(7).any(|bytes| bytes == b"zyzzyva")
    };
    assert!(kept(&desk).iter().any(has_word));
    desk.ask(json!({ "type": "erase", "selection": desk.list(json!({ "words": "zyzz" })).1 }));
    desk.model_is("ready");
    assert!(found(&desk, "zyzz").is_empty() && !kept(&desk).iter().any(has_word));

    kept(&desk).iter().for_each(|(path, _)| fs::write(path, "damaged").unwrap());
    desk.reopen();
    desk.model_is("ready");
    assert_eq!(found(&desk, "order 19999").len(), 1);
}

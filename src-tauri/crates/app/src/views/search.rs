//! Which documents have the words that were typed. A large corpus's index is kept in the cache.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use tagalong_encode::prepared_folder;
use tagalong_ids::DocumentId;
use tagalong_learn::Schedule;
use tagalong_project::Index;
use tagalong_study::text::MANY_DOCUMENTS;
use tagalong_study::{Study, Watcher};
use xxhash_rust::xxh3::xxh3_128;

use crate::job::Priority;
use crate::{Error, Job};

/// With the schedule of the rows that it has.
type Indexed = Option<(Arc<Schedule>, Index)>;

#[derive(Default)]
pub(super) struct Search {
    index: Arc<Mutex<Indexed>>,
    /// Begun when a list is first asked for, so that the index is ready by the first search.
    indexing: Mutex<Option<Job>>,
}

impl Search {
    /// For each document, whether it has the words. `None` if there are none to look for.
    pub fn found(
        &self,
        study: &Study,
        words: &str,
        cache: &Path,
        job: &Job,
    ) -> Result<Option<Vec<bool>>, Error> {
        if words.trim().is_empty() {
            self.indexing.lock().get_or_insert_with(|| {
                let (job, index) = (Job::new("index", drop), self.index.clone());
                let (study, cache) = (study.clone(), cache.to_owned());
                // A failure here is met again, and reported, by the first search.
                let work =
                    move |job: &Job| find(&mut index.lock(), &study, "", &cache, job).map(drop);
                job.spawn(Priority::BelowTheWindow, work, || ());
                job
            });
            return Ok(None);
        }
        let mut found = vec![false; study.question().pool().documents()];
        let documents = find(&mut self.index.lock(), study, words, cache, job)?;
        documents.into_iter().for_each(|document| found[document] = true);
        Ok(Some(found))
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.indexing.get_mut().iter().for_each(Job::cancel);
    }
}

fn find(
    index: &mut Indexed,
    study: &Study,
    words: &str,
    cache: &Path,
    job: &Job,
) -> Result<Vec<DocumentId>, Error> {
    let (schedule, count) = (&study.question().schedule, study.question().pool().documents());
    index.take_if(|(of, _)| !Arc::ptr_eq(of, schedule));
    if let Some((_, index)) = index {
        return Ok(index.find(words)?);
    }
    let place = (count >= MANY_DOCUMENTS).then(|| place(study, cache)).transpose()?;
    // It is open for one search at a time, since Windows cannot remove a file that is open.
    let kept = place.as_ref().and_then(|(path, key)| Index::kept(path, *key)?.find(words).ok());
    if let Some(found) = kept.filter(|all| all.iter().all(|document| document.index() < count)) {
        return Ok(found);
    }
    let mut new = Index::new()?;
    study.each_document(job, |document| Ok(new.add(&document.text)?))?;
    job.go_on()?;
    // If it cannot be kept, it is made again next time.
    if let Some((path, key)) = place {
        std::fs::create_dir_all(path.with_file_name("")).ok().and_then(|()| new.keep(&path, key));
    }
    Ok(index.insert((schedule.clone(), new)).1.find(words)?)
}

/// Each question has one file, with the key of the documents that it must be of.
fn place(study: &Study, cache: &Path) -> Result<(PathBuf, u128), Error> {
    let question = format!("{} {}", study.project().id(), study.question().id.0);
    Ok((
        prepared_folder(cache, xxh3_128(question.as_bytes())).join("index"),
        study.documents_key()?,
    ))
}

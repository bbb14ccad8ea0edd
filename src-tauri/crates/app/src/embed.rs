//! A model's own vectors for a table, as a NumPy file: no prompt and no scaling.

use std::path::Path;

use tagalong_corpus::write_npy;

use crate::basis::{Encoded, First};
use crate::export::protect;
use crate::{Error, Home, Import, Method, Watcher};

/// Writes a row for each of the table's rows, and returns the shape.
pub fn embed(
    import: &Import<'_>,
    method: &Method,
    cached: bool,
    out: &Path,
    home: &Home,
    watcher: &dyn Watcher,
) -> Result<[usize; 2], Error> {
    if method.blend().is_some() || method.counts().is_some() {
        return Err(Error::NotATransformer(method.representation.clone()));
    }
    protect(out, &import.table.parts().iter().map(|part| part.path.clone()).collect::<Vec<_>>())?;
    // The cells go in untrimmed, so that the vectors are those that any other program would get.
    let text = |row: tagalong_corpus::Row<'_>| {
        import.text.iter().map(|&column| &*row[column]).collect::<Vec<_>>().join("\n\n")
    };
    let texts: Vec<String> = import.table.rows().map(text).collect();
    let vectors =
        &Encoded::of(&method.encoders()?, First::Published, &texts, home, cached, None, watcher)?
            .vectors[0];
    let shape = [vectors.rows(), vectors.columns()];
    write_npy(out, shape, vectors.values().iter().copied())?;
    Ok(shape)
}

//! Every format, read and written.
#![allow(clippy::unwrap_used)]

mod datasets;
mod delimited;
mod documents;
mod formats;
mod headers;
mod json;
mod parquet;
mod references;
mod refusals;
mod spss;
mod support;
mod workbooks;

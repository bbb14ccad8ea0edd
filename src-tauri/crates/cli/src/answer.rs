//! A command's result, in words and in JSON.

pub struct Answer {
    pub plain: String,
    pub json: serde_json::Value,
}

//! The table from a request's name to the function that answers it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tagalong_ids::RowId;
use tagalong_pipeline::Error as PipelineError;
use ts_rs::TS;

use super::call::Call;
use crate::Error;
use crate::chart::Frame;

type Answer = dyn Fn(&Call<'_>, Value) -> Result<Value, Error> + Send + Sync;

#[derive(Default)]
pub(super) struct Routes {
    answers: BTreeMap<&'static str, Box<Answer>>,
    #[cfg(test)]
    types: typescript::Types,
}

impl Routes {
    /// The request's other fields are those of `Fields`.
    pub fn add<Fields, Reply>(
        &mut self,
        name: &'static str,
        answer: impl Fn(&Call<'_>, Fields) -> Result<Reply, Error> + Send + Sync + 'static,
    ) where
        Fields: DeserializeOwned + TS + 'static,
        Reply: Serialize + TS + 'static,
    {
        let in_json = move |call: &Call<'_>, request| {
            let fields = serde_json::from_value(request).map_err(PipelineError::internal)?;
            Ok(serde_json::to_value(answer(call, fields)?).map_err(PipelineError::internal)?)
        };
        let earlier = self.answers.insert(name, Box::new(in_json));
        assert!(earlier.is_none(), "two requests are called {name}");
        #[cfg(test)]
        self.types.add::<Fields, Reply>(name);
    }

    pub fn find(&self, request: &Value) -> Result<(&'static str, &Answer), Error> {
        let name = request["type"].as_str().unwrap_or_default();
        let (name, answer) = (self.answers.get_key_value(name))
            .ok_or_else(|| PipelineError::internal(format!("no request {name}")))?;
        Ok((name, &**answer))
    }
}

// Fields that many requests have.

#[derive(Deserialize, TS)]
pub(super) struct NoFields {}

#[derive(Deserialize, TS)]
pub(super) struct AtRow {
    pub row: RowId,
}

#[derive(Deserialize, TS)]
pub(super) struct AtPath {
    pub path: PathBuf,
}

#[derive(Deserialize, TS)]
pub(super) struct Framed {
    /// With none, the figure stands alone.
    pub frame: Option<Frame>,
}

#[cfg(test)]
mod typescript {
    use std::collections::BTreeMap;

    use ts_rs::{Config, TS, TypeVisitor};

    #[derive(Default)]
    pub struct Types {
        declarations: BTreeMap<String, String>,
        requests: String,
        replies: String,
    }

    impl Types {
        pub fn add<Fields: TS + 'static, Reply: TS + 'static>(&mut self, name: &str) {
            let config = Config::default();
            let fields = match Fields::ident(&config) == "NoFields" {
                true => String::new(),
                false => format!(" & {}", Fields::inline(&config)),
            };
            self.requests += &format!("\n  | ({{ type: \"{name}\" }}{fields})");
            self.replies += &format!("  {name}: {},\n", Reply::name(&config));
            Fields::visit_dependencies(self);
            self.visit::<Reply>();
            Reply::visit_generics(self);
        }
    }

    impl TypeVisitor for Types {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::default();
            if T::output_path().is_none() {
                return;
            }
            let earlier = self.declarations.insert(T::ident(&config), T::decl(&config));
            assert!(
                earlier.iter().all(|same| *same == T::decl(&config)),
                "{earlier:?} has a namesake"
            );
            if earlier.is_none() {
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_pages_types_are_up_to_date() {
        let mut types = super::super::routes().types;
        types.visit::<crate::Event>();
        types.visit::<super::super::Premises>();
        let Types { declarations, requests, replies } = types;
        let own =
            [format!("type Request ={requests};"), format!("type Replies = {{\n{replies}}};")];
        let mut expected =
            String::from("// Generated from Rust: UPDATE_TYPES=1 scripts/test rewrites it.\n");
        for declaration in own.iter().chain(declarations.values()) {
            let lines: Vec<&str> = declaration.lines().map(str::trim_end).collect();
            expected += &format!("\nexport {}\n", lines.join("\n"));
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/api/types.ts");
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(path, &expected).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == expected, "run with UPDATE_TYPES=1");
    }
}

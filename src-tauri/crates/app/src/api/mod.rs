//! The window's whole interface: requests in, and replies and [`Event`]s out. Each screen's
//! requests are in its own file, and `ui/src/api/types.ts` is generated from them.

mod call;
mod codebook;
mod coders;
mod compare;
mod documents;
mod drafting;
mod export;
mod finding;
mod import;
mod label;
mod method;
mod privacy;
mod quality;
mod questions;
mod results;
mod review;
mod routes;
mod settings;
mod setup;
mod welcome;

use serde::Deserialize;
use serde_json::Value;

pub use call::Event;
use call::{Premises, Window};
use routes::Routes;

use crate::{Home, Problem};

pub struct App {
    routes: Routes,
    window: Window,
}

fn routes() -> Routes {
    let mut routes = Routes::default();
    for add in [
        welcome::routes,
        import::routes,
        setup::routes,
        drafting::routes,
        codebook::routes,
        questions::routes,
        label::routes,
        method::routes,
        documents::routes,
        finding::routes,
        results::routes,
        review::routes,
        privacy::routes,
        quality::routes,
        coders::routes,
        compare::routes,
        export::routes,
        settings::routes,
    ] {
        add(&mut routes);
    }
    routes
}

impl App {
    pub fn new(home: Home, emit: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { routes: routes(), window: Window::new(home, emit) }
    }

    /// A request is an object whose `type` names it. This may be called from several threads, and
    /// blocks until the request is done.
    pub fn handle(&self, request: Value) -> Result<Value, Problem> {
        let (name, answer) = self.routes.find(&request)?;
        let premises = Premises::deserialize(&request).unwrap_or_default();
        Ok(self.window.run(name, premises, |call| answer(call, request))?)
    }

    /// Saves the open project's results and lets go of it.
    pub fn close(&self) -> Result<(), Problem> {
        Ok(self.window.close()?)
    }
}

impl Drop for App {
    fn drop(&mut self) {
        // There is nobody left to tell, and a failure is in the log.
        self.close().ok();
    }
}

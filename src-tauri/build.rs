//! Builds the page before Tauri embeds it, so that `cargo build` alone gives a working app.

#[cfg(not(feature = "window"))]
fn main() {}

#[cfg(feature = "window")]
fn main() {
    for input in ["src", "index.html", "vite.config.ts", "package-lock.json"] {
        println!("cargo::rerun-if-changed=ui/{input}");
    }
    println!("cargo::rerun-if-changed=assets/locales");
    let modified = |path| std::fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("ui/node_modules/.package-lock.json") < modified("ui/package-lock.json") {
        npm(&["ci"]);
    }
    npm(&["run", "build"]);
    tauri_build::build();
}

#[cfg(feature = "window")]
fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match std::process::Command::new(program).args(arguments).current_dir("ui").status() {
        Ok(status) => assert!(status.success(), "npm {} failed", arguments.join(" ")),
        Err(error) => panic!("The window's page needs Node.js and npm ({error}). Use scripts/run."),
    }
}

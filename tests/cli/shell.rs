//! Runs the command line in a folder of its own.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tagalong-cli");

/// A folder with the sample and the small random model in it, and no model hub.
pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        let (shell, root) =
            (Self(tempfile::tempdir().unwrap()), Path::new(env!("CARGO_MANIFEST_DIR")));
        std::fs::create_dir(shell.0.path().join("model")).unwrap();
        let model = ["config.json", "tokenizer.json", "model.safetensors"];
        let files =
            model.map(|file| (format!("tests/fixtures/tiny-bert/{file}"), format!("model/{file}")));
        for (from, to) in
            files.into_iter().chain([("tests/fixtures/shop.csv".into(), "sample.csv".into())])
        {
            std::fs::copy(root.join(from), shell.0.path().join(to)).unwrap();
        }
        shell
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn run(&self, words: &str) -> Output {
        self.command(PROGRAM).args(words.split(' ')).output().unwrap()
    }

    /// Any program, in this folder and with Tagalong's own folders inside it.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let folders =
            ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TAGALONG_CACHE", "HF_HUB_CACHE"];
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .envs(folders.map(|name| (name, self.0.path().join(name))))
            .env("HF_ENDPOINT", format!("http://{closed}"));
        command
    }

    pub fn json(&self, words: &str) -> Value {
        let output = self.run(&format!("{words} --json"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub fn refuses(&self, words: &str, message: &str) {
        let output = self.run(words);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{words}");
        assert!(said.contains(message) && !said.contains("panicked"), "{words}: {said}");
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(file)).unwrap()
    }

    pub fn has(&self, file: &str) -> bool {
        self.0.path().join(file).exists()
    }
}

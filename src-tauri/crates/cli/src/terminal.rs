//! Notices and progress, on standard error. Bars appear only on a terminal.

use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tagalong_app::{Progress, Report};
use tagalong_encode::Processor;
use tagalong_study::Stage;

#[derive(Default)]
pub struct Terminal {
    bar: Mutex<Option<(Stage, ProgressBar)>>,
}

impl Terminal {
    pub fn clear(&self) {
        if let Ok(mut bar) = self.bar.lock() {
            *bar = None;
        }
    }

    pub fn show(&self, report: Report) {
        match report {
            Report::Progress(progress) => self.progress(progress),
            Report::Processor(processor) => self.processor(&processor),
            Report::Notice(message) => self.notice(&message.to_string()),
        }
    }

    fn progress(&self, Progress { stage, done, total, .. }: Progress) {
        let Ok(mut shown) = self.bar.lock() else { return };
        shown.take_if(|(showing, _)| *showing != stage);
        let (_, bar) = shown.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
            let bar = ProgressBar::new(total)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                .with_message(name(stage))
                .with_position(done)
                .with_finish(ProgressFinish::AndClear);
            bar.reset_eta();
            (stage, bar)
        });
        bar.set_length(total);
        bar.set_position(done);
    }

    fn processor(&self, Processor { is_gpu, kernels, gpu_failure }: &Processor) {
        if let Some(reason) = gpu_failure {
            self.notice(&format!("The GPU cannot be used: {reason}."));
        }
        self.notice(&format!(
            "Encoding on the {} ({kernels}).",
            if *is_gpu { "GPU" } else { "CPU" }
        ));
    }

    pub fn notice(&self, message: &str) {
        self.clear();
        eprintln!("{}", inert(message));
    }
}

fn name(stage: Stage) -> &'static str {
    match stage {
        Stage::Importing => "Importing",
        Stage::Downloading => "Downloading",
        Stage::Encoding => "Encoding",
        Stage::Tuning => "Tuning",
        Stage::Simulating => "Simulating",
        Stage::Exporting => "Exporting",
    }
}

/// Text from a file must not be able to send commands to the terminal.
pub fn inert(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{FFFD}")
}

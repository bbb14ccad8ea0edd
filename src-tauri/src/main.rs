//! The shell: a window, file dialogs, and a pipe between the page and [`App`].

#![windows_subsystem = "windows"]

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use serde_json::Value;
use tagalong_app::{App, Home, Problem};
use tagalong_messages::message;
use tauri::{AppHandle, Emitter, Manager, RunEvent, Window, WindowEvent};
use tauri_plugin_dialog::{DialogExt, MessageDialogKind};

/// Requests block, on the disk if nothing else, so each gets a thread that is not the window's.
#[tauri::command]
async fn request(window: AppHandle, request: Value) -> tauri::Result<Result<Value, Problem>> {
    tauri::async_runtime::spawn_blocking(move || window.state::<App>().handle(request)).await
}

/// Files that the system has handed over and the page has not yet taken.
struct Launched(Mutex<Vec<PathBuf>>);

#[tauri::command]
fn launch_files(launched: tauri::State<'_, Launched>) -> Vec<PathBuf> {
    launched.0.lock().map(|mut files| std::mem::take(&mut *files)).unwrap_or_default()
}

/// The window stays until the project is saved, so that there is somewhere to say if that fails.
fn save_before_closing(window: &Window, event: &WindowEvent) {
    let WindowEvent::CloseRequested { api, .. } = event else { return };
    api.prevent_close();
    let window = window.clone();
    std::thread::spawn(move || {
        if let Err(problem) = window.state::<App>().close() {
            let dialog = window.dialog().message(problem.message.to_string()).parent(&window);
            let title = message!("closing-title").to_string();
            dialog.title(title).kind(MessageDialogKind::Warning).blocking_show();
        }
        window.destroy()
    });
}

fn main() -> tauri::Result<ExitCode> {
    tagalong_corpus::isolate_readers();
    // Tauri would panic.
    #[cfg(target_os = "linux")]
    if gtk::init().is_err() {
        eprintln!("{}", message!("no-display"));
        return Ok(ExitCode::FAILURE);
    }
    let home = Home::default();
    tagalong_app::log::start(&home, "tagalong");
    let files = std::env::args_os().skip(1).filter_map(|file| std::path::absolute(file).ok());
    let shell = tauri::Builder::default()
        .manage(Launched(Mutex::new(files.collect())))
        .plugin(tauri_plugin_dialog::init())
        .on_window_event(save_before_closing)
        .invoke_handler(tauri::generate_handler![request, launch_files])
        .build(tauri::generate_context!())?;
    let window = shell.handle().clone();
    // An event can only go astray while the window closes.
    shell.manage(App::new(home, move |event| drop(window.emit("app", event))));
    shell.run(|window, event| match event {
        // The system can end the app without closing its window. A failure is then only logged.
        RunEvent::Exit => drop(window.state::<App>().close()),
        // macOS sends a double-clicked file as an event, not as an argument.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            if let Ok(mut files) = window.state::<Launched>().0.lock() {
                files.extend(urls.iter().filter_map(|url| url.to_file_path().ok()));
            }
            window.emit("launched", ()).ok();
        }
        _ => {}
    });
    Ok(ExitCode::SUCCESS)
}

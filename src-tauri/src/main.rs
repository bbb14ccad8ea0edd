//! The shell: a window, file dialogs, and a pipe between the page and [`App`].

#![windows_subsystem = "windows"]

use std::path::PathBuf;
use std::sync::Mutex;

use tagalong_app::{App, Home, Problem, Reply, Request};
use tauri::{AppHandle, Emitter, Manager, RunEvent};

/// Requests block, on the disk if nothing else, so each gets a thread that is not the window's.
#[tauri::command]
async fn request(window: AppHandle, request: Request) -> tauri::Result<Result<Reply, Problem>> {
    tauri::async_runtime::spawn_blocking(move || window.state::<App>().handle(request)).await
}

/// Files that the system has handed over and the page has not yet taken.
struct Launched(Mutex<Vec<PathBuf>>);

#[tauri::command]
fn launch_files(launched: tauri::State<'_, Launched>) -> Vec<PathBuf> {
    launched.0.lock().map(|mut files| std::mem::take(&mut *files)).unwrap_or_default()
}

fn main() -> tauri::Result<()> {
    let files = std::env::args_os().skip(1).filter_map(|file| std::path::absolute(file).ok());
    let shell = tauri::Builder::default()
        .manage(Launched(Mutex::new(files.collect())))
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(tauri::generate_handler![request, launch_files])
        .build(tauri::generate_context!())?;
    let window = shell.handle().clone();
    // An event can only go astray while the window closes.
    shell.manage(App::new(Home::default(), move |event| drop(window.emit("app", event))));
    shell.run(|window, event| match event {
        RunEvent::Exit => window.state::<App>().close(),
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
    Ok(())
}

//! The shell: a window, file dialogs, and a pipe between the page and [`App`].

#![windows_subsystem = "windows"]

use std::path::PathBuf;

use tagalong_app::{App, Home, Problem, Reply, Request};
use tauri::{AppHandle, Emitter, Manager, RunEvent};

/// Requests block, on the disk if nothing else, so each gets a thread that is not the window's.
#[tauri::command]
async fn request(window: AppHandle, request: Request) -> tauri::Result<Result<Reply, Problem>> {
    tauri::async_runtime::spawn_blocking(move || window.state::<App>().handle(request)).await
}

/// The files named in `tagalong FILE...`.
#[tauri::command]
fn launch_files() -> Vec<PathBuf> {
    std::env::args_os().skip(1).filter_map(|file| std::path::absolute(file).ok()).collect()
}

fn main() -> tauri::Result<()> {
    let shell = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(tauri::generate_handler![request, launch_files])
        .build(tauri::generate_context!())?;
    let window = shell.handle().clone();
    // An event can only go astray while the window closes.
    shell.manage(App::new(Home::default(), move |event| drop(window.emit("app", event))));
    shell.run(|window, event| {
        if let RunEvent::Exit = event {
            window.state::<App>().close();
        }
    });
    Ok(())
}

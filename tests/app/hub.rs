//! A model hub on the loopback address, serving the small random BERT under any name, and the
//! small XLNet and word vectors under theirs.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use crate::desk::repository;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    /// The connection drops halfway through the weights.
    CutShort,
    /// Half of the weights come, and then nothing.
    Stalls,
    OtherArchitecture,
}

#[derive(Default)]
pub struct Server {
    pub fault: Fault,
    /// The files asked for.
    pub requests: Vec<String>,
}

pub fn serve(fault: Fault) -> (String, Arc<Mutex<Server>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://{}", listener.local_addr().unwrap());
    let server = Arc::new(Mutex::new(Server { fault, ..Server::default() }));
    let shared = server.clone();
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            let server = shared.clone();
            std::thread::spawn(move || answer(stream?, &server));
        }
    });
    (endpoint, server)
}

fn answer(mut stream: TcpStream, server: &Mutex<Server>) -> std::io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let file = path.rsplit('/').next().unwrap();
    let fault = {
        let mut server = server.lock().unwrap();
        server.requests.push(file.into());
        server.fault
    };
    let fixture = match file {
        "model.bin" => "vectors/fasttext.bin".into(),
        _ if path.contains("xlnet") => format!("tiny-xlnet/{file}"),
        _ => format!("tiny-bert/{file}"),
    };
    let (status, body) = match std::fs::read(repository("tests/fixtures").join(fixture)) {
        Ok(_) if fault == Fault::OtherArchitecture => (200, br#"{"model_type": "t5"}"#.to_vec()),
        Ok(body) => (200, body),
        Err(_) => (404, Vec::new()),
    };
    let (length, commit) = (body.len(), "c".repeat(40));
    write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {length}\r\nETag: \"{file}\"\r\n")?;
    write!(stream, "X-Repo-Commit: {commit}\r\nConnection: close\r\n\r\n")?;
    if head[0].starts_with("HEAD") {
        return Ok(());
    }
    let whole = fault == Fault::None || file != "model.safetensors";
    stream.write_all(&body[..if whole { length } else { length / 2 }])?;
    if !whole && fault == Fault::Stalls {
        stream.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}

//! A model hub on the loopback address, serving the small random BERT under any name, and the
//! small XLNet and word vectors under theirs. Like the real one, it describes the weights in a redirect
//! to its storage, and offers them through Xet too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use sha2::{Digest, Sha256};

use crate::desk::repository;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    /// Every connection drops after a fifth of the weights.
    Drops,
    /// Half of the weights come, and the storage cannot resume.
    CutShort,
    /// Half of the weights come, and then nothing.
    Stalls,
    /// One bit of the weights is wrong.
    Garbles,
    /// A filter answers in the storage's place.
    Page,
    OtherArchitecture,
}

#[derive(Default)]
pub struct Server {
    pub fault: Fault,
    /// The files asked for.
    pub requests: Vec<String>,
    /// Of the weights.
    pub bytes_sent: usize,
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
    let mut reply = |status: u16, headers: String, length: usize| {
        write!(
            stream,
            "HTTP/1.1 {status} X\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n"
        )
    };
    let mut body = match std::fs::read(repository("tests/fixtures").join(fixture)) {
        Ok(_) if fault == Fault::OtherArchitecture => br#"{"model_type": "t5"}"#.to_vec(),
        Ok(body) => body,
        Err(_) => return reply(404, String::new(), 0),
    };
    let (size, commit) = (body.len(), format!("X-Repo-Commit: {}\r\n", "c".repeat(40)));
    let hash = String::from_iter(Sha256::digest(&body).iter().map(|byte| format!("{byte:02x}")));
    if file != "model.safetensors" {
        reply(200, format!("{commit}ETag: \"{hash}\"\r\n"), size)?;
        return stream.write_all(if head[0].starts_with("HEAD") { &[] } else { &body });
    } else if !path.starts_with("/storage") {
        let linked =
            format!("X-Linked-Etag: \"{hash}\"\r\nX-Linked-Size: {size}\r\nX-Xet-Hash: {hash}\r\n");
        return reply(302, format!("{commit}{linked}Location: /storage/{file}\r\n"), 0);
    }

    let range = |line: &String| line.strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok();
    let from: usize = head.iter().find_map(range).filter(|_| fault != Fault::CutShort).unwrap_or(0);
    match fault {
        Fault::Page => body = b"<html>This site is blocked.</html>".into(),
        Fault::Garbles => body[size - 9] ^= 1,
        _ => {}
    }
    let rest = if from == 0 || fault == Fault::Page {
        reply(200, String::new(), body.len()).map(|()| &body[..])?
    } else {
        let range = format!("Content-Range: bytes {from}-{}/{size}\r\n", size - 1);
        reply(206, range, size - from).map(|()| &body[from..])?
    };
    let most = match fault {
        Fault::Drops => size / 5,
        Fault::CutShort | Fault::Stalls => size / 2,
        _ => size,
    };
    let sent = &rest[..rest.len().min(most)];
    server.lock().unwrap().bytes_sent += sent.len();
    stream.write_all(sent)?;
    if fault == Fault::Stalls {
        stream.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}

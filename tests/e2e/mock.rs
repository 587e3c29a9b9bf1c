//! A web server on loopback, which gives every request the same bytes or else serves a folder.

use std::{
    fs,
    io::{Read, Write},
    net::TcpListener,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
};

pub(crate) struct Mock {
    pub(crate) url: String,
    requests: Arc<AtomicUsize>,
}

impl Mock {
    /// Without an answer, it keeps each connection open and says nothing.
    pub(crate) fn raw(answer: Option<Vec<u8>>) -> Self {
        Self::answering(answer.map(|answer| move |_: &str| answer.clone()))
    }

    /// As any static site does.
    pub(crate) fn of_folder(folder: PathBuf) -> Self {
        Self::answering(Some(move |request: &str| {
            let path = request.split(' ').nth(1).unwrap_or_default().trim_start_matches('/');
            fs::read(folder.join(path)).map_or_else(|_| response(404, b""), |file| response(200, &file))
        }))
    }

    fn answering(answer: Option<impl Fn(&str) -> Vec<u8> + Send + 'static>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::<AtomicUsize>::default();
        let count = requests.clone();
        thread::spawn(move || {
            let mut held = Vec::new();
            for mut stream in listener.incoming().flatten() {
                count.fetch_add(1, SeqCst);
                match &answer {
                    Some(answer) => {
                        // The client may hang up at any point.
                        let mut request = [0; 8192];
                        let _ = stream.read(&mut request).and_then(|length| {
                            stream.write_all(&answer(&String::from_utf8_lossy(&request[..length])))
                        });
                    }
                    None => held.push(stream),
                }
            }
        });
        Self { url, requests }
    }

    pub(crate) fn new(status: u16, body: &[u8]) -> Self {
        Self::raw(Some(response(status, body)))
    }

    pub(crate) fn requests(&self) -> usize {
        self.requests.load(SeqCst)
    }
}

fn response(status: u16, body: &[u8]) -> Vec<u8> {
    let head = format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
    [head.as_bytes(), body].concat()
}

//! A web server on loopback that gives every request the same bytes.

use std::{
    io::{Read, Write},
    net::TcpListener,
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
                        let _ = stream.read(&mut [0; 8192]).and_then(|_| stream.write_all(answer));
                    }
                    None => held.push(stream),
                }
            }
        });
        Self { url, requests }
    }

    pub(crate) fn new(status: u16, body: &[u8]) -> Self {
        let head =
            format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
        Self::raw(Some([head.as_bytes(), body].concat()))
    }

    pub(crate) fn requests(&self) -> usize {
        self.requests.load(SeqCst)
    }
}

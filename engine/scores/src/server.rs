//! Listens, and keeps the number and the age of connections within bounds.

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{sync::Semaphore, time};

use crate::{
    Database, Settings,
    leaderboards::Leaderboards,
    limits::{MAX_CHECK, MAX_CONNECTIONS, MAX_UPLOAD},
    recheck, routes,
    text::log_error,
};

const MAX_HEAD_BYTES: usize = 16 << 10;
/// A client that never reads its answer is let go after this.
const MAX_CONNECTION_AGE: Duration = MAX_CHECK.saturating_mul(2);
/// How long the first requests wait for old entries to be checked. A client gives up after 5 s.
const MAX_WAIT_FOR_RECHECK: Duration = Duration::from_secs(3);

pub struct Server {
    listener: TcpListener,
}

impl Server {
    pub fn bind(address: &str) -> io::Result<Self> {
        Ok(Self { listener: TcpListener::bind(address)? })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `should_stop`, which is asked a few times a second. A run that is being checked then is dropped
    /// unanswered, as it would be by a kill.
    pub fn run(
        self,
        settings: Settings,
        database: Database,
        should_stop: impl Fn() -> bool,
    ) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .thread_stack_size(coinop_sim::STACK_BYTES)
            .build()?;
        self.listener.set_nonblocking(true)?;
        let leaderboards = Arc::new(Leaderboards::new(&settings, database));
        let stopping = Arc::new(AtomicBool::new(false));
        start_recheck(leaderboards.clone(), stopping.clone())?;
        let outcome = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            let accepting = tokio::spawn(accept(listener, routes::router(&settings, leaderboards)));
            while !should_stop() && !accepting.is_finished() {
                time::sleep(Duration::from_millis(100)).await;
            }
            Ok(())
        });
        stopping.store(true, Relaxed);
        runtime.shutdown_timeout(Duration::from_secs(1));
        outcome
    }
}

/// Returns when all is checked, or soon. The rest goes on beside the requests.
fn start_recheck(leaderboards: Arc<Leaderboards>, stopping: Arc<AtomicBool>) -> io::Result<()> {
    let (done, ended) = mpsc::channel();
    thread::Builder::new().stack_size(coinop_sim::STACK_BYTES).spawn(move || {
        let today = leaderboards.today();
        let checkers = leaderboards.checkers_in_use();
        if let Err(error) =
            checkers.and_then(|all| recheck::all(leaderboards.database(), &all, today, &stopping))
        {
            log_error(format_args!("cannot check the entries under today's rules: {error}"));
        }
        let _ = done.send(());
    })?;
    let _ = ended.recv_timeout(MAX_WAIT_FOR_RECHECK);
    Ok(())
}

async fn accept(listener: tokio::net::TcpListener, router: axum::Router) {
    let connections = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(permit) = connections.clone().acquire_owned().await {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system may be out of files for the moment.
            time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let service = TowerToHyperService::new(router.clone().layer(Extension(peer.ip())));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(MAX_UPLOAD)
            .max_buf_size(MAX_HEAD_BYTES)
            .keep_alive(false);
        let connection = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            let _ = time::timeout(MAX_CONNECTION_AGE, connection).await;
            drop(permit);
        });
    }
}

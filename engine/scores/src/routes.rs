//! What the server answers to each request.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Instant,
};

use axum::{
    Extension, Json, Router,
    body::{self, Bytes, HttpBody},
    extract::{Path, Query, Request, State, rejection::QueryRejection},
    http::{HeaderValue, Method, StatusCode, header},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{sync::Semaphore, task, time::timeout};

use crate::{
    Settings, checker::check_name, database::number, leaderboards::Leaderboards, limits::*, page,
    rate_limiter::RateLimiter, refusal::Refusal,
};

/// The page has no scripts, and loads nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
const LISTED_ON_THE_PAGE: u32 = 25;
const LISTED_IN_THE_GAME: u32 = 10;

type RouteResult<T = Json<Value>> = Result<T, Refusal>;

/// What all requests share.
struct ServerState {
    leaderboards: Arc<Leaderboards>,
    is_behind_proxy: bool,
    score_limiter: Mutex<RateLimiter>,
    /// For all other requests.
    read_limiter: Mutex<RateLimiter>,
    /// A permit for each run that is being checked, or is waiting to be.
    in_progress: Arc<Semaphore>,
    /// A permit for each run that is being checked.
    workers: Semaphore,
}

pub(crate) fn router(settings: &Settings, leaderboards: Arc<Leaderboards>) -> Router {
    let limiter = |a_minute| Mutex::new(RateLimiter::new(a_minute, Instant::now()));
    let state = Arc::new(ServerState {
        leaderboards,
        is_behind_proxy: settings.behind_proxy,
        score_limiter: limiter(settings.rate),
        read_limiter: limiter(settings.rate.saturating_mul(READS_A_SCORE)),
        in_progress: Semaphore::new(MAX_IN_PROGRESS).into(),
        workers: Semaphore::new(thread::available_parallelism().map_or(1, usize::from)),
    });
    Router::new()
        .route("/", get(front_page))
        .route("/v1/games", get(games))
        .route("/v1/games/{game}", get(boards))
        .route("/v1/games/{game}/{board}", get(board).post(submit))
        .route("/v1/replays/{id}", get(replay))
        .fallback(async || Refusal::not_found("there is no such route"))
        .layer(middleware::from_fn_with_state(state.clone(), limit_rate))
        .layer(middleware::map_response(add_security_headers))
        .with_state(state)
}

/// For all that waits for the disk or plays a run.
async fn on_blocking_thread<T: Send + 'static>(
    state: &ServerState,
    work: impl FnOnce(&Leaderboards) -> RouteResult<T> + Send + 'static,
) -> RouteResult<T> {
    let leaderboards = state.leaderboards.clone();
    task::spawn_blocking(move || work(&leaderboards)).await.map_err(Refusal::internal)?
}

async fn limit_rate(
    State(state): State<Arc<ServerState>>,
    Extension(peer): Extension<IpAddr>,
    request: Request,
    next: Next,
) -> RouteResult<Response> {
    let address = if state.is_behind_proxy { forwarded_address(&request).unwrap_or(peer) } else { peer };
    let limiter = if request.method() == Method::POST { &state.score_limiter } else { &state.read_limiter };
    let admitted = limiter.lock().unwrap_or_else(PoisonError::into_inner).admit(address, Instant::now());
    if let Err(wait) = admitted {
        let reason = "too many requests come from this address";
        return Err(
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, "too_often", reason).retry_after(wait.as_secs() + 1)
        );
    }
    Ok(next.run(request).await)
}

/// A proxy adds to the end of the list; what comes before is the client's own word.
fn forwarded_address(request: &Request) -> Option<IpAddr> {
    let list = request.headers().get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    address_in(list.rsplit(',').next()?.trim())
}

/// Some proxies add the client's port, and some put an IPv6 address in brackets even without one.
fn address_in(entry: &str) -> Option<IpAddr> {
    match entry.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => entry.trim_matches(['[', ']']).parse().ok(),
    }
}

async fn add_security_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn front_page(State(state): State<Arc<ServerState>>) -> RouteResult<Html<String>> {
    on_blocking_thread(&state, |leaderboards| {
        let today = leaderboards.today();
        let mut sections = String::new();
        for game in leaderboards.games() {
            for (checker, listing) in leaderboards.best_of(&game.id, LISTED_ON_THE_PAGE, today)? {
                if checker.day().is_none_or(|day| day == today) {
                    sections += &page::section(game, &checker.title(), &listing);
                }
            }
        }
        Ok(Html(page::page(&sections)))
    })
    .await
}

async fn games(State(state): State<Arc<ServerState>>) -> RouteResult {
    let mut games = Vec::new();
    for game in state.leaderboards.games() {
        let checkers = state.leaderboards.checkers_of(&game.id)?;
        let boards: Vec<_> = checkers.iter().map(|checker| &checker.key().board).collect();
        games.push(json!({"id": game.id, "name": game.name, "version": game.version, "boards": boards}));
    }
    Ok(Json(json!({"games": games})))
}

async fn boards(State(state): State<Arc<ServerState>>, Path(game): Path<String>) -> RouteResult {
    on_blocking_thread(&state, move |leaderboards| {
        let mut answer = json!({"boards": {}});
        for (checker, listing) in leaderboards.best_of(&game, LISTED_IN_THE_GAME, leaderboards.today())? {
            let id = &checker.key().board;
            answer["boards"][id] = json!(listing.ranked);
            if !listing.earlier.is_empty() {
                answer["earlier"][id] = json!(listing.earlier);
            }
        }
        Ok(Json(answer))
    })
    .await
}

#[derive(Deserialize)]
struct BoardQuery {
    limit: Option<u32>,
    offset: Option<u32>,
}

async fn board(
    State(state): State<Arc<ServerState>>,
    Path((game, board)): Path<(String, String)>,
    query: Result<Query<BoardQuery>, QueryRejection>,
) -> RouteResult {
    let key = state.leaderboards.checker(&game, &board)?.key().clone();
    let Query(query) = query.map_err(|error| Refusal::malformed("bad_query", error))?;
    let count = query.limit.unwrap_or(MAX_LISTED).min(MAX_LISTED);
    let skip = query.offset.unwrap_or(0);
    let listing = on_blocking_thread(&state, move |leaderboards| {
        Ok(leaderboards.database().list(&key, count, skip)?)
    })
    .await?;
    let mut answer = json!({"entries": listing.ranked});
    if !listing.earlier.is_empty() {
        answer["earlier"] = json!(listing.earlier);
    }
    if listing.unchecked > 0 {
        answer["unchecked"] = listing.unchecked.into();
    }
    Ok(Json(answer))
}

async fn replay(State(state): State<Arc<ServerState>>, Path(id): Path<String>) -> RouteResult<Response> {
    let missing = || Refusal::not_found("there is no such entry");
    let id: i64 = id.parse().map_err(|_| missing())?;
    let entry =
        on_blocking_thread(&state, move |leaderboards| Ok(leaderboards.database().stored(id)?)).await?;
    let entry = entry.ok_or_else(missing)?;
    let game = entry.game.replace(|letter: char| !letter.is_ascii(), "_");
    let download = format!("attachment; filename=\"{game}-{id}.replay\"");
    Ok(([(header::CONTENT_DISPOSITION, download)], entry.replay).into_response())
}

#[derive(Deserialize)]
struct SubmitQuery {
    name: String,
}

async fn submit(
    State(state): State<Arc<ServerState>>,
    Path((game, board)): Path<(String, String)>,
    query: Result<Query<SubmitQuery>, QueryRejection>,
    request: Request,
) -> RouteResult {
    let bytes = upload(request).await?;
    let checker = state.leaderboards.checker(&game, &board)?;
    let name = check_name(&query.map(|Query(query)| query.name).unwrap_or_default())?.to_owned();
    checker.check_header(&bytes)?;
    let Ok(permit) = state.in_progress.clone().try_acquire_owned() else {
        let reason = "the server is busy with other runs";
        return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", reason).retry_after(2));
    };
    // A task of its own goes on, and keeps its permits, when the client goes away.
    let work = task::spawn(async move {
        let _in_progress = permit;
        let _worker = state.workers.acquire().await;
        on_blocking_thread(&state, move |leaderboards| {
            let (placing, score) = leaderboards.enter(&checker, &name, &bytes)?;
            Ok(Json(json!({"id": placing.id, "rank": placing.rank, "name": name, "score": number(score)})))
        })
        .await
    });
    work.await.map_err(Refusal::internal)?
}

async fn upload(request: Request) -> RouteResult<Bytes> {
    let reason = format!("a replay is at most {} MiB, and must be sent whole", MAX_BODY_BYTES >> 20);
    let too_large = || Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", &reason);
    if request.body().size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match timeout(MAX_UPLOAD, body::to_bytes(request.into_body(), MAX_BODY_BYTES)).await {
        Ok(bytes) => bytes.map_err(|_| too_large()),
        Err(_) => {
            Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "too_slow", "the replay took too long to arrive"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_read_with_or_without_its_port() {
        for (list, address) in [
            ("192.0.2.7", Some("192.0.2.7")),
            ("192.0.2.1, 192.0.2.7:50123", Some("192.0.2.7")),
            ("2001:db8::7", Some("2001:db8::7")),
            ("[2001:db8::7]", Some("2001:db8::7")),
            ("[2001:db8::7]:50123", Some("2001:db8::7")),
            ("192.0.2.1, unknown", None),
        ] {
            let request =
                Request::builder().header("x-forwarded-for", list).body(Default::default()).unwrap();
            assert_eq!(forwarded_address(&request), address.map(|it| it.parse().unwrap()), "{list}");
        }
    }
}

//! What the server answers to each request.

use std::{
    net::IpAddr,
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
use coinop_host::Recording;
use coinop_sim::Program;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{sync::Semaphore, task, time::timeout};

use crate::{
    Database, Settings,
    database::{Listing, number},
    judge::{self, Judge, manifest},
    limits::*,
    page,
    rate::Rate,
    recheck,
    refusal::Refusal,
};

/// The page has no scripts, and loads nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
const LISTED_ON_THE_PAGE: u32 = 25;

type Answer<T = Json<Value>> = Result<T, Refusal>;

struct Desk {
    settings: Settings,
    database: Arc<Database>,
    judges: Vec<Judge>,
    /// Of scores, and of all other requests.
    rates: Mutex<[Rate; 2]>,
    in_progress: Arc<Semaphore>,
    workers: Semaphore,
}

pub(crate) fn router(settings: Settings, database: Arc<Database>, judges: Vec<Judge>) -> Router {
    let rates = [settings.rate, settings.rate.saturating_mul(READS_A_SCORE)]
        .map(|rate| Rate::new(rate, Instant::now()));
    let desk = Arc::new(Desk {
        settings,
        database,
        judges,
        rates: rates.into(),
        in_progress: Semaphore::new(MAX_IN_PROGRESS).into(),
        workers: Semaphore::new(thread::available_parallelism().map_or(1, usize::from)),
    });
    Router::new()
        .route("/", get(front_page))
        .route("/v1/games", get(games))
        .route("/v1/games/{game}", get(boards))
        .route("/v1/games/{game}/{board}", get(board).post(submit))
        .route("/v1/replays/{id}", get(replay))
        .fallback(async || Refusal::missing("there is no such route"))
        .layer(middleware::from_fn_with_state(desk.clone(), gate))
        .with_state(desk)
}

impl Desk {
    fn game(&self, id: &str) -> Answer<&Arc<Program>> {
        let found = self.settings.games.iter().find(|program| manifest(program).id == id);
        found.ok_or_else(|| Refusal::missing(format!("the server keeps no boards for `{id}`")))
    }

    fn judge(&self, game: &str, board: &str) -> Answer<Judge> {
        self.game(game)?;
        let found = self.judges.iter().find(|judge| judge.key.game == game && judge.key.board == board);
        found.cloned().ok_or_else(|| Refusal::missing(format!("`{game}` has no board `{board}`")))
    }

    /// The best of each of a game's boards, by its id.
    fn boards(&self, game: &str, count: u32) -> Answer<Vec<(&str, Listing)>> {
        self.game(game)?;
        let keys = self.judges.iter().map(|judge| &judge.key).filter(|key| key.game == game);
        keys.map(|key| Ok((key.board.as_str(), self.database.list(key, count, 0)?))).collect()
    }

    fn enter(&self, judge: &Judge, name: &str, bytes: &[u8]) -> Answer {
        let (replay, seed) = judge.unpack(bytes)?;
        // Whether the seed is free depends on these, so they cannot wait for their turn.
        for id in self.database.unchecked_with_seed(&judge.key, seed)? {
            recheck::one(&self.database, judge, id)?;
        }
        if self.database.placing(&judge.key, seed)?.is_none() {
            let kept = replay.to_bytes().map_err(Refusal::internal)?;
            self.database.add(&judge.key, seed, name, judge.score(replay.clone())?, &kept)?;
        }
        let taken = || {
            Refusal::new(
                StatusCode::CONFLICT,
                "seed_taken",
                "this board already has an entry for the run's seed",
            )
        };
        let at = self.database.placing(&judge.key, seed)?.ok_or_else(taken)?;
        let entry = self.database.stored(at.id as i64)?.ok_or_else(taken)?;
        // Its first line may be that of an older server.
        let is_same_run = Recording::from_bytes(&entry.replay).is_ok_and(|kept| kept.run() == replay.run());
        if entry.name != name || !is_same_run {
            return Err(taken());
        }
        Ok(Json(json!({"id": at.id, "rank": at.rank, "name": name, "score": number(entry.score)})))
    }
}

/// For all that waits for the disk or plays a run.
async fn aside<T: Send + 'static>(
    desk: Arc<Desk>,
    work: impl FnOnce(&Desk) -> Answer<T> + Send + 'static,
) -> Answer<T> {
    task::spawn_blocking(move || work(&desk)).await.map_err(Refusal::internal)?
}

async fn gate(
    State(desk): State<Arc<Desk>>,
    Extension(peer): Extension<IpAddr>,
    request: Request,
    next: Next,
) -> Response {
    // A proxy adds to the end of the list; what comes before is the client's own word.
    let forwarded = || {
        let list = request.headers().get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    let address = desk.settings.behind_proxy.then(forwarded).flatten().unwrap_or(peer);
    let kind = usize::from(request.method() != Method::POST);
    let admitted =
        desk.rates.lock().unwrap_or_else(PoisonError::into_inner)[kind].admit(address, Instant::now());
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(wait) => Refusal::new(
            StatusCode::TOO_MANY_REQUESTS,
            "too_often",
            "too many requests come from this address",
        )
        .retry_after(wait.as_secs() + 1)
        .into_response(),
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn front_page(State(desk): State<Arc<Desk>>) -> Answer<Html<String>> {
    aside(desk, |desk| {
        let games = desk
            .settings
            .games
            .iter()
            .map(|game| Ok((manifest(game), desk.boards(&manifest(game).id, LISTED_ON_THE_PAGE)?)));
        Ok(Html(page::page(&games.collect::<Answer<Vec<_>>>()?)))
    })
    .await
}

async fn games(State(desk): State<Arc<Desk>>) -> Json<Value> {
    let games = desk.settings.games.iter().map(|program| manifest(program));
    let games = games.map(|it| json!({"id": it.id, "name": it.name, "version": it.version, "boards": Vec::from_iter(it.boards.keys())}));
    Json(json!({"games": games.collect::<Value>()}))
}

async fn boards(State(desk): State<Arc<Desk>>, Path(game): Path<String>) -> Answer {
    aside(desk, move |desk| {
        let mut answer = json!({"boards": {}});
        for (id, listing) in desk.boards(&game, 10)? {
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
struct Range {
    limit: Option<u32>,
    offset: Option<u32>,
}

async fn board(
    State(desk): State<Arc<Desk>>,
    Path((game, board)): Path<(String, String)>,
    range: Result<Query<Range>, QueryRejection>,
) -> Answer {
    let key = desk.judge(&game, &board)?.key;
    let Range { limit, offset } = range.map_err(|error| Refusal::bad("bad_query", error))?.0;
    let (count, skip) = (limit.unwrap_or(MAX_LISTED).min(MAX_LISTED), offset.unwrap_or(0));
    let listing = aside(desk, move |desk| Ok(desk.database.list(&key, count, skip)?)).await?;
    let mut answer = json!({"entries": listing.ranked});
    if !listing.earlier.is_empty() {
        answer["earlier"] = json!(listing.earlier);
    }
    if listing.unchecked > 0 {
        answer["unchecked"] = listing.unchecked.into();
    }
    Ok(Json(answer))
}

async fn replay(State(desk): State<Arc<Desk>>, Path(id): Path<String>) -> Answer<Response> {
    let missing = || Refusal::missing("there is no such entry");
    let id: i64 = id.parse().map_err(|_| missing())?;
    let entry = aside(desk, move |desk| Ok(desk.database.stored(id)?)).await?.ok_or_else(missing)?;
    let download = format!(
        "attachment; filename=\"{}-{id}.replay\"",
        entry.game.replace(|it: char| !it.is_ascii(), "_")
    );
    Ok(([(header::CONTENT_DISPOSITION, download)], entry.replay).into_response())
}

#[derive(Deserialize)]
struct Entrant {
    name: String,
}

async fn submit(
    State(desk): State<Arc<Desk>>,
    Path((game, board)): Path<(String, String)>,
    entrant: Result<Query<Entrant>, QueryRejection>,
    request: Request,
) -> Answer {
    let bytes = upload(request).await?;
    let judge = desk.judge(&game, &board)?;
    let name = judge::name(&entrant.map(|entrant| entrant.0.name).unwrap_or_default())?.to_owned();
    judge.glance(&bytes)?;
    let busy = |_| {
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", "the server is busy with other runs")
            .retry_after(2)
    };
    let place = desk.in_progress.clone().try_acquire_owned().map_err(busy)?;
    // A task of its own goes on, and keeps its place, when the client goes away.
    let work = task::spawn(async move {
        let (_place, _worker) = (place, desk.workers.acquire().await);
        aside(desk.clone(), move |desk| desk.enter(&judge, &name, &bytes)).await
    });
    work.await.map_err(Refusal::internal)?
}

async fn upload(request: Request) -> Answer<Bytes> {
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

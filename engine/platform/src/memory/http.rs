//! A network on which one function answers every request.

use std::sync::{Arc, Mutex};

use super::lock;
use crate::{Http, HttpError, HttpErrorKind, HttpRequest, HttpResponse};

type HttpHandler = dyn Fn(&HttpRequest) -> Result<HttpResponse, HttpError> + Send + Sync;

/// Every server is out of reach until [`Self::serve`] is called.
#[derive(Default)]
pub struct MemoryHttp {
    handler: Mutex<Option<Arc<HttpHandler>>>,
}

impl MemoryHttp {
    pub fn serve(
        &self,
        handler: impl Fn(&HttpRequest) -> Result<HttpResponse, HttpError> + Send + Sync + 'static,
    ) {
        *lock(&self.handler) = Some(Arc::new(handler));
    }
}

impl Http for MemoryHttp {
    fn send(&self, request: &HttpRequest) -> Result<HttpResponse, HttpError> {
        let Some(handler) = lock(&self.handler).clone() else {
            return Err(HttpError::new(HttpErrorKind::Unreachable, "there is no network"));
        };
        let response = handler(request)?;
        if request.fails_on_error_status && response.status >= 400 {
            return Err(HttpError::new(HttpErrorKind::Other, format!("http status: {}", response.status)));
        }
        let size = response.body.len() as u64;
        if size > request.max_bytes {
            return Err(HttpError::too_large(request.max_bytes));
        }
        if request.progress.is_some_and(|progress| progress(size, Some(size)).is_break()) {
            return Err(HttpError::cancelled());
        }
        Ok(response)
    }
}

//! Hands each request to its service, runs the services that are under way, and sends the game their replies.

use std::{
    future::Future,
    mem,
    pin::Pin,
    task::{self, Waker},
};

use coinop_sim::{Event, Reply, Request, RequestId, RequestKind};
use serde::Serialize;

use super::answer::{Answer, ReplyData, Unanswered};
use crate::context::Context;

/// One request on its way to its reply.
type Job = Pin<Box<dyn Future<Output = ()>>>;
/// Gives None for a request of another kind.
type Service = Box<dyn Fn(&Request, &Context) -> Option<Job>>;
/// Gives None unless there is something to do.
type UnaskedService = Box<dyn Fn(&Context) -> Option<Job>>;

#[derive(Default)]
pub(crate) struct Services {
    services: Vec<Service>,
    unasked: Vec<UnaskedService>,
    jobs: Vec<Job>,
}

impl Services {
    pub(crate) fn add<K, T, F>(&mut self, service: impl Fn(K, Context) -> F + 'static)
    where
        K: RequestKind + Clone,
        T: Serialize + 'static,
        F: Future<Output = Answer<T>> + 'static,
    {
        self.services.push(Box::new(move |request, context| {
            let answer = service(request.get::<K>()?.clone(), context.clone());
            Some(Box::pin(reply(request.id, K::REPLY_EVENT, answer, context.clone())))
        }));
    }

    /// Adds a service that no request starts. It looks for work whenever the others are polled, so that must be cheap.
    pub(crate) fn add_unasked<F>(&mut self, service: impl Fn(&Context) -> Option<F> + 'static)
    where
        F: Future<Output = Answer> + 'static,
    {
        self.unasked.push(Box::new(move |context| {
            let answer = service(context)?;
            let context = context.clone();
            Some(Box::pin(async move { show_failure(&answer.await, &context).await }))
        }));
    }

    /// Runs the request's service until it has to wait. One that has no service is the front end's business.
    pub(crate) fn start(&mut self, request: &Request, context: &Context) {
        self.jobs.extend(self.services.iter().find_map(|service| service(request, context)));
        self.poll(context);
    }

    /// Lets each service go on as far as it can. They are few, so all are polled and none needs waking.
    pub(crate) fn poll(&mut self, context: &Context) {
        let mut task = task::Context::from_waker(Waker::noop());
        // They are taken out meanwhile, so that one which panics is not polled again after the crash.
        let mut jobs = mem::take(&mut self.jobs);
        jobs.retain_mut(|job| job.as_mut().poll(&mut task).is_pending());
        for mut job in self.unasked.iter().filter_map(|service| service(context)) {
            if job.as_mut().poll(&mut task).is_pending() {
                jobs.push(job);
            }
        }
        self.jobs = jobs;
        context.settle();
    }
}

async fn reply<T: Serialize>(
    id: RequestId,
    event: Option<&'static str>,
    answer: impl Future<Output = Answer<T>>,
    context: Context,
) {
    let jumps = context.jumps();
    let answer = answer.await;
    show_failure(&answer, &context).await;
    // After a restart or a rewind the game that asked is gone, and a paused one hears only recorded events.
    if let Some(event) = event
        && context.jumps() == jumps
    {
        let data = serde_json::json!(ReplyData::new(id, answer));
        let reply = Reply { request: Some(id), event: event.into(), data };
        context.with_game(|game| game.send(game.now(), Event::Reply(reply)));
    }
}

async fn show_failure<T>(answer: &Answer<T>, context: &Context) {
    match answer {
        // A message that is dismissed has nothing left to undo.
        Err(Unanswered::Failed(title, lines)) => _ = context.tell(title, lines.clone()).await,
        Err(Unanswered::FailedQuietly(words, reason)) => {
            let reason = context.with_layers(|layers, _| layers.interface().reason(reason));
            context.notify(words, &[("reason", &reason)])
        }
        Ok(_) | Err(Unanswered::Cancelled) => {}
    }
}

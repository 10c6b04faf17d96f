//! The line to the import and export worker, which starts on first use.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::page::meta;
use super::{listen, property};
use crate::formats::exchange::{Reply, Request};
use crate::values::json;

const FAILED: &str = "Import and export could not be loaded. Check the connection and try again.";

type Then = Box<dyn FnOnce(Reply)>;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    /// The worker answers in order.
    static WAITING: RefCell<Vec<Then>> = const { RefCell::new(Vec::new()) };
}

pub fn start() -> Option<Worker> {
    if let Some(worker) = WORKER.with_borrow(Clone::clone) {
        return Some(worker);
    }
    let worker = Worker::new(&meta("exchange-worker")?).ok()?;
    for event in ["message", "error"] {
        listen(&worker, event, Box::new(|event| receive(property(&event, &["data"]).as_string())));
    }
    WORKER.set(Some(worker.clone()));
    Some(worker)
}

fn receive(reply: Option<String>) {
    match reply.and_then(|reply| json::read(&reply).ok()) {
        Some(reply) => {
            if let Some(then) = WAITING.with_borrow_mut(|waiting| (!waiting.is_empty()).then(|| waiting.remove(0))) {
                then(reply);
            }
        }
        None => {
            WORKER.take().inspect(Worker::terminate);
            WAITING.take().into_iter().for_each(|then| then(Reply::refusal(FAILED)));
        }
    }
}

pub fn ask(request: &Request, then: Then) {
    WAITING.with_borrow_mut(|waiting| waiting.push(then));
    if start().is_none_or(|worker| worker.post_message(&JsValue::from_str(&json::write(request))).is_err()) {
        receive(None);
    }
}

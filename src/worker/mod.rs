//! The page's end of the web worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Uint8Array;
use nim_worker::Request;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "The part of the app that does the computing failed to load or to run. Retry, or reload the page."
)]
pub struct WorkerFailed;

/// One running worker. Dropping it stops the worker, and no reply lands after that.
pub struct Client {
    worker: Worker,
    /// A message sent before the worker is ready would be lost, so it waits here.
    outbox: Rc<RefCell<Vec<Uint8Array>>>,
    ready: Rc<Cell<bool>>,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

impl Client {
    /// `R` is the kind of reply that this client's requests get.
    pub fn start<R: DeserializeOwned + 'static>(
        on_reply: Box<dyn Fn(Result<R, WorkerFailed>)>,
    ) -> Result<Self, WorkerFailed> {
        let worker = Worker::new(&worker_address()).or(Err(WorkerFailed))?;
        let (outbox, ready) =
            (Rc::<RefCell<Vec<Uint8Array>>>::default(), Rc::<Cell<bool>>::default());
        let handler = Closure::<dyn Fn(MessageEvent)>::new({
            let (worker, outbox, ready) = (worker.clone(), outbox.clone(), ready.clone());
            // An error event has no data, and so fails to decode like any other fault.
            move |event: MessageEvent| {
                if event.data().is_null() {
                    ready.set(true);
                    flush(&worker, &outbox);
                } else {
                    event.prevent_default();
                    let bytes = event.data().dyn_into::<Uint8Array>().ok();
                    let reply = bytes.and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok());
                    on_reply(reply.ok_or(WorkerFailed));
                }
            }
        });
        worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
        Ok(Self { worker, outbox, ready, _handler: handler })
    }

    pub fn send(&self, request: &Request) {
        let bytes = postcard::to_allocvec(request).unwrap_or_default();
        self.outbox.borrow_mut().push(Uint8Array::from(&bytes[..]));
        if self.ready.get() {
            flush(&self.worker, &self.outbox);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

fn flush(worker: &Worker, outbox: &RefCell<Vec<Uint8Array>>) {
    for message in outbox.take() {
        // Only a value that cannot be copied fails to post, and bytes always can.
        let _ = worker.post_message(&message);
    }
}

#[wasm_bindgen]
extern "C" {
    /// The build writes it into the page, so a page only ever meets the worker built with it.
    #[wasm_bindgen(js_namespace = nimLens, js_name = workerAddress)]
    fn worker_address() -> String;
}

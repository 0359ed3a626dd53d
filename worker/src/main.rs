//! The worker's entry point. Messages are postcard bytes, after a first `null` that says "ready".

use js_sys::{Date, Uint8Array};
use nim_worker::{AdviceReply, Host, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

// Throwing is how a worker reports a fault: the page gets an error event, and says so.
fn send(reply: &Reply) {
    let bytes = postcard::to_allocvec(reply).unwrap_throw();
    scope().post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
}

fn main() {
    let mut host = Host::new(Date::now, |positions| {
        send(&Reply::Advice(AdviceReply::Searching { positions }))
    });
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        host.serve(postcard::from_bytes(&bytes).unwrap_throw(), &mut |reply| send(&reply))
            .unwrap_throw();
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope().post_message(&JsValue::NULL).unwrap_throw();
}

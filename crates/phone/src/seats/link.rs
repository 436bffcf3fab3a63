use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use maud::Markup;
use network::InProcess;
use tokio::sync::{oneshot, watch};

use super::visit::{Purpose, SeatsMessage, Visitor};
use super::worker::SeatsWorker;
use crate::host_info::HostInfo;

/// The server's end of the seats' thread.
#[derive(Clone)]
pub struct SeatsLink {
    messages: Sender<SeatsMessage>,
    /// Marked whenever some phone's frame may have changed.
    pub changes: watch::Receiver<()>,
}

impl SeatsLink {
    /// With the work for the thread, which goes on until it is [stopped](Self::stop).
    pub fn new(
        lines: InProcess,
        host: watch::Receiver<HostInfo>,
    ) -> (Self, impl FnOnce() + Send + 'static) {
        let ((messages, inbox), (changed, changes)) = (mpsc::channel(), watch::channel(()));
        let waker = messages.clone();
        let wake = Arc::new(move || _ = waker.send(SeatsMessage::Wake));
        (Self { messages, changes }, move || {
            SeatsWorker::new(lines, host, changed, wake).run(&inbox)
        })
    }

    pub async fn visit(&self, visitor: Visitor, purpose: Purpose) -> Option<Markup> {
        let (reply, answer) = oneshot::channel();
        self.messages.send(SeatsMessage::Visit(visitor, purpose, reply)).ok()?;
        answer.await.ok()?
    }

    pub fn wake(&self) {
        let _ = self.messages.send(SeatsMessage::Wake);
    }

    pub fn stop(&self) {
        let _ = self.messages.send(SeatsMessage::Stop);
    }
}

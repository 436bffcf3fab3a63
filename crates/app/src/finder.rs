//! macOS passes a double-clicked file as an Apple event, not as an argument, and winit drops it.
#![allow(unsafe_code)]

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use egui::Context;
use objc2::rc::Retained;
use objc2::{AnyThread, class, define_class, msg_send, sel};
use objc2_foundation::{NSNotificationCenter, NSObject, NSURL, ns_string};

static OPENED: Mutex<Option<PathBuf>> = Mutex::new(None);
static WINDOW: OnceLock<Context> = OnceLock::new();

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and the methods have the signatures that their
    // callers document.
    #[unsafe(super(NSObject))]
    #[name = "BondesjakkOpener"]
    struct Opener;

    impl Opener {
        /// AppKit would overwrite an earlier handler, and a later one would miss the first file.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _notification: &NSObject) {
            // SAFETY: the class exists, and both codes are 32-bit.
            unsafe {
                let manager: Retained<NSObject> = msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
                let () = msg_send![&manager, setEventHandler: self, andSelector: sel!(open:withReply:),
                    forEventClass: u32::from_be_bytes(*b"aevt"), andEventID: u32::from_be_bytes(*b"odoc")];
            }
        }

        #[unsafe(method(open:withReply:))]
        fn open(&self, event: &NSObject, _reply: Option<&NSObject>) {
            if let Ok(mut opened) = OPENED.lock() {
                *opened = first_file(event);
            }
            WINDOW.get().into_iter().for_each(Context::request_repaint);
        }
    }
);

fn first_file(event: &NSObject) -> Option<PathBuf> {
    // SAFETY: `event` and its parts are NSAppleEventDescriptors, whose methods these are.
    let url: Option<Retained<NSURL>> = unsafe {
        let files: Option<Retained<NSObject>> =
            msg_send![event, paramDescriptorForKeyword: u32::from_be_bytes(*b"----")];
        let files = files?;
        let first: Option<Retained<NSObject>> = msg_send![&files, descriptorAtIndex: 1isize];
        msg_send![&first.unwrap_or(files), fileURLValue]
    };
    Some(url?.path()?.to_string().into())
}

/// To be called before the event loop starts.
pub fn listen() {
    let launching = ns_string!("NSApplicationWillFinishLaunchingNotification");
    // SAFETY: the observer has the method, and is never freed.
    unsafe {
        let opener: Retained<Opener> = msg_send![Opener::alloc(), init];
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
            &opener,
            sel!(willFinishLaunching:),
            Some(launching),
            None,
        );
        std::mem::forget(opener);
    }
}

/// The file that the user has opened in the Finder since the last call.
pub(crate) fn take(ctx: &Context) -> Option<PathBuf> {
    WINDOW.get_or_init(|| ctx.clone());
    OPENED.lock().ok()?.take()
}

//! What winit leaves undone on macOS. A double-clicked file or link comes as an Apple event, not as an
//! argument, and Quit in the menu bar ends the process without asking the window.
#![allow(unsafe_code)]

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use egui::Context;
use objc2::rc::Retained;
use objc2::runtime::Sel;
use objc2::{AnyThread, class, define_class, msg_send, sel};
use objc2_foundation::{NSNotificationCenter, NSObject, NSString, NSURL, ns_string};

pub(crate) enum Opened {
    File(PathBuf),
    Link(String),
}

static OPENED: Mutex<Option<Opened>> = Mutex::new(None);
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
                let () = msg_send![&manager, setEventHandler: self, andSelector: sel!(follow:withReply:),
                    forEventClass: u32::from_be_bytes(*b"GURL"), andEventID: u32::from_be_bytes(*b"GURL")];
            }
        }

        #[unsafe(method(open:withReply:))]
        fn open(&self, event: &NSObject, _reply: Option<&NSObject>) {
            hand_over(first_file(event).map(Opened::File));
        }

        #[unsafe(method(follow:withReply:))]
        fn follow(&self, event: &NSObject, _reply: Option<&NSObject>) {
            hand_over(link(event).map(Opened::Link));
        }
    }
);

fn hand_over(wanted: Option<Opened>) {
    if let Ok(mut opened) = OPENED.lock() {
        *opened = wanted;
    }
    WINDOW.get().into_iter().for_each(Context::request_repaint);
}

fn link(event: &NSObject) -> Option<String> {
    // SAFETY: `event` and its part are NSAppleEventDescriptors, whose methods these are.
    let text: Option<Retained<NSString>> = unsafe {
        let link: Option<Retained<NSObject>> =
            msg_send![event, paramDescriptorForKeyword: u32::from_be_bytes(*b"----")];
        msg_send![&link?, stringValue]
    };
    Some(text?.to_string())
}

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

/// Makes Quit and Cmd+Q close the window, which asks first if the game would be lost. To be called
/// on the main thread, once the window is there.
pub fn quit_by_closing() {
    // SAFETY: these are methods of NSApplication, NSMenu, NSMenuItem and NSArray, with their types.
    let retarget = || unsafe {
        let app: Retained<NSObject> = msg_send![class!(NSApplication), sharedApplication];
        let bar: Option<Retained<NSObject>> = msg_send![&app, mainMenu];
        let titles: Retained<NSObject> = msg_send![&bar?, itemArray];
        let title: Option<Retained<NSObject>> = msg_send![&titles, firstObject];
        let menu: Option<Retained<NSObject>> = msg_send![&title?, submenu];
        let items: Retained<NSObject> = msg_send![&menu?, itemArray];
        let last: Option<Retained<NSObject>> = msg_send![&items, lastObject];
        let last = last?;
        let action: Option<Sel> = msg_send![&last, action];
        if action == Some(sel!(terminate:)) {
            let () = msg_send![&last, setAction: sel!(performClose:)];
        }
        Some(())
    };
    retarget();
}

/// What the user has opened from outside since the last call.
pub(crate) fn take(ctx: &Context) -> Option<Opened> {
    WINDOW.get_or_init(|| ctx.clone());
    OPENED.lock().ok()?.take()
}

//! The object that AppKit calls. It may do so in the middle of anything, so it only takes notes.

use std::cell::RefCell;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, class, define_class, msg_send, sel};
use objc2_app_kit::{
    NSApplication, NSApplicationWillFinishLaunchingNotification, NSEventType, NSMenuItem,
};
use objc2_foundation::{NSAppleEventDescriptor, NSNotification, NSNotificationCenter};

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

pub enum SystemRequest {
    Open(PathBuf),
    /// The menu item with this tag.
    Choose(isize),
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and `Receiver` has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = RefCell<Vec<SystemRequest>>]
    pub struct Receiver;

    impl Receiver {
        // AppKit has just set its own handlers, and has not yet delivered the launch's files.
        // Winit owns the application's delegate, which would otherwise be told of them.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _: &NSNotification) {
            // SAFETY: these are NSAppleEventManager's signatures, and `Handler` keeps `self` alive.
            unsafe {
                let events: Retained<AnyObject> =
                    msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
                let () = msg_send![
                    &events,
                    setEventHandler: self,
                    andSelector: sel!(openDocuments:withReplyEvent:),
                    forEventClass: CORE_EVENTS,
                    andEventID: OPEN_DOCUMENTS
                ];
            }
        }

        #[unsafe(method(openDocuments:withReplyEvent:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            self.note(first_file(event).map(SystemRequest::Open));
        }

        #[unsafe(method(choose:))]
        fn choose(&self, item: &NSMenuItem) {
            // A held key must not count as the second press that gives up a ranked game.
            let event = NSApplication::sharedApplication(self.mtm()).currentEvent();
            let is_held = event.is_some_and(|it| it.r#type() == NSEventType::KeyDown && it.isARepeat());
            self.note((!is_held).then(|| SystemRequest::Choose(item.tag())));
        }
    }
);

impl Receiver {
    pub fn new(main_thread: MainThreadMarker) -> Retained<Self> {
        let receiver = Self::alloc(main_thread).set_ivars(RefCell::default());
        // SAFETY: `init` is NSObject's, and the selector is defined above for a notification.
        unsafe {
            let receiver: Retained<Self> = msg_send![super(receiver), init];
            NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
                &receiver,
                sel!(willFinishLaunching:),
                Some(NSApplicationWillFinishLaunchingNotification),
                None,
            );
            receiver
        }
    }

    pub fn take_requests(&self) -> Vec<SystemRequest> {
        self.ivars().take()
    }

    fn note(&self, request: Option<SystemRequest>) {
        self.ivars().borrow_mut().extend(request);
        // The event loop may be asleep.
        let _ = slint::invoke_from_event_loop(|| ());
    }
}

/// The window shows one file at a time.
fn first_file(event: &NSAppleEventDescriptor) -> Option<PathBuf> {
    // SAFETY: the method takes a four-letter code and returns a descriptor or nil.
    let files: Option<Retained<NSAppleEventDescriptor>> =
        unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] };
    let files = files?;
    // Lists count from 1, and a single file may come without a list around it.
    files.descriptorAtIndex(1).unwrap_or(files).fileURLValue()?.to_file_path()
}

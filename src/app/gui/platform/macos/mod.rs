//! What only macOS needs: a quit that saves, files from Finder, and the system's menu bar.

mod menu;
mod receiver;

use objc2::MainThreadMarker;
use objc2::rc::Retained;
use slint::BackendSelector;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{CustomApplicationHandler, EventResult};

use crate::app::controller::Input;
use crate::app::gui::App;
use menu::MenuBar;
use receiver::{Receiver, SystemRequest};

/// Listens from before the event loop runs, or the file that launched the game would be missed.
pub fn attend(backend: BackendSelector) -> BackendSelector {
    // On any other thread winit refuses to start.
    let Some(main_thread) = MainThreadMarker::new() else { return backend };
    let handler = Handler { receiver: Receiver::new(main_thread), menu: MenuBar::default() };
    backend.with_winit_custom_application_handler(handler)
}

struct Handler {
    receiver: Retained<Receiver>,
    menu: MenuBar,
}

impl CustomApplicationHandler for Handler {
    fn about_to_wait(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let Some(app) = App::running() {
            for request in self.receiver.take_requests() {
                match request {
                    SystemRequest::Open(file) => app.input(Input::OpenFile(file)),
                    SystemRequest::Choose(tag) => self.menu.choose(&app, tag),
                }
            }
            self.menu.show(&app, &self.receiver);
        }
        EventResult::Propagate
    }

    /// The Dock and logging out end the process right after this, so `run` never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        App::running().inspect(App::quit);
        EventResult::Propagate
    }
}

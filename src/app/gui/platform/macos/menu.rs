//! Copies the markup's menus into the system's bar, after the application menu that Slint makes.

use objc2::rc::Retained;
use objc2::{MainThreadOnly, sel};
use objc2_app_kit::{NSApplication, NSMenu, NSMenuItem};
use objc2_foundation::NSString;
use slint::{ComponentHandle, Model, SharedString};

use super::receiver::Receiver;
use crate::app::gui::App;
use crate::app::gui::ui::{self, Intent, MenuLine};

type Menus = Vec<(SharedString, Vec<MenuLine>)>;

const QUIT_TAG: isize = -1;

#[derive(Default)]
pub struct MenuBar {
    shown: Menus,
    /// Slint makes the bar only when the window first gets the focus.
    filled: Option<Retained<NSMenu>>,
}

impl MenuBar {
    pub fn show(&mut self, app: &App, receiver: &Receiver) {
        let main_thread = receiver.mtm();
        let Some(bar) = NSApplication::sharedApplication(main_thread).mainMenu() else { return };
        let menus = read(&app.window.global());
        if menus == self.shown && self.filled.as_ref() == Some(&bar) {
            return;
        }
        take_over_quit(&bar, receiver);
        (1..bar.numberOfItems()).rev().for_each(|index| bar.removeItemAtIndex(index));
        let mut tags = 0..;
        for (title, lines) in &menus {
            let menu =
                NSMenu::initWithTitle(NSMenu::alloc(main_thread), &NSString::from_str(title));
            menu.setAutoenablesItems(false);
            for (line, tag) in lines.iter().zip(&mut tags) {
                if line.starts_group {
                    menu.addItem(&NSMenuItem::separatorItem(main_thread));
                }
                menu.addItem(&item(line, tag, receiver));
            }
            let holder = NSMenuItem::new(main_thread);
            holder.setSubmenu(Some(&menu));
            bar.addItem(&holder);
        }
        (self.shown, self.filled) = (menus, Some(bar));
    }

    pub fn choose(&self, app: &App, tag: isize) {
        if tag == QUIT_TAG {
            app.window.global::<ui::App>().invoke_ask(Intent::Quit);
        } else if let Some(line) = self.shown.iter().flat_map(|(_, lines)| lines).nth(tag as usize)
        {
            app.window.invoke_focus_board();
            app.window.global::<ui::App>().invoke_ask(line.intent);
        }
    }
}

/// The system's own Quit would end the process without asking about an unsaved game.
fn take_over_quit(bar: &NSMenu, receiver: &Receiver) {
    let Some(menu) = bar.itemAtIndex(0).and_then(|item| item.submenu()) else { return };
    let mut items = (0..menu.numberOfItems()).filter_map(|index| menu.itemAtIndex(index));
    if let Some(quit) = items.find(|item| item.action() == Some(sel!(terminate:))) {
        send_to(receiver, &quit, QUIT_TAG);
    }
}

fn send_to(receiver: &Receiver, item: &NSMenuItem, tag: isize) {
    item.setTag(tag);
    // SAFETY: `Receiver` defines the action, and lives as long as the event loop.
    unsafe {
        item.setTarget(Some(receiver));
        item.setAction(Some(sel!(choose:)));
    }
}

fn read(markup: &ui::SystemMenu) -> Menus {
    let lines = |menu| {
        let all = (0..markup.invoke_rows(menu)).map(|row| markup.invoke_line(menu, row));
        // The application menu has its own.
        all.filter(|line| line.intent != Intent::Quit).collect()
    };
    markup.invoke_titles().iter().zip(0..).map(|(title, menu)| (title, lines(menu))).collect()
}

/// The bar takes a key from the window, so it gets only those with Cmd, and only while they work.
/// The others are named in the title.
fn item(line: &MenuLine, tag: isize, receiver: &Receiver) -> Retained<NSMenuItem> {
    let (title, key) = match line.shortcut.strip_prefix('⌘') {
        Some(key) if line.enabled => (line.title.to_string(), key.to_lowercase()),
        None if !line.shortcut.is_empty() => {
            (format!("{} ({})", line.title, line.shortcut), String::new())
        }
        _ => (line.title.to_string(), String::new()),
    };
    let item = NSMenuItem::new(receiver.mtm());
    item.setTitle(&NSString::from_str(&title));
    item.setKeyEquivalent(&NSString::from_str(&key));
    item.setEnabled(line.enabled);
    item.setState(line.checked.into());
    send_to(receiver, &item, tag);
    item
}

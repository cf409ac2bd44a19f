//! The messages that wait for the strip. Most stay until they are dismissed.

use std::collections::VecDeque;

use super::protocol::Notice;

#[derive(Debug)]
pub(super) struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if notice.is_fleeting() {
            self.drop_fleeting();
            self.0.push_front(notice);
        } else if !self.0.contains(&notice) {
            self.0.push_back(notice);
        }
    }

    pub fn first(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }

    pub fn drop_fleeting(&mut self) {
        self.0.pop_front_if(|notice| notice.is_fleeting());
    }

    /// The one notice that belongs to a request, and so waits with it in a question.
    pub fn take_first_of_several(&mut self) -> Option<Notice> {
        let place = self.0.iter().position(|it| matches!(it, Notice::FirstOfSeveral(_)))?;
        self.0.remove(place)
    }

    /// What came of a file is old news once the player has moved on. Trouble with storage is not.
    pub fn drop_passing(&mut self) {
        use Notice::*;
        self.0.retain(|notice| matches!(notice, Storage(_) | ProgressNotSaved(_) | NoChineseFont));
    }
}

impl FromIterator<Notice> for Notices {
    fn from_iter<T: IntoIterator<Item = Notice>>(notices: T) -> Self {
        Self(notices.into_iter().collect())
    }
}

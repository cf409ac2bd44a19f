//! What is being opened and saved.

use jiff::civil::Date;

use super::dialogs::{After, Dialog, GamesTask};
use super::notices::Notices;
use super::protocol::{Effect, FileRequest, Holder, Notice, Pending, Reply, Ticket};
use super::shared::{NextGame, Outbox, Request, Setup};
use crate::record::DailyGame;

/// What something is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenFor {
    Itself,
    /// Nobody knows for sure what their clipboard holds, so a pasted board asks before it ends a game.
    Paste,
    /// A pasted result, whose board is raced.
    TimeToBeat {
        time_ms: u32,
    },
    Race,
    /// What the strip then says of the streak holds, even if midnight comes before the first click.
    Daily {
        today: Date,
    },
}

#[derive(Debug, Default)]
pub(super) struct FileRequests {
    opening: Option<(Pending, OpenFor)>,
    /// A write cannot be called back, so each is heard out.
    saving: Vec<Pending>,
    /// The file request that the dialog on screen asked for last.
    latest: Option<Ticket>,
}

impl FileRequests {
    /// Cancels the opening before it.
    pub fn open(&mut self, file_request: FileRequest, purpose: OpenFor, out: &mut Outbox) {
        let pending =
            out.expect_reply(Holder::FileRequests, |ticket| Effect::File(ticket, file_request));
        self.latest = Some(pending.ticket());
        self.opening = Some((pending, purpose));
    }

    pub fn stop_opening(&mut self) {
        self.opening = None;
    }

    pub fn begin_saving(&mut self) -> Ticket {
        let pending = Pending::new(Holder::FileRequests);
        let ticket = self.latest.insert(pending.ticket()).clone();
        self.saving.push(pending);
        ticket
    }

    /// A new dialog has asked for none of the file requests under way.
    pub fn forget_latest(&mut self) {
        (self.opening, self.latest) = (None, None);
    }

    /// Tells what the file request was for, and whether the dialog on screen waits for it.
    pub fn finish(&mut self, ticket: &Ticket) -> (OpenFor, bool) {
        let opening = self.opening.take_if(|(pending, _)| pending.is(ticket));
        self.saving.retain(|pending| !pending.is(ticket));
        let is_latest = self.latest.take_if(|latest| latest == ticket).is_some();
        (opening.map_or(OpenFor::Itself, |(_, purpose)| purpose), is_latest)
    }
}

/// Tells the dialog that asked for a file request, or else the player, what came of it.
pub(super) fn pass_on(
    reply: Reply,
    purpose: OpenFor,
    mut asker: Option<&mut Dialog>,
    notices: &mut Notices,
    out: &mut Outbox,
) -> After {
    if let Reply::FirstOf { count, first } = reply {
        let after = pass_on(*first, purpose, asker, notices, out);
        if purpose != OpenFor::Race {
            out.request(Request::Notify(Notice::FirstOfSeveral(count)));
        }
        return after;
    }
    let mut leave_for = |request| {
        out.request(request);
        After::Close
    };
    match (reply, asker.as_mut().and_then(|dialog| dialog.file())) {
        (Reply::Exists(path), Some(file)) => file.meets(path),
        (Reply::Failed(failure), Some(file)) => file.fails(failure),
        (Reply::Failed(failure), None) => notices.add(Notice::FileFailed(failure)),
        (Reply::Illegible(cause), _) => notices.add(Notice::PasteFailed(cause)),
        (Reply::Replay(record), _) if purpose != OpenFor::Race => {
            out.request(Request::Watch(record))
        }
        (Reply::Replay(record), _) if record.first_opening().is_some() => {
            return leave_for(Request::Start(NextGame::Setup(Setup::race(&record))));
        }
        (Reply::Replay(_) | Reply::Board { .. } | Reply::Position(_), _)
            if purpose == OpenFor::Race =>
        {
            notices.add(Notice::NotRaceable);
        }
        (Reply::Board { layout, start }, _) if let OpenFor::TimeToBeat { time_ms } = purpose => {
            let setup = Setup::race_a_time(layout, start, time_ms);
            return leave_for(Request::Offer(NextGame::Setup(setup)));
        }
        (Reply::Board { layout, start }, _) => {
            let next = NextGame::Setup(Setup::board(layout, start));
            return leave_for(if purpose == OpenFor::Paste {
                Request::Offer(next)
            } else {
                Request::Start(next)
            });
        }
        (Reply::Position(study), _) => return leave_for(Request::Analyse(study)),
        (Reply::Folder(path), _) => return leave_for(Request::Import(vec![path])),
        (Reply::Daily(Some(board)), _) if let OpenFor::Daily { today } = purpose => {
            let start = Some(board.start);
            let setup = Setup::laid(DailyGame::record(*board, today), start);
            return leave_for(Request::Offer(NextGame::Setup(setup)));
        }
        (Reply::Daily(None), _) => {
            notices.add(Notice::NoDaily);
            return After::Close;
        }
        (Reply::Written(path), _) => match asker {
            Some(Dialog::MyGames(games)) => games.task = GamesTask::Exported(path),
            _ => {
                notices.add(Notice::FileSaved(path));
                return if asker.is_some() { After::Close } else { After::Stay };
            }
        },
        // The store says why a game is missing, in the strip behind the list.
        (Reply::Missing, _) => return After::Close,
        _ => {}
    }
    After::Stay
}

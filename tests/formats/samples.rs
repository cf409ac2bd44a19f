//! One short game, built as a file of each format.

use minesweeper::formats::{self, Content, Format};
use minesweeper::game::Layout;

use crate::support::layout_from;

pub const BOARD: [&str; 4] = ["*.*..", ".....", ".....", "...*."];

/// Time, name, row and column.
pub type Event = (u32, &'static str, i32, i32);

/// Opens, flags, chords with both buttons and with the middle one, and wins after a long think.
pub const GAME: [Event; 13] = [
    (0, "lc", 3, 0),
    (0, "lr", 3, 0),
    (500, "rc", 3, 3),
    (600, "rr", 3, 3),
    (1100, "lc", 2, 2),
    (1200, "rc", 2, 2),
    (1300, "lr", 2, 2),
    (1400, "rr", 2, 2),
    (1500, "mv", 1, 2),
    (1900, "mc", 2, 3),
    (2000, "mr", 2, 3),
    (70_100, "lc", 0, 1),
    (70_250, "lr", 0, 1),
];

pub struct Sample {
    pub layout: Layout,
    pub events: Vec<Event>,
    pub name: Vec<u8>,
    pub question_marks: bool,
}

impl Default for Sample {
    fn default() -> Self {
        let (layout, events) = (layout_from(&BOARD), GAME.to_vec());
        Self { layout, events, name: b"Ada".to_vec(), question_marks: false }
    }
}

fn be(value: impl TryInto<i64, Error: std::fmt::Debug>, bytes: usize) -> Vec<u8> {
    value.try_into().unwrap().to_be_bytes()[8 - bytes..].to_vec()
}

fn counted(text: &[u8]) -> Vec<u8> {
    [&[text.len() as u8], text].concat()
}

/// As EVF and RMV number the events.
fn code(name: &str) -> u8 {
    let names = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];
    names.iter().position(|&known| known == name).unwrap() as u8 + 1
}

impl Sample {
    pub fn playing(events: &[Event]) -> Self {
        Self { events: events.to_vec(), ..Self::default() }
    }

    /// Every replay format of other programs, in every version.
    pub fn replays(&self) -> Vec<(Format, Vec<u8>)> {
        let mut files = vec![(Format::Avf, self.avf(52)), (Format::Avf, self.avf(45))];
        files.extend([(Format::Avf, self.avf(0)), (Format::Rawvf, self.rawvf())]);
        files.extend([1, 2].map(|version| (Format::Rmv, self.rmv(version, &[]))));
        files.extend([0, 1, 2, 3].map(|version| (Format::Evf, self.evf(version))));
        files.push((Format::Evf, self.evf4()));
        files.extend(b"5678\0".map(|year| (Format::Mvf, self.mvf(year))));
        files.extend([96, 76].map(|version| (Format::Mvf, self.old_mvf(version))));
        files
    }

    /// Those, and the files that this program writes.
    pub fn all_files(&self) -> Vec<(Format, Vec<u8>)> {
        let content = Content::Replay(crate::replay(self.rawvf()));
        let own = [Format::Msreplay, Format::Evf, Format::Mbf, Format::Text];
        let mut files = self.replays();
        files.extend(own.map(|format| (format, formats::write(format, &content).unwrap())));
        files
    }

    /// Time, name, x and y.
    fn pixels(&self, cell_size: i32) -> impl Iterator<Item = Event> {
        let centre = move |index| index * cell_size + cell_size / 2;
        self.events
            .iter()
            .map(move |&(ms, name, row, column)| (ms, name, centre(column), centre(row)))
    }

    fn end_ms(&self) -> u32 {
        self.events.last().unwrap().0
    }

    fn board_block(&self, first: u8) -> Vec<u8> {
        let size = self.layout.size();
        let mines = self.layout.mines().flat_map(|at| [at.column + first, at.row + first]);
        [vec![size.columns(), size.rows()], be(self.layout.level().mines(), 2), mines.collect()]
            .concat()
    }

    pub fn rawvf(&self) -> Vec<u8> {
        let level = self.layout.level();
        let mut text = format!(
            "\nWidth: {}\nHeight: {}\nMines: {}\nMarks: {}\nSquareSize: 20\nBoard:\n{}Events:\n",
            level.size().columns(),
            level.size().rows(),
            level.mines(),
            if self.question_marks { "On" } else { "Off" },
            self.layout.to_string().replace('.', "0"),
        );
        for (ms, name, x, y) in self.pixels(20) {
            let (seconds, column, row) = (f64::from(ms) / 1000.0, x / 20 + 1, y / 20 + 1);
            text += &format!("{seconds:.3} {name} {column} {row} ({x} {y}) (l)\npressed 1 1\n");
        }
        [b"RawVF_Version: Rev5\nPlayer: ", &self.name[..], text.as_bytes()].concat()
    }

    pub fn avf(&self, version: u8) -> Vec<u8> {
        let (size, mines) = (self.layout.size(), self.layout.level().mines());
        let mut file = vec![version, 30, 8, 10, 28];
        file.extend(match (size.columns(), size.rows(), mines) {
            (8, 8, 10) => vec![3],
            (16, 16, 40) => vec![4],
            (30, 16, 99) => vec![5],
            (columns, rows, _) => [vec![6, columns - 1, rows - 1], be(mines, 2)].concat(),
        });
        file.extend(self.layout.mines().flat_map(|at| [at.row + 1, at.column + 1]));
        file.extend([9, b'[', 200, if self.question_marks { 17 } else { 127 }, 44]);
        file.extend(b"[3|W5H4M3|3.9.2025.17:00:08:6660|3.17:00:14:081B4T3,61]\x90\x00\x01\x77\x55");
        for (ms, name, x, y) in self.pixels(16) {
            let code = if name == "sc" {
                11
            } else {
                [1, 3, 21, 9, 145, 33, 193][code(name) as usize - 1]
            };
            let (x, y, seconds) = (be(x, 2), be(y, 2), be(ms / 1000 + 1, 2));
            let hundredths = (ms % 1000 / 10) as u8;
            file.extend([code, x[0], seconds[1], x[1], hundredths, y[0], seconds[0], y[1]]);
        }
        file.extend(b"\x01\0\0\0\0\0\0\0checkcs=0123456\r89abcdef\r");
        file.extend(match version {
            0 => &b"\x03\r\x07\rSkin: 1\r"[..],
            47.. => b"RealTime: 2.61\rSkin: 3.1\r",
            _ => b"",
        });
        [&file, &self.name, &b"\rMinesweeper Arbiter. Copyright \xa9"[..]].concat()
    }

    /// `flags` are column and row.
    pub fn rmv(&self, version: u8, flags: &[[u8; 2]]) -> Vec<u8> {
        let (cell_size, left, top) = if version == 1 { (16, 12, 56) } else { (24, 0, 0) };
        let mut events = if version == 1 { vec![0, 1, 2, 3, 4] } else { vec![] };
        // The log begins with the first release.
        for (ms, name, x, y) in self.pixels(cell_size).skip(1) {
            events.extend(
                [vec![code(name)], be(ms, 3), vec![0], be(x + left, 2), be(y + top, 2)].concat(),
            );
            events.extend([19, 0, 0]);
            if version == 2 {
                events.extend([28, 3, 0x7e]);
            }
        }
        events
            .extend([vec![16], be(self.end_ms(), 3), vec![0, 255], be(self.end_ms(), 3)].concat());

        let mut sections = vec![
            b"Vienna Minesweeper".to_vec(),
            [vec![0, 2], counted(&self.name), counted(b"nick")].concat(),
            [be(1_700_000_000, 4), self.board_block(0)].concat(),
            if flags.is_empty() { vec![] } else { [be(flags.len(), 2), flags.concat()].concat() },
            vec![self.question_marks.into(), 0, 0, 3, 4, 0, cell_size as u8, 99],
        ];
        let mut file = [&b"*rmv\0"[..], &[version]].concat();
        if version == 1 {
            sections.insert(0, b"\nLEVEL:Custom#\n".to_vec());
        } else {
            sections.push([vec![0, 1], counted(b"clone_name"), counted(b"test")].concat());
            file.extend([0, 1]);
        }
        file.extend([0; 4]);
        file.extend(sections.iter().flat_map(|section| be(section.len(), 2)));
        [file, be(events.len(), 4), be(18, 2), sections.concat(), events, vec![7; 18]].concat()
    }

    fn evf_header(&self, version: u8, summary: u8) -> Vec<u8> {
        let size = self.layout.size();
        let settings = if version >= 3 { vec![0] } else { vec![] };
        let mines = be(self.layout.level().mines(), 2);
        let rest = vec![30, 0, 0, 0, 4];
        [vec![version, summary], settings, vec![size.rows(), size.columns()], mines, rest].concat()
    }

    fn mine_map(&self) -> Vec<u8> {
        let cells: Vec<bool> =
            self.layout.size().positions().map(|at| self.layout.is_mine(at)).collect();
        let byte =
            |bits: &[bool]| (0..).zip(bits).map(|(i, &mine)| u8::from(mine) << (7 - i)).sum();
        cells.chunks(8).map(byte).collect()
    }

    /// Event time begins before the first opening.
    pub fn evf(&self, version: u8) -> Vec<u8> {
        let mut file = [self.evf_header(version, 0x80), be(self.end_ms(), 3)].concat();
        file.extend([b"test\0", &self.name[..], b"\0\0\x001700000000000000\0\0PL\0"].concat());
        file.extend(if version >= 2 { &b"device\0"[..] } else { b"" });
        file.extend(self.mine_map());
        for (ms, name, x, y) in self.pixels(30) {
            file.extend([vec![code(name)], be(ms + 80, 3), be(x, 2), be(y, 2)].concat());
        }
        file.extend(if version.is_multiple_of(2) { vec![0; 33] } else { vec![255] });
        file
    }

    pub fn evf4(&self) -> Vec<u8> {
        self.evf4_declaring("")
    }

    /// Converted from another format, with a board event and two metrics before each mouse event.
    pub fn evf4_declaring(&self, encoding: &str) -> Vec<u8> {
        let mut file = [self.evf_header(4, 0x88), be(self.end_ms(), 4), b"XX".to_vec()].concat();
        file.extend(be(1_700_000_000_000_000_i64, 8).repeat(2));
        file.extend(format!("test\0converter\0{encoding}\0").bytes());
        file.extend([&self.name[..], b"\0\0\0\0\x02id"].concat());
        file.extend([&self.mine_map()[..], b"\0\x02speed\0mood\0"].concat());
        let (mut last_ms, mut last_x, mut last_y) = (0, 0, 0);
        for (ms, name, x, y) in self.pixels(30) {
            let mut gap = ms - last_ms;
            while gap > 255 {
                file.extend([vec![255], be(gap.min(60_000), 2)].concat());
                gap -= gap.min(60_000);
            }
            let (half, rest) = ((gap / 2) as u8, (gap - gap / 2) as u8);
            file.extend([118, half, 1, 1, 200, 0, 0x27, 0x10, 1, 2, 3, 4, 5, 6, 7, 8]);
            file.extend(b"\xc9\0\x27\x11calm\0");
            file.extend([vec![code(name), rest], be(x - last_x, 2), be(y - last_y, 2)].concat());
            (last_ms, last_x, last_y) = (ms, x, y);
        }
        [file, vec![82, 0, 0, 0, 3, 1, 2, 3]].concat()
    }

    /// Time, the left, middle and right buttons as bits from the lowest, x and y.
    fn states(&self) -> Vec<(u64, u64, u64, u64)> {
        let mut held = 0;
        let state = |(ms, name, x, y): Event| {
            let bit = "lmr".find(&name[..1]).unwrap();
            held ^= u64::from(name != "mv") << bit;
            (ms.into(), held, x as u64, y as u64)
        };
        self.pixels(16).map(state).collect()
    }

    /// `year` is the last digit of the banner's, or 0 for the variant without a banner.
    pub fn mvf(&self, year: u8) -> Vec<u8> {
        let is_2006 = matches!(year, b'6' | b'7');
        let mut file = vec![0; 7];
        if year != 0 {
            file = [b"\x11Minesweeper Clone\t2004-200", &[year][..]].concat();
            file.resize(if is_2006 { 71 } else { 74 }, b' ');
        }
        file.extend([5, 22, 7, 221, 15, 12, 19, 4, 1, 0, 70, 25]);
        file.extend(vec![0; if is_2006 { 0 } else { 10 }]);
        file.push(self.question_marks.into());
        file.extend(
            [self.board_block(1), counted(&self.name), be(4321, 2), be(self.events.len(), 3)]
                .concat(),
        );

        // The digits that the key 4321 yields.
        let digits =
            &b"591082117732703033455825336852242288351097346520"[..if is_2006 { 48 } else { 40 }];
        let places = (b'0'..=b'9').flat_map(|d| (0..digits.len()).filter(move |&j| digits[j] == d));
        for (ms, held, x, y) in self.states() {
            let buttons = held >> 2 | held & 2 | (held & 1) << 2;
            let bits = match is_2006 {
                true => buttons | (y + 32) << 3 | (x + 32) << 14 | ms << 25,
                false => buttons | y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
            };
            let shuffled: u64 = places.clone().enumerate().map(|(n, j)| (bits >> n & 1) << j).sum();
            file.extend(&shuffled.to_le_bytes()[..digits.len() / 8]);
        }
        [file, vec![7; 32]].concat()
    }

    /// `version` is 96, 76 or 75. The last release is left out, as Clone may do.
    pub fn old_mvf(&self, version: u8) -> Vec<u8> {
        let mut file = [self.board_block(0), vec![self.question_marks.into(), 0]].concat();
        let mut states = self.states();
        let last = states.len() - 1;
        states[last].1 = states[last - 1].1;
        for (ms, held, x, y) in states {
            let time = vec![(ms / 1000) as u8, (ms % 1000 / 10) as u8];
            file.extend([time, vec![held as u8], be(x, 2), be(y, 2), vec![0]].concat());
        }
        file.extend([0, 5, 1, 0, 9, 0, 9, 0, 1]);
        file.extend(
            [be(self.end_ms() / 1000, 2), vec![(self.end_ms() % 1000 / 10) as u8]].concat(),
        );
        if version >= 76 {
            file.extend(self.name.iter().chain(&[b' '; 100]).take(100));
        }
        file.extend(if version > 76 { &b"\0twenty bytes of hash\0"[..] } else { b"0123456789" });
        file
    }
}

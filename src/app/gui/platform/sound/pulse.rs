//! A stream to a PulseAudio or PipeWire server, corked between sounds so that the device can sleep.
//!
//! The crate's own client would add a thread and an executor, so this speaks its protocol directly.

use std::io::{self, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, CorkStreamParams, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use crate::app::runtime::sound::{Feed, Outlet, OutletError, pulse_sockets};

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
const BYTES_PER_MS: u32 = RATE / 1000 * SAMPLE_BYTES;
/// All that lies between the mixer and the loudspeaker. Less would run dry on a busy machine.
const BUFFERED_MS: u32 = 40;
const REQUEST_MS: u32 = 5;
/// Long enough for wireless headphones to wake.
const PATIENCE: Duration = Duration::from_secs(3);

pub fn open(feed: Feed) -> Result<Box<dyn Outlet>, OutletError> {
    let mut server = Server::connect()?;
    let created: CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(params()))?;
    let mut stream = PulseStream { server, channel: created.channel, feed };
    stream.write(&silence(created.requested_bytes))?;
    Ok(Box::new(stream))
}

fn params() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Minesweeper");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: BUFFERED_MS * BYTES_PER_MS,
            minimum_request_length: REQUEST_MS * BYTES_PER_MS,
            ..BufferAttr::default()
        },
        flags: StreamFlags { start_corked: true, adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

fn silence(bytes: u32) -> Vec<f32> {
    vec![0.0; (bytes / SAMPLE_BYTES) as usize]
}

struct PulseStream {
    server: Server,
    channel: u32,
    feed: Feed,
}

impl Outlet for PulseStream {
    fn play(&mut self) -> Result<(), OutletError> {
        self.cork(false)?;
        loop {
            match self.server.hear()? {
                Some(Command::Request(request)) => {
                    let mut samples = silence(request.length);
                    let has_more = self.feed.fill(&mut samples, RATE);
                    self.write(&samples)?;
                    if !has_more {
                        return Ok(self.cork(true)?);
                    }
                }
                Some(Command::PlaybackStreamKilled(_)) => return Err("the device is gone".into()),
                Some(Command::Error(error)) => return Err(ProtocolError::ServerError(error).into()),
                Some(Command::Underflow(_)) => log::debug!("the sound stream ran dry"),
                _ => {}
            }
        }
    }
}

impl PulseStream {
    fn cork(&mut self, cork: bool) -> Result<(), ProtocolError> {
        let channel = self.channel;
        self.server.tell(&Command::CorkPlaybackStream(CorkStreamParams { channel, cork }))
    }

    fn write(&mut self, samples: &[f32]) -> Result<(), ProtocolError> {
        // The server hangs up on an empty block.
        if samples.is_empty() {
            return Ok(());
        }
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        protocol::write_memblock(self.server.socket.get_mut(), self.channel, &bytes, 0)
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, OutletError> {
        let socket = pulse_sockets(|name| std::env::var(name).ok())
            .into_iter()
            .find_map(|path| UnixStream::connect(path).ok())
            .ok_or("no sound server is running")?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        // PipeWire has no cookie, but insists on its length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: AuthReply = server.ask(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Minesweeper");
        props.set(Prop::ApplicationIconName, c"minesweeper");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    /// No two replies are awaited at once, so commands need no numbers.
    fn tell(&mut self, command: &Command) -> Result<(), ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T, ProtocolError> {
        self.tell(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// The server's next message, or `None` for one that the crate cannot read.
    fn hear(&mut self) -> Result<Option<Command>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = self.socket.by_ref().take(length.into());
        let command = Command::read_tag_prefixed(&mut message, self.version);
        io::copy(&mut message, &mut io::sink())?;
        Ok(command.ok().map(|(_, command)| command))
    }
}

//! The default device of Windows or macOS, paused between sounds.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::app::runtime::sound::{Feed, Outlet, OutletError};

/// Long enough for wireless headphones to wake.
const PATIENCE: Duration = Duration::from_secs(3);

/// What the device's own thread tells.
enum Signal {
    Filled { has_more: bool },
    Failed(cpal::Error),
}

struct NativeStream {
    stream: cpal::Stream,
    signals: Receiver<Signal>,
}

pub fn open(feed: Feed) -> Result<Box<dyn Outlet>, OutletError> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    // Both systems take floats, whatever the hardware does.
    let config = device.default_output_config()?.config();
    let (channels, rate) = (usize::from(config.channels.max(1)), config.sample_rate);
    let (filled, signals) = mpsc::channel();
    let failed = filled.clone();
    let mut samples = Vec::new();
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        samples.resize(frames.len() / channels, 0.0);
        let has_more = feed.fill(&mut samples, rate);
        frames.fill(0.0);
        // The first two channels are the front pair.
        for (frame, &sample) in frames.chunks_exact_mut(channels).zip(&samples) {
            frame[..channels.min(2)].fill(sample);
        }
        let _ = filled.send(Signal::Filled { has_more });
    };
    let fail = move |error: cpal::Error| match error.kind() {
        // The stream plays on after these.
        ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
        _ => _ = failed.send(Signal::Failed(error)),
    };
    let stream = device.build_output_stream(config, fill, fail, Some(PATIENCE))?;
    Ok(Box::new(NativeStream { stream, signals }))
}

impl Outlet for NativeStream {
    fn play(&mut self) -> Result<(), OutletError> {
        // Of what was told during the rest, only a failure still holds.
        for signal in self.signals.try_iter() {
            if let Signal::Failed(error) = signal {
                return Err(error.into());
            }
        }
        self.stream.play()?;
        loop {
            match self.signals.recv_timeout(PATIENCE)? {
                Signal::Filled { has_more: true } => {}
                Signal::Filled { has_more: false } => return Ok(self.stream.pause()?),
                Signal::Failed(error) => return Err(error.into()),
            }
        }
    }
}

//! Logs how long each frame takes, and how long after an input it is finished.

use std::time::{Duration, Instant};

use slint::Timer;
use slint::winit_030::winit::event::WindowEvent;

pub struct FrameTrace {
    launch: Instant,
    /// The oldest input that no frame has shown yet.
    input: Option<(Instant, &'static str)>,
}

impl FrameTrace {
    /// `None` unless `RUST_LOG` asks for it.
    pub fn new() -> Option<Self> {
        log::log_enabled!(log::Level::Trace).then(|| Self { launch: Instant::now(), input: None })
    }

    pub fn note(&mut self, event: &WindowEvent) {
        let cause = match event {
            WindowEvent::MouseInput { state, .. } if state.is_pressed() => "press",
            WindowEvent::MouseInput { .. } => "release",
            WindowEvent::MouseWheel { .. } => "wheel",
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                return log::trace!("key at {} us", self.launch.elapsed().as_micros());
            }
            WindowEvent::RedrawRequested => return self.time_frame(),
            _ => return,
        };
        self.input.get_or_insert((Instant::now(), cause));
    }

    /// The frame is drawn and presented before the event loop runs its next timer.
    fn time_frame(&mut self) {
        let (at, start, input) =
            (self.launch.elapsed().as_micros(), Instant::now(), self.input.take());
        Timer::single_shot(Duration::ZERO, move || {
            let took = start.elapsed().as_micros();
            let after = |(time, cause): (Instant, _)| {
                format!(", {} us after {cause}", time.elapsed().as_micros())
            };
            log::trace!("frame at {at} us took {took} us{}", input.map(after).unwrap_or_default());
        });
    }
}

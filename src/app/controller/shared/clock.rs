/// Milliseconds that pass only while it runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked_ms: u32,
    running_since: Option<u64>,
}

impl Clock {
    pub fn stopped_at(time_ms: u32) -> Self {
        Self { banked_ms: time_ms, running_since: None }
    }

    pub fn read(self, now_ms: u64) -> u32 {
        let running = self.running_since.map_or(0, |since| now_ms.saturating_sub(since));
        self.banked_ms.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now_ms: u64) {
        *self = Self { banked_ms: self.read(now_ms), running_since: running.then_some(now_ms) };
    }
}

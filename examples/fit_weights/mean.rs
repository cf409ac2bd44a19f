//! A mean with its 95% interval.

#[derive(Clone, Copy, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(&self) -> f64 {
        self.sum / self.count
    }

    /// Half the width of the interval, by the normal approximation.
    pub fn margin(&self) -> f64 {
        let variance = (self.squares - self.sum * self.value()).max(0.0) / (self.count - 1.0);
        1.96 * (variance / self.count).sqrt()
    }
}

/// In percent.
impl std::fmt::Display for Mean {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:7.3} ± {:.3}", 100.0 * self.value(), 100.0 * self.margin())
    }
}

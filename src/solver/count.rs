//! Numbers of layouts, which reach 2^65025 on the largest board.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};
use std::sync::LazyLock;

use rand::{Rng, RngExt};

/// 2^500, so that the product of two mantissas is still a double.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

/// A whole number with a double's precision and no upper limit: `mantissa * BASE^exponent`.
/// It never underflows, so it is zero only if nothing was counted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    mantissa: f64,
    exponent: i32,
}

impl Count {
    pub const ZERO: Self = Self::new(0);
    pub const ONE: Self = Self::new(1);

    pub const fn new(value: u32) -> Self {
        Self { mantissa: value as f64, exponent: 0 }
    }

    /// The ways to lay `mines` on `cells`, of which a board has at most 255 * 255.
    pub fn choose(cells: usize, mines: usize) -> Self {
        static FACTORIALS: LazyLock<Vec<Count>> = LazyLock::new(|| {
            let mut table = vec![Count::ONE];
            (1..=255 * 255).for_each(|n| table.push(table[n as usize - 1] * Count::new(n)));
            table
        });
        let Some(safe) = cells.checked_sub(mines) else { return Self::ZERO };
        let (above, below) = (FACTORIALS[cells], FACTORIALS[mines] * FACTORIALS[safe]);
        let (mantissa, exponent) =
            (above.mantissa / below.mantissa, above.exponent - below.exponent);
        match exponent {
            0 => Self { mantissa: mantissa.round(), exponent },
            1 if mantissa < 1.0 => Self { mantissa: (mantissa * BASE).round(), exponent: 0 },
            _ if mantissa < 1.0 => Self { mantissa: mantissa * BASE, exponent: exponent - 1 },
            _ => Self { mantissa, exponent },
        }
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The quotient, which may round to zero or infinity.
    pub fn over(self, whole: Self) -> f64 {
        let quotient = self.mantissa / whole.mantissa;
        match self.exponent - whole.exponent {
            0 => quotient,
            gap => quotient * BASE.powi(gap),
        }
    }

    /// The chance of `self` against `others`: exactly 0 or 1 only if one side is empty.
    pub fn chance_against(self, others: Self) -> f64 {
        match (self.is_zero(), others.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self.over(self + others).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
        }
    }

    /// One of the items, each as likely as its count. `None` if all counts are zero.
    pub fn pick<T>(items: impl IntoIterator<Item = (T, Self)>, rng: &mut impl Rng) -> Option<T> {
        let (mut picked, mut total) = (None, Self::ZERO);
        for (item, count) in items.into_iter().filter(|(_, count)| !count.is_zero()) {
            total += count;
            // Each item takes the place of those before it with its share of the total so far.
            if picked.is_none() || rng.random::<f64>() < count.over(total) {
                picked = Some(item);
            }
        }
        picked
    }

    #[inline]
    fn carried(mantissa: f64, exponent: i32) -> Self {
        if mantissa < BASE {
            Self { mantissa, exponent }
        } else {
            std::hint::cold_path();
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        }
    }
}

impl Add for Count {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.exponent == other.exponent {
            return Self::carried(self.mantissa + other.mantissa, self.exponent);
        }
        let (large, small) =
            if self.exponent > other.exponent { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            1 => Self::carried(large.mantissa + small.mantissa / BASE, large.exponent),
            _ => large,
        }
    }
}

impl AddAssign for Count {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Count {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let mantissa = self.mantissa * other.mantissa;
        // A zero with a large exponent would swallow whatever is added to it.
        Self::carried(mantissa, if mantissa == 0.0 { 0 } else { self.exponent + other.exponent })
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::Count;

    #[test]
    fn a_chance_beyond_a_double_is_not_certainty() {
        let huge = Count::choose(255 * 255, 30_000);
        assert!(Count::ONE.chance_against(huge) > 0.0);
        assert!(huge.chance_against(Count::ONE) < 1.0);
        assert_eq!((huge * Count::ZERO).chance_against(Count::ONE), 0.0);
        assert_eq!(Count::ONE.chance_against(huge * Count::ZERO), 1.0);
    }

    #[test]
    fn binomials_obey_pascals_rule_across_exponents() {
        for cells in (2..2000).chain([255 * 255]) {
            for mines in [1, cells / 5 + 1, cells / 2, cells] {
                let sum = Count::choose(cells - 1, mines - 1) + Count::choose(cells - 1, mines);
                assert!((Count::choose(cells, mines).over(sum) - 1.0).abs() < 1e-12);
            }
        }
    }
}

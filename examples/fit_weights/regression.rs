//! Least squares on how the rivals of a guess differ.

use std::marker::PhantomData;

use minesweeper::solver::tuning::RatingTerms;
use nalgebra::{DMatrix, DVector};

/// The normal equations so far, so memory does not grow with the games.
pub struct Regression<T> {
    products: DMatrix<f64>,
    targets: DVector<f64>,
    terms: PhantomData<T>,
}

impl<T: RatingTerms> Regression<T> {
    pub fn new() -> Self {
        let (products, targets) = (DMatrix::zeros(T::COUNT, T::COUNT), DVector::zeros(T::COUNT));
        Self { products, targets, terms: PhantomData }
    }

    /// Takes in the terms and scores of one guess's rivals. Their mean is taken off, since what
    /// they share tells how good the position is, and not which of them to choose.
    pub fn add(&mut self, rivals: impl Iterator<Item = (T, f64)>) {
        let rivals: Vec<_> = rivals
            .map(|(terms, score)| (DVector::from_iterator(T::COUNT, terms.values()), score))
            .collect();
        let sum = rivals.iter().fold(DVector::zeros(T::COUNT), |sum, (terms, _)| sum + terms);
        let mean = sum / rivals.len() as f64;
        for (terms, score) in rivals {
            let lead = terms - &mean;
            self.products.ger(1.0, &lead, &lead, 1.0);
            self.targets.axpy(score, &lead, 1.0);
        }
    }

    /// `None` if the rivals so far leave some weight open.
    pub fn solve(self) -> Option<T> {
        // A term that the others explain but for this share differs from them by rounding alone.
        const ROUNDING: f64 = 1e-10;
        let spreads = self.products.diagonal();
        let factors = self.products.cholesky()?;
        let is_own = |term| factors.l_dirty()[(term, term)].powi(2) > ROUNDING * spreads[term];
        let weights = factors.solve(&self.targets);
        (0..T::COUNT).all(is_own).then(|| T::from_fn(|term| weights[term]))
    }
}

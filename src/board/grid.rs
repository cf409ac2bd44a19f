use std::ops::{Index, IndexMut};

use super::{Pos, Size};

/// One value for each cell of a board. Indexing with a cell off the board panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// The same value in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.cells()] }
    }

    /// Asks `value` for each cell, in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut values = Vec::with_capacity(size.cells());
        size.positions().for_each(|at| values.push(value(at)));
        Self { size, values }
    }

    /// A grid of the same size with `change` applied to each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }

    /// Rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// All values, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.values)
    }

    /// The values of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.columns().into())
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Pos) -> &T {
        assert!(at.column < self.size.columns(), "{at} is off the board");
        &self.values[self.size.index(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Pos) -> &mut T {
        assert!(at.column < self.size.columns(), "{at} is off the board");
        &mut self.values[self.size.index(at)]
    }
}

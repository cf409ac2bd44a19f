//! Hints that explain, and the review of a game.

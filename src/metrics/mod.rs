//! The community's measures of a board and a game.

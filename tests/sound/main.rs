//! Sound without a device: the waves, and the thread that hands them out.

mod speaker;
mod waves;

//! Sound without a device: the waves, and the thread that hands them out.

mod server;
mod speaker;
mod waves;

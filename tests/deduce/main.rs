//! The ladder against its own diagrams, and against brute force.

mod diagrams;
mod oracle;
mod rungs;

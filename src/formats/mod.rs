//! Replay and board files: ours and the community's.

//! Feeds every reader: `cargo +nightly fuzz run files`.

#![no_main]

#[path = "../tests/formats/sound.rs"]
mod sound;
#[path = "../tests/picture/sound.rs"]
mod sound_picture;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    sound::assert_refused_or_sound(file);
    sound_picture::assert_refused_or_sound(file);
});

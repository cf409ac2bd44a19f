//! Tatham's mask, which keeps a reader of a game ID from seeing the mines. Each half of the bitmap
//! is XORed with a hash of the other, so one wrong digit changes the whole board.

use sha1_smol::Sha1;

use super::bitmap;

#[derive(Clone, Copy)]
enum Half {
    Front,
    Back,
}

pub fn put_on(bits: &[bool]) -> Vec<bool> {
    scrambled(&scrambled(bits, Half::Front), Half::Back)
}

pub fn take_off(bits: &[bool]) -> Vec<bool> {
    scrambled(&scrambled(bits, Half::Back), Half::Front)
}

fn scrambled(bits: &[bool], half: Half) -> Vec<bool> {
    let mut bytes = bitmap::pack(bits, 8);
    let middle = bytes.len() / 2;
    let (target, seed) = match (half, bytes.split_at_mut(middle)) {
        (Half::Front, (front, back)) => (front, back),
        (Half::Back, (front, back)) => (back, front),
    };
    let seeded = Sha1::from(seed);
    let stream = (0_usize..).flat_map(|block| {
        let mut hash = seeded.clone();
        hash.update(block.to_string().as_bytes());
        hash.digest().bytes()
    });
    target.iter_mut().zip(stream).for_each(|(byte, key)| *byte ^= key);
    bitmap::unpack(&bytes, 8).take(bits.len()).collect()
}

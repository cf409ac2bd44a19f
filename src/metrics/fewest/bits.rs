//! Sets of up to 64 things.

/// The members of `set`, from the lowest.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The most members of `set` of which no two are linked.
pub fn most_unlinked(mut set: u64, links: &[u64]) -> u32 {
    let mut count = 0;
    while set != 0 {
        let linked = links[set.trailing_zeros() as usize];
        set &= set - 1;
        let beside = set & linked;
        // With one link at most, a member is always as good as its neighbour.
        if beside & beside.wrapping_sub(1) != 0 {
            return count + most_unlinked(set, links).max(1 + most_unlinked(set & !beside, links));
        }
        set &= !beside;
        count += 1;
    }
    count
}

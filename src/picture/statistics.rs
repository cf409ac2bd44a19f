//! Small summaries of measurements.

/// The value that `share` of `values` lie below, or 0 if there are none. It reorders them.
pub fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(&mut values.collect::<Vec<_>>(), 0.5)
}

pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The share of `answers` that are true.
pub fn share(answers: impl Iterator<Item = bool>) -> f32 {
    mean(answers.map(f32::from))
}

/// The first of the items with the highest score, and that score.
pub fn best<T>(
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> f32,
) -> Option<(T, f32)> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    let (score, item) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    Some((item, score))
}

/// Eight sums side by side, which the compiler turns into vector instructions.
pub fn dot(first: &[f32], second: &[f32]) -> f32 {
    let length = first.len().min(second.len());
    let (first, first_rest) = first[..length].as_chunks::<8>();
    let (second, second_rest) = second[..length].as_chunks::<8>();
    let mut sums = [0.0; 8];
    for (a, b) in first.iter().zip(second) {
        sums = [
            sums[0] + a[0] * b[0],
            sums[1] + a[1] * b[1],
            sums[2] + a[2] * b[2],
            sums[3] + a[3] * b[3],
            sums[4] + a[4] * b[4],
            sums[5] + a[5] * b[5],
            sums[6] + a[6] * b[6],
            sums[7] + a[7] * b[7],
        ];
    }
    sums.iter().sum::<f32>() + first_rest.iter().zip(second_rest).map(|(a, b)| a * b).sum::<f32>()
}

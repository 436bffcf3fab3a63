/// Numbers the ways to choose four ranks, with repeats and in any order. Four zeros get number 0.
pub fn combination_number(mut ranks: [u16; 4]) -> u16 {
    ranks.sort_unstable();
    let [a, b, c, d] = ranks;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

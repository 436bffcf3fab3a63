//! The figures in `docs/performance.md`.

mod files;
mod frames;
mod moves;
mod swamp;

criterion::criterion_group!(all, moves::measure, frames::measure, files::measure, swamp::measure);
criterion::criterion_main!(all);

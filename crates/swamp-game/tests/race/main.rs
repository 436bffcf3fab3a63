mod classic;
mod lively;
mod places;
mod positions;
mod recap;

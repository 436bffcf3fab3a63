mod graph;
mod queries;
mod requirements;

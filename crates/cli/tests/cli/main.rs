mod club;
mod coach;
mod engine;
mod files;
mod library;
mod run;
mod swamp;
mod text_view;

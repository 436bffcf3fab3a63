mod club;
mod coach;
mod engine;
mod files;
mod run;
mod swamp;
mod text_view;

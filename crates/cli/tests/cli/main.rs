mod files;
mod run;
mod text_view;

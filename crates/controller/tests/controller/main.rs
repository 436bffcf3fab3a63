mod autosave;
mod files;
mod format;
mod playing;
mod window;

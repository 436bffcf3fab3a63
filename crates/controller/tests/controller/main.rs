mod autosave;
mod computer;
mod files;
mod format;
mod playing;
mod swamp;
mod window;

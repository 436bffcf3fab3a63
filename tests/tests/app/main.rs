mod club;
mod coach;
mod computer;
mod files;
mod languages;
mod playing;
mod swamp;
mod versions;

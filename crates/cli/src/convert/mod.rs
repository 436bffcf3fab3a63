mod book;
mod picture_flags;
mod pictures;

use std::path::PathBuf;

use bondesjakk_formats::{Export, TextEncoding};
use locale::Texts;
use picture_flags::PictureFlags;

use crate::Failure;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Ends in .bondesjakk, .sgf, .psq, .lib, .txt, .png, .svg, .pdf (a diagram for each game) or
    /// .gif (a replay)
    output: PathBuf,
    /// Of a .lib's texts, such as windows-1251, gbk or utf-8 [default: the one that the library
    /// came in, or else the code page that suits the texts]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    encoding: Option<TextEncoding>,
    #[command(flatten)]
    pictures: PictureFlags,
}

fn encoding_named(name: &str) -> Result<TextEncoding, String> {
    TextEncoding::from_name(name).ok_or_else(|| {
        let usual: Vec<_> = TextEncoding::usual().map(TextEncoding::name).collect();
        format!("expected an encoding such as {}", usual.join(", "))
    })
}

pub fn run(options: &Options, texts: &Texts) -> Result<(), Failure> {
    let format = save_file::format_named_by(&options.output);
    if options.encoding.is_some() && format != Some(Export::Lib) {
        return Err(Failure::Said(texts.encoding_only_library()));
    }
    options.pictures.check_suit(format, texts)?;
    if let Some(format) = format.filter(|format| format.is_picture()) {
        return pictures::write(&options.source, &options.pictures, format, &options.output, texts);
    }
    let (mut table, count) = options.source.load(texts)?;
    if let Some(encoding) = options.encoding {
        table = save_file::with_library_encoding(table, encoding);
    }
    options.source.write_elsewhere(&table, count, &options.output, texts)
}

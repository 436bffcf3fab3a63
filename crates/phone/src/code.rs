//! The address that a phone opens, and its QR code.

use std::net::SocketAddr;

use protocol::Secret;
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, QrCode};

pub fn link(address: SocketAddr, code: Secret) -> String {
    format!("http://{address}/{}", String::from(code))
}

pub struct QrPicture(QrCode);

impl QrPicture {
    /// A reader needs this many light squares on each side.
    pub const MARGIN: usize = 4;

    /// None if the text is too long, which a link never is.
    pub fn of(text: &str) -> Option<Self> {
        QrCode::new(text).ok().map(Self)
    }

    /// In squares, without the margin.
    pub fn side(&self) -> usize {
        self.0.width()
    }

    /// Each as its column and its row.
    pub fn dark_squares(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (0..self.side()).flat_map(|y| (0..self.side()).map(move |x| (x, y)));
        all.filter(|&square| self.0[square] == Color::Dark)
    }

    /// In block letters, black on white whatever the terminal's own colours are.
    pub fn for_terminal(&self) -> String {
        let picture = self.0.render::<Dense1x2>().build();
        picture
            .lines()
            .map(|line| format!("\x1b[30;107m{line}\x1b[0m"))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

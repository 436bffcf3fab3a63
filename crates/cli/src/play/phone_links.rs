//! `play --host --phone`: the address of each seat that a phone can take.

use controller::{Controller, Wake};
use locale::{Texts, one_line};
use phone::{Listening, Phones, QrPicture};
use protocol::Secret;

use crate::Failure;

pub struct PhoneLinks {
    phones: Phones,
    /// The codes that have been printed.
    told: Vec<Secret>,
    /// Whether a person reads the output, who can scan a code in it.
    draws_codes: bool,
}

impl PhoneLinks {
    pub fn new(wake: Wake, draws_codes: bool) -> Self {
        Self { phones: Phones::new(wake), told: Vec::new(), draws_codes }
    }

    /// Serves the phones, and gives the lines that are new.
    pub fn follow(
        &mut self,
        controller: &Controller,
        texts: &Texts,
    ) -> Result<Vec<String>, Failure> {
        self.phones.follow(controller);
        let Some(server) = self.phones.status() else { return Ok(Vec::new()) };
        let addresses = match server.listening {
            Listening::NotYet => return Ok(Vec::new()),
            Listening::Failed(cause) => {
                return Err(Failure::Said(texts.parting_no_socket(one_line(&cause))));
            }
            Listening::At(addresses) => addresses,
        };
        let mut lines = Vec::new();
        for seat in server.seats {
            if self.told.contains(&seat.code) {
                continue;
            }
            let (&first, others) =
                addresses.split_first().ok_or_else(|| Failure::Said(texts.phone_no_network()))?;
            let link = phone::link(first, seat.code);
            let picture = QrPicture::of(&link).filter(|_| self.draws_codes);
            lines.extend([texts.phone_open_this(seat.seat + 1), link]);
            lines.extend(picture.map(|picture| picture.for_terminal()));
            lines.extend((!others.is_empty()).then(|| texts.phone_advice_address()));
            lines.extend(others.iter().map(|&address| phone::link(address, seat.code)));
            if self.told.is_empty() {
                lines.extend([
                    texts.phone_scan_line(),
                    texts.phone_advice_firewall(first.port().to_string()),
                ]);
            }
            self.told.push(seat.code);
        }
        Ok(lines)
    }
}

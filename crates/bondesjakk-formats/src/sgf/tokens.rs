use crate::{Cause, Place, ReadError};

pub enum Token {
    Open,
    Close,
    Node,
    /// A property's name, in capitals, and one of its values.
    Value(String, String),
}

pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    property: String,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, property: String::new() }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub fn error(&self, cause: Cause) -> ReadError {
        cause.at(Place::in_text(self.text, self.offset()))
    }

    /// Moves to the next game, past any text between games, and says whether there is one.
    pub fn find_game(&mut self) -> bool {
        let begins = |&(at, _): &(usize, _)| self.rest[at + 1..].trim_start().starts_with(';');
        self.rest
            .match_indices('(')
            .find(begins)
            .map(|(at, _)| self.rest = &self.rest[at..])
            .is_some()
    }

    pub fn next(&mut self) -> Result<Token, ReadError> {
        self.rest = self.rest.trim_start();
        let (name, after) =
            self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let mut chars = after.trim_start().chars();
        let token = match chars.next() {
            None => return Err(self.error(Cause::Truncated)),
            Some('[') if !name.is_empty() || !self.property.is_empty() => {
                if !name.is_empty() {
                    self.property = property_name(name);
                }
                Token::Value(
                    self.property.clone(),
                    value(&mut chars).ok_or_else(|| self.error(Cause::Truncated))?,
                )
            }
            Some('(') if name.is_empty() => Token::Open,
            Some(')') if name.is_empty() => Token::Close,
            Some(';') if name.is_empty() => Token::Node,
            _ => return Err(self.error(Cause::unexpected(self.rest))),
        };
        if !matches!(token, Token::Value(..)) {
            self.property.clear();
        }
        self.rest = chars.as_str();
        Ok(token)
    }
}

/// Old files pad names with small letters, as in `AddBlack`; others use nothing but small letters.
fn property_name(name: &str) -> String {
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).take(8).collect();
    if capitals.is_empty() || name.len() <= 2 {
        name[..name.len().min(8)].to_ascii_uppercase()
    } else {
        capitals
    }
}

fn value(chars: &mut std::str::Chars) -> Option<String> {
    let mut text = String::new();
    loop {
        match chars.next()? {
            ']' => return Some(text),
            '\\' => text.extend(Some(chars.next()?).filter(|&escaped| escaped != '\n')),
            other => text.push(other),
        }
    }
}

//! The `key=value&…` part of an address.

use std::fmt::{Display, Write};

use super::LinkError;

pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        let pairs = text.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Self(pairs.map(|(key, value)| (decode(key).to_ascii_lowercase(), decode(value))).collect())
    }

    /// The value of `key`. A key that stands twice must agree with itself.
    pub fn get(&self, key: &'static str) -> Result<Option<&str>, LinkError> {
        let mut values = self.0.iter().filter(|(k, _)| k == key).map(|(_, value)| value.as_str());
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(LinkError::part(key, &"It stands twice, with different values."));
        }
        Ok(first)
    }

    pub fn read<T, E: Display>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, LinkError> {
        self.get(key)?.map(parse).transpose().map_err(|cause| LinkError::part(key, &cause))
    }

    pub fn switch(&self, key: &'static str) -> Result<Option<bool>, LinkError> {
        self.read(key, |word| match word.trim().to_ascii_lowercase().as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err("Use on or off."),
        })
    }
}

/// A `%` that starts no escape stands for itself, as it does in a hand-typed claim. A `+` is a
/// space only in a value that a form encoded: one that has escapes, and none for a space.
fn decode(text: &str) -> String {
    let plus_is_space = text.contains('%') && !text.contains("%20");
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    while let [first, tail @ ..] = rest {
        rest = tail;
        match (first, tail.first().and_then(hex), tail.get(1).and_then(hex)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &tail[2..];
            }
            (b'+', ..) if plus_is_space => bytes.push(b' '),
            _ => bytes.push(*first),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Builds an address one key at a time.
pub struct Address(String);

impl Address {
    pub fn of_view(view: &str) -> Self {
        Self(format!("#/{view}"))
    }

    pub fn add(&mut self, key: &str, value: &dyn Display) {
        self.0.push(if self.0.contains('?') { '&' } else { '?' });
        self.0.push_str(key);
        self.0.push('=');
        for byte in value.to_string().bytes() {
            if byte.is_ascii_alphanumeric() || b",:.-".contains(&byte) {
                self.0.push(byte.into());
            } else {
                let _ = write!(self.0, "%{byte:02X}");
            }
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}

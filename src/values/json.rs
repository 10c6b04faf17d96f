//! The one way in and out of JSON.

use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::{Found, Places, Saved, Shown};

pub fn read<T: Saved + Default>(text: &str) -> Result<T, String> {
    let mut value = T::default();
    read_into(text, &mut value).map(|()| value)
}

pub fn read_into(text: &str, place: &mut dyn Saved) -> Result<(), String> {
    let mut json = serde_json::Deserializer::from_str(text);
    Reader { name: "", place, item: None }
        .deserialize(&mut json)
        .and_then(|()| json.end())
        .map_err(|error| error.to_string())
}

pub fn write(value: &dyn Saved) -> String {
    // Only a map with keys that are not text can fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}

impl Serialize for dyn Saved + '_ {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.show() {
            Shown::Nothing => to.serialize_unit(),
            Shown::Flag(flag) => to.serialize_bool(flag),
            Shown::Number(number) => to.serialize_i32(number),
            Shown::Text(text) => to.serialize_str(text),
            Shown::List(items) => to.collect_seq(items),
            Shown::Record(names, fields) => to.collect_map(names.split_ascii_whitespace().zip(fields)),
        }
    }
}

struct Reader<'a> {
    /// The field being read, for messages.
    name: &'a str,
    place: &'a mut dyn Saved,
    /// Reads this item of `place`, which is made only once the list turns out to have one.
    item: Option<usize>,
}

fn found<'a, E: Error>(name: &str, place: &'a mut dyn Saved, found: Found) -> Result<Places<'a>, E> {
    place.read(found).map_err(|why| E::custom(super::words::joined(&[name, &why], ": ")))
}

impl Reader<'_> {
    fn scalar<E: Error>(self, scalar: Found) -> Result<(), E> {
        found(self.name, self.place, scalar).map(drop)
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let Self { name, mut place, item } = self;
        if let Some(index) = item {
            place = found(name, place, Found::Item(index))?
                .places
                .pop()
                .ok_or_else(|| D::Error::custom(name.to_string()))?;
        }
        from.deserialize_any(Reader { name, place, item: None })
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.scalar(Found::Nothing)
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        self.scalar(Found::Flag(flag))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.scalar(number.try_into().map_or(Found::OddNumber, Found::Number))
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<(), E> {
        self.scalar(Found::OddNumber)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.scalar(Found::Text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        found(self.name, self.place, Found::List)?;
        let mut index = 0;
        while list.next_element_seed(Reader { name: self.name, place: self.place, item: Some(index) })?.is_some() {
            index += 1;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Places { names, optional, mut places } = found(self.name, self.place, Found::Record)?;
        let (mut name, mut seen) = (String::new(), 0u32);
        while map.next_key_seed(Reader { name: "", place: &mut name, item: None })?.is_some() {
            let index = names.split_ascii_whitespace().position(|known| known == name);
            seen |= index.map_or(0, |index| 1 << index);
            let place: &mut dyn Saved = if let Some(index) = index { places[index] } else { &mut () };
            map.next_value_seed(Reader { name: &name, place, item: None })?;
        }
        match names.split_ascii_whitespace().nth(seen.trailing_ones() as usize) {
            Some(missing) if !optional => Err(A::Error::custom([missing, " is missing"].concat())),
            _ => Ok(()),
        }
    }
}

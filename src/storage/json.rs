//! JSON through the browser's own parser, which spares the download one of Rust's.

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Clone)]
pub struct Json(JsValue);

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        JSON::parse(text).ok().map(Self)
    }

    pub fn object(fields: &[(&str, JsValue)]) -> Self {
        let object = Object::new();
        for (key, value) in fields {
            let _ = Reflect::set(&object, &(*key).into(), value);
        }
        Self(object.into())
    }

    pub fn list_of(items: impl Iterator<Item = Self>) -> JsValue {
        items.map(|item| item.0).collect::<Array>().into()
    }

    pub fn of_count(count: u32) -> Self {
        Self(count.into())
    }

    pub fn to_text(&self) -> Option<String> {
        JSON::stringify(&self.0).ok().map(String::from)
    }

    fn field(&self, key: &str) -> Option<JsValue> {
        Reflect::get(&self.0, &key.into()).ok()
    }

    pub fn has(&self, key: &str) -> bool {
        self.field(key).is_some_and(|value| !value.is_undefined())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.field(key)?.as_string()
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.field(key)?.as_bool()
    }

    pub fn count(&self, key: &str) -> Option<u32> {
        Self(self.field(key)?).to_count()
    }

    pub fn to_count(&self) -> Option<u32> {
        let number = self.0.as_f64()?;
        (number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&number))
            .then_some(number as u32)
    }

    pub fn list(&self, key: &str) -> Option<impl Iterator<Item = Self>> {
        Some(self.field(key)?.dyn_into::<Array>().ok()?.into_iter().map(Self))
    }
}

//! The message catalogue and the code agree.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use common::locales::{language_codes, message_files, speak};
use common::source::{files_in, for_each_token_list};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use nim_lens::platform::messages::{Args, Markup, format_html, format_text};
use proc_macro2::{TokenStream, TokenTree};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What one message refers to.
#[derive(Clone, Debug, Default)]
struct References {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
    /// The words that it selects on, other than its defaults and the names of plurals.
    variants: BTreeSet<String>,
    tags: BTreeSet<String>,
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.add_expression(expression),
                PatternElement::TextElement { value } => {
                    let name = |rest: &str| {
                        rest.chars().take_while(|&c| c == '/' || c.is_ascii_lowercase()).collect()
                    };
                    self.tags.extend(value.split('<').skip(1).map(name));
                }
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    self.add_pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key
                        && !variant.default
                        && !PLURALS.contains(&name)
                    {
                        self.variants.insert(name.into());
                    }
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn catalogue(language: &str) -> BTreeMap<String, References> {
    let mut messages = BTreeMap::new();
    for (path, text) in message_files(language) {
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut references = References::default();
            references.add_pattern(&message.value.unwrap());
            let earlier = messages.insert(message.id.name.to_owned(), references);
            assert!(earlier.is_none(), "{} stands twice", message.id.name);
        }
    }
    messages
}

/// Follows a message's references to other messages, which share its arguments.
fn all_references(key: &str, catalogue: &BTreeMap<String, References>) -> References {
    let mut all = catalogue.get(key).unwrap_or_else(|| panic!("{key} is missing")).clone();
    for other in &catalogue[key].messages {
        let References { arguments, messages, .. } = all_references(other, catalogue);
        all.arguments.extend(arguments);
        all.messages.extend(messages);
    }
    all
}

/// One use of `t!` or `t_html!`.
#[derive(Debug)]
struct Call {
    file: PathBuf,
    key: String,
    is_html: bool,
    arguments: BTreeSet<String>,
    /// Whether it ends in `..args`, whose names cannot be seen here.
    has_more: bool,
}

fn is_punct(token: &TokenTree, c: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == c)
}

fn calls() -> Vec<Call> {
    let mut calls = Vec::new();
    for (file, text) in files_in("src") {
        for_each_token_list(text.parse::<TokenStream>().unwrap(), &mut |tokens| {
            for window in tokens.windows(3) {
                let [TokenTree::Ident(name), bang, TokenTree::Group(group)] = window else {
                    continue;
                };
                if !is_punct(bang, '!') || !(name == "t" || name == "t_html") {
                    continue;
                }
                let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                let parts: Vec<&[TokenTree]> = inside
                    .split(|token| is_punct(token, ','))
                    .filter(|part| !part.is_empty())
                    .collect();
                let named = parts.iter().filter(|part| part.len() > 2 && is_punct(&part[1], '='));
                calls.push(Call {
                    file: file.clone(),
                    key: parts[0][0].to_string().replace('"', ""),
                    is_html: name == "t_html",
                    arguments: named.map(|part| part[0].to_string()).collect(),
                    has_more: parts.iter().any(|part| is_punct(&part[0], '.')),
                });
            }
        });
    }
    calls
}

#[test]
fn every_call_names_a_message_and_gives_it_the_arguments_that_it_uses() {
    let catalogue = catalogue("en");
    for call in calls() {
        let needed = all_references(&call.key, &catalogue).arguments;
        let agrees = if call.has_more {
            call.arguments.is_subset(&needed)
        } else {
            call.arguments == needed
        };
        assert!(agrees, "{call:?} needs {needed:?}");
        assert_eq!(call.is_html, call.key.ends_with("-html"), "{:?}: {}", call.file, call.key);
    }
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue("en");
    let mut unused: BTreeSet<&String> = catalogue.keys().collect();
    for call in calls() {
        let reached = all_references(&call.key, &catalogue).messages;
        unused.retain(|key| **key != call.key && !reached.contains(*key));
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn every_language_has_the_keys_arguments_variants_and_tags_of_english() {
    let english = catalogue("en");
    for language in language_codes() {
        let translated = catalogue(&language);
        let keys = |catalogue: &BTreeMap<String, References>| {
            catalogue.keys().cloned().collect::<BTreeSet<_>>()
        };
        assert_eq!(&keys(&translated) ^ &keys(&english), BTreeSet::new(), "{language}");
        for key in english.keys() {
            let (found, wanted) = (all_references(key, &translated), all_references(key, &english));
            assert_eq!(
                (found.arguments, found.tags),
                (wanted.arguments, wanted.tags),
                "{language}: {key}"
            );
            assert!(found.variants.is_superset(&wanted.variants), "{language}: {key}");
        }
    }
}

#[test]
fn every_translation_has_a_glossary_and_the_words_of_the_loading_screen() {
    let page = include_str!("../index.html");
    let parts = page.split("data-text=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let wanted: BTreeSet<&str> = parts.chain(["name"]).collect();
    for language in language_codes().into_iter().filter(|code| code != "en") {
        let files: BTreeMap<PathBuf, String> =
            files_in(&format!("locales/{language}")).into_iter().collect();
        assert!(files.contains_key(&PathBuf::from("glossary.md")), "{language}");
        let start: BTreeMap<String, String> =
            serde_json::from_str(&files[&PathBuf::from("start.json")]).unwrap();
        assert_eq!(start.keys().map(String::as_str).collect::<BTreeSet<_>>(), wanted, "{language}");
    }
}

#[test]
fn the_app_loads_every_message_of_every_language() {
    for language in language_codes() {
        speak(&language);
        let catalogue = catalogue(&language);
        for key in catalogue.keys() {
            let needed = all_references(key, &catalogue).arguments;
            let args =
                needed.into_iter().fold(Args::default(), |args, name| args.with(name.leak(), 1u32));
            assert_ne!(&format_text(key, args), key, "{language}");
        }
    }
}

#[test]
fn typed_text_stays_text_in_a_message_with_markup() {
    let score =
        |args: Args| format_html("tally-score-html", args.with("wins", 1u32).with("losses", 1u32));
    assert!(
        score(Args::default().with("level", "<b a=\"1\">&"))
            .contains("&lt;b a=&quot;1&quot;&gt;&amp;")
    );
    assert!(score(Args::default().with("level", Markup("<b>".into()))).contains("<b>"));
}

/// A sentence has a capital and then a space, or ends a word with a full stop or a question mark.
fn looks_like_a_sentence(text: &str) -> bool {
    let mut chars = text.chars();
    let starts_with_a_word = chars.next().is_some_and(char::is_uppercase)
        && chars.next().is_some_and(char::is_lowercase);
    let ends_a_word =
        text.strip_suffix(['.', '?']).is_some_and(|rest| rest.ends_with(char::is_lowercase));
    (starts_with_a_word && text.contains(' ')) || ends_a_word
}

#[test]
fn no_sentence_is_written_in_the_code() {
    for (file, text) in files_in("src") {
        for_each_token_list(text.parse::<TokenStream>().unwrap(), &mut |tokens| {
            let is_comment =
                matches!(tokens.first(), Some(TokenTree::Ident(name)) if name == "doc");
            for token in
                tokens.iter().filter(|token| matches!(token, TokenTree::Literal(_)) && !is_comment)
            {
                assert!(
                    !looks_like_a_sentence(token.to_string().trim_matches('"')),
                    "{file:?}: {token}"
                );
            }
        });
    }
}

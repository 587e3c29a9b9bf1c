//! The editor stubs and base's YAML say what the code does.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::parse;
use crate::props::Props;

const STUBS: &str = include_str!("../../../sim/api/ui.lua");

/// The fields of each class, inherited ones included, with their types.
fn classes() -> BTreeMap<&'static str, BTreeMap<&'static str, &'static str>> {
    let mut classes = BTreeMap::<_, BTreeMap<_, _>>::new();
    let mut current = "";
    for line in STUBS.lines() {
        if let Some(head) = line.strip_prefix("---@class ") {
            let (name, parent) = head.split_once(": ").unwrap_or((head, ""));
            classes.insert(name, classes.get(parent).cloned().unwrap_or_default());
            current = name;
        } else if let Some(field) = line.strip_prefix("---@field ") {
            let mut words = field.split(' ');
            let name = words.next().unwrap().trim_end_matches('?');
            classes.get_mut(current).unwrap().insert(name, words.next().unwrap());
        }
    }
    classes
}

/// Each function, and the class of its argument.
fn functions() -> Vec<(&'static str, &'static str)> {
    let names = STUBS.lines().filter_map(|line| line.strip_prefix("function ui.")?.split('(').next());
    names.zip(STUBS.lines().filter_map(|line| line.strip_prefix("---@param ")?.split(' ').nth(1))).collect()
}

#[test]
fn the_stubs_list_exactly_the_widgets_and_properties_that_are_accepted() {
    let classes = classes();
    assert_eq!(functions().iter().map(|(name, _)| *name).collect::<Vec<_>>(), WIDGET_TYPES);
    for (name, class) in functions() {
        let mut props = Props::new(Default::default());
        parse::properties(name, &mut props);
        let mut accepted = BTreeSet::from_iter(props.asked);
        if parse_screen(&widget(name, json!({}), [label("a")])).is_ok() {
            accepted.insert("[integer]");
        }
        assert_eq!(accepted, classes[class].keys().copied().collect(), "ui.{name}");
    }
    let mut fields = Props::new(Default::default());
    parse::entry(&mut fields);
    assert_eq!(BTreeSet::from_iter(fields.asked), classes["ui.Option"].keys().copied().collect());
}

#[test]
fn the_stubs_list_exactly_the_words_that_are_accepted() {
    let classes = classes();
    for (name, class) in functions() {
        for (field, written) in &classes[class] {
            let alias = format!("---@alias {written} ");
            let written = STUBS.lines().find_map(|line| line.strip_prefix(&alias)).unwrap_or(written);
            if written.starts_with('"') {
                let message = parse_screen(&leaf(name, json!({*field: 0}))).unwrap_err().to_string();
                assert!(
                    message.contains(&format!("one of {}, not", written.replace('|', ", "))),
                    "{message}"
                );
            }
        }
    }
}

#[test]
fn the_built_in_theme_is_base_s_without_sounds() {
    assert_eq!(Theme { sounds: Default::default(), ..base_theme() }, Theme::default());
}

#[test]
fn every_field_of_the_kind_changes_the_theme() {
    fn samples(field: &Value) -> Vec<Value> {
        if let Some(properties) = field.get("properties").or(field.get("fields")).and_then(Value::as_object) {
            let nested = |(name, field): (&String, _)| {
                samples(field).into_iter().map(|sample| json!({name: sample})).collect::<Vec<_>>()
            };
            return properties.iter().flat_map(nested).collect();
        }
        vec![match field["type"].as_str() {
            Some("number" | "integer") => json!(123),
            Some("array") => json!(["abc"]),
            _ => json!("#123456"),
        }]
    }
    let file: Value = serde_yaml::from_str(include_str!("../../../../content/kinds/themes.yaml")).unwrap();
    let mut themes = vec![Theme::default()];
    for sample in samples(&file["kinds"]["themes"]) {
        let theme = serde_json::from_value(sample.clone()).unwrap();
        assert!(!themes.contains(&theme), "{sample}");
        themes.push(theme);
    }
    assert!(themes.len() > 50);
}

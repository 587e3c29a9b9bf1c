use super::*;

fn refusal(tree: Value) -> String {
    parse_screen(&tree).unwrap_err().to_string()
}

#[test]
fn a_misspelt_property_names_the_widget_and_the_nearest_name() {
    let tree = column([leaf("button", json!({"text": "Play", "onclick": {"handler": 1}}))]);
    assert_eq!(refusal(tree), "ui.button \"Play\": unknown property `onclick`; did you mean `on_click`?");
    assert!(refusal(leaf("image", json!({"sprit": 1}))).ends_with("did you mean `sprite`?"));
    assert_eq!(refusal(leaf("buton", json!({}))), "unknown widget `buton`; did you mean `button`?");
}

#[test]
fn a_wrong_value_says_what_is_wanted() {
    let cases = [
        (
            "column",
            json!({"gap": "wide"}),
            "ui.column: `gap` must be a number from 0 to 100000, not \"wide\"",
        ),
        ("button", json!({"style": "primry"}), "did you mean \"primary\"?"),
        ("button", json!({"on_click": "play"}), "`on_click` must be a function, not \"play\""),
        ("label", json!({"text": {"handler": 1}}), "`text` must be a string or a number, not a function"),
        ("label", json!({"color": "#12"}), "`color` must be a colour"),
        ("row", json!({"width": "NaN%"}), "`width` must be pixels"),
        ("row", json!({"padding": [1, 2, 3]}), "a list of two or four"),
        ("grid", json!({"columns": 0}), "a whole number from 1 to 100"),
        ("slider", json!({"min": 2}), "`max` (1) must not be less than `min` (2)"),
        (
            "tabs",
            json!({"options": ["a", {"txt": "b"}]}),
            "option 2: unknown property `txt`; did you mean `text`?",
        ),
        ("canvas", json!({}), "`draw` is missing"),
    ];
    for (kind, props, expected) in cases {
        let message = refusal(leaf(kind, props));
        assert!(message.contains(expected), "{message}");
    }
    assert!(refusal(column([json!("Hi")])).contains("a child must be a widget, not \"Hi\""));
    assert!(refusal(widget("label", json!({}), [label("a")])).contains("cannot have children"));
    assert!(refusal(json!([])).contains("a screen must be a widget"));
}

#[test]
fn false_children_are_left_out_and_lists_are_spliced() {
    let loose = column([json!(false), json!([label("a"), label("b")]), json!([]), Value::Null]);
    assert_eq!(parse_screen(&loose), parse_screen(&column([label("a"), label("b")])));
}

#[test]
fn whole_numbers_read_without_a_point() {
    let screen = TestScreen::menu(column([leaf("label", json!({"text": 12.0}))]));
    assert_eq!(screen.visible()[0].text, "12");
}

#[test]
fn limits_are_allowed_and_one_more_is_refused() {
    let nested = |depth| (1..depth).fold(label("a"), |inner, _| column([inner]));
    let many = |count: usize| column(vec![label("a"); count - 1]);
    let long = |bytes| label(&"a".repeat(bytes));
    let wordy = |bytes: usize| {
        column(vec![long(MAX_TEXT); bytes / MAX_TEXT].into_iter().chain([long(bytes % MAX_TEXT)]))
    };
    let columns = |count| leaf("grid", json!({"columns": count}));
    let field = |length| leaf("text_field", json!({"max_length": length}));
    let numbers =
        |work: usize| column([label(&"1 ".repeat(5000)), label(&"1 \n".repeat(work - 5000 * 5000))]);
    let wide = |pixels| leaf("row", json!({"width": pixels}));
    let options = |count| leaf("dropdown", json!({"options": vec!["a"; count]}));
    let cases: [(&dyn Fn(usize) -> Value, usize); 9] = [
        (&nested, MAX_DEPTH),
        (&many, MAX_WIDGETS),
        (&long, MAX_TEXT),
        (&wordy, MAX_SCREEN_TEXT),
        (&options, MAX_OPTIONS),
        (&columns, MAX_COLUMNS.into()),
        (&field, MAX_FIELD_LENGTH.into()),
        (&numbers, MAX_NUMBER_WORK),
        (&wide, MAX_PIXELS as usize),
    ];
    for (make, limit) in cases {
        assert!(parse_screen(&make(limit)).is_ok(), "{limit}");
        assert!(refusal(make(limit + 1)).contains(&limit.to_string()), "{limit}");
    }
}

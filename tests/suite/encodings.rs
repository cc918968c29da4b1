//! Encodings and line endings, as they are read and as `muster answer` saves them.

use crate::support::{Desk, army, bytes_of, error, read, report, total};

fn with_byte_order_mark(text: &str) -> String {
    format!("\u{feff}{text}")
}

fn utf16_le(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn utf16_be(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

#[test]
fn any_encoding_or_line_end_gives_the_same_report() {
    let list = "Limit: 1,000\n1st Brigade – Claparède (good)\n\t17e Léger:\u{a0}36 veteran\n\tGuns: 1 x 5.5” howitzer\n";
    let saved = [
        with_byte_order_mark(list).into_bytes(),
        list.replace('\n', "\r\n").into_bytes(),
        list.replace('\n', "\r").into_bytes(),
        utf16_le(&with_byte_order_mark(list)),
        utf16_be(&with_byte_order_mark(list)),
        utf16_le(list),
        windows_1252(list),
    ];
    assert_eq!(total(list), 9 + 48 + 16);
    assert_eq!(army(list).limit(), Some(1000));
    for bytes in saved {
        assert_eq!(report(&read(bytes).unwrap()), report(&army(list)));
    }
    assert!(error(b"%PDF-1.7").to_string().contains("PDF"));
}

#[test]
fn an_answered_file_keeps_its_encoding_and_line_endings() {
    let list = "Château\n5th Foot\n9th Foot\n 7th Husars: 24\n";
    let answered = "Château\nDefault: 24 figure battalions\n5th Foot\n9th Foot\n 7th Hussars: 24\n";
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into_bytes(),
        |text| with_byte_order_mark(&text.replace('\n', "\r")).into_bytes(),
        windows_1252,
        |text| utf16_le(&with_byte_order_mark(text)),
        |text| utf16_be(text.trim_end()),
    ];
    for encode in encodings {
        let desk = Desk::with("army.txt", encode(list));
        desk.pipe("answer army.txt", "1\n1\nyes\n");
        assert_eq!(bytes_of(&desk.path("army.txt")), encode(answered));
    }
}

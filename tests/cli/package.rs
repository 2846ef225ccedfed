//! `start` leaves a package that Cargo can load, and keeps what the user wrote in it.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::shipped::edited;
use crate::user::{said_by, User};

const MANIFEST: &str = "attempts/Cargo.toml";

/// As the release of format 2 wrote it.
const FORMAT_2: &str = r#"# Each attempt is its own test target, so a broken one stops no other.
# `start` only ever adds to this file.

[package]
name = "attempts"
version = "0.0.0"
edition = "2021"
publish = false
build = false

# This keeps it out of any workspace above it.
[workspace]

[lints.clippy]
# LeetCode's signature for 130 takes `&mut Vec<Vec<char>>`.
ptr_arg = "allow"

[[test]]
name = "number_of_islands"
path = "number_of_islands.rs"
"#;

fn table(name: &str, path: &str) -> String {
    format!("\n[[test]]\nname = \"{name}\"\npath = \"{path}\"\n")
}

#[track_caller]
fn assert_cargo_loads_it(user: &User) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--all-targets", "--offline", "--manifest-path", MANIFEST]);
    said_by(cargo.current_dir(&user.folder).env_remove("CARGO_TARGET_DIR")).ok();
}

#[test]
fn older_attempts_join_the_package_and_edits_to_it_survive() {
    let user = User::new();
    user.write("attempts/my try.rs", "");
    user.run("start 200").ok();
    let first = user.read(MANIFEST).unwrap();
    let edition = if user.has_edition_2024() { 2024 } else { 2021 };
    assert!(first.contains(&format!("edition = \"{edition}\"")), "{first}");
    assert!(first.contains(&table("my_try", "my try.rs")), "{first}");

    let mine = edited(&first, "\"number_of_islands\"", "'islands'") + "[dependencies] # mine";
    user.write(MANIFEST, &mine);
    user.run("start 200 --again").shows("--test islands\n");
    let added = table("number_of_islands_1", "number_of_islands_1.rs");
    assert_eq!(user.read(MANIFEST).unwrap(), mine + &added);

    user.run("start 200 elsewhere/mine.rs").shows("Wrote elsewhere").lacks("cargo test");
    assert_eq!(user.read("elsewhere/Cargo.toml"), None);
}

#[test]
fn an_unedited_test_whose_file_is_gone_is_dropped_and_all_else_stays() {
    let plain = table("gone", "gone.rs");
    let remarked = "\n# above\n[[test]] # header\npath = 'a#b.rs' # path\nname = 'ab'\n";
    let tuned = table("gone", "gone.rs") + "\n# why\nharness = false\n";
    let tight = plain.trim_start().to_owned() + "[features]\n";
    for (start, line_end) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let saved = |parts: &[&str]| format!("{start}{}", parts.concat().replace('\n', line_end));
        let user = User::new();
        user.write("attempts/number_of_islands.rs", "");
        user.write(MANIFEST, saved(&[FORMAT_2, &plain, &plain, remarked, &tuned, &tight, &plain]));
        user.run("start 200").is_refused("already exists");
        let kept = [FORMAT_2, remarked, &tuned, "[features]\n"];
        assert_eq!(user.read(MANIFEST).unwrap(), saved(&kept));
    }
}

#[test]
#[ignore = "slow"]
fn any_file_name_gives_a_manifest_that_loads() {
    let user = User::new();
    let mut names = vec!["cafe\u{301}.rs", "a#b.rs", "it's.rs", "it_s.rs"];
    if cfg!(unix) {
        names.extend(["say \"hi\".rs", "back\\slash.rs"]);
        // This one gets no test.
        user.write("attempts/bell\u{7}.rs", "");
    }
    for name in &names {
        user.write(&format!("attempts/{name}"), "");
    }
    // Format 2 wrote this name with an escape that TOML lacks.
    user.write(MANIFEST, FORMAT_2.to_owned() + &table("cafe_", r"cafe\u{301}.rs"));
    user.run("start 200").ok();
    assert_cargo_loads_it(&user);
    let first = user.read(MANIFEST).unwrap();
    assert_eq!(first.matches("[[test]]").count(), 1 + names.len(), "{first}");
    user.run("start 200").is_refused("already exists");
    assert_eq!(user.read(MANIFEST).unwrap(), first);
}

#[test]
fn a_manifest_of_another_shape_is_left_alone_with_a_note() {
    let inline = "test = [{ name = 'a', path = 'a.rs' }]\n[package]\nname = 'mine'\n";
    for (manifest, note) in [("[workspace]\n", "has no `[package]`"), (inline, "tests inline")] {
        let user = User::new();
        user.write(MANIFEST, manifest);
        let said = user.run("start 200");
        assert!(said.err.contains(note), "{}", said.err);
        said.shows("Wrote attempts").lacks("cargo test");
        assert_eq!(user.read(MANIFEST).unwrap(), manifest);
    }
}

#[test]
#[ignore = "slow"]
fn starts_at_once_leave_a_whole_manifest_and_the_next_completes_it() {
    let user = User::new();
    let start = |i| user.command(&format!("start 200 attempts/try_{i}.rs")).spawn().unwrap();
    for child in (0..8).map(start).collect::<Vec<_>>() {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_cargo_loads_it(&user);
    user.run("start 200").ok();
    assert_eq!(user.read(MANIFEST).unwrap().matches("[[test]]").count(), 9);
    let mut files = fs::read_dir(user.folder.join("attempts")).unwrap();
    assert!(files.all(|file| file.unwrap().path().extension() != Some("tmp".as_ref())));
}

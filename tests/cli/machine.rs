//! The judge never blames an attempt for the machine, nor harms a file on it.

use crate::judge::judge_on_one_cell;
use crate::shipped::islands_with;
use crate::user::{said_by, User};

#[test]
fn the_compiler_is_the_one_that_cargo_would_use() {
    let user = User::new();
    let judge = || user.command("judge 200 --approach bfs");
    said_by(judge().env("PATH", "").env_remove("RUSTC")).is_refused("no `rustc`");
    said_by(judge().env("RUSTC", "my-own-rustc")).is_refused("no `my-own-rustc`");
    assert_eq!(user.temporary_files(), 0);
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_verdict() {
    let user = User::new();
    user.write("mine.failed.txt/precious", "mine");
    user.judge(200, islands_with("return -1;"))
        .has_verdict("Wrong Answer")
        .says("could not be saved");
    assert_eq!(user.read("mine.failed.txt/precious").unwrap(), "mine");
}

#[test]
#[ignore = "slow"]
fn a_sleeper_is_told_so() {
    let user = User::new();
    for code in [
        "loop { std::thread::sleep(std::time::Duration::from_millis(2)); }",
        "let lock = std::sync::Mutex::new(0); let _held = (lock.lock(), lock.lock());",
    ] {
        let said = judge_on_one_cell(&user, &islands_with(code));
        said.has_verdict("Time Limit Exceeded").says("It was asleep").lacks("Growth");
    }
}

#[test]
#[ignore = "slow"]
fn a_time_out_that_does_not_recur_does_not_count() {
    let user = User::new();
    let once = format!(
        "while std::fs::remove_file({:?}).is_ok() {{ loop {{}} }}",
        user.folder.join("hiccup")
    );
    user.write("hiccup", "");
    judge_on_one_cell(&user, &islands_with(&once)).has_verdict("Accepted");
    assert_eq!(user.read("hiccup"), None);
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn the_driver_does_not_spend_a_calls_time_on_watching_it() {
    // The file tells how often the main thread has gone to sleep.
    let count = r#"std::thread::sleep(std::time::Duration::from_millis(600));
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
        assert!(line.unwrap().trim().parse::<u32>().unwrap() < 18);"#;
    judge_on_one_cell(&User::new(), &islands_with(count)).has_verdict("Accepted");
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{symlink, PermissionsExt};

    use std::process::Command;

    use super::*;
    use crate::user::{wait_until, Said};

    /// It judges a shipped approach with a compiler that first runs `script`.
    fn command_under(user: &User, script: &str) -> Command {
        let compiler = user.folder.join("wrapped-rustc");
        user.write("wrapped-rustc", format!("#!/bin/sh\n{script}\nexec rustc \"$@\"\n"));
        fs::set_permissions(&compiler, Permissions::from_mode(0o755)).unwrap();
        user.write("one.txt", "1");
        let mut command = user.command("judge 200 --approach bfs --input one.txt");
        command.env("RUSTC", compiler);
        command
    }

    fn judge_under(user: &User, script: &str) -> Said {
        said_by(&mut command_under(user, script))
    }

    #[test]
    #[ignore = "slow"]
    fn the_driver_is_compiled_again_only_if_the_kept_one_will_not_do() {
        let user = User::installed();
        let compiles_the_driver = || {
            user.write("compiled", "");
            judge_under(&user, "echo \"$1\" >> compiled").has_verdict("Accepted");
            user.read("compiled").unwrap().contains("judges_driver.rs")
        };
        assert!(compiles_the_driver());
        assert!(!compiles_the_driver());

        let folder = user.program.with_file_name(".leetcode-bfs-drivers");
        let kept = folder.join("number_of_islands");
        user.write("tree.txt", "[1]");
        user.run("judge 102 --approach bfs --input tree.txt").has_verdict("Accepted");
        fs::rename(folder.join("binary_tree_level_order_traversal"), &kept).unwrap();
        assert!(compiles_the_driver(), "it is built from another text");
        fs::write(&kept, "").unwrap();
        assert!(compiles_the_driver(), "it is broken");
        assert!(!compiles_the_driver());

        fs::remove_dir_all(&folder).unwrap();
        fs::write(&folder, "mine").unwrap();
        assert!(compiles_the_driver(), "it cannot be kept");
        assert_eq!(fs::read_to_string(&folder).unwrap(), "mine");
    }

    #[test]
    #[ignore = "slow"]
    fn a_compiler_that_outlives_the_judge_does_not_make_its_folder_again() {
        let user = User::new();
        user.write("empty.rs", "");
        let outlive = r#"case "$1" in *attempt_*)
            kill $PPID
            while test -e "$1"; do sleep 0.1; done
            sleep 0.5
            shift
            rustc empty.rs "$@" 2>/dev/null
            exec touch done
        esac"#;
        command_under(&user, outlive).output().unwrap();
        wait_until(&|| user.read("done").is_some());
        wait_until(&|| user.temporary_files() == 0);
    }

    #[test]
    #[ignore = "slow"]
    fn a_compiler_that_cannot_write_is_no_compile_error() {
        let user = User::new();
        judge_under(&user, "trap '' XFSZ; ulimit -f 4").is_refused("File too large");
        judge_under(&user, "ulimit -f 4").is_refused("through no fault of the attempt");
    }

    #[test]
    #[ignore = "slow"]
    fn the_compiler_runs_where_the_user_stands() {
        let user = User::new();
        user.write("beside-me", "");
        judge_under(&user, "test -e beside-me || exit 1").has_verdict("Accepted");
    }

    #[test]
    #[ignore = "slow"]
    fn a_driver_that_cannot_write_is_no_runtime_error() {
        // 25 is SIGXFSZ, and 1 both SIG_IGN and RLIMIT_FSIZE.
        let user = User::new();
        let code = user.foreign_code(
            "fn setrlimit(a: i32, b: &[u64; 2]) -> i32; fn signal(a: i32, b: usize) -> usize;",
            "signal(25, 1); setrlimit(1, &[200; 2]);",
        );
        user.judge(200, islands_with(&code)).is_refused("File too large");
    }

    #[test]
    #[ignore = "slow"]
    fn time_that_is_not_spent_computing_is_not_charged() {
        // On its first call it stops itself and the judge, as Ctrl-Z does, for three times both limits.
        let stop = "if std::fs::create_dir(\"stopped\").is_ok() {
            let both = format!(\"{} {}\", std::process::id(), std::os::unix::process::parent_id());
            let script = format!(\"kill -STOP {both}; sleep 9; kill -CONT {both}\");
            std::process::Command::new(\"sh\").args([\"-c\", &script]).status().unwrap();
        }";
        judge_on_one_cell(&User::new(), &islands_with(stop)).has_verdict("Accepted");
    }

    #[test]
    #[ignore = "slow"]
    fn the_judge_does_not_wait_for_a_process_that_keeps_the_output_open() {
        // The process ends when the user's folder goes, or else after a minute.
        let user = User::new();
        let script = format!(
            "for i in $(seq 60); do sleep 1; test -e {0:?} || exit; done; touch {0:?}/waited",
            user.folder
        );
        let start = format!(
            "println!(\"started\"); let _ = std::process::Command::new(\"sh\").args([\"-c\", {script:?}]).spawn().unwrap();"
        );
        judge_on_one_cell(&user, &islands_with(&start)).has_verdict("Accepted").shows("started");
        assert_eq!(user.read("waited"), None);
    }

    #[test]
    #[ignore = "slow"]
    fn a_saved_input_never_goes_through_a_link() {
        let user = User::new();
        user.write("precious", "mine");
        user.write("locked/mine.rs", islands_with("return -1;"));
        symlink("../precious", user.folder.join("locked/mine.failed.txt")).unwrap();
        for mode in [0o555, 0o755] {
            fs::set_permissions(user.folder.join("locked"), Permissions::from_mode(mode)).unwrap();
            user.run("judge 200 locked/mine.rs").has_verdict("Wrong Answer");
            assert_eq!(user.read("precious").unwrap(), "mine");
        }
    }
}

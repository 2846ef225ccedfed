//! A user with an empty folder of their own.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{fs, thread};

use pretty_assertions::assert_eq;

pub struct User {
    pub folder: PathBuf,
    pub program: PathBuf,
}

#[derive(Debug, PartialEq)]
pub struct Said {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let serial = COUNT.fetch_add(1, Ordering::Relaxed);
        // Outside the clone, so that no test can come upon the attempts in it.
        let folder = std::env::temp_dir().join(format!("bfs-user-{}-{serial}", std::process::id()));
        fs::create_dir_all(folder.join("tmp")).unwrap();
        Self { folder, program: env!("CARGO_BIN_EXE_leetcode-bfs").into() }
    }

    /// This user has a copy of the program, so nothing that it keeps is shared with another test.
    #[cfg(unix)]
    pub fn installed() -> Self {
        let mut user = Self::new();
        // A file that this process writes could still be open in a child of another test.
        assert!(Command::new("cp").args([&user.program, &user.folder]).status().unwrap().success());
        user.program = user.folder.join("leetcode-bfs");
        user
    }

    /// `line` is split at spaces. Temporary files go to the user's own `tmp`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(line.split_whitespace()).current_dir(&self.folder);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.folder.join("tmp"))));
        // As if installed, so that the commands that it suggests are its own.
        command.env_remove("CARGO_PKG_NAME");
        if cfg!(unix) {
            command.env("RUSTC", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/rustc.sh"));
            command.env("KEPT_LIBRARIES", env!("CARGO_TARGET_TMPDIR"));
            static VERSION: OnceLock<String> = OnceLock::new();
            let version = || said_by(Command::new("rustc").arg("--version")).ok();
            command.env("RUSTC_VERSION", VERSION.get_or_init(version));
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// With the program on the PATH, so that the commands that it suggests have its bare name.
    pub fn run_installed(&self, line: &str) -> Said {
        let folder = std::path::Path::new(env!("CARGO_BIN_EXE_leetcode-bfs")).parent().unwrap();
        said_by(self.command(line).env("PATH", folder))
    }

    pub fn run(&self, line: &str) -> Said {
        self.pipe("", line)
    }

    pub fn pipe(&self, input: &str, line: &str) -> Said {
        let mut child = self.command(line).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        assert_eq!(self.temporary_files(), 0, "`{line}` left temporary files");
        output.into()
    }

    /// Judges `source` as the file `mine.rs`.
    pub fn judge(&self, problem: u32, source: impl AsRef<[u8]>) -> Said {
        self.write("mine.rs", source);
        self.run(&format!("judge {problem} mine.rs"))
    }

    /// What the compiler says of `source` as a library.
    pub fn complaints(&self, source: &str, flags: &[&str]) -> String {
        self.write("checked.rs", source);
        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-type=lib", "--emit=metadata", "checked.rs"]).args(flags);
        String::from_utf8(rustc.current_dir(&self.folder).output().unwrap().stderr).unwrap()
    }

    pub fn has_edition_2024(&self) -> bool {
        self.complaints("", &["--edition=2024"]).is_empty()
    }

    /// Statements that declare some of C's functions and call them, in the judge's edition.
    #[cfg(unix)]
    pub fn foreign_code(&self, declarations: &str, calls: &str) -> String {
        let keyword = if self.has_edition_2024() { "unsafe" } else { "" };
        format!("{keyword} extern \"C\" {{ {declarations} }} unsafe {{ {calls} }}")
    }

    pub fn temporary_files(&self) -> usize {
        fs::read_dir(self.folder.join("tmp")).unwrap().count()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.folder.join(name)).ok()
    }
}

impl Drop for User {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

impl From<Output> for Said {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: status.code().unwrap(), out, err }
    }
}

#[track_caller]
pub fn wait_until(is_done: &dyn Fn() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_secs(30));
        thread::sleep(Duration::from_millis(10));
    }
}

pub fn said_by(command: &mut Command) -> Said {
    command.output().unwrap().into()
}

impl Said {
    /// The standard output of a command that must have worked.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn is_refused(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(cause), "`{cause}` is not in: {}", self.err);
    }

    #[track_caller]
    pub fn has_verdict(&self, verdict: &str) -> &Self {
        let expected = (Some(verdict), i32::from(verdict != "Accepted"));
        assert_eq!((self.out.lines().next(), self.status), expected, "{}{}", self.out, self.err);
        assert!(self.out.lines().count() < 80 && self.out.len() < 8000, "a flood: {}", self.out);
        self
    }

    /// Wherever the lines break.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let flowing = self.out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(flowing.contains(words), "`{words}` is not in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        assert!(!self.out.contains(text), "`{text}` is in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "`{text}` is not in:\n{}{}", self.out, self.err);
        self
    }
}

//! A temporary folder that is removed however the judge ends.
//!
//! Std cannot catch Ctrl-C, so a second copy of this program keeps the folder: it makes it, waits
//! for its standard input to close, which happens when the judge ends or dies, and then removes it.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, fs, thread};

use crate::error::{Error, Result};
use crate::output::terminal::print;

/// The argument that makes this program a keeper. It is no command for users.
pub const KEEPER: &str = "--internal-keep-scratch";

/// Windows calls it `CREATE_NEW_PROCESS_GROUP`.
#[cfg(windows)]
const NEW_PROCESS_GROUP: u32 = 0x200;
/// After an interruption, the compiler or the driver may use the folder for a few more seconds.
const TRIES_TO_REMOVE: usize = 50;
const WAIT_BETWEEN_TRIES: Duration = Duration::from_millis(100);

pub struct Scratch {
    folder: PathBuf,
    keeper: Child,
    names_given: AtomicUsize,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let action = format!("make a temporary folder in {}", env::temp_dir().display());
        Self::start_keeper().map_err(|error| Error::io(action, error))
    }

    fn start_keeper() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        // A program of unit tests cannot be a keeper, so the shell stands in.
        if cfg!(test) {
            command = Command::new("sh");
            command.args(["-c", r#"it=$(mktemp -d) && echo "made $it" && cat && rm -r "$it""#]);
        }
        // Ctrl-C goes to a whole process group, so the keeper gets a new one.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, NEW_PROCESS_GROUP);
        command.arg(KEEPER).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut keeper = command.spawn()?;
        let mut reply = String::new();
        BufReader::new(keeper.stdout.take().expect("it is piped")).read_line(&mut reply)?;
        let reply = reply.trim_end();
        let name = reply.strip_prefix("made ").ok_or_else(|| io::Error::other(reply))?;
        Ok(Self {
            folder: env::current_dir()?.join(env::temp_dir()).join(name),
            keeper,
            names_given: AtomicUsize::new(0),
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A name that no other file here has.
    pub fn unique(&self, start: &str) -> String {
        format!("{start}{}", self.names_given.fetch_add(1, Ordering::Relaxed))
    }

    /// Where a crate is, once it is compiled.
    pub fn library(&self, crate_name: &str) -> PathBuf {
        self.folder.join(format!("lib{crate_name}.rlib"))
    }

    /// The flag that lets another crate use that one.
    pub fn extern_flag(&self, crate_name: &str) -> String {
        format!("--extern={crate_name}={}", self.library(crate_name).display())
    }

    /// Returns what a program wrote, with the files here by their bare names.
    pub fn without_folder(&self, output: &[u8]) -> String {
        String::from_utf8_lossy(output).replace(&*self.folder.join("").to_string_lossy(), "")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, contents))
            .map_err(|error| Error::io(format!("write {}", path.display()), error))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Waiting closes the keeper's standard input first.
        let _ = self.keeper.wait();
    }
}

/// The keeper's whole life. It removes nothing but a folder that it has made itself.
pub fn keep() -> Result<()> {
    let mut serial = 0;
    let (name, folder) = loop {
        let name = format!("leetcode-bfs-{}-{serial}", std::process::id());
        let folder = env::temp_dir().join(&name);
        match fs::create_dir(&folder) {
            Ok(()) => break (name, folder),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => serial += 1,
            Err(error) => return print(&format!("{error}\n")),
        }
    };
    if print(&format!("made {name}\n")).is_ok() {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
    }
    for _ in 0..TRIES_TO_REMOVE {
        if fs::remove_dir_all(&folder).is_ok() || !folder.exists() {
            break;
        }
        thread::sleep(WAIT_BETWEEN_TRIES);
    }
    Ok(())
}

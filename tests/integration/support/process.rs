//! Running the real binary.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::scratch;

/// Only a bound on a test that would otherwise hang.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub const BINARY: &str = env!("CARGO_BIN_EXE_slowmate");

/// The binary, set up by [`isolate`].
pub fn slowmate() -> Command {
    isolate(Command::new(BINARY))
}

/// Gives a command a free port, and a working folder and a data folder of its own, in place of any
/// settings of the developer's but where to find PostgreSQL.
pub fn isolate(mut command: Command) -> Command {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("SLOWMATE_") && !text.starts_with("SLOWMATE_POSTGRES_") {
            command.env_remove(name);
        }
    }
    let folder = scratch::folder();
    command
        .env_remove("DATABASE_URL")
        .env_remove("RUST_LOG")
        .env("SLOWMATE_BIND", "127.0.0.1:0")
        .env("SLOWMATE_DATA_DIR", folder.join("data"))
        .current_dir(folder);
    command
}

/// Runs a command to its end, with `input` as its standard input.
pub fn run(command: &mut Command, input: &str) -> Finished {
    Process::spawn(command, input).wait()
}

/// Polls until `probe` finds something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

#[derive(Debug)]
pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    #[track_caller]
    pub fn assert_success(&self) {
        assert!(self.status.success(), "{self:#?}");
    }

    /// Asserts a failure without a panic, whose one message has each of the phrases.
    #[track_caller]
    pub fn assert_error(&self, phrases: &[&str]) {
        assert!(matches!(self.status.code(), Some(1 | 2)), "{self:#?}");
        let is_start = |line: &&str| line.starts_with("error: ");
        assert_eq!(self.stderr.lines().filter(is_start).count(), 1, "{self:#?}");
        let (_, message) = self.stderr.split_once("error: ").unwrap();
        for phrase in phrases {
            assert!(message.contains(phrase), "no {phrase:?} in {message:?}");
        }
    }
}

/// A child whose output is collected, and that is stopped when dropped.
pub struct Process {
    child: Child,
    streams: PathBuf,
}

impl Process {
    pub fn spawn(command: &mut Command, input: &str) -> Self {
        let streams = scratch::folder();
        fs::write(streams.join("stdin"), input).unwrap();
        let child = scratch::tie_to_tests(command)
            .stdin(File::open(streams.join("stdin")).unwrap())
            .stdout(File::create(streams.join("stdout")).unwrap())
            .stderr(File::create(streams.join("stderr")).unwrap())
            .spawn()
            .unwrap();
        Self { child, streams }
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().try_into().unwrap())
    }

    /// The standard output so far.
    pub fn stdout(&self) -> String {
        fs::read_to_string(self.streams.join("stdout")).unwrap()
    }

    /// The standard error so far.
    pub fn stderr(&self) -> String {
        fs::read_to_string(self.streams.join("stderr")).unwrap()
    }

    pub fn end_with(self, signal: Signal) -> Finished {
        kill(self.pid(), signal).unwrap();
        self.wait()
    }

    pub fn wait(mut self) -> Finished {
        Finished {
            status: wait_for("the process to end", || self.child.try_wait().unwrap()),
            stdout: self.stdout(),
            stderr: self.stderr(),
        }
    }

    fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.is_running() && kill(self.pid(), Signal::SIGTERM).is_ok() {
            let _ = self.child.wait();
        }
    }
}

/// A server that has printed its address.
pub struct Server {
    pub process: Process,
    /// As `host:port`.
    pub address: String,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub body: String,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut process = Process::spawn(command, "");
        let address = wait_for("the server's address", || {
            assert!(process.is_running(), "it ended: {}", process.stderr());
            let stdout = process.stdout();
            let (_, rest) = stdout.split_once("listening on http://")?;
            Some(rest.split_once('\n')?.0.to_owned())
        });
        Self { process, address }
    }

    pub fn get(&self, path: &str) -> Response {
        self.request("GET", path, &[], "")
    }

    pub fn request(&self, method: &str, path: &str, headers: &[&str], body: &str) -> Response {
        exchange(&self.address, method, path, headers, body).unwrap()
    }

    /// Asks the server to stop, and asserts that it does so cleanly.
    pub fn stop(self) -> Finished {
        let finished = self.process.end_with(Signal::SIGTERM);
        finished.assert_success();
        finished
    }

    pub fn kill(self) -> Finished {
        self.process.end_with(Signal::SIGKILL)
    }
}

/// Speaks HTTP/1.0, so that the answer is neither chunked nor kept alive.
pub fn exchange(
    host: &str,
    method: &str,
    path: &str,
    headers: &[&str],
    body: &str,
) -> io::Result<Response> {
    let mut head = format!("{method} {path} HTTP/1.0\r\nHost: {host}\r\n");
    head.extend(headers.iter().flat_map(|header| [header, "\r\n"]));
    let mut stream = TcpStream::connect(host)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(format!("{head}Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?;

    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    let (head, body) = answer.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
    Ok(Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), body: body.to_owned() })
}

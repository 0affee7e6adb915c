//! Runs the program in a folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// Gull is a person's, and goes first. Shark lies 130 ft off her starboard side.
pub const DUEL: &str = r#"title = "A duel"
rules = "exploration-age"

[[ships]]
name = "Gull"
side = "Party"
class = "sailing-ship"
at = [0, 0]
heading = "N"
crew = 30
initiative = 20

[[ships]]
name = "Black Shark"
side = "Pirates"
class = "sailing-ship"
at = [150, 0]
heading = "N"
bot = "stand"
"#;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_weathergage");
pub const CAMPAIGN: &str = "campaign.db";

pub struct Desk(TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    /// With [`DUEL`] in `duel.toml`.
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        fs::write(desk.path("duel.toml"), DUEL).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A command that takes a campaign is given the one in this folder.
    pub fn spawn(&self, arguments: &str) -> Child {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split(' '));
        if ["serve", "play", "show", "log", "fleet", "repair"].iter().any(|name| arguments.starts_with(name))
        {
            command.args(["--campaign", CAMPAIGN]);
        }
        command.spawn().unwrap()
    }

    /// This folder stands in for the user's own, so that no test meets a real campaign.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("NO_COLOR", "1");
        command.envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.0.path())));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs it as the last words of a shell's line, which can set limits first.
    #[cfg(target_os = "linux")]
    pub fn run_after(&self, shell: &str, arguments: &str, input: &str) -> Ran {
        let line = format!("{shell} \"$0\" {arguments}");
        Ran::of(self.command("sh").args(["-c", &line, PROGRAM]).spawn().unwrap(), input)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, input: &str) -> Ran {
        Ran::of(self.spawn(arguments), input)
    }

    pub fn serve(&self) -> Server {
        self.serve_with("")
    }

    pub fn serve_with(&self, more: &str) -> Server {
        let mut child = self.spawn(format!("serve --port 0 --no-open --seed 1 {more}").trim_end());
        let mut first_line = String::new();
        let mut out = BufReader::new(child.stdout.take().unwrap());
        out.read_line(&mut first_line).unwrap();
        let link = &first_line[first_line.find("http://127.0.0.1:").unwrap()..];
        let (origin, token) = link.trim().split_once("/?token=").unwrap();
        // A server that refuses a request without reading its body may then close the connection, so none is reused.
        let config = ureq::Agent::config_builder().max_idle_connections(0);
        let agent = config.http_status_as_error(false).proxy(None).build().into();
        Server { child, out, agent, origin: origin.into(), token: token.into() }
    }
}

impl Ran {
    pub fn of(mut child: Child, input: &str) -> Self {
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Standard error, of a run that must have been refused as bad input.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!(self.status, Some(2), "{}{}", self.out, self.err);
        self.err
    }
}

/// Killed without warning when dropped.
pub struct Server {
    pub child: Child,
    /// What it prints after the GM's link.
    pub out: BufReader<ChildStdout>,
    pub agent: ureq::Agent,
    pub origin: String,
    pub token: String,
}

impl Server {
    pub fn get(&self, route: &str) -> (u16, Value) {
        answer(self.agent.get(self.url(route)).header("Authorization", self.bearer()).call())
    }

    pub fn post(&self, route: &str, body: &Value) -> (u16, Value) {
        answer(self.agent.post(self.url(route)).header("Authorization", self.bearer()).send_json(body))
    }

    /// Gives the new battle's route.
    pub fn start(&self, toml: &str) -> String {
        let (status, started) =
            self.post("/api/battles", &serde_json::json!({ "kind": "toml", "text": toml }));
        assert_eq!(status, 200, "{started}");
        format!("/api/battles/{}", started["id"])
    }

    pub fn url(&self, route: &str) -> String {
        format!("{}{route}", self.origin)
    }

    pub fn bearer(&self) -> String {
        format!("Bearer {}", self.token)
    }
}

pub fn answer(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> (u16, Value) {
    let mut response = response.unwrap();
    (response.status().as_u16(), response.body_mut().with_config().limit(u64::MAX).read_json().unwrap())
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

//! The one program: a battle table in the browser (`server`), and the same game typed (`cli`).

mod cli;
mod courses;
mod entropy;
mod server;

fn main() -> std::process::ExitCode {
    cli::main()
}

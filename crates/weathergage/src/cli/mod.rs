//! The command line. It knows no rule of any game: it draws the engine's views and fills in its forms.

mod balance;
mod campaigns;
mod catalog;
mod completions;
mod designs;
mod dice;
mod draw;
mod export;
mod failure;
mod files;
mod fleet;
mod house_rules;
mod import;
mod map_image;
mod odds;
mod orders;
mod patience;
mod play;
mod saved;
mod scenario;
mod serve;
mod text;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use failure::Failure;

/// A referee for ship combat in tabletop role-playing games.
///
/// With no command, runs the battle table and opens it in a browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the battle table and open it in a browser
    Serve(serve::Serve),
    /// Fight a battle in the terminal, with orders typed or piped
    Play(play::Play),
    /// Show the latest battle as it stands
    Show(saved::Show),
    /// Print the log of the latest battle
    Log(saved::Log),
    /// Play a scenario or a saved battle many times, and report each side's chances
    Odds(odds::Odds),
    /// Find changes to the enemy that give a side the chance that you name
    Balance(balance::Balance),
    /// Show the ships kept between battles, or give them an order: buy, hire, sail and so on
    Fleet(fleet::Fleet),
    /// Repair a kept ship in port
    Repair(fleet::Repair),
    /// List the campaigns beside this one, or back it up
    Campaigns(campaigns::Campaigns),
    /// Print a ship as a stat block, or the latest battle as a scenario or a story
    Export(export::Export),
    /// Explain the house rules, and keep named sets of them
    HouseRules(house_rules::HouseRules),
    /// Print the JSON Schema of a scenario or a ship file, for an editor
    Schema(export::Schema),
    /// List the classes of ship
    Ships(catalog::Ships),
    /// Bring in ships or heroes from another tool's file, a table, or a ship file
    Import(import::Import),
    /// List the campaign's own designs and heroes, or print one as a ship file
    Designs(designs::Designs),
    /// Look up the rules
    Rules(catalog::Rules),
    /// List the built-in scenarios, or print one to start your own from
    Scenarios(scenario::Scenarios),
    /// Roll dice, and show the chance of each result
    Dice(dice::Dice),
    /// Print a script that has your shell complete these commands
    Completions(completions::Completions),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let run = || match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Log(command) => command.run(),
        Command::Odds(command) => command.run(),
        Command::Balance(command) => command.run(),
        Command::Fleet(command) => command.run(),
        Command::Repair(command) => command.run(),
        Command::Campaigns(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::HouseRules(command) => command.run(),
        Command::Schema(command) => command.run(),
        Command::Ships(command) => command.run(),
        Command::Import(command) => command.run(),
        Command::Designs(command) => command.run(),
        Command::Rules(command) => command.run(),
        Command::Scenarios(command) => command.run(),
        Command::Dice(command) => command.run(),
        Command::Completions(command) => command.run(),
    };
    let result = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err(Failure::bug()));
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

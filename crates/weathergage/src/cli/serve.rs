use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;
use std::thread;

use clap::Args;
use tokio::net::TcpListener;

use super::Failure;
use super::saved::CampaignFile;
use super::text::{self, BOLD, Row};
use crate::server::Host;

/// Fixed, so that a tab left open finds the table again after a restart.
const USUAL_PORT: u16 = 7245;

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    campaign: CampaignFile,
    /// The port to listen on; 0 picks a free one [default: 7245, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Make the dice of new battles repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Serve {
    #[tokio::main]
    pub async fn run(self) -> Result<(), Failure> {
        let listener = listen(self.port).await?;
        let campaign = self.campaign.open()?;
        let token = campaign.gm_token()?;
        let link = format!("http://{}/?token={token}", listener.local_addr()?);

        // The table runs whether or not anyone reads this.
        let _ = text::print([Row::plain("The GM's table: ").and(BOLD, &link)]);
        let path = self.campaign.path()?;
        text::remark([Row::plain(format!(
            "Every order is saved in {}. Ctrl-C stops the table.",
            path.display()
        ))]);
        if !self.no_open {
            // Some launchers do not return until the browser closes.
            thread::spawn(move || {
                if open::that(link).is_err() {
                    text::remark([Row::plain("No browser opened, so paste the link into one.")]);
                }
            });
        }
        Ok(Host::new(campaign, token, self.seed).serve(listener, interrupted()).await?)
    }
}

async fn listen(chosen: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match (bind(chosen.unwrap_or(USUAL_PORT)).await, chosen) {
        (Ok(listener), _) => Ok(listener),
        (Err(_), None) => Ok(bind(0).await?),
        (Err(error), Some(port)) => Err(port_refused(port, &error)),
    }
}

fn port_refused(port: u16, error: &io::Error) -> Failure {
    let message = match error.kind() {
        ErrorKind::AddrInUse => format!("Port {port} is in use by another program."),
        _ => format!("Port {port} cannot be used: {error}."),
    };
    Failure::other(message).help("Choose another with --port, or leave --port out to get a free one.")
}

async fn interrupted() {
    // Without a handler Ctrl-C ends the program at once, which loses nothing either.
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}

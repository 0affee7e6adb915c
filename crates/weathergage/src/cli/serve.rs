use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;
use std::thread;

use anstyle::AnsiColor;
use clap::Args;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

use super::Failure;
use super::saved::CampaignFile;
use super::text::{self, BOLD, Row};
use crate::server::{Doors, Host, PublicUrl};

/// Fixed, so that a tab left open finds the table again after a restart.
const USUAL_PORT: u16 = 7245;

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    campaign: CampaignFile,
    /// The port to listen on; 0 picks a free one [default: 7245, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Listen on the local network too, and print the code that players scan to join
    #[arg(long)]
    invite: bool,
    /// The address of a tunnel to this table, for players who are not on the local network
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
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
        let address = listener.local_addr()?;
        let host = Host::new(self.campaign.open()?, Doors::new(address, self.public_url), self.seed)?;
        host.open_doors(self.invite).await.map_err(Failure::other)?;
        let link = format!("http://{address}/?token={}", host.gm_token());

        // The table runs whether or not anyone reads this.
        let _ = text::print([Row::plain("The GM's table: ").and(BOLD, &link)]);
        let _ = text::print(host.join_links().map(|links| invitation(&links)).unwrap_or_default());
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
        Ok(host.serve(listener, interrupted()).await?)
    }
}

/// Each link, and the code for the first.
fn invitation(links: &[String]) -> Vec<Row> {
    let Some(code) = links.first().and_then(|link| QrCode::new(link).ok()) else {
        return vec![Row::plain(
            "This computer is on no network, so no phone can join. Connect it, then click Invite.",
        )];
    };
    // The blocks are the light squares, so that it reads without color on a dark terminal too.
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let ink = AnsiColor::BrightWhite.on(AnsiColor::Black);
    let links = links.iter().map(|link| Row::plain("Players join at: ").and(BOLD, link));
    links.chain(picture.lines().map(|line| Row::new(ink, line))).collect()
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

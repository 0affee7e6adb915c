//! Where the table can be reached from: this computer always, and other devices while the GM invites.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::http::Uri;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use super::Host;

/// The address of a tunnel to the table, as a browser spells its origin.
#[derive(Clone)]
pub struct PublicUrl {
    pub origin: String,
    pub host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WANTED: &str =
            "give the tunnel's address with nothing after its name, such as https://table.example.org";
        let uri: Uri = text.to_lowercase().parse().map_err(|_| WANTED)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(WANTED),
        };
        let host =
            uri.host().filter(|_| uri.path() == "/" && uri.query().is_none()).ok_or(WANTED)?.to_owned();
        let port = uri.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        Ok(Self { origin: format!("{scheme}://{host}{}", port.unwrap_or_default()), host })
    }
}

pub struct WayIn {
    pub label: String,
    pub origin: String,
    /// Whether another device could use it.
    pub outside: bool,
}

pub struct Doors {
    local: SocketAddr,
    pub public_url: Option<PublicUrl>,
    open: Mutex<Vec<Door>>,
}

/// A listener on one of this computer's networks, which stops when this is dropped.
struct Door {
    network: String,
    address: SocketAddr,
    _keep_open: oneshot::Sender<()>,
}

impl Doors {
    pub fn new(local: SocketAddr, public_url: Option<PublicUrl>) -> Self {
        Self { local, public_url, open: Mutex::default() }
    }

    /// Opening again follows the computer to whatever networks it is on now.
    pub fn set_open(&self, host: &Arc<Host>, open: bool) {
        let mut networks = if open { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
        networks
            .retain(|network| network.ip().is_ipv4() && !network.is_loopback() && !network.is_link_local());
        let mut doors = self.lock();
        doors.retain(|door| networks.iter().any(|network| network.ip() == door.address.ip()));
        for network in networks {
            let address = SocketAddr::new(network.ip(), self.local.port());
            // An address that is taken, or is ours already, is just not one more way in.
            if doors.iter().all(|door| door.address != address)
                && let Ok(listener) = bind(address)
            {
                let (keep_open, shut) = oneshot::channel();
                tokio::spawn(host.clone().answer(listener, async { drop(shut.await) }));
                doors.push(Door { network: network.name, address, _keep_open: keep_open });
            }
        }
        doors.sort_by_key(|door| unlikeliness(door.address.ip()));
    }

    /// The likeliest to suit a phone is first, and this computer's own is last.
    pub fn ways_in(&self) -> Vec<WayIn> {
        let way = |label: String, origin: String, outside| WayIn { label, origin, outside };
        let tunnel = self.public_url.iter().map(|url| way("The tunnel".into(), url.origin.clone(), true));
        let doors = self.lock();
        let networks = doors.iter().map(|door| {
            way(format!("Local network ({})", door.network), format!("http://{}", door.address), true)
        });
        tunnel
            .chain(networks)
            .chain([way("This computer".into(), format!("http://{}", self.local), false)])
            .collect()
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Door>> {
        super::lock(&self.open)
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = std::net::TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

/// Homes use 192.168 or 10; containers and VPNs mostly use the rest.
fn unlikeliness(address: IpAddr) -> u8 {
    match address {
        IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        _ => 2,
    }
}

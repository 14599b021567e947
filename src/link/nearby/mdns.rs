//! All that touches the multicast DNS library.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use mdns_sd::{HostnameResolutionEvent, IfKind, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::{News, Record, Service};

const RESOLVING: Duration = Duration::from_secs(3);
/// How long the goodbyes have to go out, should the program be closing.
const PARTING: Duration = Duration::from_millis(200);
/// A host that vanishes without a goodbye leaves the lists after so many seconds.
const LIFETIME: u32 = 20;

/// The library's thread, which ends when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    /// IPv4 is enough for a home, and with both KDE Naval Battle would list each game twice.
    fn start() -> Option<Self> {
        let daemon = Self(ServiceDaemon::new().ok()?);
        daemon.0.disable_interface(IfKind::IPv6).ok().map(|()| daemon)
    }
}

pub(super) struct Voice(Daemon);

impl Voice {
    pub(super) fn raise(records: Vec<Record>) -> Option<Self> {
        let daemon = Daemon::start()?;
        for Record { service, name, machine, port, .. } in records {
            let mut info =
                ServiceInfo::new(service, &name, &machine, (), port, None).ok()?.enable_addr_auto();
            info.set_host_ttl(LIFETIME).ok()?;
            daemon.0.register(info).ok()?;
        }
        Some(Self(daemon))
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        let _ = self.0.0.shutdown().map(|done| done.recv_timeout(PARTING));
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

pub(super) struct Ear {
    _daemon: Daemon,
}

impl Ear {
    pub(super) fn open(services: &[Service], hear: Arc<dyn Fn(News) + Send + Sync>) -> Option<Self> {
        let daemon = Daemon::start()?;
        for &service in services {
            let (events, hear) = (daemon.0.browse(service).ok()?, Arc::clone(&hear));
            let listen = move || events.iter().filter_map(|event| news(event, service)).for_each(&*hear);
            std::thread::Builder::new().name("nearby".to_owned()).spawn(listen).ok()?;
        }
        Some(Self { _daemon: daemon })
    }
}

fn news(event: ServiceEvent, service: Service) -> Option<News> {
    match event {
        ServiceEvent::ServiceResolved(found) => {
            let record = Record {
                service,
                name: mdns_sd::instance_name_unescaped(&found.fullname),
                machine: found.host,
                addresses: found.addresses.iter().map(ScopedIp::to_ip_addr).collect(),
                port: found.port,
            };
            Some(News::Found(found.fullname, record))
        }
        ServiceEvent::ServiceRemoved(_, name) => Some(News::Lost(name)),
        _ => None,
    }
}

/// The IPv4 addresses of `machine`, as soon as it gives any.
pub(super) fn resolve(machine: &str) -> Vec<IpAddr> {
    let Some(daemon) = Daemon::start() else { return Vec::new() };
    let Ok(events) = daemon.0.resolve_hostname(machine, None) else { return Vec::new() };
    let until = std::time::Instant::now() + RESOLVING;
    while let Ok(event) = events.recv_deadline(until) {
        if let HostnameResolutionEvent::AddressesFound(_, found) = event {
            let found = Vec::from_iter(found.iter().map(ScopedIp::to_ip_addr).filter(IpAddr::is_ipv4));
            if !found.is_empty() {
                return found;
            }
        }
    }
    Vec::new()
}

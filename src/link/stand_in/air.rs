//! In place of multicast, which tests must not send. All tests share it, so each uses names of its own.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex};

use crate::link::nearby::{News, Record, Service};

type Hear = Arc<dyn Fn(News) + Send + Sync>;

struct Air {
    records: Vec<(u64, Record)>,
    ears: Vec<(u64, Vec<Service>, Hear)>,
}

static AIR: Mutex<Air> = Mutex::new(Air { records: Vec::new(), ears: Vec::new() });

impl Air {
    fn tell(&self, record: &Record, news: impl Fn(String) -> News) {
        for (_, _, hear) in self.ears.iter().filter(|(_, services, _)| services.contains(&record.service)) {
            hear(news(key(record)));
        }
    }
}

fn key(record: &Record) -> String {
    format!("{}{}", record.machine, record.service)
}

pub(in crate::link) struct Voice(u64);

impl Voice {
    pub(in crate::link) fn raise(records: Vec<Record>) -> Option<Self> {
        let (id, mut air) = (rand::random(), AIR.lock().unwrap());
        for record in records {
            let record = Record { addresses: vec![Ipv4Addr::LOCALHOST.into()], ..record };
            air.tell(&record, |key| News::Found(key, record.clone()));
            air.records.push((id, record));
        }
        Some(Self(id))
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        let mut air = AIR.lock().unwrap();
        for (_, record) in Vec::from_iter(air.records.extract_if(.., |(id, _)| *id == self.0)) {
            air.tell(&record, News::Lost);
        }
    }
}

pub(in crate::link) struct Ear(u64);

impl Ear {
    pub(in crate::link) fn open(services: &[Service], hear: Hear) -> Option<Self> {
        let (id, mut air) = (rand::random(), AIR.lock().unwrap());
        for (_, record) in air.records.iter().filter(|(_, record)| services.contains(&record.service)) {
            hear(News::Found(key(record), record.clone()));
        }
        air.ears.push((id, services.to_vec(), hear));
        Some(Self(id))
    }
}

impl Drop for Ear {
    fn drop(&mut self) {
        AIR.lock().unwrap().ears.retain(|(id, ..)| *id != self.0);
    }
}

pub(in crate::link) fn resolve(machine: &str) -> Vec<IpAddr> {
    let air = AIR.lock().unwrap();
    let records = air.records.iter().filter(|(_, record)| record.machine == machine);
    records.flat_map(|(_, record)| record.addresses.clone()).collect()
}

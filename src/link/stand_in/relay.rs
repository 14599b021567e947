//! Just enough of a transit relay for tests that need nothing installed. It can spoil what it carries.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use crate::link::{Address, socket};

type Spoil = Box<dyn FnMut(&mut Vec<u8>) + Send>;

#[derive(Default)]
struct State {
    /// By token, with its side.
    waiting: HashMap<String, (String, TcpStream)>,
    capture: Vec<u8>,
    spoil: Option<Spoil>,
}

pub(crate) struct LocalRelay {
    pub(crate) address: Address,
    state: Arc<Mutex<State>>,
}

impl LocalRelay {
    pub(crate) fn start() -> Self {
        let listener = socket::listen(&Address::to_listen_on("0").unwrap()).unwrap();
        let relay = Self { address: listener.local_addr().unwrap().into(), state: Arc::default() };
        let state = Arc::downgrade(&relay.state);
        std::thread::spawn(move || {
            while state.strong_count() > 0 {
                match listener.accept() {
                    Ok((stream, _)) => _ = greet(stream, &state),
                    Err(_) => std::thread::sleep(Duration::from_millis(5)),
                }
            }
        });
        relay
    }

    /// From now on `spoil` may change each line on its way.
    pub(crate) fn spoil(&self, spoil: impl FnMut(&mut Vec<u8>) + Send + 'static) {
        self.state.lock().unwrap().spoil = Some(Box::new(spoil));
    }

    /// All that either end has sent.
    pub(crate) fn capture(&self) -> String {
        String::from_utf8_lossy(&self.state.lock().unwrap().capture).into_owned()
    }
}

fn greet(stream: TcpStream, shared: &Weak<Mutex<State>>) -> Option<()> {
    stream.set_nonblocking(false).and_then(|()| stream.set_nodelay(true)).ok()?;
    let request = BufReader::new(&stream).lines().next()?.ok()?;
    let (token, side) = request.strip_prefix("please relay ")?.split_once(" for side ")?;
    let state = shared.upgrade()?;
    let mut state = state.lock().unwrap();
    state.capture.extend(request.bytes());
    match state.waiting.remove(token).filter(|(other_side, _)| other_side != side) {
        None => _ = state.waiting.insert(token.to_owned(), (side.to_owned(), stream)),
        Some((_, other)) => {
            [&stream, &other].into_iter().for_each(|mut end| _ = end.write_all(b"ok\n"));
            for (from, to) in [(stream.try_clone().ok()?, other.try_clone().ok()?), (other, stream)] {
                let shared = shared.clone();
                std::thread::spawn(move || carry(&from, &to, &shared));
            }
        }
    }
    Some(())
}

fn carry(from: &TcpStream, mut to: &TcpStream, state: &Weak<Mutex<State>>) {
    for mut line in BufReader::new(from).split(b'\n').map_while(Result::ok) {
        let Some(state) = state.upgrade() else { break };
        let mut state = state.lock().unwrap();
        line.push(b'\n');
        state.capture.extend(&line);
        state.spoil.iter_mut().for_each(|spoil| spoil(&mut line));
        let _ = to.write_all(&line);
    }
    let _ = to.shutdown(Shutdown::Both);
}

//! The driver, with real threads, over memory and loopback.

use std::sync::Arc;

use super::*;
use crate::battleship::net::{Driver, Plan, Shelf, Turn};
use crate::engine::storage::DataDir;
use crate::link::{Address, Channel, Framer, Memory, Tcp, dial};

#[track_caller]
fn step_until(driver: &mut Driver, done: impl Fn(&Endpoint) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !done(driver.endpoint()) {
        assert!(Instant::now() < deadline, "{:?}", driver.take_events());
        driver.step(Some(deadline));
    }
}

/// A host that has seated a caller by invitation, and that caller.
fn seated(data: &DataDir) -> (Driver, impl Channel + use<>) {
    let plan = Plan::Host(Address::to_listen_on("0").unwrap(), Guests::InvitedOnly);
    let mut driver = Driver::open(&plan, offer("Host"), &Shelf::new(data, "test")).unwrap();
    let invitation = driver.invitations().remove(0);
    let caller = Tcp::open(dial(&invitation.address).unwrap(), Framer::default()).unwrap();
    caller.write_line(&format!("hello(1, {}, chat, resume)", invitation.code.unwrap())).unwrap();
    step_until(&mut driver, |end| end.standing() == Standing::Connected);
    (driver, caller)
}

fn stored_games(data: &DataDir) -> Vec<String> {
    let files = std::fs::read_dir(data.join("network")).unwrap().map(|entry| entry.unwrap().path());
    let games = files.filter(|path| path.extension().unwrap() == "ron");
    games.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn a_driver_plays_over_memory_and_notices_the_end() {
    let (near, far) = Memory::open();
    let mut driver = Driver::over(Arc::new(near), offer(""));
    driver.remote().act(Action::place(fleet(SHIPS)));
    far.write_line("guess(1, 1)").unwrap();
    step_until(&mut driver, |end| end.session().round().shots().len() == 1);
    assert_eq!(
        (far.read_line().unwrap().as_str(), driver.endpoint().session().round().turn()),
        ("reply(HIT)", Turn::OurShot)
    );
    far.close();
    step_until(&mut driver, |end| end.standing() == Standing::Ended(Ending::TheyLeft));
}

#[test]
fn a_game_is_on_disk_while_it_lasts_and_gone_once_it_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::at(folder.path());
    let (mut driver, _caller) = seated(&data);
    driver.act(Action::Chat("on its way".to_owned()));
    assert!(stored_games(&data)[0].contains("chat(on its way)"));
    driver.act(Action::Leave);
    assert_eq!(std::fs::read_dir(data.join("network")).unwrap().count(), 0);
}

#[test]
fn a_game_that_cannot_be_stored_goes_on_and_says_so_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut driver, caller) = seated(&DataDir::at(file.path()));
    driver.act(Action::Chat("hi".to_owned()));
    assert_eq!(driver.take_events().iter().filter(|event| matches!(event, Event::NotStored(_))).count(), 1);
    assert!(std::iter::from_fn(|| caller.read_line().ok()).any(|line| line == "chat(hi)"));
}

#[test]
fn a_damaged_game_is_set_aside_and_named() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::at(folder.path());
    let plan = Plan::Host(Address::to_listen_on("0").unwrap(), Guests::InvitedOnly);
    let mut driver = Driver::open(&plan, offer(""), &Shelf::new(&data, "test")).unwrap();
    std::fs::create_dir(data.join("network")).unwrap();
    std::fs::write(
        data.join(format!("network/test-host-{}.ron", driver.bound().unwrap().port())),
        "(version: 1",
    )
    .unwrap();
    assert!(driver.resume(&Shelf::new(&data, "test")).unwrap_err().contains(".damaged-1.ron"));
    assert_eq!(stored_games(&data), ["(version: 1"]);
}

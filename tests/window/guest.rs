//! The desktop's keyboard, locale, theme and file dialogs.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Stdio};

use parlour::battleship::Battleship;

use crate::player::Player;
use crate::screen::{Running, Screen, eventually};

struct Portal(Running, Lines<BufReader<ChildStdout>>);

impl Portal {
    fn start(screen: &Screen) -> Self {
        let mut command = screen.command("/usr/bin/python3");
        command.args(["-c", include_str!("portal.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Running::start(&mut command);
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let mut portal = Self(process, lines);
        assert_eq!(portal.line(), "ready");
        portal
    }

    fn tell(&mut self, line: &str) {
        writeln!(self.0.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn line(&mut self) -> String {
        self.1.next().unwrap().unwrap()
    }
}

#[test]
#[ignore = "needs a virtual desktop"]
fn the_board_keys_work_on_a_russian_and_a_french_keyboard() {
    let player = Player(Screen::desktop());
    // xdotool's own keyboard takes over with its first key, and brings its own layout.
    player.act("key shift");
    player.0.output("setxkbmap", ["ru"]).unwrap();
    let window = player.0.parlour("battleship --level easy --deal 1");
    player.click("Random");
    player.click("Ready");
    let placed = player.game::<Battleship>(|history| history.game().placing().is_none()).moves().len();
    // By their codes: the keys marked B, 7 and Enter.
    player.act("key 56 16 36");
    let fired = player.game::<Battleship>(|history| history.moves().len() > placed);
    assert!(fired.to_save().contains("Fire(\"B7\""), "{}", fired.to_save());
    drop(window);

    player.0.output("setxkbmap", ["fr"]).unwrap();
    let _window = player.0.parlour("dominoes --level beginner --deal 2");
    player.click("Bag:");
    for (slot, code) in [(4, 13), (6, 15)] {
        let tile = player.name(&format!("Slot {slot}:"));
        // The slot's key, then F.
        player.act(&format!("key {code} 41"));
        eventually("the tile to flip", || (player.name(&format!("Slot {slot}:")) != tile).then_some(()));
    }
}

#[test]
#[ignore = "needs a virtual desktop"]
fn the_locale_gives_the_currency_and_the_date_order() {
    let player = Player(Screen::desktop());
    let locale = [("LC_ALL", ""), ("LANG", "en_US.UTF-8"), ("LC_MONETARY", "de_DE"), ("LC_TIME", "en_GB")];
    let _window = player.0.parlour_with("audit", &locale);
    eventually("euros", || player.widgets()?.contains('€').then_some(()));
    player.act("key ctrl+4");
    player.click("Just play");
    player.act("type 3/4/1968");
    eventually("the date", || player.widgets()?.contains("April 3, 1968").then_some(()));
}

#[test]
#[ignore = "needs a virtual desktop"]
fn the_window_follows_the_portal_into_the_dark_and_out() {
    let screen = Screen::desktop();
    let mut portal = Portal::start(&screen);
    let _window = screen.parlour("");
    let window = screen.window("parlour");
    eventually("dark", || (1..80).contains(&screen.brightness(window)).then_some(()));
    portal.tell("0");
    eventually("light", || (screen.brightness(window) > 180).then_some(()));
    portal.tell("1");
    eventually("dark again", || (screen.brightness(window) < 80).then_some(()));
}

#[test]
#[ignore = "needs a virtual desktop"]
fn the_portal_is_told_the_window_and_the_last_folder_and_may_fail_slowly() {
    let player = Player(Screen::desktop());
    let mut portal = Portal::start(&player.0);
    let _window = player.0.parlour("mastermind");
    let (parent, folder) = (format!("x11:{:x}", player.0.window("parlour")), player.0.path("my games"));
    fs::create_dir(&folder).unwrap();
    player.find("Row 1");
    portal.tell(&format!("file://{}%20games/one.parlour", player.0.path("my").display()));
    player.act("key ctrl+s");
    player.find("Saved to");
    assert!(portal.line().starts_with(&parent) && folder.join("one.parlour").exists());

    player.act("key ctrl+s");
    assert_eq!(portal.line(), format!("{parent} {}", folder.display()));
    player.find("Save file");
}

#[test]
#[ignore = "needs a virtual desktop"]
fn without_a_portal_the_dialog_stays_in_front_and_escape_cancels_it() {
    let player = Player(Screen::desktop());
    let _window = player.0.parlour("mastermind");
    let window = player.0.window("parlour");
    player.find("Row 1");
    player.act("key ctrl+s");
    let dialog = player.0.window("zenity");
    let corner = player.0.frame_of(window).left_bottom();
    player.act(&format!("sleep 1 mousemove {} {} click 1 sleep 1", corner.x + 20.0, corner.y - 20.0));
    let stack = player.0.output("xprop", ["-root", "_NET_CLIENT_LIST_STACKING"]).unwrap();
    assert!(stack.trim().ends_with(&format!("{dialog:#x}")), "{stack}");

    player.act(&format!("windowactivate --sync {dialog} key Escape sleep 2"));
    assert!(!player.widgets().unwrap().contains("Save file"));
}

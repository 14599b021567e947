//! A network game for a person in a terminal.

use super::keyboard::Keyboard;
use super::{NetworkArgs, conclude, deal, events};
use crate::battleship::duel::Rivals;
use crate::battleship::net::{
    Action, Driver, Ending, Event, Feature, Outcome, PARTING, Round, Side, Standing, Turn,
};
use crate::battleship::sea::Sea;
use crate::battleship::text::{Order, OrderError, boards, legend, narrate_edit, orders, placing_situation};
use crate::battleship::{Aims, Cells, Edit, Placing, Terms};
use crate::cli::Failure;
use crate::cli::start::Start;
use crate::cli::terminal::Typed;
use crate::engine::Dice;
use crate::engine::keeper::Folder;
use crate::engine::settings::Settings;
use crate::engine::storage::DataDir;
use crate::words::{phrase, words};

/// Plays until the connection ends, `quit`, or the end of input.
pub(in crate::cli) fn play(args: &NetworkArgs, start: &Start, terms: Terms) -> Result<(), Failure> {
    if start.daily || start.resume || start.load.is_some() || start.mode.is_some() {
        return Err(Failure::Usage(words!("start-not-over-a-network")));
    }
    let name = Settings::peek(&DataDir::locate()).player_name;
    let (offer, deal) = (args.offer(name, terms), deal(start.deal));
    let (placing, dice) = (Placing::new(offer.rules), Dice::new("battleship over a network", deal.0));
    let driver = args.open(offer, "terminal")?;
    let keyboard = Keyboard::open(driver.remote())?;
    let folder = Folder::new(DataDir::locate());
    let mut player =
        Player { driver, keyboard, folder, placing, aims: Aims::default(), dice, told: None, result: None };
    let heading = words!("wire-heading", deal = deal.0);
    let ending = player.keyboard.say(heading).and_then(|()| player.run());
    let result = match ending.transpose() {
        Some(ending) => {
            player.driver.act(Action::Leave);
            player.keep_finished_games();
            ending.and_then(|ending| conclude(&player.driver, &ending))
        }
        None => player.keyboard.say(words!("terminal-network-kept")),
    };
    player.keyboard.close();
    result
}

enum Command {
    Blank,
    Help,
    Show,
    Quit,
    Act(Action),
    Order(Result<Order, OrderError>),
    /// One of a solo game's commands.
    Solo(String),
}

impl Command {
    fn parse(line: &str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Self::Blank,
            ("help" | "?", "") => Self::Help,
            ("show", "") => Self::Show,
            ("quit" | "exit", "") => Self::Quit,
            ("say" | "chat", text) => Self::Act(Action::Chat(text.to_owned())),
            ("giveup", "") => Self::Act(Action::GiveUp),
            ("rematch" | "new", "") => Self::Act(Action::Rematch),
            (
                word
                @ ("undo" | "redo" | "hint" | "watch" | "review" | "restart" | "share" | "save" | "load"),
                _,
            ) => Self::Solo(word.to_owned()),
            _ => Self::Order(line.parse()),
        }
    }
}

struct Player {
    driver: Driver,
    keyboard: Keyboard,
    folder: Folder,
    placing: Placing,
    aims: Aims,
    dice: Dice,
    /// The turn, and the count of shots, that the player was last shown.
    told: Option<(Turn, usize)>,
    /// An outcome that waits to be told last, after the verdict and the boards.
    result: Option<Outcome>,
}

impl Player {
    /// `None` if the player has stepped away from a game that can be resumed.
    fn run(&mut self) -> Result<Option<Ending>, Failure> {
        let mut next = None;
        loop {
            self.report()?;
            match self.driver.endpoint().standing() {
                Standing::Ended(ending) => return Ok(Some(ending)),
                Standing::Parting => return self.part().map(|()| Some(Ending::Left)),
                _ => {}
            }
            if next.is_none() {
                next = match self.keyboard.poll()? {
                    Some(Typed::Line(line)) => Some(Command::parse(&line)),
                    Some(Typed::Interrupted) if self.can_be_resumed() => return Ok(None),
                    Some(Typed::Interrupted | Typed::End) => Some(Command::Quit),
                    None => None,
                };
            }
            match next.take_if(|command| self.keyboard.is_person() || !self.is_early(command)) {
                Some(command) => self.obey(command)?,
                None => self.driver.step(None),
            }
        }
    }

    /// Waits until the opponent is back and has been told that the player has left, or until anything is typed.
    fn part(&mut self) -> Result<(), Failure> {
        self.driver.limit_patience(PARTING);
        self.keyboard.say(phrase!("wire-parting"))?;
        while self.driver.endpoint().standing() == Standing::Parting && self.keyboard.poll()?.is_none() {
            self.driver.step(None);
        }
        Ok(())
    }

    fn is_alone_in_a_game(&self) -> bool {
        self.driver.endpoint().standing() == Standing::Reconnecting && self.can_be_resumed()
    }

    fn can_be_resumed(&self) -> bool {
        self.round().terms().has(Feature::Resume) && self.round().outcome().is_none()
    }

    fn is_host(&self) -> bool {
        self.driver.venue().is_some_and(crate::link::Venue::is_a_hosts)
    }

    fn round(&self) -> &Round {
        self.driver.endpoint().session().round()
    }

    /// Whether a script's line should wait for its moment. A person is told at once instead.
    fn is_early(&self, command: &Command) -> bool {
        let endpoint = self.driver.endpoint();
        let waiting = endpoint.standing() == Standing::Waiting;
        match (command, self.round().turn()) {
            (Command::Quit | Command::Help, _) => false,
            (Command::Act(_), _) if waiting => true,
            (Command::Act(Action::Chat(_)), _) => false,
            // Only a host knows the rules before there is an opponent.
            _ if waiting && !self.is_host() => true,
            (_, Turn::TheirAnswer(_)) => true,
            (_, Turn::Over(_)) => endpoint.session().rematch_asked_by() == Some(Side::Us),
            (Command::Order(Ok(Order::Fire(_))), turn) => {
                waiting || matches!(turn, Turn::TheirFleet | Turn::TheirShot)
            }
            (Command::Act(Action::GiveUp), turn) => turn == Turn::TheirFleet,
            _ => false,
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::Blank => {}
            Command::Help => self.keyboard.say(help())?,
            Command::Show => self.show()?,
            // A script is not kept waiting.
            Command::Quit if self.keyboard.is_person() && self.is_alone_in_a_game() => {
                self.driver.act(Action::Part)
            }
            Command::Quit => self.driver.wind_up(),
            Command::Act(action) => self.driver.act(action),
            Command::Solo(command) => self.keyboard.say(words!("wire-only-solo", command))?,
            Command::Order(Err(error)) => self.keyboard.say(error)?,
            Command::Order(Ok(Order::Fire(cells))) => self.aim(cells)?,
            Command::Order(Ok(_)) if self.round().turn() != Turn::OurFleet => {
                self.keyboard.say(phrase!("net-already-placed"))?;
            }
            Command::Order(Ok(Order::Ready)) => match self.placing.fleet() {
                Ok(fleet) => self.driver.act(Action::place(fleet)),
                Err(error) => self.keyboard.say(error)?,
            },
            Command::Order(Ok(Order::Arrange(arrangement))) => {
                let edit = arrangement.edit(&self.placing, &mut self.dice);
                self.arrange(edit.map_err(|error| error.to_string()))?;
            }
            Command::Order(Ok(Order::Favour(favour))) => {
                self.arrange(favour.carry_out(&self.placing, &self.folder))?
            }
        }
        Ok(())
    }

    /// Makes the edit, or says the words.
    fn arrange(&mut self, edit: Result<Edit, String>) -> Result<(), Failure> {
        match edit
            .and_then(|edit| self.placing.apply(&edit).map(|()| edit).map_err(|error| error.to_string()))
        {
            Ok(edit) => self.keyboard.say(narrate_edit(&edit)).and_then(|()| self.show()),
            Err(words) => self.keyboard.say(words),
        }
    }

    fn aim(&mut self, cells: Cells) -> Result<(), Failure> {
        let round = self.round();
        let (untried, due) =
            (round.intel().untried(), round.volley(Side::Us).saturating_sub(round.aimed().len()));
        // Out of turn, the first shot draws the objection.
        let aimed = match round.turn() {
            Turn::OurShot => self.aims.toggle(cells, untried, due),
            _ => Ok(cells.first().map(Cells::from)),
        };
        match aimed {
            Ok(Some(volley)) => volley.iter().for_each(|cell| self.driver.act(Action::Fire(cell))),
            Ok(None) => self.keyboard.say(self.aims.told(due))?,
            Err(refusal) => self.keyboard.say(refusal)?,
        }
        Ok(())
    }

    fn keep_finished_games(&mut self) {
        self.driver.take_keepsakes().into_iter().for_each(|game| game.keep(&self.folder));
        self.folder.take_troubles().into_iter().for_each(crate::cli::failure::warn);
    }

    /// Tells what has happened, and shows the boards when the player has something to do.
    fn report(&mut self) -> Result<(), Failure> {
        let rules = self.round().terms().rules;
        if *self.placing.rules() != rules {
            (self.placing, self.told) = (Placing::new(rules), None);
        }
        self.keep_finished_games();
        for event in events(&mut self.driver) {
            match event {
                // Through a pipe, a failure's cause goes to standard error alone.
                Event::Ended(ending) if ending == Ending::Finished || !self.keyboard.is_person() => {}
                Event::Over(outcome) => self.result = Some(outcome),
                Event::Honesty(verdict) => {
                    self.keyboard.say(format_args!("{verdict}\n{}", verdict.reason()))?
                }
                Event::NewGame { .. } => {
                    (self.placing, self.aims) = (Placing::new(rules), Aims::default());
                    if let Some(outcome) = self.result.take() {
                        self.keyboard.say(outcome)?;
                    }
                    self.keyboard.say(event)?;
                }
                Event::Connected(_) | Event::Unseated => {
                    self.told.take_if(|(turn, _)| *turn != Turn::OurFleet);
                    self.keyboard.say(event)?;
                }
                other => self.keyboard.say(other)?,
            }
        }
        let (round, standing) = (self.round(), self.driver.endpoint().standing());
        let now = (round.turn(), round.shots().len());
        let worth_showing = match now.0 {
            Turn::OurFleet => standing != Standing::Waiting || self.is_host(),
            Turn::OurShot => standing != Standing::Waiting,
            Turn::Over(_) => round.verdict().is_some(),
            Turn::TheirFleet | Turn::TheirAnswer(_) | Turn::TheirShot => false,
        };
        let broken_off = matches!(standing, Standing::Ended(_)) && round.outcome().is_none();
        if worth_showing && !broken_off && self.told.replace(now) != Some(now) { self.show() } else { Ok(()) }
    }

    fn show(&mut self) -> Result<(), Failure> {
        let endpoint = self.driver.endpoint();
        let (session, round) = (endpoint.session(), self.round());
        let (mut own, enemy) = round.seas();
        let situation = match round.turn() {
            Turn::OurFleet => {
                own = Sea::placing(&self.placing);
                placing_situation(&self.placing)
            }
            _ if endpoint.standing() == Standing::Waiting => words!("wire-waiting"),
            Turn::Over(outcome) => self.summary(outcome),
            Turn::OurShot if round.volley(Side::Us) > 1 => {
                words!("battleship-your-salvo", due = round.volley(Side::Us))
            }
            turn => turn.to_string(),
        };
        let title = match session.their_name() {
            Some(name) => words!("wire-waters-of", name),
            None => words!("battleship-enemy-waters"),
        };
        let boards = boards(&[(phrase!("battleship-own-fleet"), &own), (&title, &enemy)]);
        self.result = None;
        self.keyboard.say(format_args!("{boards}\n{situation}"))
    }

    /// The record, the score and, last of all, the `outcome`.
    fn summary(&self, outcome: Outcome) -> String {
        let endpoint = self.driver.endpoint();
        let (session, round) = (endpoint.session(), self.round());
        let record = session.their_name().and_then(|name| Rivals::read(&self.folder).against(Some(&name)));
        let record = record.map(|record| words!("battleship-all-games", record = record.to_string()));
        let mut tally = words!(
            "wire-tally",
            fired = round.shots_by(Side::Us),
            taken = round.shots_by(Side::Them),
            won = session.score().ours,
            lost = session.score().theirs
        );
        if session.terms().has(Feature::Rematch) && !matches!(endpoint.standing(), Standing::Ended(_)) {
            tally = format!("{tally} {}", phrase!("wire-rematch-or-quit"));
        }
        Vec::from_iter(record.into_iter().chain([tally, outcome.to_string()])).join("\n")
    }
}

fn help() -> String {
    let mut commands = orders();
    commands.extend([
        ("show", phrase!("wire-help-show")),
        (phrase!("wire-typed-say"), phrase!("wire-help-say")),
        ("giveup", phrase!("wire-help-giveup")),
        ("rematch", phrase!("wire-help-rematch")),
        ("help", phrase!("wire-help-help")),
        ("quit", phrase!("wire-help-quit")),
    ]);
    let width = commands.iter().map(|(typed, _)| typed.chars().count()).max().unwrap_or(0);
    let lines = commands.iter().map(|(typed, effect)| format!("  {typed:width$}  {effect}\n"));
    lines.chain([legend().to_owned()]).collect()
}

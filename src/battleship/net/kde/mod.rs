//! The session's messages in the spelling of KDE Naval Battle.

pub(super) mod xml;

use super::event::Fault;
use super::malformed::Malformed;
use super::message::{Message, Reply, tidy_remark};
use super::round::{Round, Turn};
use crate::battleship::duel::tidy_name;
use crate::battleship::{Cell, Direction, FleetRules, Ship, Spacing};
use crate::link::Framer;
use xml::{Document, Field};

const HEADER: u8 = 0;
const NICKNAME: u8 = 2;
const PLACED: u8 = 3;
const SHOT: u8 = 4;
const ANSWER: u8 = 5;
const GAME_OVER: u8 = 6;
const RESTART: u8 = 7;
const CHAT: u8 = 8;
const OPTIONS: u8 = 9;

const MISS: u8 = 99;
const HIT: u8 = 1;

/// Its two fleets. Offered any other, it silently plays one of these.
const ONE_OF_EACH: &[u8] = &[4, 3, 2, 1];
const SEVERAL: &[u8] = &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

const NOT_KDE: Fault = Fault::Malformed(Malformed::NotKde);

/// For a connection whose peer may turn out to be KDE Naval Battle.
pub(super) fn framer() -> Framer {
    Framer::or_documents("</kmessage>")
}

/// A document, by what it does for the connection.
pub(super) enum Heard {
    Header,
    /// `None` if Parlour cannot play by them.
    Options(Option<FleetRules>),
    Game(Document),
}

impl Heard {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let document = Document::parse(text).ok_or(NOT_KDE)?;
        Ok(match document.get("msgtype").ok_or(NOT_KDE)? {
            HEADER => Self::Header,
            OPTIONS => Self::Options(read_rules(&document)),
            _ => Self::Game(document),
        })
    }
}

/// `wanted` if KDE Naval Battle has that fleet, or else its usual one.
pub(super) fn nearest_rules(wanted: FleetRules) -> FleetRules {
    let lengths = if wanted.lengths() == SEVERAL { SEVERAL } else { ONE_OF_EACH };
    FleetRules::new(lengths, wanted.spacing()).unwrap_or(wanted)
}

fn read_rules(options: &Document) -> Option<FleetRules> {
    let mut lengths = Vec::new();
    for ships in options.0.iter().filter(|field| field.name == "ships") {
        lengths.extend(std::iter::repeat_n(
            ships.attribute::<u8>("size")?,
            ships.attribute::<u8>("number")?.into(),
        ));
    }
    let spacing = if options.get("enabledAdjacentShips")? { Spacing::MayTouch } else { Spacing::Apart };
    let fits = ["boardWidth", "boardHeight"].iter().all(|side| options.get(side) == Some(Cell::SIDE));
    FleetRules::new(&lengths, spacing).ok().filter(|_| fits)
}

/// The header and the options, which come before the nickname.
pub(super) fn greeting(rules: &FleetRules) -> [String; 2] {
    let header = vec![
        Field::new("protocolVersion", "0.1.0"),
        Field::new("clientName", "KBattleship"),
        Field::new("clientVersion", "4.0"),
        Field::new("clientDescription", "Parlour"),
    ];
    let groups = rules.lengths().chunk_by(|a, b| a == b).rev();
    let longest = rules.lengths().first().unwrap_or(&0);
    let mut options = vec![
        Field::new("enabledAdjacentShips", rules.spacing() == Spacing::MayTouch),
        Field::new("oneOrSeveralShips", groups.clone().any(|group| group.len() > 1))
            .with("longestShip", longest),
        Field::new("boardWidth", Cell::SIDE),
        Field::new("boardHeight", Cell::SIDE),
    ];
    options.extend(groups.map(|group| {
        let name = ship_name(group[0]);
        let ships = Field::new("ships", "").with("size", group[0]).with("number", group.len());
        ships.with("name", name).with("pluralName", format!("{name}s"))
    }));
    [write(HEADER, header), write(OPTIONS, options)]
}

/// Part of the protocol, so not in the player's language.
fn ship_name(length: u8) -> &'static str {
    match length {
        0 | 1 => "boat",
        2 => "destroyer",
        3 => "cruiser",
        4 => "battleship",
        5 => "carrier",
        _ => "flagship",
    }
}

/// What `document` says, given the game so far.
pub(super) fn decode(document: &Document, round: &Round) -> Result<Vec<Message>, Fault> {
    let text = |name| document.get::<String>(name).ok_or(NOT_KDE);
    Ok(match document.get("msgtype").ok_or(NOT_KDE)? {
        NICKNAME => vec![Message::Name(tidy_name(&text("nickname")?))],
        // Its own Restart sends nothing, and it accepts ours only by placing again.
        PLACED if round.they_are_ready() => vec![Message::Restart, Message::Ready],
        PLACED => vec![Message::Ready],
        SHOT => vec![Message::Guess(cell(document, "fieldx", "fieldy")?)],
        ANSWER => read_answer(document, round)?,
        GAME_OVER => vec![Message::Show(document.0.iter().filter_map(read_survivor).collect())],
        RESTART if round.outcome().is_some() => vec![Message::Rematch],
        RESTART => vec![Message::Restart],
        CHAT => vec![Message::Chat(tidy_remark(&text("chat")?))],
        _ => return Err(NOT_KDE),
    })
}

fn cell(document: &Document, x: &str, y: &str) -> Result<Cell, Fault> {
    document.get(x).zip(document.get(y)).and_then(|(x, y)| Cell::new(x, y)).ok_or(NOT_KDE)
}

fn read_answer(answer: &Document, round: &Round) -> Result<Vec<Message>, Fault> {
    if round.turn() != Turn::TheirAnswer(cell(answer, "fieldx", "fieldy")?) {
        return Err(Fault::OutOfTurn);
    }
    if answer.get::<u8>("fieldstate").ok_or(NOT_KDE)? == MISS {
        return Ok(vec![Message::Reply(Reply::Miss)]);
    }
    if answer.get("death") != Some(true) {
        return Ok(vec![Message::Reply(Reply::Hit)]);
    }
    let ship =
        Ship::between(cell(answer, "xstart", "ystart")?, cell(answer, "xstop", "ystop")?).ok_or(NOT_KDE)?;
    // It never says that the game is won: each side counts the sinkings.
    let sunk = round.intel().reports().iter().filter(|(_, report)| report.sunk().is_some()).count();
    let reply = if sunk + 1 >= round.terms().rules.lengths().len() { Reply::Win } else { Reply::Hit };
    Ok(vec![Message::Show(vec![ship]), Message::Sunk(ship.length()), Message::Reply(reply)])
}

fn read_survivor(field: &Field) -> Option<Ship> {
    let length = field.name.strip_prefix("ship")?.parse().ok()?;
    let mut numbers = field.text.split_whitespace().map(|number| number.parse::<u8>().ok());
    let start = Cell::new(numbers.next()??, numbers.next()??)?;
    Ship::new(length, start, if numbers.next()?? == 0 { Direction::Down } else { Direction::Across }).ok()
}

/// The document for a message that `round` has just given out, if it has one.
pub(super) fn encode(message: &Message, round: &Round, our_name: &str) -> Option<String> {
    let nickname =
        |name: &str| Field::new("nickname", defused(if name.is_empty() { "Parlour" } else { name }));
    Some(match message {
        Message::Name(name) => write(NICKNAME, vec![nickname(name)]),
        Message::Ready => write(PLACED, Vec::new()),
        Message::Guess(cell) => write(SHOT, place_of(*cell, "fieldx", "fieldy").into()),
        // It passes over a shot at a cell already tried, and expects the same.
        Message::Reply(Reply::Repeat) => return None,
        Message::Reply(reply) => write(ANSWER, answer_fields(*reply, round)?),
        Message::Show(ships) => write(GAME_OVER, ships.iter().copied().map(survivor).collect()),
        Message::Rematch => write(RESTART, Vec::new()),
        Message::Chat(text) => {
            write(CHAT, vec![Field::new("chat", defused(text)), nickname(&tidy_name(our_name))])
        }
        _ => return None,
    })
}

fn answer_fields(reply: Reply, round: &Round) -> Option<Vec<Field>> {
    let shot = round.shots().last()?;
    let mut fields = Vec::from(place_of(shot.cell, "fieldx", "fieldy"));
    fields.push(Field::new("fieldstate", if reply == Reply::Miss { MISS } else { HIT }));
    if shot.report?.sunk().is_some() {
        let ship = round.hidden()?.0.ship_at(shot.cell)?;
        fields.push(Field::new("death", true));
        fields.extend(place_of(ship.start(), "xstart", "ystart"));
        fields.extend(place_of(ship.end(), "xstop", "ystop"));
    }
    Some(fields)
}

fn place_of(cell: Cell, x: &str, y: &str) -> [Field; 2] {
    [Field::new(x, cell.column()), Field::new(y, cell.row())]
}

fn survivor(ship: Ship) -> Field {
    let (start, direction) = (ship.start(), u8::from(ship.direction() == Direction::Across));
    Field::new(format!("ship{}", ship.length()), format!("{} {} {direction}", start.column(), start.row()))
}

/// Its chat shows anything that looks like HTML as HTML, so the brackets are swapped for lookalikes.
fn defused(text: &str) -> String {
    text.replace("&lt;", "‹").replace('<', "‹").replace('>', "›")
}

fn write(kind: u8, mut fields: Vec<Field>) -> String {
    fields.insert(0, Field::new("msgtype", kind));
    Document(fields).write()
}

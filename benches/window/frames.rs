//! What one frame of each panel costs at its fullest: layout and tessellation at 1920x1080.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};

use cpu_time::ThreadTime;
use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};
use parlour::Headless;
use parlour::dominoes::{Dominoes, Move, Verdict};
use parlour::engine::{Cancel, Deal, DealNumber, Game, History};

use crate::Outcome;
use crate::sample::Sample;

const FRAMES: u16 = 300;

/// A statistics file of `games` finished games.
pub(crate) fn statistics(games: usize) -> String {
    (0..games).fold(String::new(), |mut text, id| {
        let outcome = format!("(status:won,score:{})", 3 + id % 5);
        let deal = format!("deal:(number:{id},origin:random),finished:\"2026-01-01\"");
        let record =
            format!("(id:{id},activity:mastermind,level:\"medium\",{deal},outcome:{outcome},assisted:false)");
        let _ = writeln!(
            text,
            "(version:1,entry:player({record}))\n(version:1,entry:coach({id},(status:won,score:4)))"
        );
        text
    })
}

/// Plays `lines` in the terminal, and saves the game as `path`.
fn played(path: &Path, arguments: &str, lines: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-cli"));
    command.args(arguments.split(' ')).env("PARLOUR_DATA_DIR", path.with_extension("data"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    writeln!(child.stdin.take().ok_or("no input")?, "{lines}\nsave {}", path.display())?;
    child.wait()?;
    Ok(())
}

/// A Dominoes game one move from the end of a win.
fn full_table(path: &Path) -> Outcome {
    let mut history = History::<Dominoes>::dealt(&Default::default(), Deal::chosen(DealNumber(1)))?;
    history.play(Move::Fill)?;
    while history.game().score() < 27 {
        let game = history.game();
        let winnable =
            |mv: &Move| game.play(mv).is_ok_and(|next| next.verdict(&Cancel::new()) == Verdict::Winnable);
        let mv = game.hand().tiles().map(|(slot, _)| game.placing(slot, true)).find(winnable);
        history.play(mv.ok_or("the deal cannot be won")?)?;
    }
    Ok(std::fs::write(path, history.to_save())?)
}

fn measure(name: &str, data: &Path, arguments: &[&str], keys: &[(Modifiers, Key)]) {
    let mut window = Headless::open(data, arguments, vec2(1920.0, 1080.0));
    window.settle();
    for &(modifiers, key) in keys {
        window.frame(vec![Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]);
        window.settle();
    }
    let (mut milliseconds, mut vertices) = (Sample::default(), 0);
    for frame in 0..FRAMES {
        let (unit, phase, source) = (MouseWheelUnit::Point, TouchPhase::Move, MouseWheelSource::Trackpad);
        let roll =
            Event::MouseWheel { unit, delta: vec2(0.0, -30.0), phase, source, modifiers: Modifiers::NONE };
        let events = vec![Event::PointerMoved(pos2(200.0 + f32::from(frame) * 3.0, 600.0)), roll];
        let started = ThreadTime::now();
        vertices = window.frame(events);
        milliseconds.push(started.elapsed().as_secs_f64() * 1e3);
    }
    let (median, worst) = (milliseconds.percentile(50.0), milliseconds.percentile(99.0));
    println!("{name:42} {median:.2} ms, 99th percentile {worst:.2} ms, {vertices} vertices");
}

pub(crate) fn run() -> Outcome {
    let folder = tempfile::tempdir()?;
    let file = |name: &str| folder.path().join(name);
    played(&file("m.ron"), "mastermind --level custom-6x10x20 --deal 1", &"123456\n789012\n".repeat(10))?;
    full_table(&file("d.ron"))?;
    let cells = (1..=9).flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}\n")));
    played(
        &file("b.ron"),
        "battleship --level easy --deal 1",
        &format!("random\nready\n{}", cells.take(80).collect::<String>()),
    )?;
    played(
        &file("g.ron"),
        "guessmaster --deal 1",
        &(1760..1800).map(|year| format!("1/1/{year}\n")).collect::<String>(),
    )?;
    played(&file("q.ron"), "guessmaster --quiz --deal 1", &"1950\nreveal\n".repeat(5))?;
    played(&file("p.ron"), "mastermind --puzzle 5 --deal 1", "show")?;
    played(&file("e.ron"), "dominoes --puzzle 5 --deal 1", "show")?;
    let rows = (0..10_000).map(|row| format!("Appliance {row},0.{},{}\n", row % 9 + 1, row % 23 + 1));
    std::fs::write(file("a.csv"), format!("appliance,kw,hours_per_day\n{}", rows.collect::<String>()))?;
    std::fs::create_dir(file("crowded"))?;
    std::fs::write(file("crowded/statistics.ron"), statistics(10_000))?;

    let (hint, shifted) = ((Modifiers::CTRL, Key::H), Modifiers::COMMAND | Modifiers::SHIFT);
    let whole_ladder = [hint, (Modifiers::NONE, Key::Enter), hint, hint];
    println!("Median CPU time of {FRAMES} frames, with the pointer moving and the wheel turning");
    measure("Home, 10,000 games on record", &file("crowded"), &[], &[]);
    measure("Statistics of 10,000 games, over Home", &file("crowded"), &[], &[(shifted, Key::T)]);
    for (name, save, keys) in [
        ("Mastermind, 20 rows of 6", "m.ron", &[][..]),
        ("Mastermind, its review", "m.ron", &[(shifted, Key::R)]),
        ("Dominoes, 27 tiles laid, with a hint", "d.ron", &whole_ladder),
        ("A Mastermind puzzle, with a hint", "p.ron", &whole_ladder),
        ("A Dominoes puzzle, with a hint", "e.ron", &whole_ladder),
        ("Battleship, 80 shots each, with a hint", "b.ron", &whole_ladder),
        ("GuessMaster, 40 guesses", "g.ron", &[]),
        ("The quiz, finished", "q.ron", &[]),
        ("Audit, 10,000 appliances", "a.csv", &[]),
    ] {
        measure(name, &file(name), &[&file(save).to_string_lossy()], keys);
    }
    Ok(())
}

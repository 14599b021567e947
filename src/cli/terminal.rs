//! Lines in and out: edited and coloured in a terminal, plain through a pipe.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, DefaultEditor, Event, EventContext, EventHandler, KeyEvent, Movement,
    RepeatCount,
};

use super::Failure;
use crate::engine::console::Look;
use crate::engine::locale::Locale;
use crate::engine::settings::Settings;
use crate::engine::storage::DataDir;
use crate::words::{Language, phrase, words};

/// The longest line that is read, in bytes.
const LINE_LIMIT: usize = 4096;

pub(super) struct Terminal {
    source: Source,
    look: Look,
}

enum Source {
    /// Someone is at both ends.
    Person(Box<DefaultEditor>),
    Script(BufReader<Box<dyn Read + Send>>),
}

pub(super) enum Typed {
    /// Trimmed.
    Line(String),
    End,
    /// Ctrl-C on an empty line.
    Interrupted,
}

impl Terminal {
    pub(super) fn open() -> Self {
        let on_screen = io::stdout().is_terminal();
        let coloured = on_screen && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let source = match has_a_person().then(DefaultEditor::new) {
            Some(Ok(mut editor)) => {
                editor.bind_sequence(KeyEvent::ctrl('C'), EventHandler::Conditional(Box::new(ClearLine)));
                Source::Person(Box::new(editor))
            }
            _ => Source::Script(BufReader::new(Box::new(io::stdin()))),
        };
        Self { source, look: if coloured { Look::Rich } else { Look::Plain } }
    }

    #[cfg(all(test, feature = "gui"))]
    pub(super) fn reading(script: String) -> Self {
        Self { source: Source::Script(BufReader::new(Box::new(io::Cursor::new(script)))), look: Look::Plain }
    }

    pub(super) fn look(&self) -> Look {
        self.look
    }

    pub(super) fn has_a_person(&self) -> bool {
        matches!(self.source, Source::Person(_))
    }

    /// Whether a script has already written the next line.
    pub(super) fn has_a_line_waiting(&self) -> bool {
        matches!(&self.source, Source::Script(input) if input.buffer().contains(&b'\n'))
    }

    /// Prints above the line being edited, from any thread. `None` through a pipe.
    pub(super) fn printer(&mut self) -> Option<Box<dyn rustyline::ExternalPrinter + Send>> {
        let Source::Person(editor) = &mut self.source else { return None };
        Some(Box::new(editor.create_external_printer().ok()?))
    }

    /// The next line, trimmed, or `None` once the player is done.
    pub(super) fn read(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        Ok(match self.next(prompt)? {
            Typed::Line(line) => Some(line),
            Typed::End | Typed::Interrupted => None,
        })
    }

    /// Asks a question whose answer is no unless it is yes.
    pub(super) fn confirm(&mut self, question: &str) -> bool {
        let answer = self.read(&format!("{question} ")).ok().flatten().unwrap_or_default();
        is_yes(&answer)
    }

    /// Only a person sees the prompt.
    pub(super) fn next(&mut self, prompt: &str) -> Result<Typed, Failure> {
        loop {
            let line = match &mut self.source {
                Source::Script(input) => read_line(input)?,
                Source::Person(editor) => match editor.readline(prompt) {
                    Ok(line) => {
                        let _ = editor.add_history_entry(&line);
                        Some(line)
                    }
                    Err(ReadlineError::Eof) => None,
                    Err(ReadlineError::Interrupted) => return Ok(Typed::Interrupted),
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        say(words!("terminal-not-utf8"))?;
                        continue;
                    }
                    Err(error) => return Err(Failure::failed(error)),
                },
            };
            match line {
                Some(line) if line.len() > LINE_LIMIT => {
                    say(words!("terminal-line-too-long", bytes = LINE_LIMIT))?
                }
                Some(line) => return Ok(Typed::Line(line.trim_start_matches('\u{feff}').trim().to_owned())),
                None => return Ok(Typed::End),
            }
        }
    }
}

/// Ctrl-C clears a half-typed line, and interrupts only on an empty one.
struct ClearLine;

impl ConditionalEventHandler for ClearLine {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        (!context.line().is_empty()).then_some(Cmd::Kill(Movement::WholeBuffer))
    }
}

/// English is understood in every language, as the commands are.
pub(super) fn is_yes(answer: &str) -> bool {
    let answer = answer.to_lowercase();
    phrase!("terminal-yes").split(' ').chain(["y", "yes"]).any(|yes| yes == answer)
}

fn has_a_person() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The system's for a person. A script gets the same answers on every machine.
pub(super) fn locale() -> Locale {
    if has_a_person() { Locale::of_the_system() } else { Locale::default() }
}

/// A person's own choice, or else the system's. A script gets English.
pub(super) fn language() -> Language {
    if has_a_person() { Settings::peek(&DataDir::locate()).language(&locale()) } else { Language::ENGLISH }
}

/// Prints `text` and a line break at once, unless it is empty.
pub(super) fn say(text: impl Display) -> Result<(), Failure> {
    let text = text.to_string();
    if !text.is_empty() {
        #[cfg(all(test, feature = "gui"))]
        if super::rig::takes_down(&text) {
            return Ok(());
        }
        let mut output = anstream::stdout().lock();
        writeln!(output, "{}", fitted(text.trim_end_matches('\n')))?;
        output.flush()?;
    }
    Ok(())
}

/// `text` with its long lines broken between words, if it goes to a screen. A pipe gets whole lines.
pub(super) fn fitted(text: &str) -> String {
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((terminal_size::Width(width), _)) => wrapped(text, width.into()),
        None => text.to_owned(),
    }
}

fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        // What runs over in a list of commands stays in the column where it began.
        let column = line.rfind("  ").map(|gap| textwrap::core::display_width(&line[..gap]) + 2);
        let indent = " ".repeat(column.filter(|column| *column < width / 2).unwrap_or(0));
        let options = textwrap::Options::new(width).subsequent_indent(&indent);
        textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    };
    text.split('\n').map(wrap).collect::<Vec<_>>().join("\n")
}

/// Keeps just enough of an overlong line to show that it is one.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

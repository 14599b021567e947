//! Lines in and out: edited and coloured in a terminal, plain through a pipe.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::{AutoStream, ColorChoice};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::Failure;
use crate::engine::console::Look;
use crate::engine::locale::Locale;

/// The longest line that is read, in bytes.
const LINE_LIMIT: usize = 4096;

pub(super) struct Terminal {
    /// `None` unless a person is at both ends.
    editor: Option<DefaultEditor>,
    look: Look,
}

impl Terminal {
    pub(super) fn open() -> Self {
        let on_screen = io::stdout().is_terminal();
        let coloured = on_screen && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let editor = has_a_person().then(DefaultEditor::new).and_then(Result::ok);
        Self { editor, look: if coloured { Look::Rich } else { Look::Plain } }
    }

    pub(super) fn look(&self) -> Look {
        self.look
    }

    /// Prints above the line being edited, from any thread. `None` through a pipe.
    pub(super) fn printer(&mut self) -> Option<Box<dyn rustyline::ExternalPrinter + Send>> {
        Some(Box::new(self.editor.as_mut()?.create_external_printer().ok()?))
    }

    /// The next line, trimmed, or `None` at the end of input. Only a person sees the prompt.
    pub(super) fn read(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        loop {
            let line = match &mut self.editor {
                Some(editor) => edit_line(editor, prompt)?,
                None => read_line(&mut io::stdin().lock())?,
            };
            match line {
                Some(line) if line.len() > LINE_LIMIT => {
                    say(format_args!("That line is too long: the limit is {LINE_LIMIT} bytes."))?;
                }
                line => return Ok(line.map(|line| line.trim_start_matches('\u{feff}').trim().to_owned())),
            }
        }
    }
}

fn has_a_person() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The system's for a person. A script gets the same answers on every machine.
pub(super) fn locale() -> Locale {
    if has_a_person() { Locale::of_the_system() } else { Locale::default() }
}

/// Prints `text` and a line break at once, unless it is empty.
pub(super) fn say(text: impl Display) -> Result<(), Failure> {
    let text = text.to_string();
    if !text.is_empty() {
        let mut output = anstream::stdout().lock();
        writeln!(output, "{}", text.trim_end_matches('\n'))?;
        output.flush()?;
    }
    Ok(())
}

fn edit_line(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>, Failure> {
    match editor.readline(prompt) {
        Ok(line) => {
            let _ = editor.add_history_entry(&line);
            Ok(Some(line))
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(Failure::failed(error)),
    }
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

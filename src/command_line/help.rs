//! The words that clap would add to the help in English.

use clap::{Arg, Command};

use crate::words::{one_of, phrase, words};

/// `command` must have been built, so that it has its `--help` and `help`.
pub(super) fn worded(command: Command) -> Command {
    let mut command = command.subcommand_value_name(phrase!("value-command"));
    let line =
        command.render_usage().to_string().replace("[OPTIONS]", &format!("[{}]", phrase!("value-options")));
    let (_, line) = line.split_once(' ').unwrap_or_default();
    let (heading, usage) = (*command.get_styles().get_usage(), phrase!("flags-usage"));
    let template =
        format!("{{about-with-newline}}\n{heading}{usage}{heading:#} {line}\n\n{{all-args}}{{after-help}}");
    let command =
        if command.get_name() == "help" { command.about(phrase!("flag-help-command")) } else { command };
    command
        .help_template(template)
        .subcommand_help_heading(phrase!("flags-heading-commands"))
        .mut_args(flag)
        .mut_subcommands(worded)
}

fn flag(flag: Arg) -> Arg {
    let mut lines = vec![match flag.get_id().as_str() {
        "help" => phrase!("flag-help").to_owned(),
        "version" => phrase!("flag-version").to_owned(),
        _ => flag.get_help().map(ToString::to_string).unwrap_or_default(),
    }];
    if flag.get_action().takes_values() {
        let values = flag.get_possible_values();
        if values.iter().any(|value| value.get_help().is_some()) {
            let explained = values.iter().filter_map(|value| Some((value.get_name(), value.get_help()?)));
            lines
                .extend(explained.map(|(value, help)| words!("flags-value", value, help = help.to_string())));
        } else if !values.is_empty() {
            lines.push(words!("flags-values", values = one_of(values.iter().map(|value| value.get_name()))));
        }
        let defaults = flag.get_default_values().iter();
        lines.extend(defaults.map(|value| words!("flags-default", value = value.display().to_string())));
    }
    let heading = match flag.get_help_heading() {
        Some(own) => own.to_owned(),
        None if flag.is_positional() => words!("flags-heading-arguments"),
        None => words!("flags-heading-options"),
    };
    let takes_values = flag.get_action().takes_values();
    flag.help(lines.join("\n"))
        .long_help(None)
        .help_heading(heading)
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values)
}

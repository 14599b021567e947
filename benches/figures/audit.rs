pub(crate) fn run(_words: &[String]) {}

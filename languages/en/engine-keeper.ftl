keeper-failing = Parlour cannot keep your progress. { $reason } You can go on, and Save to another folder; Parlour keeps trying.
keeper-set-aside = { $path } could not be opened. { $reason } It is kept as { $aside }, and Parlour goes on without it.
keeper-left-alone = { $path } could not be opened. { $reason } It is left as it is, and nothing will be saved over it.

## Why a stored file does not open

load-unreadable = The file cannot be read: { $reason }
load-empty = The file is empty. Choose another.
load-too-large = The file is too large: Parlour reads up to { $mebibytes } MiB. Choose another.
load-cut-short = The file is cut short, perhaps by a copy that did not finish. Try another copy of it.
load-not-ours = This is not a Parlour save. Choose a .parlour or .ron file that Parlour wrote.
load-newer = The file is from a newer version of Parlour (format { $found }; this one reads up to { $newest }). Update Parlour to open it.
load-other-activity = This is a save of { $found }, not of { $wanted }. Open it with `parlour-cli { $command }`.
load-other-mode = This is a save of the mode "{ $found }", not of "{ $wanted }". Open it in that mode, or update Parlour if it has none.
load-damaged = The file is damaged at line { $line }: { $cause }. Mend that line or choose another file.
load-illegal = The file holds something illegal, perhaps from editing by hand. { $reason }
load-version-zero = There is no format version 0.
save-cursor-past-the-end = Its cursor is at move { $cursor } of { $count }.
save-illegal-setup = The setup: { $reason }
save-illegal-move = Move { $number }: { $reason }

## Why the system would not read or write a file. Each follows a colon.

hindrance-no-such-file = there is no such file. Check its name and its folder.
hindrance-no-such-folder = there is no such folder. Make it, or choose another.
hindrance-in-use = it is in use. Close it in the other program, then try again.
hindrance-not-readable = you may not read it. Check its permissions.
hindrance-read-only = the file or its folder is read-only. Choose another, or change its permissions.
hindrance-is-a-folder = that is a folder. Name a file in it.
hindrance-file-for-folder = a file stands where its folder should be. Move that file away.
hindrance-disk-full = the disk is full. Make room, or choose another.
hindrance-bad-name = that is not a name that a file can have here. Choose a shorter or plainer one.
hindrance-other = the system says "{ $cause }". Check the disk, or try another file.

## Writing a file

write-refused = Could not write { $path }: { $reason } Nothing was changed.
write-newer = { $path } is from a newer version of Parlour, so it was left alone. Choose another name.

## Activities and their scores

activity-mastermind = Mastermind
activity-dominoes = Dominoes
activity-battleship = Battleship
activity-guessmaster = GuessMaster
activity-audit = Energy audit
score-guesses =
    { $score ->
        [one] 1 guess
       *[other] { $score } guesses
    }
score-tries =
    { $score ->
        [one] { $score } try
       *[other] { $score } tries
    }
score-tiles =
    { $score ->
        [one] 1 tile
       *[other] { $score } tiles
    }
score-points =
    { $score ->
        [one] 1 point
       *[other] { $score } points
    }
score-shots =
    { $score ->
        [one] 1 shot
       *[other] { $score } shots
    }

## Skill and luck in a review. The unit is in the plural, such as "guesses".

review-sound-and-lucky = Your choices were as good as the coach's; luck gave you { $luck } { $unit }.
review-sound-and-unlucky = Your choices were as good as the coach's; bad luck cost { $luck } { $unit }.
review-sound-and-even = Your choices were as good as the coach's; luck was even.
review-costly-and-lucky = Your choices cost { $cost } { $unit }; luck gave you { $luck } { $unit }.
review-costly-and-unlucky = Your choices cost { $cost } { $unit }; bad luck cost { $luck } { $unit }.
review-costly-and-even = Your choices cost { $cost } { $unit }; luck was even.

## A game in a terminal

console-heading = { $game }, { $level }, deal { $deal }
console-heading-daily = { $game }, { $level }, deal { $deal } (daily, { $date })
console-heading-undealt = { $game }, { $mode }, { $level }
console-rules = { $rules } Type `help` for the commands.
console-not-a-command = "{ $typed }" is not a command. Type `help` for the list.
console-no-way-back = There is no way back.

## Settings

settings-reset = { $path } has a wrong value for { $names }. Only that is back at its default.

## Grades

badge-best = Good move
badge-slip = Small slip
badge-mistake = Mistake
badge-blunder = Big mistake
grade = Grade { $letter }: { $praise }, { $skill } out of 100
grade-praise =
    { $letter ->
        [A] Masterly
        [B] Sharp
        [C] Solid
        [D] Getting there
       *[E] Room to grow
    }

//! What the results add up to.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::tries::Tries;
use super::{LedgerEntry, ModeName, Outcome, Record, Stake};
use crate::engine::grade::Skill;
use crate::engine::mode::stem;
use crate::engine::{Activity, GameId, ModeId, Origin, Scoring};
use crate::words::{decimal, words};

/// Every game's first result, in the order in which they ended.
#[derive(Debug, Default)]
pub(crate) struct Statistics {
    records: Vec<Record>,
    counted: HashSet<GameId>,
    coach: HashMap<GameId, Outcome>,
    skills: HashMap<GameId, Skill>,
    late: HashSet<GameId>,
    /// The games that were begun, in order, each with how many results came before.
    stakes: Vec<(Stake, usize)>,
    staked: HashSet<GameId>,
    left: HashSet<GameId>,
    /// The game of each mode that was last begun or finished.
    latest: HashMap<(Activity, ModeName), GameId>,
    pub(super) tries: Tries,
    pub(crate) unreadable_lines: usize,
}

/// The figures of one game at one level.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub(crate) played: usize,
    pub(crate) won_unaided: usize,
    pub(crate) won_assisted: usize,
    /// Left for a later game, and not finished since.
    pub(crate) unfinished: usize,
    /// Unaided wins in a row, up to now and at most.
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
    /// The best unaided score.
    pub(crate) best: Option<u32>,
    /// How many unaided games ended with each score that means something.
    pub(crate) scores: BTreeMap<u32, usize>,
    /// Unaided games that the coach has played too: the player's outcome, then the coach's.
    pub(crate) duels: Vec<(Outcome, Outcome)>,
    /// Of the unaided games that have a grade, in order.
    pub(crate) skills: Vec<Skill>,
}

impl Statistics {
    pub(crate) fn add(&mut self, entry: LedgerEntry) {
        match entry {
            LedgerEntry::Player(record) if self.counted.insert(record.id) => {
                self.turn_to(record.activity, &record.mode, record.id);
                self.records.push(record);
            }
            LedgerEntry::Begun(stake) if !self.counted.contains(&stake.id) => {
                self.turn_to(stake.activity, &stake.mode, stake.id);
                if self.staked.insert(stake.id) {
                    self.stakes.push((stake, self.records.len()));
                }
            }
            LedgerEntry::Left(id) if !self.counted.contains(&id) => _ = self.left.insert(id),
            LedgerEntry::Coach(id, outcome) => _ = self.coach.entry(id).or_insert(outcome),
            LedgerEntry::Graded(id, skill) => _ = self.skills.entry(id).or_insert(skill),
            LedgerEntry::Tried(tried) => self.tries.add(tried),
            LedgerEntry::Late(id) if !self.counted.contains(&id) => _ = self.late.insert(id),
            LedgerEntry::Late(_) | LedgerEntry::Player(_) | LedgerEntry::Begun(_) | LedgerEntry::Left(_) => {}
        }
    }

    /// Playing one game leaves the one before it, also from one run of a program to the next.
    fn turn_to(&mut self, activity: Activity, mode: &ModeName, id: GameId) {
        let before = self.latest.insert((activity, mode.clone()), id);
        self.left.extend(before.filter(|before| *before != id && !self.counted.contains(before)));
    }

    pub(crate) fn records(&self) -> &[Record] {
        &self.records
    }

    pub(crate) fn of(&self, mode: ModeId) -> impl DoubleEndedIterator<Item = &Record> {
        self.records().iter().filter(move |record| record.is_of(mode))
    }

    /// The levels at which `mode` has been played, in the order of their first games.
    pub(crate) fn levels(&self, mode: ModeId) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.of(mode).map(|record| record.level.as_str()).filter(|level| seen.insert(*level)).collect()
    }

    pub(crate) fn summary(&self, mode: ModeId, level: &str, scoring: Scoring) -> Summary {
        let won_unaided = |record: &&Record| record.outcome.is_win() && !record.assisted;
        let redeemed: HashSet<GameId> = self.of(mode).filter(won_unaided).map(|record| record.id).collect();
        let mut summary = Summary::default();
        // How many results came before each game that was left, and so ends the streak there.
        let mut breaks = HashSet::new();
        for (stake, results_before) in &self.stakes {
            let is_here =
                stake.activity == mode.activity && stake.mode.0 == mode.name && stake.level == level;
            if is_here && self.left.contains(&stake.id) && !redeemed.contains(&stake.id) {
                breaks.insert(*results_before);
                summary.unfinished += usize::from(!self.counted.contains(&stake.id));
            }
        }
        for (index, record) in self.records.iter().enumerate() {
            if breaks.contains(&index) {
                summary.streak = 0;
            }
            if record.is_of(mode) && record.level == level {
                summary.add(record, self.coach.get(&record.id).copied(), scoring);
                summary.skills.extend(self.skill(record.id).filter(|_| !record.assisted));
            }
        }
        if breaks.contains(&self.records.len()) {
            summary.streak = 0;
        }
        summary
    }

    pub(crate) fn is_late(&self, id: GameId) -> bool {
        self.late.contains(&id)
    }

    pub(crate) fn skill(&self, id: GameId) -> Option<Skill> {
        self.skills.get(&id).copied()
    }

    /// A row for every game, for a spreadsheet.
    pub(crate) fn to_csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let header = "finished game level deal daily result assisted score coach_result coach_score";
        let result = |outcome: Outcome| if outcome.is_win() { "won" } else { "lost" }.to_owned();
        let yes_no = |yes| if yes { "yes" } else { "no" }.to_owned();
        // Writing rows of one length to memory cannot fail.
        let _ = writer.write_record(header.split(' '));
        for record in self.records() {
            let coach = self.coach.get(&record.id).copied();
            let _ = writer.write_record([
                record.finished.to_string(),
                stem(record.activity, &record.mode.0),
                // A level is a word; anything else came from editing, and must not become a formula.
                record.level.trim_start_matches(|c: char| !c.is_alphanumeric()).to_owned(),
                record.deal.number.to_string(),
                yes_no(matches!(record.deal.origin, Origin::Daily(_))),
                result(record.outcome),
                yes_no(record.assisted),
                record.outcome.score.to_string(),
                coach.map(result).unwrap_or_default(),
                coach.map(|coach| coach.score.to_string()).unwrap_or_default(),
            ]);
        }
        writer.into_inner().unwrap_or_default()
    }

    /// What to tell the player about lines that could not be read.
    pub(crate) fn warning(&self) -> Option<String> {
        (self.unreadable_lines > 0)
            .then(|| words!("statistics-unreadable-lines", lines = self.unreadable_lines))
    }
}

impl Summary {
    fn add(&mut self, record: &Record, coach: Option<Outcome>, scoring: Scoring) {
        let (won, score) = (record.outcome.is_win(), record.outcome.score);
        self.played += 1;
        self.won_assisted += usize::from(won && record.assisted);
        self.won_unaided += usize::from(won && !record.assisted);
        self.streak = if won && !record.assisted { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if record.assisted {
            return;
        }
        self.duels.extend(coach.map(|coach| (record.outcome, coach)));
        if won || scoring.is_more_better() {
            *self.scores.entry(score).or_default() += 1;
        }
        if scoring.is_more_better() {
            self.best = self.best.max(Some(score));
        } else if won {
            self.best = Some(self.best.map_or(score, |best| best.min(score)));
        }
    }

    /// The player's and the coach's scores on the deals where both mean something.
    pub(crate) fn compared_scores(&self, scoring: Scoring) -> Vec<(u32, u32)> {
        let comparable = |(mine, coach): &&(Outcome, Outcome)| {
            scoring.is_more_better() || (mine.is_win() && coach.is_win())
        };
        self.duels.iter().filter(comparable).map(|(mine, coach)| (mine.score, coach.score)).collect()
    }

    /// Whether the player is getting better, in a sentence: the latest games against as many before them.
    pub(crate) fn trend(&self) -> Option<String> {
        const LATEST: usize = 10;
        /// A smaller change is chance.
        const NOTABLE: usize = 4;
        let games = Some((self.skills.len() / 2).min(LATEST)).filter(|games| *games >= 2)?;
        let mean =
            |skills: &[Skill]| skills.iter().map(|skill| usize::from(skill.figure())).sum::<usize>() / games;
        let mut means = self.skills.rchunks_exact(games).map(mean);
        let (now, before) = (means.next()?, means.next()?);
        Some(if now.abs_diff(before) < NOTABLE {
            words!("statistics-steady", games, now, before)
        } else if now > before {
            words!("statistics-better", games, now, before)
        } else {
            words!("statistics-worse", games, now, before)
        })
    }

    /// Why the streak is shorter than the results show, if it may be.
    pub(crate) fn reminder(&self) -> Option<String> {
        (self.unfinished > 0).then(|| words!("statistics-left-unfinished", games = self.unfinished))
    }

    /// The player beside the coach, in a sentence.
    pub(crate) fn comparison(&self, scoring: Scoring) -> Option<String> {
        let mine = self.duels.iter().filter(|(mine, _)| mine.is_win()).count();
        let coach = self.duels.iter().filter(|(_, coach)| coach.is_win()).count();
        let wins = words!("statistics-wins-beside-coach", deals = self.duels.len(), mine, coach);
        let scores = self.compared_scores(scoring);
        let mean = |pick: fn(&(u32, u32)) -> u32| {
            scores.iter().map(|pair| f64::from(pick(pair))).sum::<f64>() / scores.len() as f64
        };
        match (self.duels.len(), scores.len()) {
            (0, _) => None,
            (_, 0) => Some(wins),
            _ => {
                let figure = |mean: f64| decimal(mean, usize::from(mean.fract() != 0.0));
                let (mine, coach) = (figure(mean(|pair| pair.0)), figure(mean(|pair| pair.1)));
                let averages = words!("statistics-averages-beside-coach", unit = scoring.key(), mine, coach);
                // A quiz has no loser.
                Some(if scoring == Scoring::Points { averages } else { format!("{wins} {averages}") })
            }
        }
    }
}

#[cfg(test)]
impl Statistics {
    pub(crate) fn of_medium_mastermind(&self) -> Summary {
        self.summary(ModeId::solo(Activity::Mastermind), "medium", Scoring::Guesses)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use chrono::NaiveDate;

    use crate::engine::{Deal, Status};

    fn day(number: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2026, 12, number).unwrap()
    }

    /// `W4` is a win in four, `A4` an assisted one and `L4` a loss.
    pub(crate) fn record(result: &str) -> Record {
        let status = if result.starts_with('L') { Status::Lost } else { Status::Won };
        Record {
            id: GameId::random(),
            activity: Activity::Mastermind,
            mode: ModeName::default(),
            level: "medium".to_owned(),
            deal: Deal::random(),
            finished: day(25),
            outcome: Outcome { status, score: result[1..].parse().unwrap() },
            assisted: result.starts_with('A'),
        }
    }

    fn statistics(records: impl IntoIterator<Item = Record>) -> Statistics {
        let mut statistics = Statistics::default();
        records.into_iter().for_each(|record| statistics.add(LedgerEntry::Player(record)));
        statistics
    }

    #[test]
    fn assisted_wins_set_no_best_and_end_a_streak() {
        let all = statistics(["W5", "W4", "W6", "A1", "L2", "W7"].map(record));
        let expected = Summary {
            played: 6,
            won_unaided: 4,
            won_assisted: 1,
            unfinished: 0,
            streak: 1,
            best_streak: 3,
            best: Some(4),
            scores: [(4, 1), (5, 1), (6, 1), (7, 1)].into(),
            duels: Vec::new(),
            skills: Vec::new(),
        };
        assert_eq!(all.of_medium_mastermind(), expected);
    }

    fn begun(record: &Record) -> LedgerEntry {
        LedgerEntry::Begun(Stake {
            id: record.id,
            activity: record.activity,
            mode: record.mode.clone(),
            level: record.level.clone(),
        })
    }

    #[test]
    fn a_game_left_for_a_later_one_ends_the_streak_until_it_is_won() {
        let figures = |all: &Statistics| {
            let summary = all.of_medium_mastermind();
            (summary.streak, summary.unfinished)
        };
        for (ending, streak) in [("W9", 4), ("A9", 0), ("L10", 0)] {
            let (mut all, left) = (statistics(["W5", "W4"].map(record)), record(ending));
            all.add(begun(&left));
            assert_eq!(figures(&all), (2, 0), "it is only in progress");
            all.add(LedgerEntry::Left(left.id));
            assert_eq!(figures(&all), (0, 1));
            all.add(LedgerEntry::Player(record("W3")));
            assert_eq!(figures(&all), (1, 1));
            all.add(LedgerEntry::Player(left));
            assert_eq!(figures(&all), (streak, 0));
        }
    }

    #[test]
    fn beginning_a_game_leaves_the_one_before_it() {
        let mut all = statistics([record("W5")]);
        all.add(begun(&record("W1")));
        all.add(begun(&record("W1")));
        assert_eq!(all.of_medium_mastermind().streak, 0);
    }

    #[test]
    fn a_game_keeps_its_first_result() {
        let lost = record("L9");
        let all = statistics([lost.clone(), Record { id: lost.id, ..record("W1") }]);
        assert_eq!(all.records(), [lost]);
    }

    #[test]
    fn a_daily_streak_follows_the_deals_dates_and_not_the_clock() {
        let daily = |number, result| Record { deal: Deal::daily(day(number)), ..record(result) };
        let all = statistics([daily(20, "W4"), daily(22, "W4"), daily(24, "W4"), daily(23, "A4")]);
        let streak = |today| all.daily_streak(ModeId::solo(Activity::Mastermind), day(today));
        assert_eq!([streak(24), streak(25), streak(26)], [3, 3, 0]);
        let lost_today = statistics([daily(24, "W4"), daily(25, "L4")]);
        assert_eq!(lost_today.daily_streak(ModeId::solo(Activity::Mastermind), day(25)), 0);
    }

    #[test]
    fn the_coach_is_compared_on_the_same_deals() {
        let games = ["W6", "L10", "A2"].map(record);
        let mut all = statistics(games.clone());
        games.iter().for_each(|game| all.add(LedgerEntry::Coach(game.id, record("W4").outcome)));
        assert_eq!(
            all.of_medium_mastermind().comparison(Scoring::Guesses).unwrap(),
            "Of 2 games that you played without help, you won 1 and the coach 2. Guesses needed, on average: you 6, the coach 4."
        );
    }
}

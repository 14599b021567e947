//! What the results add up to.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;

use super::{LedgerEntry, Outcome, Record, Stake};
use crate::engine::{Activity, GameId, Origin, Scoring};
use crate::words::{decimal, words};

/// Every game's first result, in the order in which they ended.
#[derive(Debug, Default)]
pub(crate) struct Statistics {
    records: Vec<Record>,
    counted: HashSet<GameId>,
    coach: HashMap<GameId, Outcome>,
    /// The games that were begun, in order, each with how many results came before.
    stakes: Vec<(Stake, usize)>,
    staked: HashSet<GameId>,
    left: HashSet<GameId>,
    /// The game of each activity that was last begun or finished.
    latest: HashMap<Activity, GameId>,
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
}

impl Statistics {
    pub(crate) fn add(&mut self, entry: LedgerEntry) {
        match entry {
            LedgerEntry::Player(record) if self.counted.insert(record.id) => {
                self.turn_to(record.activity, record.id);
                self.records.push(record);
            }
            LedgerEntry::Begun(stake) if !self.counted.contains(&stake.id) => {
                self.turn_to(stake.activity, stake.id);
                if self.staked.insert(stake.id) {
                    self.stakes.push((stake, self.records.len()));
                }
            }
            LedgerEntry::Left(id) if !self.counted.contains(&id) => _ = self.left.insert(id),
            LedgerEntry::Coach(id, outcome) => _ = self.coach.entry(id).or_insert(outcome),
            LedgerEntry::Player(_) | LedgerEntry::Begun(_) | LedgerEntry::Left(_) => {}
        }
    }

    /// Playing one game leaves the one before it, also from one run of a program to the next.
    fn turn_to(&mut self, activity: Activity, id: GameId) {
        let before = self.latest.insert(activity, id);
        self.left.extend(before.filter(|before| *before != id && !self.counted.contains(before)));
    }

    pub(crate) fn records(&self) -> &[Record] {
        &self.records
    }

    fn of(&self, activity: Activity) -> impl Iterator<Item = &Record> {
        self.records().iter().filter(move |record| record.activity == activity)
    }

    /// The levels at which `activity` has been played, in the order of their first games.
    pub(crate) fn levels(&self, activity: Activity) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.of(activity).map(|record| record.level.as_str()).filter(|level| seen.insert(*level)).collect()
    }

    pub(crate) fn summary(&self, activity: Activity, level: &str) -> Summary {
        let won_unaided = |record: &&Record| record.outcome.is_win() && !record.assisted;
        let redeemed: HashSet<GameId> =
            self.of(activity).filter(won_unaided).map(|record| record.id).collect();
        let mut summary = Summary::default();
        // How many results came before each game that was left, and so ends the streak there.
        let mut breaks = HashSet::new();
        for (stake, results_before) in &self.stakes {
            let is_here = stake.activity == activity && stake.level == level;
            if is_here && self.left.contains(&stake.id) && !redeemed.contains(&stake.id) {
                breaks.insert(*results_before);
                summary.unfinished += usize::from(!self.counted.contains(&stake.id));
            }
        }
        for (index, record) in self.records.iter().enumerate() {
            if breaks.contains(&index) {
                summary.streak = 0;
            }
            if record.activity == activity && record.level == level {
                summary.add(record, self.coach.get(&record.id).copied());
            }
        }
        if breaks.contains(&self.records.len()) {
            summary.streak = 0;
        }
        summary
    }

    /// The result of the daily deal of `date`, whenever it was finished.
    pub(crate) fn daily(&self, activity: Activity, date: NaiveDate) -> Option<&Record> {
        self.of(activity).find(|record| record.deal.origin == Origin::Daily(date))
    }

    /// Days in a row whose daily deal was won, up to today, or to yesterday while today's is open.
    pub(crate) fn daily_streak(&self, activity: Activity, today: NaiveDate) -> usize {
        let wins = self.of(activity).filter(|record| record.outcome.is_win());
        let won: HashSet<NaiveDate> = wins
            .filter_map(|record| match record.deal.origin {
                Origin::Daily(date) => Some(date),
                Origin::Random | Origin::Chosen => None,
            })
            .collect();
        let last = if self.daily(activity, today).is_some() { Some(today) } else { today.pred_opt() };
        std::iter::successors(last, NaiveDate::pred_opt).take_while(|date| won.contains(date)).count()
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
                record.activity.key().to_owned(),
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
    fn add(&mut self, record: &Record, coach: Option<Outcome>) {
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
        if won || record.activity.scoring().is_some_and(Scoring::is_more_better) {
            *self.scores.entry(score).or_default() += 1;
        }
        self.best = match record.activity.scoring() {
            Some(scoring) if scoring.is_more_better() => self.best.max(Some(score)),
            Some(_) if won => Some(self.best.map_or(score, |best| best.min(score))),
            _ => self.best,
        };
    }

    /// The player's and the coach's scores on the deals where both mean something.
    pub(crate) fn compared_scores(&self, scoring: Scoring) -> Vec<(u32, u32)> {
        let comparable = |(mine, coach): &&(Outcome, Outcome)| {
            scoring.is_more_better() || (mine.is_win() && coach.is_win())
        };
        self.duels.iter().filter(comparable).map(|(mine, coach)| (mine.score, coach.score)).collect()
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
                let (mine, coach) = (decimal(mean(|pair| pair.0), 1), decimal(mean(|pair| pair.1), 1));
                let averages = words!("statistics-averages-beside-coach", unit = scoring.key(), mine, coach);
                Some(format!("{wins} {averages}"))
            }
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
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
        };
        assert_eq!(all.summary(Activity::Mastermind, "medium"), expected);
    }

    fn begun(record: &Record) -> LedgerEntry {
        LedgerEntry::Begun(Stake { id: record.id, activity: record.activity, level: record.level.clone() })
    }

    #[test]
    fn a_game_left_for_a_later_one_ends_the_streak_until_it_is_won() {
        let figures = |all: &Statistics| {
            let summary = all.summary(Activity::Mastermind, "medium");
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
        assert_eq!(all.summary(Activity::Mastermind, "medium").streak, 0);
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
        let streak = |today| all.daily_streak(Activity::Mastermind, day(today));
        assert_eq!([streak(24), streak(25), streak(26)], [3, 3, 0]);
        let lost_today = statistics([daily(24, "W4"), daily(25, "L4")]);
        assert_eq!(lost_today.daily_streak(Activity::Mastermind, day(25)), 0);
    }

    #[test]
    fn the_coach_is_compared_on_the_same_deals() {
        let games = ["W6", "L10", "A2"].map(record);
        let mut all = statistics(games.clone());
        games.iter().for_each(|game| all.add(LedgerEntry::Coach(game.id, record("W4").outcome)));
        assert_eq!(
            all.summary(Activity::Mastermind, "medium").comparison(Scoring::Guesses).unwrap(),
            "Of 2 deals that you played unaided, you won 1 and the coach 2. You averaged 6.0 guesses, the coach 4.0."
        );
    }
}

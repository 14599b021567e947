//! What the window says when something has gone wrong.

use std::fs;

use super::{look_and_close, walk};
use crate::app::rig::{Choice, Rig};
use crate::crash::Crash;
use crate::engine::storage::DataDir;
use crate::ui::Command;

#[test]
fn a_part_fails() {
    walk(|| {
        let mut rig = Rig::open("");
        rig.crash.send(Crash::record(&DataDir::at(rig.path("data")), "0 < 1", "")).unwrap();
        rig.settle();
        assert!(rig.sees("A part of Parlour failed"));
        rig.look();
    });
}

#[test]
fn a_file_is_no_save() {
    walk(|| {
        let mut rig = Rig::open("");
        for text in ["", "1", "(version: 99)"] {
            fs::write(rig.path("1.parlour"), text).unwrap();
            rig.will_choose(Choice::File(rig.path("1.parlour")));
            rig.run(Command::Load);
            assert!(rig.sees("1.parlour"));
            look_and_close(&mut rig);
        }
    });
}

#[test]
fn nothing_can_be_saved() {
    walk(|| {
        let mut rig = Rig::open("audit");
        rig.desk().keeper.flush();
        let in_the_way = rig.path("data/autosave/audit.ron");
        let _ = fs::remove_file(&in_the_way);
        fs::create_dir_all(&in_the_way).unwrap();
        rig.type_text("A1");
        rig.desk().keeper.flush();
        rig.settle();
        look_and_close(&mut rig);
        assert!(rig.sees("Not saved") && rig.refuses_to_close());
        rig.look();
    });
}

#[test]
fn the_settings_are_damaged() {
    walk(|| {
        let damage = |data: &std::path::Path| fs::write(data.join("settings.ron"), "(").unwrap();
        let mut rig = Rig::open("").reopen_after(damage, "");
        assert!(rig.sees("settings.ron"));
        rig.look();
    });
}

use bookcase::{Progress, Task, parts, steps};

use crate::row;

#[test]
fn parts_are_counted_across_the_row() {
    let parts = parts(&row("s-e2b062-FFFFFFFFL_t-3c3c42-LRLRLRLRLRL"));
    let listed: Vec<_> = parts.iter().map(|part| format!("{} {}", part.count, part.name)).collect();
    let shelves = ["8 Shelf pointing Front", "7 Shelf pointing Left", "5 Shelf pointing Right"];
    assert_eq!(listed, [["2 Base", "1 Standard column", "1 Tall column"], shelves].concat());
}

#[test]
fn steps_go_from_the_base_up_to_anchoring() {
    let steps = steps(&row("s-e2b062-FRBLFRBLF_s-e2b062-FFFFFFFFF"));
    assert_eq!(steps.len(), 24);
    let tasks = [0, 1, 11, 12].map(|at| (steps[at].unit, steps[at].task));
    assert_eq!(tasks, [(0, Task::Base), (0, Task::Column), (0, Task::Anchor), (1, Task::Base)]);
    assert_eq!(steps[3].title, "Slide on shelf 2, pointing Right");
}

#[test]
fn steps_are_taken_in_order() {
    let spiral = row("s-e2b062-FRBLFRBLF");
    let mut progress = Progress::default();
    progress.tick(&spiral, 3, true);
    assert_eq!(progress.done(&spiral), 0);
    (0..20).for_each(|step| progress.tick(&spiral, step, true));
    assert_eq!(progress.done(&spiral), 12);
    progress.tick(&spiral, 4, false);
    progress.tick(&spiral, 9, false);
    assert_eq!(progress.done(&spiral), 4);
    progress.tick(&spiral, 0, false);
    assert_eq!(progress, Progress::default());
}

#[test]
fn each_bookcase_of_a_row_has_its_own_order() {
    let three = row("t-e2b062-FFFFFFFFFFF_s-e2b062-FRBLFRBLF_s-e2b062-FRBLFRBLF");
    let mut progress = Progress::default();
    [0, 1, 14, 26, 27].into_iter().for_each(|step| progress.tick(&three, step, true));
    progress.tick(&three, 1, false);
    let ticks = progress.ticks(&three);
    let ticked: Vec<_> = (0..ticks.len()).filter(|&step| ticks[step]).collect();
    assert_eq!(ticked, [0, 14, 26, 27]);
    progress.start_over(&three);
    assert_eq!(progress, Progress::default());
}

//! `muster new`: the files that a player starts from.

use crate::support::Desk;

#[test]
fn the_starters_work_as_they_stand() {
    let desk = Desk::new();
    for file in ["army.txt", "army.csv", "army.toml"] {
        assert_eq!(desk.run(&format!("new {file}")).code, 0);
        assert_eq!(desk.run(&format!("check {file}")).code, 0);
    }
    assert_eq!(desk.run("new --house-rules house-rules.toml").code, 0);
    assert_eq!(desk.json("cost 1 x 12pdr, static")["total"], 20);
}

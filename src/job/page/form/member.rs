//! The forms for a unit and for a formation, old or new.

use super::draft::Draft;
use super::fields::Asker;
use super::labels::{labels, nation};
use super::troops::{self, KINDS};
use super::{Form, Then, army};
use crate::base::diagnostic::Problem;
use crate::base::english::counted;
use crate::list::Reading;
use crate::report::breakdown::assumed;
use crate::roster::{Change, Entry, Formation, Kind, Label, Member, Roster, Spot, Tag};

type Drafted<'a> = Result<Draft<'a>, Problem>;

pub fn unit<'a>(
    form: &mut Form,
    asker: &mut Asker,
    index: usize,
    then: Option<Then>,
    reading: &'a Reading,
) -> Drafted<'a> {
    let roster = &reading.roster;
    let (member, old) = (Member::Entry(index), &roster.entries[index]);
    form.title = old.called(&roster.catalogue);
    form.offer_thens(member, roster);
    let kind = asker.choice("Kind", old.unit.kind(), KINDS);
    let new = entry(asker, kind, old, roster);

    let mut changes = Vec::new();
    let is_same = new.is_like(old) && new.count == old.count && new.name == old.name;
    if !is_same || new.nation != old.nation || new.labels != old.labels {
        changes.push(Change::Replace(index, vec![new.clone()]));
    }
    if new.formation != old.formation {
        changes.push(Change::Move(member, Spot::In(new.formation)));
    }
    let draft = save(member, &changes, then, asker, reading)?;
    form.price_member(&draft);
    Ok(draft)
}

pub fn new_unit<'a>(
    form: &mut Form,
    asker: &mut Asker,
    formation: Option<usize>,
    reading: &'a Reading,
) -> Drafted<'a> {
    let roster = &reading.roster;
    form.title = "Add a unit".to_owned();
    let blank = Entry {
        formation,
        ..Entry::new(1, troops::usual(Kind::Battalion, formation, roster))
    };
    let kind = asker.tabs("Kind", Kind::Battalion, KINDS);
    let new = entry(asker, kind, &blank, roster);
    asker.check()?;

    let mut draft = Draft::new(reading, None);
    let points = counted(new.points(&roster.catalogue), "point");
    draft.said = format!("Added {}, for {points}.", new.called(&roster.catalogue));
    let spot = Spot::In(new.formation);
    draft.apply(&[Change::Add(Box::new(new), spot)])?;
    form.price_member(&draft);
    Ok(draft)
}

fn entry(asker: &mut Asker, kind: Kind, old: &Entry, roster: &Roster) -> Entry {
    let formation = home(asker, "Formation", old.formation, None, roster);
    let mut new = troops::entry(asker, kind, old, formation, roster);
    new.formation = formation;
    asker.is_extra = true;
    new.nation = nation(asker, old.nation.as_deref(), "As its army", roster);
    new.labels = labels(asker, &old.labels, old.formation, roster);
    new.profile = asker.text("Profile", old.profile.as_deref(), "in another game");
    new.stated_points = army::points(asker, "Your own price", new.stated_points, &[]);
    new.keep = asker.tick("Keep: always field it", old.keep);
    new
}

pub fn formation<'a>(
    form: &mut Form,
    asker: &mut Asker,
    index: usize,
    then: Option<Then>,
    reading: &'a Reading,
) -> Drafted<'a> {
    let roster = &reading.roster;
    let (member, old) = (Member::Formation(index), &roster.formations[index]);
    form.title = old.name.clone();
    form.offer_thens(member, roster);
    let new = heading(asker, old, Some(index), roster);

    let mut changes = details(index, old, &new);
    if new.name != old.name {
        if old.has_unread && troops::named_in(&old.name, roster).next().is_some() {
            let warning =
                "its lines that are asked about will no longer take anything from its name";
            form.warnings.push(warning.to_owned());
        }
        changes.push(Change::Rename(member, new.name));
    }
    if new.parent != old.parent {
        changes.push(Change::Move(member, Spot::In(new.parent)));
    }
    save(member, &changes, then, asker, reading)
}

pub fn new_formation<'a>(form: &mut Form, asker: &mut Asker, reading: &'a Reading) -> Drafted<'a> {
    let roster = &reading.roster;
    form.title = "Add a formation".to_owned();
    let blank = Formation {
        name: next_brigade(roster),
        ..Formation::default()
    };
    let new = heading(asker, &blank, None, roster);
    asker.check()?;

    let mut changes = vec![Change::AddFormation(new.name.clone(), Spot::In(new.parent))];
    changes.extend(details(roster.formations.len(), &blank, &new));
    let mut draft = Draft::new(reading, None);
    draft.said = format!("Added {}.", new.name);
    draft.apply(&changes)?;
    Ok(draft)
}

/// The first of "1st Brigade", "2nd Brigade" and so on that the list lacks.
fn next_brigade(roster: &Roster) -> String {
    let name = |number: usize| match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => format!("{number}th Brigade"),
        (_, 1) => format!("{number}st Brigade"),
        (_, 2) => format!("{number}nd Brigade"),
        _ => format!("{number}rd Brigade"),
    };
    let is_free = |name: &String| roster.formations.iter().all(|own| own.name != *name);
    (1..).map(name).find(is_free).unwrap_or_default()
}

/// `index` is its own, unless it is new.
fn heading(asker: &mut Asker, old: &Formation, index: Option<usize>, roster: &Roster) -> Formation {
    let name = asker.text("Name", Some(&old.name), "");
    if name.is_none() {
        asker.refuse("a formation needs a name".to_owned());
    }
    let mut new = old.clone();
    new.name = name.unwrap_or_default();
    new.parent = home(asker, "Part of", old.parent, index, roster);
    new.nation = nation(asker, old.nation.as_deref(), "As its army", roster);
    new.allied = asker.tick("An allied contingent", old.allied);
    asker.is_extra = true;
    new.labels = labels(asker, &old.labels, old.parent, roster);
    new
}

/// The changes to a formation's allegiance and labels.
fn details(formation: usize, old: &Formation, new: &Formation) -> Vec<Change> {
    let mut changes = Vec::new();
    if new.allied != old.allied || new.nation != old.nation {
        changes.push(Change::Allegiance {
            formation,
            is_allied: new.allied,
            nation: new.nation.clone(),
        });
    }
    let member = Member::Formation(formation);
    for label in &old.labels {
        if new.labels.iter().all(|own| own.heading != label.heading) {
            let value = "".into();
            changes.push(Change::Label(
                member,
                Label {
                    value,
                    ..label.clone()
                },
            ));
        }
    }
    let added = new.labels.iter().filter(|own| !old.labels.contains(own));
    changes.extend(added.map(|label| Change::Label(member, label.clone())));
    changes
}

/// The formation to be in. One cannot be inside `itself`.
fn home(
    asker: &mut Asker,
    title: &str,
    old: Option<usize>,
    itself: Option<usize>,
    roster: &Roster,
) -> Option<usize> {
    let mut options = vec![("The army".to_owned(), None)];
    for formation in (0..roster.formations.len()).map(Some) {
        if roster.chain(formation).all(|own| Some(own) != itself) {
            options.push((roster.path(formation).join(" > "), formation));
        }
    }
    match options.len() {
        1 => old,
        _ => asker.choice(title, old, options),
    }
}

/// Whatever has been changed in the form is saved first, unless the member is to be deleted.
fn save<'a>(
    member: Member,
    changes: &[Change],
    then: Option<Then>,
    asker: &Asker,
    reading: &'a Reading,
) -> Drafted<'a> {
    let mut draft = Draft::new(reading, Some(member));
    if then != Some(Then::Delete) {
        asker.check()?;
        draft.apply(changes)?;
    }
    let roster = &draft.reading().roster;
    let member = draft.member.unwrap_or(member);
    let name = called(member, roster);
    let (above, below) = neighbours(member, roster);
    let (verb, change) = match (then, member) {
        (Some(Then::Duplicate), Member::Entry(index)) => {
            let copy = Box::new(roster.entries[index].clone());
            ("Duplicated", Some(Change::Add(copy, Spot::After(member))))
        }
        (Some(Then::Up), _) => (
            "Moved",
            above.map(|own| Change::Move(member, Spot::Before(own))),
        ),
        (Some(Then::Down), _) => (
            "Moved",
            below.map(|own| Change::Move(member, Spot::After(own))),
        ),
        (Some(Then::Delete), _) => ("Deleted", Some(Change::Remove(member))),
        _ => ("Changed", None),
    };
    draft.apply(change.as_slice())?;
    let has_emptied = matches!(member, Member::Entry(_))
        && draft.reading().roster.formations.len() < reading.roster.formations.len();
    let also = if has_emptied {
        " Its formation was left empty, and is gone too."
    } else {
        ""
    };
    draft.said = format!("{verb} {name}.{also}");
    Ok(draft)
}

fn called(member: Member, roster: &Roster) -> String {
    match member {
        Member::Entry(index) => roster.entries[index].called(&roster.catalogue),
        Member::Formation(index) => roster.formations[index].name.clone(),
    }
}

/// The members just above and below it in its own formation.
fn neighbours(member: Member, roster: &Roster) -> (Option<Member>, Option<Member>) {
    let members = roster.members().map(|(_, own)| own);
    let mut siblings = members.filter(|&own| roster.parent(own) == roster.parent(member));
    let above = siblings.by_ref().take_while(|&own| own != member).last();
    (above, siblings.next())
}

impl Form {
    fn offer_thens(&mut self, member: Member, roster: &Roster) {
        let (above, below) = neighbours(member, roster);
        let is_unit = matches!(member, Member::Entry(_));
        let thens = [
            is_unit.then_some(Then::Duplicate),
            above.and(Some(Then::Up)),
            below.and(Some(Then::Down)),
            (!has_hidden_units(member, roster)).then_some(Then::Delete),
        ];
        self.thens = thens.into_iter().flatten().collect();
        let home = roster
            .path(roster.parent(member))
            .pop()
            .unwrap_or("the army");
        self.about = Some(match above {
            Some(above) => format!("In {home}, after {}", called(above, roster)),
            None => format!("First in {home}"),
        });
    }

    fn price_member(&mut self, draft: &Draft) {
        let roster = &draft.reading().roster;
        if let Some(Member::Entry(index)) = draft.member {
            self.price(index, roster);
            let assumptions = &roster.entries[index].assumptions;
            self.assumed =
                Some(assumed(assumptions, &roster.catalogue)).filter(|own| !own.is_empty());
        }
    }
}

/// A player's own list does not show the other players' part of a formation.
fn has_hidden_units(member: Member, roster: &Roster) -> bool {
    let (Member::Formation(index), Some(player)) = (member, &roster.header.player) else {
        return false;
    };
    let mut entries = roster.contents(index).iter();
    entries.any(|entry| entry.tag(Tag::Player).is_some() && !entry.is_for(player))
}

//! What an amended game has gained and lost, by owner, so that the umpire knows whom to ring.

use crate::base::text::plain_words;
use crate::catalogue::Points;
use crate::report::document::signed;
use crate::report::{Document, Table, Tone};
use crate::roster::{Aspect, Roster, Side};
use crate::verdict::Force;
use crate::verdict::difference::Difference;
use crate::verdict::pairing::Owners;

/// Some units that an amended game has gained or lost. Its fields are promised keys of the JSON output.
#[derive(serde::Serialize)]
pub struct Amendment {
    owner: Option<String>,
    side: Side,
    name: String,
    /// Below 0 for units that are no longer wanted, and 0 for those that have changed.
    count: i64,
    points: Points,
    #[serde(skip)]
    unit: String,
}

/// From the old sides to the new, by the value that `by` has.
pub fn amendments(old: [Roster; 2], new: [&Force; 2], by: &Aspect) -> Vec<Amendment> {
    let mut all = Vec::new();
    for (side, old) in Side::BOTH.into_iter().zip(old.map(Force::unmended)) {
        let difference = Difference::between(&old, new[side as usize], Owners::MustMatch);
        let (old, new) = (difference.old.roster(), difference.new.roster());
        let kinds = [
            (&difference.dropped, -1),
            (&difference.added, 1),
            (&difference.changed, 0),
        ];
        for (items, sign) in kinds {
            for item in items {
                let was = item.old.map(|index| (old, &old.entries[index]));
                let is = item.new.map(|index| (new, &new.entries[index]));
                all.extend(is.or(was).map(|(roster, entry)| {
                    Amendment {
                        owner: roster
                            .traits(entry)
                            .values(by)
                            .first()
                            .map(|&own| own.to_owned()),
                        side,
                        name: entry.called(&roster.catalogue),
                        count: sign * i64::from(item.count),
                        points: item.points,
                        unit: entry.unit.describe(&roster.catalogue),
                    }
                }));
            }
        }
    }
    all.sort_by_cached_key(Amendment::key);
    all
}

impl Amendment {
    fn key(&self) -> (bool, Option<String>) {
        (self.owner.is_none(), self.owner.as_deref().map(plain_words))
    }
}

/// Whom to ring, and what to tell him.
pub fn amended(document: &mut Document, amendments: &[Amendment], by: &Aspect) {
    if amendments.is_empty() {
        document
            .gap()
            .line(Tone::Strong, "The game has not changed.");
        return;
    }
    let mut table = Table::new(&[by.heading(), "Unit", "Side"], &["Qty", "Points"]);
    for owned in amendments.chunk_by(|one, next| one.key() == next.key()) {
        let owner = owned[0].owner.as_deref().unwrap_or("(none)");
        let points: Points = owned.iter().map(|own| own.points).sum();
        table.row([owner, "", "", "", &signed(points)]).total();
        for own in owned {
            let (count, points) = (signed(own.count), signed(own.points));
            table
                .row([&own.name, &own.unit, own.side.name(), &count, &points])
                .depth = 1;
        }
    }
    document.gap().line(Tone::Strong, "What has changed");
    document.text("Units with a plus are to be brought, and those with a minus stay at home.");
    document.table(table);
}

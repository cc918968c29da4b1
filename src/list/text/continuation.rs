//! Whether a line is the rest of the unit above it: its size, its guns or its grade.

use super::neighbours::{Pair, is_bare_role};
use crate::catalogue::{Arm, Term};
use crate::notation::facts::Position;
use crate::notation::line::{Details, Part, Parts, Shape};

impl Pair<'_> {
    /// Whether the line below is the rest of this one's unit or general.
    pub fn is_one_unit(self) -> bool {
        let Pair { own, below, .. } = self;
        if below.line.follows_comment {
            return false;
        }
        if is_bare_role(&own.wording) {
            return self.is_role_over_name();
        }
        let may_go_on = matches!(own.shape, Shape::Troops | Shape::Name)
            && !own.wording.has(Term::Special)
            && !own.line.is_deeper_than(below.line);
        if !may_go_on {
            return false;
        }
        let Some(details) = self.reader.details(&below.wording) else {
            return false;
        };
        if own.shape == Shape::Name {
            let is_only_a_name = !own.wording.any(Part::is_bare) && !own.wording.has_colon();
            return is_only_a_name && details == Details::Size { is_worded: true };
        }
        match details {
            Details::Size { .. } => self.takes_size(),
            Details::Guns => self.takes_guns(),
            Details::Grade => self.takes_grade(),
            Details::Extras => self.takes_extras(),
        }
    }

    /// `Commander in Chief`, and then `Wellington (good)`.
    fn is_role_over_name(self) -> bool {
        let below = self.below;
        matches!(below.shape, Shape::General | Shape::Officer)
            && below.line.blanks_before == 0
            && below.wording.any(Part::is_name_word)
            && !below.wording.any(Part::is_role)
            && !below.wording.has_colon()
    }

    /// No blank line separates them, or the lower is indented and the blank lines are only spacing.
    fn are_adjacent(self) -> bool {
        let own = self.own.line;
        let below = self.below.line;
        below.blanks_before == 0
            || below.blanks_before <= own.blanks_before && below.indent > own.indent
    }

    fn takes_size(self) -> bool {
        let own = &self.own.wording;
        let below = &self.below.wording;
        let are_both_counted = own
            .any(|part| part.is_count() || part.is_bare_at(Position::Leading))
            && below
                .parts
                .opens_with(|first| first.is_count() && !first.is_size());
        // A size in men or bases may still be followed by the figures.
        let needs_no_size = own.any(is_figures)
            || own.any(Part::may_be_size) && !below.any(is_figures) && !self.own.is_continued;
        self.is_same_arm()
            && own.arm() != Some(Arm::Artillery)
            && !needs_no_size
            && !are_both_counted
    }

    fn takes_guns(self) -> bool {
        let own = &self.own.wording;
        let below = &self.below.wording;
        let has_calibre = own.any(Part::is_guns);
        let is_counted = own.any(Part::is_count);
        let is_counted_below = below.any(|part| part.is_count() || part.is_bare());
        let has_own_guns = is_counted && (has_calibre || is_counted_below)
            || has_calibre && below.any(Part::is_guns);
        // A battery takes a line such as `+ 1 howitzer`. Once it has taken one, it takes the next.
        let is_added = self.below.line.has_plus && !self.own.line.has_plus;
        let is_listing_guns = (self.own.is_continued || is_added) && self.are_adjacent();
        own.arm() == Some(Arm::Artillery) && (!has_own_guns || is_listing_guns)
    }

    /// `Veteran` grades the unit above it, but `Veterans` heads those below.
    fn takes_grade(self) -> bool {
        self.are_adjacent()
            && !self.below.wording.has(Term::Plural)
            && !self.own.wording.any(Part::is_class)
    }

    /// `Turns: 12` is not the unit's, unless the layout puts it there.
    fn takes_extras(self) -> bool {
        let Pair { own, below, .. } = self;
        let is_rule = below
            .wording
            .parts
            .opens_with(|first| first.has(Term::SpecialRule));
        self.are_adjacent() && (is_rule || own.is_continued || below.line.is_under(own.line))
    }
}

/// A number that is or may be figures. A bare number under 4 is too few.
fn is_figures(part: &Part) -> bool {
    part.possible_figures()
        .is_some_and(|figures| figures >= 4 || !part.is_bare())
}

//! Proposals for a line that lacks a size, guns or a scale.
//!
//! Each adds a setting, and can also be written on the line itself.

use super::{Doubted, Proposal};
use crate::base::english::counted;
use crate::catalogue::Arm;
use crate::notation::doubt::{Cause, Subunit, Unsized};
use crate::price::rounded;

const GUN_COUNTS: [u32; 4] = [3, 2, 4, 1];
/// Men to a figure.
const SCALES: [i64; 5] = [20, 30, 33, 50, 60];

impl Doubted<'_> {
    pub(super) fn sizes(&self, what: Unsized) -> Vec<Proposal> {
        let units = match what {
            Unsized::Battalion => "battalions",
            Unsized::Regiment => "regiments",
            Unsized::Squadron => "squadrons",
        };
        let mut proposals = Vec::new();
        for figures in self.usual.sizes(what) {
            let setting = format!("Default: {figures} figure {units}");
            let on_the_line = self.after_comma(&format!("{figures} figures"));
            proposals.push(Proposal::setting(setting, on_the_line));
        }
        proposals
    }

    pub(super) fn subunit_sizes(&self, subunit: Subunit) -> Vec<Proposal> {
        let (sizes, subunits) = match subunit {
            Subunit::Base(Arm::Cavalry) => ([2, 3, 3, 4], "cavalry bases"),
            Subunit::Base(_) => ([4, 6, 3, 8], "infantry bases"),
            Subunit::Company => ([4, 6, 3, 2], "companies"),
        };
        let mut proposals = Vec::new();
        for figures in sizes {
            let setting = format!("Default: {figures} figure {subunits}");
            let label = format!("{figures} figures in each");
            let on_the_line = self.adding(label, format!(" of {figures} figures"));
            proposals.push(Proposal::setting(setting, on_the_line));
        }
        proposals.push(self.pass_over());
        proposals
    }

    pub(super) fn gun_counts(&self) -> Vec<Proposal> {
        let mut proposals = Vec::new();
        for count in GUN_COUNTS {
            let guns = counted(count, "gun");
            let setting = format!("Default: batteries of {guns}");
            proposals.push(Proposal::setting(setting, self.after_comma(&guns)));
        }
        proposals
    }

    pub(super) fn batteries(&self) -> Vec<Proposal> {
        let mut proposals = Vec::new();
        for (count, calibre) in &self.usual.batteries {
            let guns = format!("{count} x {calibre}");
            let setting = format!("Default: batteries of {guns}");
            let missing = match self.doubt.cause {
                Cause::NoGunCount => &counted(*count, "gun"),
                Cause::NoCalibre => calibre,
                _ => &guns,
            };
            proposals.push(Proposal::setting(setting, self.after_comma(missing)));
        }
        proposals
    }

    pub(super) fn scales(&self, men: u32) -> Vec<Proposal> {
        let mut proposals = Vec::new();
        for scale in SCALES {
            let figures = rounded(men.into(), scale);
            let label = format!("a figure for {scale} men");
            let on_the_line = self.adding(label, format!(" ({figures} figures)"));
            proposals.push(Proposal::setting(format!("Scale: 1:{scale}"), on_the_line));
        }
        proposals.push(self.rewording("they are figures", format!("{men} figures")));
        proposals.push(self.pass_over());
        proposals
    }

    fn after_comma(&self, words: &str) -> Proposal {
        self.adding(words, format!(", {words}"))
    }
}

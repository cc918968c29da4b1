//! The fixed sets that code branches on. A set that a club can add to is in `Rows` instead.

use crate::base::keyword::keywords;

keywords! {
    /// Where a force's points go.
    #[non_exhaustive]
    pub enum Arm {
        /// Generals, with their ADCs and bodyguards.
        Staff = "staff" as "Staff",
        /// Battalions and skirmish squads.
        Infantry = "infantry" as "Infantry",
        /// Regiments and isolated squadrons.
        Cavalry = "cavalry" as "Cavalry",
        /// Batteries and battalion guns.
        Artillery = "artillery" as "Artillery",
        /// What the tables lack, at a price that the players agreed.
        Special = "special" as "Special",
    }
}

impl Arm {
    pub(crate) const FIGHTING: [Arm; 3] = [Arm::Infantry, Arm::Cavalry, Arm::Artillery];

    pub(crate) fn is_fighting(self) -> bool {
        Arm::FIGHTING.contains(&self)
    }
}

keywords! {
    pub enum Rank {
        Cinc = "cinc" as "CinC",
        AllyGeneral = "ally-general" as "Ally-General",
        CavalryGeneral = "cavalry-general" as "Cavalry General",
        DivisionGeneral = "division-general" as "General of Division",
        BrigadeGeneral = "brigade-general" as "General of Brigade",
        SpareGeneral = "spare-general" as "Spare General",
        CavalryStaffOfficer = "cavalry-staff-officer" as "Cavalry Staff Officer",
    }
}

impl Rank {
    pub fn may_lead_infantry(self) -> bool {
        !self.is_staff_post() && self != Rank::CavalryGeneral
    }

    /// A post on the staff, whose holder leads no formation.
    pub fn is_staff_post(self) -> bool {
        matches!(self, Rank::SpareGeneral | Rank::CavalryStaffOfficer)
    }
}

keywords! {
    pub enum Rating {
        Dreadful = "dreadful" as "Dreadful",
        Poor = "poor" as "Poor",
        Average = "average" as "Average",
        Good = "good" as "Good",
        Brilliant = "brilliant" as "Brilliant",
    }
}

keywords! {
    pub enum Weapon {
        Rifle = "rifle" as "rifles",
        Musket = "musket" as "muskets",
    }
}

keywords! {
    /// A grade as it applies outside the infantry table.
    pub enum Grade {
        Militia = "militia" as "Militia",
        Line = "line" as "Line",
        Veteran = "veteran" as "Veteran",
        Elite = "elite" as "Elite",
        Guard = "guard" as "Guard",
    }
}

impl Grade {
    /// Only infantry has a class of veterans.
    pub fn quality(self) -> Quality {
        match self {
            Grade::Militia => Quality::Militia,
            Grade::Line | Grade::Veteran => Quality::Line,
            Grade::Elite => Quality::Elite,
            Grade::Guard => Quality::Guard,
        }
    }
}

keywords! {
    pub enum Quality {
        Militia = "militia" as "Militia",
        Line = "line" as "Line",
        Elite = "elite" as "Elite",
        Guard = "guard" as "Guard",
    }
}

keywords! {
    pub enum Draft {
        Horses = "horses" as "horse-drawn",
        Oxen = "oxen" as "ox-drawn",
        Static = "static" as "static",
        Redoubt = "redoubt" as "in a redoubt",
    }
}

keywords! {
    pub enum Weight {
        Light = "light",
        Heavy = "heavy",
    }
}

keywords! {
    #[derive(Default)]
    pub enum RateOfFire {
        Alternate = "alternate" as "every other turn",
        #[default]
        Once = "once" as "once a turn",
        Twice = "twice" as "twice a turn",
    }
}

keywords! {
    /// How to price a size that has no column.
    #[derive(Default)]
    pub enum OddSizes {
        #[default]
        Interpolate = "interpolate",
        NextSize = "next-size",
        Refuse = "refuse",
    }
}

keywords! {
    #[derive(serde::Serialize, serde::Deserialize)]
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
    #[serde(rename_all = "lowercase")]
    pub enum Scenario {
        Encounter = "encounter" as "an encounter",
        Open = "open" as "an attack in the open",
        Fortified = "fortified" as "an attack on a fortified position",
    }
}

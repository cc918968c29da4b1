//! The tables in force, written out as a house-rules file.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{DocumentMut, Item, Table, Value};

use super::{Catalogue, Cells, Graded, Meaning, Portion, RuleId, Term};
use crate::base::keyword::{Keyword, keywords};
use crate::base::tree::FORMAT;

const PREFACE: &str = "# House rules for muster. Edit what your club plays differently.
# Whatever you delete keeps its Manx value.
";

keywords! {
    /// A part of the catalogue that a player can ask for by itself.
    pub enum Section {
        Infantry = "infantry",
        Squads = "squads",
        Cavalry = "cavalry",
        Artillery = "artillery",
        Staff = "staff",
        Guidelines = "guidelines",
    }
}

/// A table of the file. One that holds only other sections gets no heading of its own.
struct TomlTable(Table);

impl TomlTable {
    fn new() -> TomlTable {
        let mut table = Table::new();
        table.set_implicit(true);
        TomlTable(table)
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.0.insert(key, Item::Value(value.into()));
    }

    fn whole(&mut self, key: &str, number: impl Into<i64>) {
        self.set(key, number.into());
    }

    fn part(&mut self, key: &str, part: TomlTable) {
        self.0.insert(key, Item::Table(part.0));
    }
}

fn numbers(numbers: &[u32]) -> Value {
    numbers.iter().map(|&number| i64::from(number)).collect()
}

/// A list of costs, one for each size; or a table by size, if some sizes have no cost.
fn row(cells: &Cells, sizes: &[u32]) -> Value {
    let whole: Option<Value> = sizes.iter().map(|size| cells.get(size).copied()).collect();
    let by_size = cells.iter().map(|(size, &cost)| (size.to_string(), cost));
    whole.unwrap_or_else(|| by_size.collect())
}

impl Catalogue {
    /// All of it, or `only` one section.
    pub fn to_toml(&self, only: Option<Section>) -> String {
        let parts = [
            (None, "rulings", self.dump_rulings()),
            (None, "scenarios", self.dump_scenarios()),
            (Some(Section::Infantry), "infantry", self.dump_infantry()),
            (Some(Section::Squads), "squads", self.dump_squads()),
            (Some(Section::Cavalry), "cavalry", self.dump_cavalry()),
            (Some(Section::Artillery), "artillery", self.dump_artillery()),
            (Some(Section::Staff), "staff", self.dump_staff()),
            (Some(Section::Guidelines), "guideline", self.dump_rules()),
            (Some(Section::Guidelines), "share", self.dump_shares()),
            (None, "assume", self.dump_assumptions()),
            (None, "words", self.dump_words()),
        ];
        let mut file = TomlTable::new();
        file.whole("format", FORMAT);
        file.set("name", &self.name);
        for (section, key, part) in parts {
            if only.is_none() || only == section {
                file.part(key, part);
            }
        }
        format!("{PREFACE}{}", DocumentMut::from(file.0))
    }

    fn dump_rulings(&self) -> TomlTable {
        let rulings = &self.rulings;
        let mut section = TomlTable::new();
        section.set("odd_sizes", rulings.odd_sizes.id());
        section.whole("arms_needed", rulings.arms_needed);
        section.whole("teams_per_gun", rulings.teams_per_gun);
        section.whole("tolerance", rulings.tolerance);
        section
    }

    fn dump_scenarios(&self) -> TomlTable {
        let mut section = TomlTable::new();
        for (scenario, ratio) in &self.scenarios {
            section.set(scenario.id(), numbers(ratio));
        }
        section
    }

    fn dump_infantry(&self) -> TomlTable {
        let infantry = &self.infantry;
        let mut section = TomlTable::new();
        section.whole("smallest", infantry.smallest);
        section.whole("largest", infantry.largest);
        section.set("sizes", numbers(&infantry.sizes));
        for (weapon, cells) in &infantry.light {
            section.set(weapon.id(), row(cells, &infantry.sizes));
        }
        let mut classes = TomlTable::new();
        for (id, class) in infantry.classes.iter() {
            let mut own = TomlTable::new();
            own.set("name", &class.name);
            own.set("costs", row(&class.costs, &infantry.sizes));
            if let Some(grade) = class.grade {
                own.set("grade", grade.id());
            }
            classes.part(infantry.classes.key(id), own);
        }
        section.part("class", classes);
        section
    }

    fn dump_squads(&self) -> TomlTable {
        let mut section = TomlTable::new();
        section.whole("figures", self.squads.figures);
        section.whole("elite_morale", self.squads.elite_morale);
        for (weapon, costs) in &self.squads.costs {
            let costs = [
                ("normal", costs.normal),
                ("elite", costs.elite),
                ("cornet", costs.cornet),
            ];
            section.set(weapon.id(), Value::from_iter(costs));
        }
        section
    }

    fn graded(&self, graded: &Graded) -> Value {
        let types = &self.cavalry.types;
        let pairs = graded
            .iter()
            .map(|(grade, &id)| (grade.id(), types.key(id)));
        pairs.collect()
    }

    fn dump_cavalry(&self) -> TomlTable {
        let cavalry = &self.cavalry;
        let mut section = TomlTable::new();
        section.whole("smallest", cavalry.smallest);
        section.whole("largest", cavalry.largest);
        section.whole("largest_squadron", cavalry.largest_squadron);
        section.set("usual_squadrons", numbers(&cavalry.usual_squadrons));
        section.whole("fewest_squadrons", cavalry.fewest_squadrons);
        section.whole("most_squadrons", cavalry.most_squadrons);
        section.whole("picket", cavalry.picket);
        section.set("sizes", numbers(&cavalry.sizes));
        section.set("base", row(&cavalry.base, &cavalry.sizes));
        let mut types = TomlTable::new();
        for (id, kind) in cavalry.types.iter() {
            let mut own = TomlTable::new();
            own.set("name", &kind.name);
            own.set("extra", row(&kind.extra, &cavalry.sizes));
            if let Some(weight) = kind.weight {
                own.set("weight", weight.id());
            }
            own.set("may_picket", kind.may_picket);
            if !kind.graded.is_empty() {
                own.set("graded", self.graded(&kind.graded));
            }
            types.part(cavalry.types.key(id), own);
        }
        section.part("type", types);
        section
    }

    fn dump_artillery(&self) -> TomlTable {
        let artillery = &self.artillery;
        let mut section = TomlTable::new();
        section.whole("horses", artillery.horses);
        section.whole("oxen", artillery.oxen);
        section.whole("redoubt", artillery.redoubt);
        section.whole("battery_guns", artillery.battery_guns);
        section.whole("reduction", artillery.reduction);
        section.whole("crew", artillery.crew);
        let mut guns = TomlTable::new();
        for (id, gun) in artillery.guns.iter() {
            let mut own = TomlTable::new();
            own.whole("cost", gun.cost);
            own.set("name", &gun.name);
            own.set("fire", gun.fire.id());
            if gun.battalion {
                own.set("battalion", true);
            }
            guns.set(artillery.guns.key(id), own.0.into_inline_table());
        }
        section.part("gun", guns);
        let mut qualities = TomlTable::new();
        for (quality, crew) in &artillery.qualities {
            let own = [
                ("extra", crew.extra),
                ("morale", crew.morale.into()),
                ("to_hit", crew.to_hit.into()),
            ];
            qualities.set(quality.id(), Value::from_iter(own));
        }
        section.part("quality", qualities);
        section
    }

    fn dump_staff(&self) -> TomlTable {
        let staff = &self.staff;
        let mut section = TomlTable::new();
        section.whole("adc", staff.adc);
        section.whole("bodyguard", staff.bodyguard);
        let bonuses = staff.bonus.iter();
        let bonuses = bonuses.map(|(rating, &bonus)| (rating.id(), i64::from(bonus)));
        section.set("bonus", Value::from_iter(bonuses));
        let mut ranks = TomlTable::new();
        for (rank, post) in &staff.ranks {
            let costs = post.costs.iter().map(|(rating, &cost)| (rating.id(), cost));
            let radius = ("radius", post.radius.into());
            ranks.set(rank.id(), Value::from_iter(costs.chain([radius])));
        }
        section.part("rank", ranks);
        section
    }

    fn dump_rules(&self) -> TomlTable {
        let mut section = TomlTable::new();
        for &rule in RuleId::ALL {
            let mut own = TomlTable::new();
            own.set("severity", self.guidelines.setting(rule));
            for &(key, threshold) in rule.thresholds() {
                own.whole(key, self.guidelines[threshold]);
            }
            section.part(rule.id(), own);
        }
        section
    }

    fn dump_shares(&self) -> TomlTable {
        let mut bounds: BTreeMap<Portion, Vec<(&str, i64)>> = BTreeMap::new();
        for (&(portion, bound), &percent) in &self.shares {
            bounds
                .entry(portion)
                .or_default()
                .push((bound.id(), percent));
        }
        let mut section = TomlTable::new();
        for (portion, bounds) in bounds {
            section.set(portion.key(self), Value::from_iter(bounds));
        }
        section
    }

    fn dump_assumptions(&self) -> TomlTable {
        let assume = &self.assume;
        let classes = &self.infantry.classes;
        let mut national = Vec::new();
        for (&nation, &class) in &assume.national_class {
            national.push((self.vocabulary.nation_name(nation), classes.key(class)));
        }
        let mut section = TomlTable::new();
        section.set("class", classes.key(assume.class));
        section.set("national_class", Value::from_iter(national));
        section.set("light_cavalry", self.graded(&assume.light_cavalry));
        section.set("heavy_cavalry", self.graded(&assume.heavy_cavalry));
        section.set("other_cavalry", self.graded(&assume.other_cavalry));
        section.set("howitzer", self.artillery.guns.key(assume.howitzer));
        section.set("howitzer_inches", numbers(&assume.howitzer_inches));
        section
    }

    /// Only a club's own words: the built-in ones would bury the tables.
    fn dump_words(&self) -> TomlTable {
        let mut sorts: BTreeMap<&str, BTreeMap<String, BTreeSet<&str>>> = BTreeMap::new();
        for (spelling, meaning) in self.vocabulary.house_phrases() {
            for (sort, key) in self.senses(meaning) {
                let keys = sorts.entry(sort).or_default();
                keys.entry(key).or_default().insert(spelling);
            }
        }
        let mut section = TomlTable::new();
        for (sort, keys) in sorts {
            let mut own = TomlTable::new();
            for (key, spellings) in keys {
                own.set(&key, Value::from_iter(spellings));
            }
            section.part(sort, own);
        }
        section
    }

    /// Where a word with this meaning is written, such as `("class", "veteran")`.
    fn senses(&self, meaning: Meaning) -> Vec<(&'static str, String)> {
        let class = meaning.class.map(|id| self.infantry.classes.key(id));
        let cavalry = meaning.cavalry.map(|id| self.cavalry.types.key(id));
        let gun = meaning.gun.map(|id| self.artillery.guns.key(id));
        let nation = meaning.nation.map(|id| self.vocabulary.nation_name(id));
        let number = meaning.number.map(|number| number.to_string());
        let mut senses = vec![
            ("class", class),
            ("cavalry", cavalry),
            ("gun", gun),
            ("rank", meaning.rank.map(Keyword::id)),
            ("rating", meaning.rating.map(Keyword::id)),
            ("draft", meaning.draft.map(Keyword::id)),
            ("nation", nation),
            ("number", number.as_deref()),
        ];
        let terms = Term::ALL.iter().filter(|&&term| meaning.terms.has(term));
        senses.extend(terms.map(|term| ("term", Some(term.id()))));
        let given = |(sort, key): (&'static str, Option<&str>)| Some((sort, key?.to_owned()));
        senses.into_iter().filter_map(given).collect()
    }
}

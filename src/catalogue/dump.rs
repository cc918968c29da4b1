//! The tables in force, written out as a house-rules file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::{Catalogue, Cells, Graded, Meaning, RuleId, Term};
use crate::base::keyword::Keyword;
use crate::base::tree::{FORMAT, toml_key, toml_string};

#[derive(Default)]
struct File(String);

impl File {
    fn section(&mut self, name: impl Display) -> &mut File {
        self.0 += &format!("\n[{name}]\n");
        self
    }

    fn key(&mut self, key: &str, value: impl Display) -> &mut File {
        self.0 += &format!("{} = {value}\n", toml_key(key));
        self
    }

    fn text(&mut self, key: &str, value: &str) -> &mut File {
        self.key(key, toml_string(value))
    }

    fn maybe(&mut self, key: &str, value: Option<impl Keyword>) -> &mut File {
        match value {
            Some(value) => self.text(key, value.id()),
            None => self,
        }
    }
}

fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    format!(
        "[{}]",
        items
            .into_iter()
            .map(|item| item.to_string())
            .collect::<Vec<_>>()
            .join(", ")
    )
}

fn inline<K: Display, V: Display>(pairs: impl IntoIterator<Item = (K, V)>) -> String {
    let pairs: Vec<_> = pairs
        .into_iter()
        .map(|(key, value)| format!("{} = {value}", toml_key(&key.to_string())))
        .collect();
    format!("{{ {} }}", pairs.join(", "))
}

fn row(cells: &Cells, sizes: &[u32]) -> String {
    let whole: Option<Vec<_>> = sizes.iter().map(|size| cells.get(size)).collect();
    whole.map_or_else(|| inline(cells), list)
}

impl Catalogue {
    pub fn to_toml(&self) -> String {
        let mut file = File("# House rules for muster. Edit what your club plays differently.\n# Whatever you delete keeps its Manx value.\n".to_owned());
        file.key("format", FORMAT).text("name", &self.name);
        let rulings = &self.rulings;
        file.section("rulings")
            .text("odd_sizes", rulings.odd_sizes.id())
            .key("arms_needed", rulings.arms_needed);
        file.key("teams_per_gun", rulings.teams_per_gun)
            .key("tolerance", rulings.tolerance)
            .section("scenarios");
        for (scenario, ratio) in &self.scenarios {
            file.key(scenario.id(), list(ratio));
        }
        self.dump_infantry(&mut file);
        self.dump_cavalry(&mut file);
        self.dump_artillery(&mut file);
        self.dump_staff(&mut file);
        for &rule in RuleId::ALL {
            file.section(format_args!("guideline.{}", rule.id()))
                .text("severity", self.guidelines.setting(rule));
            for &(key, threshold) in rule.thresholds() {
                file.key(key, self.guidelines[threshold]);
            }
        }
        self.dump_assumptions(&mut file);
        self.dump_words(&mut file);
        file.0
    }

    fn dump_infantry(&self, file: &mut File) {
        let infantry = &self.infantry;
        file.section("infantry")
            .key("smallest", infantry.smallest)
            .key("largest", infantry.largest);
        file.key("sizes", list(&infantry.sizes));
        for (weapon, cells) in &infantry.light {
            file.key(weapon.id(), row(cells, &infantry.sizes));
        }
        for (id, class) in infantry.classes.iter() {
            file.section(format_args!(
                "infantry.class.{}",
                toml_key(infantry.classes.key(id))
            ))
            .text("name", &class.name);
            file.key("costs", row(&class.costs, &infantry.sizes))
                .maybe("grade", class.grade);
        }
        file.section("squads")
            .key("figures", self.squads.figures)
            .key("elite_morale", self.squads.elite_morale);
        for (weapon, costs) in &self.squads.costs {
            file.key(
                weapon.id(),
                inline([
                    ("normal", costs.normal),
                    ("elite", costs.elite),
                    ("cornet", costs.cornet),
                ]),
            );
        }
    }

    fn graded(&self, graded: &Graded) -> String {
        inline(
            graded
                .iter()
                .map(|(grade, &id)| (grade.id(), toml_string(self.cavalry.types.key(id)))),
        )
    }

    fn dump_cavalry(&self, file: &mut File) {
        let cavalry = &self.cavalry;
        file.section("cavalry")
            .key("smallest", cavalry.smallest)
            .key("largest", cavalry.largest);
        file.key("largest_squadron", cavalry.largest_squadron)
            .key("usual_squadrons", list(&cavalry.usual_squadrons));
        file.key("fewest_squadrons", cavalry.fewest_squadrons)
            .key("most_squadrons", cavalry.most_squadrons);
        file.key("picket", cavalry.picket)
            .key("sizes", list(&cavalry.sizes))
            .key("base", row(&cavalry.base, &cavalry.sizes));
        for (id, kind) in cavalry.types.iter() {
            file.section(format_args!(
                "cavalry.type.{}",
                toml_key(cavalry.types.key(id))
            ))
            .text("name", &kind.name);
            file.key("extra", row(&kind.extra, &cavalry.sizes))
                .maybe("weight", kind.weight)
                .key("may_picket", kind.may_picket);
            if !kind.graded.is_empty() {
                file.key("graded", self.graded(&kind.graded));
            }
        }
    }

    fn dump_artillery(&self, file: &mut File) {
        let artillery = &self.artillery;
        file.section("artillery")
            .key("horses", artillery.horses)
            .key("oxen", artillery.oxen)
            .key("redoubt", artillery.redoubt);
        file.key("battery_guns", artillery.battery_guns)
            .key("reduction", artillery.reduction)
            .key("crew", artillery.crew)
            .section("artillery.gun");
        for (id, gun) in artillery.guns.iter() {
            let mut keys = vec![
                ("cost", gun.cost.to_string()),
                ("name", toml_string(&gun.name)),
                ("fire", toml_string(gun.fire.id())),
            ];
            keys.extend(gun.battalion.then(|| ("battalion", true.to_string())));
            file.key(artillery.guns.key(id), inline(keys));
        }
        file.section("artillery.quality");
        for (quality, crew) in &artillery.qualities {
            file.key(
                quality.id(),
                inline([
                    ("extra", crew.extra),
                    ("morale", crew.morale.into()),
                    ("to_hit", crew.to_hit.into()),
                ]),
            );
        }
    }

    fn dump_staff(&self, file: &mut File) {
        let staff = &self.staff;
        file.section("staff")
            .key("adc", staff.adc)
            .key("bodyguard", staff.bodyguard);
        file.key(
            "bonus",
            inline(
                staff
                    .bonus
                    .iter()
                    .map(|(rating, bonus)| (rating.id(), bonus)),
            ),
        )
        .section("staff.rank");
        for (rank, post) in &staff.ranks {
            let costs = post.costs.iter().map(|(rating, &cost)| (rating.id(), cost));
            file.key(
                rank.id(),
                inline(costs.chain([("radius", post.radius.into())])),
            );
        }
    }

    fn dump_assumptions(&self, file: &mut File) {
        let (assume, classes) = (&self.assume, &self.infantry.classes);
        let national = assume.national_class.iter().map(|(&nation, &id)| {
            (
                self.vocabulary.nation_name(nation),
                toml_string(classes.key(id)),
            )
        });
        file.section("assume")
            .text("class", classes.key(assume.class))
            .key("national_class", inline(national));
        file.key("light_cavalry", self.graded(&assume.light_cavalry))
            .key("heavy_cavalry", self.graded(&assume.heavy_cavalry));
        file.key("other_cavalry", self.graded(&assume.other_cavalry))
            .text("howitzer", self.artillery.guns.key(assume.howitzer));
        file.key("howitzer_inches", list(&assume.howitzer_inches));
    }

    /// Only a club's own words: the built-in ones would bury the tables.
    fn dump_words(&self, file: &mut File) {
        let mut sections: BTreeMap<&str, BTreeMap<String, BTreeSet<String>>> = BTreeMap::new();
        for (spelling, meaning) in self.vocabulary.house_phrases() {
            for (section, key) in self.senses(meaning) {
                sections
                    .entry(section)
                    .or_default()
                    .entry(key)
                    .or_default()
                    .insert(toml_string(spelling));
            }
        }
        for (section, keys) in sections {
            file.section(format_args!("words.{section}"));
            for (key, spellings) in keys {
                file.key(&key, list(spellings));
            }
        }
    }

    fn senses(&self, meaning: Meaning) -> Vec<(&'static str, String)> {
        let senses = [
            (
                "class",
                meaning.class.map(|id| self.infantry.classes.key(id)),
            ),
            (
                "cavalry",
                meaning.cavalry.map(|id| self.cavalry.types.key(id)),
            ),
            ("gun", meaning.gun.map(|id| self.artillery.guns.key(id))),
            ("rank", meaning.rank.map(Keyword::id)),
            ("rating", meaning.rating.map(Keyword::id)),
            ("draft", meaning.draft.map(Keyword::id)),
            (
                "nation",
                meaning.nation.map(|id| self.vocabulary.nation_name(id)),
            ),
        ];
        let terms = Term::ALL
            .iter()
            .map(|&term| ("term", meaning.terms.has(term).then(|| term.id())));
        let keyed = senses
            .into_iter()
            .chain(terms)
            .filter_map(|(section, key)| Some((section, key?.to_owned())));
        keyed
            .chain(meaning.number.map(|number| ("number", number.to_string())))
            .collect()
    }
}

//! Enums that are spelled as fixed words in files and flags.

use crate::base::english::suggest;

/// A closed set of values, each with an id for files and a name for people.
pub trait Keyword: Copy + 'static {
    /// Every value, in table order.
    const ALL: &'static [Self];

    fn id(self) -> &'static str;

    fn name(self) -> &'static str;

    /// The value with this id, or help that says which ids there are.
    fn from_id(id: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|value| value.id() == id);
        found
            .copied()
            .ok_or_else(|| suggest(id, Self::ALL.iter().map(|value| value.id())))
    }
}

/// Declares an enum with its [`Keyword`] spellings: `Variant = "id" as "Name"`.
///
/// Without `as`, the name is the id.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$inner:meta])* $variant:ident = $id:literal $(as $label:literal)?,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$inner])* $variant,)+ }

        /// Writes the word that files and the JSON output use.
        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad($crate::base::keyword::Keyword::id(*self))
            }
        }

        impl $crate::base::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            fn name(self) -> &'static str {
                match self { $(Self::$variant => [$($label,)? $id][0],)+ }
            }
        }
    };
}
pub(crate) use keywords;
